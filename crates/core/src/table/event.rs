//! What can happen to a table, and what it answers.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Colour, OfferKind, TableOptions, VisitorId};
use crate::level::Level;
use crate::rules::{Cell, Outcome, PerSide};
use crate::series::{Cause, Identity};

/// What a visitor would like to do. The table decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Intent {
    /// Takes a seat with a colour. Somebody who already waits for an opponent changes their colour instead.
    Pick(Colour),
    /// Takes the second seat as well.
    PlayBoth,
    SeatComputer(Level),
    Play(Cell),
    TurnPlanes,
    /// Gives up the game or, during sign-up, the first seat: one's own or the computer's.
    Quit,
    Offer(OfferKind),
    Agree,
    Decline,
    /// Ends the game without a result, because the opponent has been away too long.
    CallOff,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TableEvent {
    /// A visitor arrives with a name, which may be empty, or returns to the seat that was kept for them.
    Arrive(VisitorId, String),
    /// A visitor arrives with a program that knows only the protocol's first revision.
    ArriveLegacy(VisitorId, String),
    Leave(VisitorId),
    /// A visitor's connection is lost.
    Drop(VisitorId),
    /// The host sends a visitor away. A game of theirs gets no result, so that no host wins this way.
    SendAway(VisitorId),
    /// A visitor gives another name. During a game of theirs, this does nothing.
    Rename(VisitorId, String),
    Intend(VisitorId, Intent),
    /// The computer answers [`TableState::computer_to_move`](super::TableState::computer_to_move).
    Answer(Cell),
    /// A player has been given a hint.
    Assist,
    /// The options are changed. During a game, this does nothing.
    Configure(TableOptions),
    /// Stops the clocks of the game in play, or starts them again. Only a table at one screen is paused.
    Pause(bool),
    /// The table has been frozen, asleep or off the network. Its clock ran on meanwhile, for this long.
    Interrupted(Duration),
    /// Nothing has happened, except that time has passed.
    Tick,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TableEffect {
    Announce(Announcement),
    Refuse(VisitorId, Refusal),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Announcement {
    Arrived(Identity),
    Left(Identity),
    Dropped(Identity),
    Returned(Identity),
    Seated(Identity, Colour),
    /// The rainbow is back to no players.
    Reset,
    FirstPick(Identity),
    Moved(Identity, Cell),
    TimeIsShort(Identity),
    Forfeited(Identity, Cause),
    Won(Identity),
    Drawn,
    WonMatch(Identity),
    Offered(Identity, OfferKind),
    Declined(Identity),
    TookBack(Identity),
    Interrupted,
    Voided,
}

impl Announcement {
    pub(super) fn of_outcome(outcome: Outcome, players: &PerSide<Identity>) -> Announcement {
        match outcome {
            Outcome::Win(side) => Announcement::Won(players[side].clone()),
            Outcome::Draw => Announcement::Drawn,
        }
    }
}

/// Why an intent changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    ColourTaken,
    SeatsTaken,
    /// The winner picks first, and the one who waits chooses whether to play the computer.
    NotYourPick,
    NotSeated,
    NotYourTurn,
    IllegalMove,
}
