//! One window's end of a network table.

use ttt3d_core::table::TableOptions;

use super::{Address, Code, Guest, Inbox, Invitation, NetError, NetEvent, Outgoing, Server};

/// Whether a window hosts a network table or joins one.
#[derive(Clone, Debug)]
pub enum TableRole {
    Host { port: u16, code: Code, options: TableOptions },
    Guest(Invitation),
}

/// What is known of a table as soon as its link is open.
#[derive(Debug)]
pub struct LinkInfo {
    /// Where the table is reached, the likeliest address first.
    pub addresses: Vec<Address>,
    /// A guest is told how the table stands on being let in.
    pub first_event: Option<NetEvent>,
}

/// Dropping it closes or leaves the table, which takes a moment.
pub struct Link {
    pub inbox: Inbox,
    /// It owns the server or the guest's connection.
    send: Box<dyn Fn(Outgoing) + Send>,
}

impl Link {
    /// A host listens on every network that this computer is on. A guest waits until they are let in.
    pub async fn open(role: TableRole, name: String) -> Result<(Link, LinkInfo), NetError> {
        match role {
            TableRole::Host { port, code, .. } => Server::bind_all(port, code).map(Link::hosting),
            TableRole::Guest(invitation) => Link::join(invitation, name).await,
        }
    }

    pub fn hosting(server: Server) -> (Link, LinkInfo) {
        let info = LinkInfo { addresses: server.addresses.clone(), first_event: None };
        let inbox = server.inbox.clone();
        (Link { inbox, send: Box::new(move |message| server.send(message)) }, info)
    }

    async fn join(invitation: Invitation, name: String) -> Result<(Link, LinkInfo), NetError> {
        let (guest, you, update) = Guest::join(invitation, name).await?;
        let first_event = NetEvent::Update(you, Box::new(update));
        let info = LinkInfo { addresses: vec![guest.address.clone()], first_event: Some(first_event) };
        let inbox = guest.inbox.clone();
        let send = move |message| {
            if let Outgoing::Intent(intent) = message {
                guest.intend(intent);
            }
        };
        Ok((Link { inbox, send: Box::new(send) }, info))
    }

    /// Queues the message, and never waits.
    pub fn send(&self, message: Outgoing) {
        (self.send)(message);
    }
}

impl Server {
    pub(super) fn send(&self, message: Outgoing) {
        match message {
            Outgoing::Update(update) => self.publish(&update),
            Outgoing::Refusal(visitor, refusal) => self.refuse(visitor, refusal),
            Outgoing::Intent(_) => {}
        }
    }
}
