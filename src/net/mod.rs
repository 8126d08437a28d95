//! Carries a table's events between computers. `docs/network.md` specifies the protocol.
//!
//! The sockets live on a thread of their own, behind bounded queues, so no peer can stall the window.

mod address;
mod allowance;
pub mod discovery;
mod guest;
pub mod message;
mod server;
mod wire;
mod worker;

use std::io;

pub use address::{Address, Code, DEFAULT_PORT};
pub use guest::{Guest, Invitation};
pub use message::{Reason, Update};
pub use server::{HOST, Server};

use crate::series::table::{Event, Refusal, VisitorId};

const NEWS_QUEUE: usize = 256;

pub type Inbox = smol::channel::Receiver<NetEvent>;

/// What comes in from the network, already checked.
#[derive(Debug)]
pub enum NetEvent {
    /// For a host: what a guest has done.
    Event(Event),
    /// For a guest, who has this number at the table.
    Update(VisitorId, Box<Update>),
    Refused(Refusal),
    /// The guest is trying to return. An update follows if it does.
    Lost,
    Ended(NetError),
}

/// Why hosting or joining failed, or a guest's stay ended.
#[derive(Debug)]
pub enum NetError {
    UnknownHost,
    Io(io::Error),
    Dismissed(Reason),
    /// The other end does not keep to the protocol, or to the rules.
    Nonsense,
    HostGone,
}

#[cfg(test)]
mod tests;
