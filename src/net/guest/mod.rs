//! A guest's end: joins a table, and returns to it when the connection is lost.

mod visit;
mod witness;

use smol::channel::{self, Sender};

use super::message::ToHost;
use super::worker::Worker;
use super::{Address, Code, Inbox, NEWS_QUEUE, NetError, NetEvent, Update};
use crate::series::table::{Intent, VisitorId};
use visit::Visit;

const UNSENT: usize = 32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub address: Address,
    pub code: Code,
    /// The guest's own, which may be empty.
    pub name: String,
}

/// Dropping it leaves the table.
pub struct Guest {
    pub address: Address,
    pub inbox: Inbox,
    outgoing: Sender<ToHost>,
    _worker: Worker,
}

impl Guest {
    /// Also gives the guest's number, and the table as it stands.
    pub async fn join(invitation: Invitation) -> Result<(Guest, VisitorId, Update), NetError> {
        let ((news, inbox), unsent) = (channel::bounded(NEWS_QUEUE), channel::bounded(UNSENT));
        let (address, outgoing) = (invitation.address.clone(), unsent.0.clone());
        let worker = Worker::start(async move |stop| Visit::new(invitation, news, unsent).run(&stop).await);
        match inbox.recv().await {
            Ok(NetEvent::Update(you, update)) => {
                Ok((Guest { address, inbox, outgoing, _worker: worker }, you, *update))
            }
            Ok(NetEvent::Ended(trouble)) => Err(trouble),
            _ => Err(NetError::Nonsense),
        }
    }

    /// Is lost while the connection is: the table may be quite different by the return.
    pub fn intend(&self, intent: Intent) {
        let _ = self.outgoing.try_send(ToHost::Intend { intent });
    }
}
