//! Carries a table's events between computers. `docs/network.md` specifies the protocol.
//!
//! The sockets live on a thread of their own, behind bounded queues, so no peer can stall the window.

mod address;
mod clock;
pub mod discovery;
mod error;
mod guest;
mod host;
mod interfaces;
mod invitation;
mod io_thread;
mod link;
mod rate_limiter;
mod secrets;
mod server;
mod wire;

pub use address::{Address, DEFAULT_PORT, PublicUrl};
pub use error::NetError;
pub use guest::{Guest, JoinRequest};
pub use host::{Outgoing, TableHost};
pub use invitation::{Hosting, Invitation};
pub use link::{Link, LinkInfo, TableRole};
pub use secrets::{Code, LinkKey, Password, Secrets};
pub use server::{GuestPage, HOST, PageFile, Server, ServerSetup};
use ttt3d_core::table::message::Update;
use ttt3d_core::table::{Refusal, TableEvent, VisitorId};

const EVENT_QUEUE: usize = 256;

pub type Inbox = async_channel::Receiver<NetEvent>;

/// What comes in from the network, already checked.
#[derive(Debug)]
pub enum NetEvent {
    /// A host hears what a guest has done.
    Event(TableEvent),
    /// The host's computer is now reached at these addresses.
    Addresses(Vec<Address>),
    /// A guest, who has this number at the table, hears how the table stands.
    Update(VisitorId, Box<Update>),
    Refused(Refusal),
    /// The guest is trying to return. An update follows if it does.
    Lost,
    Ended(NetError),
}

#[cfg(test)]
mod tests;
