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
    registered: u32,
}

#[derive(Default)]
pub struct GuestRegistry(Mutex<Entries>);

impl GuestRegistry {
    /// Gives the new guest's number and token, unless the table is full.
    pub fn register(&self, outbox: &Outbox) -> Option<(VisitorId, String)> {
        let mut entries = self.lock();
        (entries.by_id.len() + 1 < MAX_VISITORS).then(|| {
            entries.registered += 1;
            let (id, token) = (VisitorId(HOST.0 + entries.registered), format!("{:032x}", rand::random::<u128>()));
            entries.by_id.insert(id, GuestRecord { token: token.clone(), outbox: outbox.clone(), has_arrived: false });
            (id, token)
        })
    }

    /// The old connection may still look alive from here, so it is ended.
    pub fn reconnect(&self, token: &str, outbox: &Outbox) -> Option<VisitorId> {
        let mut entries = self.lock();
        let (&id, entry) = entries.by_id.iter_mut().find(|(_, entry)| entry.token == token)?;
        std::mem::replace(&mut entry.outbox, outbox.clone()).close(DisconnectReason::Replaced);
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
            let is_there = table.visitor(id).is_some();
            let is_gone = entry.has_arrived && !is_there;
            entry.has_arrived |= is_there;
            if is_gone {
                entry.outbox.close(DisconnectReason::Silent);
            }
            !is_gone
        });
    }

    pub fn close(&self, id: VisitorId, reason: DisconnectReason) {
        if let Some(entry) = self.lock().by_id.get(&id) {
            entry.outbox.close(reason);
        }
    }

    pub fn close_all(&self, reason: DisconnectReason) {
        self.lock().by_id.values().for_each(|entry| entry.outbox.close(reason));
    }

    fn lock(&self) -> MutexGuard<'_, Entries> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
