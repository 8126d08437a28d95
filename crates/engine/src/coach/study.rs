//! A replay with its review: trying other moves at a turning point, and playing on against the computer.

use ttt3d_core::level::Strength;
use ttt3d_core::rules::{Cell, Diagram, Game, Outcome, Side};

use super::attack::Attack;
use super::replay::Replay;
use super::review::{Review, chance_for};
use super::tactics::{danger_after, forced_win};
use super::turning_point::{TurningKind, TurningPoint};
use crate::engine::{Analyst, Playouts, Stop};

/// Of a position that the game did not reach.
#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    game: Game,
    forced_win: Option<Attack>,
    /// What its last move has left the other side.
    danger: Option<usize>,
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
    /// A threat, after whose block the danger is still there.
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
        self.go_to_key_moment();
    }

    /// Or to the end, if there is none.
    pub fn go_to_key_moment(&mut self) {
        self.go_to(self.turning_points().first().map_or(usize::MAX, TurningPoint::index));
    }

    pub fn go_to(&mut self, length: usize) {
        self.replay.go_to(length);
        self.computer = None;
    }

    pub fn step_to(&mut self, length: usize) {
        self.replay.step_to(length);
        self.computer = None;
    }

    pub fn play(&mut self, cell: Cell) {
        let _ = self.replay.play(cell);
    }

    /// The player keeps the side that is to move.
    pub fn play_on(&mut self, against_computer: bool) {
        self.computer = against_computer.then(|| self.shown().position().side_to_move().other());
    }

    pub fn awaits_computer(&self) -> bool {
        let position = self.shown().position();
        position.outcome().is_none() && self.computer == Some(position.side_to_move())
    }

    /// Nothing is given away in a mere replay, or while the player plays on.
    pub fn may_tell(&self) -> bool {
        self.review.is_some() && self.computer.is_none()
    }

    /// The player's, with the one that mattered most first.
    pub fn turning_points(&self) -> &[TurningPoint] {
        self.review().map_or(&[], |review| &review.turning_points[self.player])
    }

    /// The one whose position is on the board.
    pub fn turning_point(&self) -> Option<&TurningPoint> {
        self.last_on_record().filter(|_| !self.replay.is_off_record())
    }

    /// Of a move that has just been tried in the place of a mistake.
    pub fn retry(&self) -> Option<Retry> {
        let point =
            self.last_on_record().filter(|it| it.is_mistake() && it.index() + 1 == self.shown().moves().len())?;
        let (analysis, length) = (self.analysis()?, point.attack.length());
        let attacker = analysis.forced_win.as_ref().map(Attack::attacker);
        let sight = self.review()?.sight[self.player];
        Some(match point.kind {
            _ if self.shown().position().outcome() == Some(Outcome::Win(self.player)) => Retry::Better,
            TurningKind::MissedWin if length > 1 && attacker == Some(self.player) => Retry::Better,
            TurningKind::MissedWin => Retry::NoBetter,
            _ if analysis.danger.is_none_or(|danger| danger > if length == 1 { 1 } else { sight }) => Retry::Better,
            _ if attacker.is_none() => Retry::Postpones,
            _ => Retry::NoBetter,
        })
    }

    /// The number of the player's move since which the opponent has had a forced win, if the turning point that is
    /// being retried came too late.
    pub fn lost_since(&self) -> Option<usize> {
        let (wins, point) = (&self.review()?.forced_wins, self.last_on_record()?);
        let is_lost = |&index: &usize| wins[index].as_ref().is_some_and(|attack| attack.attacker() != self.player);
        (0..=point.index()).rev().take_while(is_lost).filter(|&index| Side::of_move(index) != self.player).last()
    }

    /// What there is to play out: the turning point's attack, or the forced win on the board.
    pub fn attack(&self) -> Option<&Attack> {
        let on_board = || match self.replay.is_off_record() {
            true => self.analysis()?.forced_win.as_ref(),
            false => self.review()?.forced_wins[self.replay.on_record()].as_ref(),
        };
        self.turning_point().map(|point| &point.attack).or_else(on_board).filter(|_| self.may_tell())
    }

    /// The player's expected score.
    pub fn chance(&self) -> Option<f32> {
        let score = match self.replay.is_off_record() {
            true => self.analysis()?.chance,
            false => self.review()?.chances[self.replay.on_record()]?,
        };
        self.may_tell().then(|| chance_for(self.player, score))
    }

    pub fn diagram(&self) -> Diagram {
        match (self.turning_point(), self.attack()) {
            (Some(point), _) => point.diagram(),
            (None, Some(attack)) if self.is_in_sight(attack) => attack.overview(),
            _ if self.may_tell() => Diagram::of_threats(self.shown().position()),
            _ => Diagram::default(),
        }
    }

    pub fn is_in_sight(&self, attack: &Attack) -> bool {
        self.review().is_some_and(|review| attack.length() <= review.sight[self.player])
    }

    fn last_on_record(&self) -> Option<&TurningPoint> {
        self.turning_points().iter().find(|point| self.may_tell() && point.index() == self.replay.on_record())
    }

    fn analysis(&self) -> Option<&Analysis> {
        self.analysis.as_ref().filter(|analysis| analysis.game == *self.shown())
    }
}
