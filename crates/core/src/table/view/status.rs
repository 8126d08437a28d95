//! What the people at this screen are told about how things stand. Putting it into words is left to the front end.

use super::controls::TableControl;
use super::{Connection, TableView};
use crate::series::Identity;
use crate::table::{Phase, Round, VisitorId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableStatus<'a> {
    ConnectionLost,
    Ended,
    Paused,
    /// The round on the cards goes on, or has its result.
    Round(&'a Round),
    SignUp(NextPick<'a>),
}

/// What the sign-up waits for. A name is missing if that person is not at the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextPick<'a> {
    /// Only this person may pick, at whichever screen they are.
    Reserved(Option<&'a Identity>),
    /// This person at this screen is asked to pick.
    Own(Option<&'a Identity>),
    /// An opponent has to pick at another screen.
    Opponent,
}

/// What stands below the status.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TablePrompt<'a> {
    /// Whoever waits for an opponent from another screen is told that they can still pick another colour.
    pub may_change_colour: bool,
    /// A game of somebody at this screen was cut short after its first move.
    pub is_game_unfinished: bool,
    /// The number of drawn games between the two on the cards.
    pub draws: u32,
    /// The next pick is named here while the status still tells of the last round.
    pub next_pick: Option<NextPick<'a>>,
    /// The next pick is only one way to go on, and a rematch is the other.
    pub is_rematch_possible: bool,
}

impl<'a> TableView<'a> {
    pub fn status(&self) -> TableStatus<'a> {
        match (self.connection, self.displayed_round()) {
            (Connection::Lost, _) => TableStatus::ConnectionLost,
            (Connection::Ended, _) => TableStatus::Ended,
            (Connection::Up, _) if self.state.is_paused => TableStatus::Paused,
            (Connection::Up, Some(round)) => TableStatus::Round(round),
            (Connection::Up, None) => TableStatus::SignUp(self.next_pick()),
        }
    }

    pub fn shows_won_match(&self) -> bool {
        matches!(self.status(), TableStatus::Round(round) if round.match_winner().is_some())
    }

    pub fn prompt(&self) -> TablePrompt<'a> {
        let Some(round) = self.displayed_round() else {
            let may_change_colour = self.is_network && self.is_connected() && self.has_first_seat();
            return TablePrompt { may_change_colour, ..TablePrompt::default() };
        };
        let is_cut_short = round.is_void || (self.has_ended() && !round.is_over());
        let is_own_game = !round.sides_of(self.own).is_empty();
        let has_moves = !round.record.game.moves().is_empty();
        TablePrompt {
            may_change_colour: false,
            is_game_unfinished: is_cut_short && is_own_game && has_moves,
            draws: if round.record.is_solo() { 0 } else { round.score().draws },
            next_pick: self.shows_rainbow().then(|| self.next_pick()),
            is_rematch_possible: self.allows(TableControl::Rematch),
        }
    }

    fn next_pick(&self) -> NextPick<'a> {
        let picker = self.picker();
        match &self.state.phase {
            Phase::Reserved(first) => NextPick::Reserved(self.identity_of(*first)),
            Phase::Waiting(first) if first.visitor == picker => NextPick::Opponent,
            _ => NextPick::Own(picker.and_then(|id| self.identity_of(id))),
        }
    }

    fn identity_of(&self, id: VisitorId) -> Option<&'a Identity> {
        self.state.visitor(id).map(|visitor| &visitor.identity)
    }
}
