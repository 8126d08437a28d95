//! One window's end of a network table.

use ttt3d_core::table::TableOptions;

use super::{
    Guest, GuestPage, Hosting, Inbox, JoinRequest, NetError, Outgoing, Server, ServerSetup, Update, VisitorId,
};

/// Whether a window hosts a network table or joins one.
#[derive(Clone, Debug)]
pub enum TableRole {
    Host { port: u16, setup: ServerSetup, options: TableOptions },
    Guest(JoinRequest),
}

/// What is known of a table as soon as its link is open.
#[derive(Debug)]
pub enum LinkInfo {
    Hosting(Hosting),
    /// The token leads back to the guest's place.
    Joined {
        you: VisitorId,
        update: Box<Update>,
        token: String,
    },
}

/// Dropping it closes or leaves the table, which takes a moment.
pub struct Link {
    pub inbox: Inbox,
    /// It owns the server or the guest's connection.
    send: Box<dyn Fn(Outgoing) + Send>,
}

impl Link {
    /// A host listens on every network that this computer is on. A guest waits until they are let in.
    pub async fn open(role: TableRole, name: String, page: GuestPage) -> Result<(Link, LinkInfo), NetError> {
        match role {
            TableRole::Host { port, setup, .. } => Server::bind_all(port, setup, page).map(Link::hosting),
            TableRole::Guest(request) => Link::join(request, name).await,
        }
    }

    pub fn hosting(server: Server) -> (Link, LinkInfo) {
        let info = LinkInfo::Hosting(server.hosting.clone());
        let inbox = server.inbox.clone();
        (Link { inbox, send: Box::new(move |message| server.send(message)) }, info)
    }

    async fn join(request: JoinRequest, name: String) -> Result<(Link, LinkInfo), NetError> {
        let (guest, you, update) = Guest::join(request, name).await?;
        let info = LinkInfo::Joined { you, update: Box::new(update), token: guest.token.clone() };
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
