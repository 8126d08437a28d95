//! The guests that have been let in, and the outbox of each. Both threads use it, never for long.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use ttt3d_core::table::message::{DisconnectReason, ToGuest, Update};
use ttt3d_core::table::{Announcement, MAX_VISITORS, Round, VisitorId};

use super::outbox::Outbox;

pub const HOST: VisitorId = VisitorId(1);
/// So many guests can return, counting those who are there. For one more, the earliest absent one is forgotten.
const MAX_REMEMBERED: usize = 256;

struct GuestRecord {
    token: String,
    /// There is none while the guest's connection is down.
    outbox: Option<Outbox>,
    /// Whether the last update listed the guest.
    is_listed: bool,
    /// The last round that the guest has played to its end, whether or not they saw that.
    last_round: Option<Round>,
    /// The round whose end the guest has asked for on returning.
    awaited_round: Option<u32>,
}

impl GuestRecord {
    fn takes_a_place(&self) -> bool {
        self.outbox.is_some() || self.is_listed
    }

    fn send(&self, message: Arc<ToGuest>) {
        if let Some(outbox) = &self.outbox {
            outbox.send(message);
        }
    }

    fn close(&self, reason: DisconnectReason) {
        if let Some(outbox) = &self.outbox {
            outbox.close(reason);
        }
    }

    /// Tells a guest who has just returned how their round ended, if the table has gone on to another.
    fn catch_up(&mut self, update: &Update) {
        if let Some(awaited) = self.awaited_round.take()
            && let Some(round) = &self.last_round
            && round.number == awaited
            && update.state.round.as_ref() != Some(round)
        {
            self.send(Arc::new(ToGuest::Update(Box::new(update.with_earlier_round(round.clone())))));
        }
    }
}

#[derive(Default)]
struct Entries {
    by_id: BTreeMap<VisitorId, GuestRecord>,
    /// How many guests have ever been let in, so that no number is given twice.
    registered: u32,
}

impl Entries {
    fn is_full(&self) -> bool {
        let guests = self.by_id.values().filter(|guest| guest.takes_a_place()).count();
        guests + 1 >= MAX_VISITORS
    }

    fn forget_an_absent_guest(&mut self) {
        if let Some((&id, _)) = self.by_id.iter().find(|(_, guest)| !guest.takes_a_place()) {
            self.by_id.remove(&id);
        }
    }
}

#[derive(Default)]
pub struct GuestRegistry(Mutex<Entries>);

impl GuestRegistry {
    /// Gives the new guest's number and token.
    pub fn register(&self, outbox: &Outbox) -> Result<(VisitorId, String), DisconnectReason> {
        let mut entries = self.lock();
        if entries.is_full() {
            return Err(DisconnectReason::Full);
        }
        if entries.by_id.len() == MAX_REMEMBERED {
            entries.forget_an_absent_guest();
        }
        entries.registered += 1;
        let id = VisitorId(HOST.0 + entries.registered);
        let token = format!("{:032x}", rand::random::<u128>());
        let guest = GuestRecord {
            token: token.clone(),
            outbox: Some(outbox.clone()),
            is_listed: false,
            last_round: None,
            awaited_round: None,
        };
        entries.by_id.insert(id, guest);
        Ok((id, token))
    }

    pub fn owner_of(&self, token: &str) -> Option<VisitorId> {
        self.lock().by_id.iter().find(|(_, guest)| guest.token == token).map(|(&id, _)| id)
    }

    /// The old connection may still look alive from here, so it is ended.
    pub fn reconnect(&self, id: VisitorId, outbox: &Outbox, round: Option<u32>) -> Result<(), DisconnectReason> {
        let mut entries = self.lock();
        let is_full = entries.is_full();
        let guest = entries.by_id.get_mut(&id).ok_or(DisconnectReason::SentAway)?;
        if is_full && !guest.takes_a_place() {
            return Err(DisconnectReason::Full);
        }
        guest.close(DisconnectReason::Replaced);
        guest.outbox = Some(outbox.clone());
        guest.awaited_round = round;
        Ok(())
    }

    /// Notes that a connection has ended. Says whether it was still the guest's.
    pub fn disconnect(&self, id: VisitorId, outbox: &Outbox) -> bool {
        let mut entries = self.lock();
        let Some(guest) = entries.by_id.get_mut(&id) else { return false };
        guest.outbox.take_if(|current| current.is_same(outbox)).is_some()
    }

    /// Ends the guest's connection, and makes their token worthless.
    pub fn remove(&self, id: VisitorId, reason: DisconnectReason) {
        if let Some(guest) = self.lock().by_id.remove(&id) {
            guest.close(reason);
        }
    }

    #[cfg(test)]
    pub fn is_closed(&self, id: VisitorId) -> bool {
        self.lock().by_id[&id].outbox.as_ref().is_none_or(Outbox::is_closed)
    }

    pub fn send(&self, id: VisitorId, message: ToGuest) {
        if let Some(guest) = self.lock().by_id.get(&id) {
            guest.send(Arc::new(message));
        }
    }

    /// The players are told first, so that a crowd of onlookers does not hold a move up.
    pub fn publish(&self, update: &Update) {
        let message = Arc::new(ToGuest::Update(Box::new(update.clone())));
        let state = &update.state;
        let is_voided = update.announcements.contains(&Announcement::Voided);
        let mut visitors: Vec<_> = state.visitors.iter().collect();
        visitors.sort_by_key(|visitor| !state.is_player(visitor.id));

        let mut entries = self.lock();
        for visitor in visitors {
            let Some(guest) = entries.by_id.get_mut(&visitor.id) else { continue };
            if visitor.is_legacy && is_voided {
                // An older program knows no game that ends without a result.
                guest.close(DisconnectReason::Closed);
            } else {
                guest.catch_up(update);
                guest.send(Arc::clone(&message));
            }
        }
        for (&id, guest) in &mut entries.by_id {
            guest.is_listed = state.visitor(id).is_some();
            if let Some(round) = &state.round
                && round.is_over()
                && round.side_of(id).is_some()
            {
                guest.last_round = Some(round.clone());
            }
        }
    }

    pub fn close_all(&self, reason: DisconnectReason) {
        for guest in self.lock().by_id.values() {
            guest.close(reason);
        }
    }

    fn lock(&self) -> MutexGuard<'_, Entries> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
