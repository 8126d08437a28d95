//! What one screen shows of a table, and what the people at that screen may do.
//!
//! A front end draws a [`TableView`] and holds no rule of its own. When somebody presses a [`TableControl`], the view
//! says which intents to send to the table, and in whose name.

mod board;
mod clocks;
mod controls;
mod countdown;
mod intents;
mod offers;
mod people;
mod seats;
mod status;

use std::time::Instant;

pub use clocks::{ClockView, DeadlineKind};
pub use controls::TableControl;
pub use countdown::Countdown;
pub use intents::VisitorIntent;
pub use offers::OpenOffer;
pub use people::VisitorView;
pub use seats::SeatView;
pub use status::{NextPick, TablePrompt, TableStatus};

use super::{Phase, TableOptions, TableState, VisitorId};

/// Whether a screen is in touch with its table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Connection {
    Up,
    /// The screen is trying to return.
    Lost,
    /// The table is gone for good.
    Ended,
}

/// A table as it is seen from one screen, at one instant.
#[derive(Clone, Copy)]
pub struct TableView<'a> {
    pub state: &'a TableState,
    /// The people at this screen. At an older host, a guest who came back late has had several numbers.
    pub own: &'a [VisitorId],
    /// The person at this screen whom the user has named to pick the next colour.
    pub named_picker: Option<VisitorId>,
    /// The table runs at this screen. That is true of every local table.
    pub is_host: bool,
    /// Other screens can join the table.
    pub is_network: bool,
    pub connection: Connection,
    pub countdown: Countdown,
    /// The instant at which the clocks are read.
    pub now: Instant,
}

impl TableView<'_> {
    /// Whether a game is in play, no matter who plays it.
    pub fn is_playing(&self) -> bool {
        self.state.phase == Phase::Playing
    }

    /// Gives the table's options, with the clock that the game in play really has.
    pub fn options(&self) -> TableOptions {
        let mut rules = self.state.rules.unwrap_or_default();
        rules.clock = self.state.time_control();
        TableOptions { size: self.state.size, rules }
    }

    pub fn may_configure(&self) -> bool {
        self.is_host && !self.is_playing()
    }

    fn is_connected(&self) -> bool {
        self.connection == Connection::Up
    }

    pub fn has_ended(&self) -> bool {
        self.connection == Connection::Ended
    }
}

#[cfg(test)]
mod tests;
