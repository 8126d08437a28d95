//! The game on the board, and the help that may be had with it.

use super::TableView;
use crate::rules::{Game, Slicing};
use crate::table::Round;

impl<'a> TableView<'a> {
    pub fn game(&self) -> Game {
        match self.state.shown_round() {
            Some(round) => round.record.game.clone(),
            None => Game::new(self.state.size),
        }
    }

    /// Gives the round in play, unless the table is gone.
    pub fn live_round(&self) -> Option<&'a Round> {
        if self.has_ended() { None } else { self.state.round_in_play() }
    }

    /// During a game, the table decides how the cube's planes lie. At other times each screen does.
    pub fn planes(&self) -> Option<Slicing> {
        self.live_round().map(|_| self.state.planes)
    }

    /// Whether somebody at this screen is to move, as far as the screen knows.
    pub fn is_own_turn(&self) -> bool {
        self.is_own(self.live_round().and_then(Round::visitor_to_move))
    }

    pub fn may_move(&self) -> bool {
        self.is_connected() && self.is_own_turn() && !self.state.is_paused
    }

    /// Hints and threat marks are only for a table where the opponent sees them too.
    pub fn allows_help(&self) -> bool {
        !self.is_network
    }

    pub fn shows_hint_button(&self) -> bool {
        self.allows_help() && self.has_player() && !self.state.is_paused
    }

    pub fn may_ask_for_hint(&self) -> bool {
        self.allows_help() && self.may_move()
    }

    pub fn shows_review_button(&self) -> bool {
        self.may_review() && !self.is_between_games_of_match()
    }

    /// A game is not reviewed while it is being played, not even by an onlooker.
    pub fn may_review(&self) -> bool {
        let has_moves = self.state.shown_round().is_some_and(|round| !round.record.game.moves().is_empty());
        has_moves && !self.is_seated() && self.live_round().is_none()
    }
}
