//! A guest's end: joins a table, and returns to it when the connection is lost.

mod client;
mod throttle;
mod validator;

use async_channel::Sender;
use client::Client;
use ttt3d_core::table::message::ToHost;
use ttt3d_core::table::{Intent, VisitorId};
#[cfg(test)]
pub(super) use validator::UpdateValidator;

use super::clock::Clock;
use super::io_thread::IoThread;
use super::{Address, EVENT_QUEUE, Inbox, Invitation, NetError, NetEvent, Update};

const OUTGOING_QUEUE: usize = 32;

/// Dropping it leaves the table.
pub struct Guest {
    pub address: Address,
    pub inbox: Inbox,
    outgoing: Sender<ToHost>,
    _thread: IoThread,
}

impl Guest {
    /// Gives the guest, their number and the table as it stands. The name may be empty.
    pub async fn join(invitation: Invitation, name: String) -> Result<(Guest, VisitorId, Update), NetError> {
        Guest::join_with_clock(invitation, name, Clock::System).await
    }

    pub(super) async fn join_with_clock(
        invitation: Invitation,
        name: String,
        clock: Clock,
    ) -> Result<(Guest, VisitorId, Update), NetError> {
        let address = invitation.address.clone();
        let (events, inbox) = async_channel::bounded(EVENT_QUEUE);
        let (outgoing, queued) = async_channel::bounded(OUTGOING_QUEUE);
        let client = Client::new(invitation, name, events, queued, outgoing.clone(), clock);
        let thread = IoThread::start(async move |shutdown| client.run(&shutdown).await);
        match inbox.recv().await {
            Ok(NetEvent::Update(you, update)) => {
                Ok((Guest { address, inbox, outgoing, _thread: thread }, you, *update))
            }
            Ok(NetEvent::Ended(error)) => Err(error),
            _ => Err(NetError::Protocol),
        }
    }

    /// An intent is dropped while the connection is down, since the table may be quite different by the guest's return.
    pub fn intend(&self, intent: Intent) {
        let _ = self.outgoing.try_send(ToHost::Intend { intent });
    }
}
