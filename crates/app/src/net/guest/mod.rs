//! A guest's end: joins a table, and returns to it when the connection is lost.

mod client;
mod throttle;
mod validator;

use async_channel::Sender;
use client::Client;
pub use client::JoinRequest;
use ttt3d_core::table::message::ToHost;
use ttt3d_core::table::{Intent, VisitorId};
#[cfg(test)]
pub(super) use validator::UpdateValidator;

use super::clock::Clock;
use super::io_thread::IoThread;
use super::{EVENT_QUEUE, Inbox, NetError, NetEvent, Update};

const OUTGOING_QUEUE: usize = 32;

/// Dropping it leaves the table.
pub struct Guest {
    /// It leads back to the guest's place, also from a later run of the program.
    pub token: String,
    pub inbox: Inbox,
    outgoing: Sender<ToHost>,
    _thread: IoThread,
}

impl Guest {
    /// Gives the guest, their number and the table as it stands. The name may be empty.
    pub async fn join(request: JoinRequest, name: String) -> Result<(Guest, VisitorId, Update), NetError> {
        Guest::join_with_clock(request, name, Clock::System).await
    }

    pub(super) async fn join_with_clock(
        request: JoinRequest,
        name: String,
        clock: Clock,
    ) -> Result<(Guest, VisitorId, Update), NetError> {
        let (events, inbox) = async_channel::bounded(EVENT_QUEUE);
        let (outgoing, queued) = async_channel::bounded(OUTGOING_QUEUE);
        let client = Client::new(request, name, events, queued, outgoing.clone(), clock);
        let first_token = client.first_token.clone();
        let thread = IoThread::start(async move |shutdown| client.run(&shutdown).await);
        match inbox.recv().await {
            Ok(NetEvent::Update(you, update)) => {
                let token = first_token.get().cloned().unwrap_or_default();
                Ok((Guest { token, inbox, outgoing, _thread: thread }, you, *update))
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
