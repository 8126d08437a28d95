//! What can be pressed at a table, and when it is shown and allowed.

use super::TableView;
use crate::level::Level;
use crate::rules::Cell;
use crate::table::{Colour, OfferKind, Phase};

/// Something that a person can press to act on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableControl {
    Cell(Cell),
    Planes,
    /// An arc of the rainbow.
    Colour(Colour),
    SeatComputer(Level),
    PlayBoth,
    FreeSeat,
    /// Lets somebody else pick the next colour. The screen then names [`TableView::other_picker`] as its picker.
    PassPick,
    Rematch,
    TakeBack,
    /// Agrees to the open offer.
    Agree,
    /// Declines the open offer, or withdraws it.
    Decline,
    Resign,
    /// Ends the game without a result, because the opponent has been away too long.
    CallOff,
}

impl TableView<'_> {
    /// A control that is shown but not allowed is greyed out.
    pub fn shows(&self, control: TableControl) -> bool {
        match control {
            TableControl::Cell(_) | TableControl::Planes => true,
            TableControl::Colour(_) => self.shows_rainbow(),
            TableControl::PlayBoth | TableControl::FreeSeat => self.shows_rainbow() && self.allows(control),
            TableControl::SeatComputer(_) | TableControl::PassPick => {
                // After a game at one screen, people mostly play again. A colour, or New, leads to the other choices.
                let is_after_local_game = !self.is_network && self.displayed_round().is_some();
                self.shows_rainbow() && self.allows(control) && !is_after_local_game
            }
            TableControl::Rematch | TableControl::Agree | TableControl::Decline | TableControl::CallOff => {
                self.allows(control)
            }
            TableControl::TakeBack => self.has_player() && self.state.has_take_backs() && !self.state.is_paused,
            TableControl::Resign => self.has_player(),
        }
    }

    pub fn allows(&self, control: TableControl) -> bool {
        if !self.is_connected() {
            return false;
        }
        match control {
            TableControl::Cell(cell) => self.may_move() && !self.is_taken(cell),
            TableControl::Planes => self.may_move(),
            TableControl::Colour(colour) => self.state.is_free(colour) && !self.is_first_pick_elsewhere(),
            TableControl::SeatComputer(_) => self.state.phase == Phase::Open || self.is_own(self.state.first_in_line()),
            TableControl::PlayBoth => self.has_first_seat(),
            TableControl::FreeSeat => self.has_first_seat() || self.is_computer_waiting(),
            TableControl::PassPick => self.has_first_pick() || self.other_picker().is_some(),
            TableControl::Rematch => self.offering_player(OfferKind::Rematch).is_some(),
            TableControl::TakeBack => self.offering_player(OfferKind::TakeBack).is_some(),
            TableControl::Agree => self.offer_to_answer().is_some(),
            TableControl::Decline => self.open_offer().is_some(),
            TableControl::Resign => self.has_player(),
            TableControl::CallOff => self.player().is_some_and(|id| self.state.may_call_off(id)),
        }
    }

    /// The rainbow makes way for the next game of a match, and for a rematch that awaits its answer.
    pub fn shows_rainbow(&self) -> bool {
        self.is_connected() && !self.is_playing() && self.open_offer().is_none() && !self.is_between_games_of_match()
    }

    /// Whether somebody at this screen has a match to go on with, and can do so now.
    pub fn is_between_games_of_match(&self) -> bool {
        self.state.has_open_match() && self.allows(TableControl::Rematch)
    }

    /// A game is paused only where both players see who does it.
    pub fn may_pause(&self) -> bool {
        !self.is_network && self.has_player()
    }

    pub fn is_taken(&self, cell: Cell) -> bool {
        self.live_round().is_some_and(|round| round.record.game.moves().contains(&cell))
    }

    fn is_first_pick_elsewhere(&self) -> bool {
        matches!(self.state.phase, Phase::Reserved(_)) && !self.has_first_pick()
    }

    fn is_computer_waiting(&self) -> bool {
        matches!(&self.state.phase, Phase::Waiting(first) if first.visitor.is_none())
    }
}
