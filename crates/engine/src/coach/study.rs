//! A replay with its review: trying other moves at a turning point, and playing on against the computer.

use ttt3d_core::level::Strength;
use ttt3d_core::rules::{Cell, Diagram, Game, Outcome, Side};

use super::attack::Attack;
use super::replay::Replay;
use super::review::{Review, chance_for};
use super::tactics::{danger_after, forced_win};
use super::turning_point::{TurningKind, TurningPoint};
use crate::engine::{Analyst, Playouts, Stop};

/// What the coach finds in a position that the game did not reach.
#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    game: Game,
    forced_win: Option<Attack>,
    /// The length of the forced win that the last move has left the other side.
    danger: Option<usize>,
    /// The first side's expected score.
    chance: f32,
}

impl Analysis {
    pub fn of(game: Game, strength: Strength, stop: &Stop) -> Analysis {
        let mut analyst = Analyst::default();
        let danger = game.split_last().and_then(|(before, last)| danger_after(&mut analyst, before.position(), last));
        let chance = Playouts::new(strength).expected_score(game.position(), stop);
        Analysis { forced_win: forced_win(&mut analyst, &game), danger, chance, game }
    }
}

/// How another move at a turning point does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Retry {
    Better,
    /// The move is a threat, and after its block the danger is still there.
    Postpones,
    NoBetter,
}

pub struct Study {
    replay: Replay,
    review: Option<Review>,
    /// The side that the coach speaks to.
    player: Side,
    /// The side that the computer plays on with.
    computer: Option<Side>,
    analysis: Option<Analysis>,
}

impl Study {
    pub fn new(game: Game, player: Side) -> Study {
        Study { replay: Replay::new(game, 0), review: None, player, computer: None, analysis: None }
    }

    pub fn shown(&self) -> &Game {
        self.replay.shown()
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    pub fn review(&self) -> Option<&Review> {
        self.review.as_ref()
    }

    pub fn player(&self) -> Side {
        self.player
    }

    pub fn computer(&self) -> Option<Side> {
        self.computer
    }

    pub fn set_review(&mut self, review: Review) {
        self.review = Some(review);
    }

    pub fn set_chance(&mut self, index: usize, chance: f32) {
        if let Some(review) = &mut self.review {
            review.chances[index] = Some(chance);
        }
    }

    pub fn set_analysis(&mut self, analysis: Analysis) {
        self.analysis = Some(analysis);
    }

    pub fn set_player(&mut self, player: Side) {
        self.player = player;
        self.go_to_main_turning_point();
    }

    /// Goes to the turning point that mattered most or, if there is none, to the end.
    pub fn go_to_main_turning_point(&mut self) {
        let end = self.replay.record().moves().len();
        self.go_to(self.turning_points().first().map_or(end, TurningPoint::index));
    }

    pub fn go_to(&mut self, length: usize) {
        self.replay.go_to(length);
        self.computer = None;
    }

    pub fn step_to(&mut self, length: usize) {
        self.replay.step_to(length);
        self.computer = None;
    }

    /// An illegal move changes nothing.
    pub fn play(&mut self, cell: Cell) {
        let _ = self.replay.play(cell);
    }

    /// Starts or ends playing on against the computer. The player takes the side that is to move.
    pub fn play_on(&mut self, against_computer: bool) {
        self.computer = against_computer.then(|| self.shown().position().side_to_move().other());
    }

    pub fn awaits_computer(&self) -> bool {
        let position = self.shown().position();
        position.outcome().is_none() && self.computer == Some(position.side_to_move())
    }

    /// Nothing is given away in a mere replay, or while the player plays on.
    pub fn shows_review(&self) -> bool {
        self.review.is_some() && self.computer.is_none()
    }

    /// The player's turning points, beginning with the one that mattered most.
    pub fn turning_points(&self) -> &[TurningPoint] {
        self.review().map_or(&[], |review| &review.turning_points[self.player])
    }

    /// The turning point whose position is on the board.
    pub fn turning_point(&self) -> Option<&TurningPoint> {
        if self.replay.is_off_record() { None } else { self.point_on_record() }
    }

    /// Judges a move that has just been tried in the place of a mistake.
    pub fn retry(&self) -> Option<Retry> {
        let point = self.point_on_record()?;
        let is_one_move_on = self.shown().moves().len() == point.index() + 1;
        if !point.is_mistake() || !is_one_move_on {
            return None;
        }
        let analysis = self.analysis()?;
        if self.shown().position().outcome() == Some(Outcome::Win(self.player)) {
            return Some(Retry::Better);
        }
        let length = point.attack.length();
        let attacker = analysis.forced_win.as_ref().map(Attack::attacker);
        if point.kind == TurningKind::MissedWin {
            let keeps_win = length > 1 && attacker == Some(self.player);
            return Some(if keeps_win { Retry::Better } else { Retry::NoBetter });
        }
        // All that can be asked of a block is that it blocks.
        let longest_to_stop = if length == 1 { 1 } else { self.review()?.sight[self.player] };
        if analysis.danger.is_none_or(|danger| danger > longest_to_stop) {
            Some(Retry::Better)
        } else if attacker.is_none() {
            Some(Retry::Postpones)
        } else {
            Some(Retry::NoBetter)
        }
    }

    /// The number of the player's move since which the opponent has had a forced win, if the turning point that is
    /// being retried came too late.
    pub fn lost_since(&self) -> Option<usize> {
        let wins = &self.review()?.forced_wins;
        let point = self.point_on_record()?;
        let is_lost = |&index: &usize| wins[index].as_ref().is_some_and(|attack| attack.attacker() != self.player);
        let lost_positions = (0..=point.index()).rev().take_while(is_lost);
        // The index of the opponent's turn is also the number of the player's move before it.
        lost_positions.filter(|&index| Side::of_move(index) != self.player).last()
    }

    /// What there is to play out: the turning point's attack, or the forced win on the board.
    pub fn attack(&self) -> Option<&Attack> {
        if !self.shows_review() {
            return None;
        }
        if let Some(point) = self.turning_point() {
            return Some(&point.attack);
        }
        if self.replay.is_off_record() {
            self.analysis()?.forced_win.as_ref()
        } else {
            self.review()?.forced_wins[self.replay.on_record()].as_ref()
        }
    }

    /// The player's expected score.
    pub fn chance(&self) -> Option<f32> {
        if !self.shows_review() {
            return None;
        }
        let score = if self.replay.is_off_record() {
            self.analysis()?.chance
        } else {
            self.review()?.chances[self.replay.on_record()]?
        };
        Some(chance_for(self.player, score))
    }

    pub fn diagram(&self) -> Diagram {
        if !self.shows_review() {
            return Diagram::default();
        }
        if let Some(point) = self.turning_point() {
            return point.diagram();
        }
        match self.attack() {
            Some(attack) if self.is_in_sight(attack) => attack.overview(),
            _ => Diagram::of_threats(self.shown().position()),
        }
    }

    pub fn is_in_sight(&self, attack: &Attack) -> bool {
        self.review().is_some_and(|review| attack.length() <= review.sight[self.player])
    }

    /// The turning point at the last position that the moves shown share with the record.
    fn point_on_record(&self) -> Option<&TurningPoint> {
        if !self.shows_review() {
            return None;
        }
        self.turning_points().iter().find(|point| point.index() == self.replay.on_record())
    }

    fn analysis(&self) -> Option<&Analysis> {
        self.analysis.as_ref().filter(|analysis| analysis.game == *self.shown())
    }
}
