//! The guests that have been let in, and the outbox of each. Both threads use it, never for long.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use ttt3d_core::table::{MAX_VISITORS, TableState, VisitorId};

use super::outbox::Outbox;
use crate::net::DisconnectReason;

pub const HOST: VisitorId = VisitorId(1);

struct GuestRecord {
    token: String,
    outbox: Outbox,
    /// Until the table has heard of a guest, their absence from it means nothing.
    has_arrived: bool,
}

#[derive(Default)]
struct Entries {
    by_id: BTreeMap<VisitorId, GuestRecord>,
    /// How many guests have ever been let in, so that no number is given twice.
    registered: u32,
}

#[derive(Default)]
pub struct GuestRegistry(Mutex<Entries>);

impl GuestRegistry {
    /// Gives the new guest's number and token, unless the table is full.
    pub fn register(&self, outbox: &Outbox) -> Option<(VisitorId, String)> {
        let mut entries = self.lock();
        let guests_and_host = entries.by_id.len() + 1;
        if guests_and_host >= MAX_VISITORS {
            return None;
        }
        entries.registered += 1;
        let id = VisitorId(HOST.0 + entries.registered);
        let token = format!("{:032x}", rand::random::<u128>());
        entries.by_id.insert(id, GuestRecord { token: token.clone(), outbox: outbox.clone(), has_arrived: false });
        Some((id, token))
    }

    /// The old connection may still look alive from here, so it is ended.
    pub fn reconnect(&self, token: &str, outbox: &Outbox) -> Option<VisitorId> {
        let mut entries = self.lock();
        let (&id, entry) = entries.by_id.iter_mut().find(|(_, entry)| entry.token == token)?;
        entry.outbox.close(DisconnectReason::Replaced);
        entry.outbox = outbox.clone();
        Some(id)
    }

    pub fn is_current(&self, id: VisitorId, outbox: &Outbox) -> bool {
        self.lock().by_id.get(&id).is_some_and(|entry| entry.outbox.is_same(outbox))
    }

    #[cfg(test)]
    pub fn is_closed(&self, id: VisitorId) -> bool {
        self.lock().by_id[&id].outbox.is_closed()
    }

    pub fn send(&self, id: VisitorId, line: Arc<str>) {
        if let Some(entry) = self.lock().by_id.get(&id) {
            entry.outbox.send(line);
        }
    }

    /// A token is worth nothing once its guest is no longer at the table.
    pub fn remove_departed(&self, table: &TableState) {
        self.lock().by_id.retain(|&id, entry| {
            if table.visitor(id).is_some() {
                entry.has_arrived = true;
            } else if entry.has_arrived {
                entry.outbox.close(DisconnectReason::Silent);
                return false;
            }
            true
        });
    }

    pub fn close(&self, id: VisitorId, reason: DisconnectReason) {
        if let Some(entry) = self.lock().by_id.get(&id) {
            entry.outbox.close(reason);
        }
    }

    pub fn close_all(&self, reason: DisconnectReason) {
        for entry in self.lock().by_id.values() {
            entry.outbox.close(reason);
        }
    }

    fn lock(&self) -> MutexGuard<'_, Entries> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
