//! The lines that wait to be sent on one connection.

use std::sync::{Arc, OnceLock};

use async_channel::{Receiver, Sender};

use crate::net::DisconnectReason;

/// The most messages that may wait for one guest.
const BACKLOG: usize = 256;

#[derive(Clone)]
pub struct Outbox {
    sender: Sender<Arc<str>>,
    lines: Receiver<Arc<str>>,
    reason: Arc<OnceLock<DisconnectReason>>,
}

impl Outbox {
    pub fn new() -> Outbox {
        let (sender, lines) = async_channel::bounded(BACKLOG);
        Outbox { sender, lines, reason: Arc::default() }
    }

    pub fn send(&self, line: Arc<str>) {
        if self.sender.try_send(line).is_err() {
            self.close(DisconnectReason::NotReading);
        }
    }

    /// What was sent before closing comes first.
    pub async fn next(&self) -> Result<Arc<str>, DisconnectReason> {
        match self.lines.recv().await {
            Ok(line) => Ok(line),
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
