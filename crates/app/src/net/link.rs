//! One window's end of a network table.

use super::{Guest, Inbox, Outgoing, Server};

/// Dropping it closes or leaves the table, which takes a moment.
pub enum Link {
    Server(Server),
    Guest(Guest),
}

impl Link {
    pub fn inbox(&self) -> Inbox {
        match self {
            Link::Server(server) => server.inbox.clone(),
            Link::Guest(guest) => guest.inbox.clone(),
        }
    }

    /// Never waits.
    pub fn send(&self, message: Outgoing) {
        match (self, message) {
            (Link::Server(server), Outgoing::Update(update)) => server.publish(&update),
            (Link::Server(server), Outgoing::Refusal(visitor, refusal)) => server.refuse(visitor, refusal),
            (Link::Guest(guest), Outgoing::Intent(intent)) => guest.intend(intent),
            (Link::Server(_), Outgoing::Intent(_)) | (Link::Guest(_), _) => {}
        }
    }
}
