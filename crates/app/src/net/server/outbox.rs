//! The messages that wait to be sent on one connection.

use std::sync::{Arc, OnceLock};

use async_channel::{Receiver, Sender};
use ttt3d_core::table::message::{DisconnectReason, ToGuest};

/// The most messages that may wait for one guest.
const BACKLOG: usize = 256;

#[derive(Clone)]
pub struct Outbox {
    sender: Sender<Arc<ToGuest>>,
    messages: Receiver<Arc<ToGuest>>,
    reason: Arc<OnceLock<DisconnectReason>>,
}

impl Outbox {
    pub fn new() -> Outbox {
        let (sender, messages) = async_channel::bounded(BACKLOG);
        Outbox { sender, messages, reason: Arc::default() }
    }

    pub fn send(&self, message: Arc<ToGuest>) {
        if self.sender.try_send(message).is_err() {
            self.close(DisconnectReason::NotReading);
        }
    }

    /// What was sent before closing comes first.
    pub async fn next(&self) -> Result<Arc<ToGuest>, DisconnectReason> {
        match self.messages.recv().await {
            Ok(message) => Ok(message),
            Err(_closed) => Err(self.reason.get().copied().unwrap_or(DisconnectReason::Closed)),
        }
    }

    pub fn is_same(&self, other: &Outbox) -> bool {
        self.sender.same_channel(&other.sender)
    }

    #[cfg(test)]
    pub fn is_closed(&self) -> bool {
        self.sender.is_closed()
    }

    pub fn close(&self, reason: DisconnectReason) {
        self.reason.get_or_init(|| reason);
        self.sender.close();
    }
}
