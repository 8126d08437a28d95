//! A replay with its review: trying again at a turning point, and playing on from anywhere.

use ttt3d_core::level::Strength;
use ttt3d_core::rules::{Cell, Diagram, Game, Side, Variations};

use super::attack::Attack;
use super::attempt::{Attempt, AttemptState};
use super::replay::Replay;
use super::review::{Prospect, Review};
use super::tactics::{forced_win, is_lost};
use super::turning_point::TurningPoint;
use crate::engine::{Analyst, Playouts, Stop};

/// What the coach finds in an unfinished position that the game did not reach.
#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    game: Game,
    forced_win: Option<Attack>,
    sure_winner: Option<Side>,
    /// The first side's expected score.
    chance: f32,
}

impl Analysis {
    pub fn of(game: Game, strength: Strength, stop: &Stop) -> Analysis {
        let analyst = &mut Analyst::default();
        let position = game.position();
        let forced_win = forced_win(analyst, &game);
        let sure_winner = match &forced_win {
            Some(attack) => Some(attack.attacker()),
            None => is_lost(analyst, position).then(|| position.side_to_move().other()),
        };
        let chance = Playouts::new(strength).expected_score(&game, stop);
        Analysis { game, forced_win, sure_winner, chance }
    }
}

enum Activity {
    Looking,
    /// The player looks for a better move at the turning point that the replay has stopped at.
    Retrying(Box<Attempt>),
    PlayingOn,
}

pub struct Study {
    replay: Replay,
    review: Option<Review>,
    /// The side that the coach speaks to.
    player: Side,
    activity: Activity,
    analysis: Option<Analysis>,
}

impl Study {
    /// A study begins at the end of its game.
    pub fn new(game: Game, variations: Variations, player: Side) -> Study {
        Study {
            replay: Replay::new(game, variations),
            review: None,
            player,
            activity: Activity::Looking,
            analysis: None,
        }
    }

    pub fn shown(&self) -> &Game {
        self.retry().map_or(self.replay.shown(), |attempt| &attempt.game)
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    pub fn review(&self) -> Option<&Review> {
        self.review.as_ref()
    }

    /// Without a game there are no players, and the coach speaks to whoever is to move.
    pub fn player(&self) -> Side {
        if self.has_record() || self.is_playing_on() { self.player } else { self.shown().position().side_to_move() }
    }

    pub fn has_record(&self) -> bool {
        !self.replay.record().moves().is_empty()
    }

    pub fn set_review(&mut self, review: Review) {
        self.review = Some(review);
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

    /// The turning point that follows the position on the board. The earliest follows the latest.
    pub fn next_turning_point(&self) -> Option<&TurningPoint> {
        let here = self.replay.on_record();
        let others = self.turning_points().iter().filter(|point| point.index() != here);
        others.min_by_key(|point| (point.index() < here, point.index()))
    }

    pub fn go_to(&mut self, length: usize) {
        self.look(|replay| replay.go_to(length));
    }

    /// Moves about in the replay, which ends a try and playing on.
    pub fn look(&mut self, go: impl FnOnce(&mut Replay)) {
        go(&mut self.replay);
        self.activity = Activity::Looking;
    }

    /// A step back from a try leads to its turning point.
    pub fn step_to(&mut self, length: usize) {
        let length = if self.retry().is_some() { length.min(self.replay.on_record()) } else { length };
        self.look(|replay| replay.step_to(length));
    }

    /// At a mistake, any move is a try at a better one. An illegal move changes nothing.
    pub fn play(&mut self, cell: Cell) {
        if self.retry().is_none() && self.shown().position().empty_cells().contains(cell) {
            self.try_again();
        }
        match self.retry_mut() {
            Some(attempt) => attempt.play(cell),
            None => self.explore(cell),
        }
    }

    /// Makes a move without having it judged, also at a mistake. An illegal move changes nothing.
    pub fn explore(&mut self, cell: Cell) {
        let _ = self.replay.play(cell);
    }

    /// Begins to look for a better move than the one that was played at this turning point.
    pub fn try_again(&mut self) {
        if let Some(puzzle) = self.turning_point().and_then(TurningPoint::puzzle) {
            self.activity = Activity::Retrying(Box::new(Attempt::new(puzzle)));
        }
    }

    pub fn may_try_again(&self) -> bool {
        self.has_better_move() && self.retry().is_none_or(Attempt::needs_another_try)
    }

    pub fn may_show_better_move(&self) -> bool {
        self.has_better_move() && !self.retry().is_some_and(Attempt::is_over)
    }

    fn has_better_move(&self) -> bool {
        self.turning_point().is_some_and(|point| !point.saving_moves().is_empty())
    }

    /// Says whether the board shows moves that the game does not have.
    pub fn has_left_record(&self) -> bool {
        self.has_record() && !self.replay.record().begins_with(self.shown())
    }

    pub fn may_return_to_record(&self) -> bool {
        self.has_left_record() || !matches!(self.activity, Activity::Looking)
    }

    pub fn retry(&self) -> Option<&Attempt> {
        match &self.activity {
            Activity::Retrying(attempt) => Some(attempt),
            Activity::Looking | Activity::PlayingOn => None,
        }
    }

    pub fn retry_mut(&mut self) -> Option<&mut Attempt> {
        match &mut self.activity {
            Activity::Retrying(attempt) => Some(attempt),
            Activity::Looking | Activity::PlayingOn => None,
        }
    }

    /// Playing on follows a better move that was found or shown, or any position but a turning point.
    pub fn may_play_on(&self) -> bool {
        let is_unfinished = self.shown().position().outcome().is_none();
        match &self.activity {
            Activity::Looking => is_unfinished && self.turning_point().is_none(),
            Activity::Retrying(attempt) => is_unfinished && attempt.is_over(),
            Activity::PlayingOn => false,
        }
    }

    /// Goes on from the position on the board, without the coach. A better move that was only shown is played first.
    pub fn play_on(&mut self) {
        if !self.may_play_on() {
            return;
        }
        if let Activity::Retrying(attempt) = &self.activity {
            let moves = if attempt.is_solved() { attempt.moves_made() } else { attempt.known_moves() };
            for &cell in moves {
                self.replay.play(cell).expect("the attempt began at the replay's position");
            }
        }
        self.player = self.player();
        self.activity = Activity::PlayingOn;
    }

    pub fn is_playing_on(&self) -> bool {
        matches!(self.activity, Activity::PlayingOn)
    }

    /// Whether the player plays on, and it is the other side's turn.
    pub fn awaits_opponent(&self) -> bool {
        let position = self.shown().position();
        self.is_playing_on() && position.outcome().is_none() && position.side_to_move() != self.player
    }

    /// Nothing is given away in a mere replay, or while the player tries again or plays on.
    pub fn shows_review(&self) -> bool {
        self.review.is_some() && matches!(self.activity, Activity::Looking)
    }

    /// The player's turning points, beginning with the one that mattered most.
    pub fn turning_points(&self) -> &[TurningPoint] {
        self.review().map_or(&[], |review| &review.turning_points[self.player])
    }

    /// The turning point that the replay has stopped at. It stays so while the player tries again.
    pub fn turning_point(&self) -> Option<&TurningPoint> {
        if self.replay.is_off_record() || self.is_playing_on() {
            return None;
        }
        self.turning_points().iter().find(|point| point.index() == self.replay.on_record())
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
            self.review()?.course.forced_wins[self.replay.on_record()].as_ref()
        }
    }

    /// A finished game has no prospect.
    pub fn prospect(&self) -> Option<Prospect> {
        if !self.shows_review() || self.shown().position().outcome().is_some() {
            return None;
        }
        if self.replay.is_off_record() {
            let analysis = self.analysis()?;
            return Prospect::of(self.player(), analysis.sure_winner, Some(analysis.chance));
        }
        self.review()?.prospect(self.player(), self.replay.on_record())
    }

    pub fn diagram(&self) -> Diagram {
        match (self.retry(), self.turning_point()) {
            (Some(attempt), Some(point)) if attempt.state == AttemptState::Fresh => point.clue(),
            (Some(attempt), Some(point)) if attempt.state == AttemptState::GivenUp => {
                Diagram { good: attempt.diagram().good, ..point.clue() }
            }
            (Some(attempt), _) => attempt.diagram(),
            // Moves that only make the game longer are no task to set, so they are shown at once.
            (None, Some(point)) => match &point.better {
                Some(better) if !better.are_saving() => Diagram { good: better.as_set(), ..point.clue() },
                _ => point.diagram(),
            },
            (None, None) if !self.shows_review() => Diagram::default(),
            (None, None) => {
                let threats = Diagram::of_threats(self.shown().position());
                match self.attack() {
                    Some(attack) if !attack.begins_with_block() => attack.overview(),
                    _ => threats,
                }
            }
        }
    }

    fn analysis(&self) -> Option<&Analysis> {
        self.analysis.as_ref().filter(|analysis| analysis.game == *self.shown())
    }
}
