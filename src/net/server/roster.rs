//! The guests that have been let in, and the way to each. Both threads use it, never for long.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use smol::channel::{self, Receiver, Sender};

use crate::net::Reason;
use crate::series::table::{MAX_VISITORS, TableState, VisitorId};

pub const HOST: VisitorId = VisitorId(1);
/// Messages that may wait for one guest.
const BACKLOG: usize = 256;

/// The queue of one connection.
#[derive(Clone)]
pub struct Outlet {
    sender: Sender<Arc<str>>,
    lines: Receiver<Arc<str>>,
    reason: Arc<OnceLock<Reason>>,
}

impl Outlet {
    pub fn new() -> Outlet {
        let (sender, lines) = channel::bounded(BACKLOG);
        Outlet { sender, lines, reason: Arc::default() }
    }

    pub fn send(&self, line: Arc<str>) {
        if self.sender.try_send(line).is_err() {
            self.end(Reason::NotReading);
        }
    }

    /// What was sent before the end comes first.
    pub async fn next(&self) -> Result<Arc<str>, Reason> {
        self.lines.recv().await.map_err(|_| self.reason.get().copied().unwrap_or(Reason::Closed))
    }

    fn end(&self, reason: Reason) {
        self.reason.get_or_init(|| reason);
        self.sender.close();
    }
}

struct Member {
    token: String,
    outlet: Outlet,
    /// Until the table has heard of a guest, their absence from it means nothing.
    has_arrived: bool,
}

#[derive(Default)]
struct Members {
    by_id: BTreeMap<VisitorId, Member>,
    enrolled: u32,
}

#[derive(Default)]
pub struct Roster(Mutex<Members>);

impl Roster {
    /// Gives the new guest's number and token, unless the table is full.
    pub fn enrol(&self, outlet: &Outlet) -> Option<(VisitorId, String)> {
        let mut members = self.lock();
        (members.by_id.len() + 1 < MAX_VISITORS).then(|| {
            members.enrolled += 1;
            let (id, token) = (VisitorId(HOST.0 + members.enrolled), format!("{:032x}", rand::random::<u128>()));
            members.by_id.insert(id, Member { token: token.clone(), outlet: outlet.clone(), has_arrived: false });
            (id, token)
        })
    }

    /// The old connection may still look alive from here, so it is ended.
    pub fn readmit(&self, token: &str, outlet: &Outlet) -> Option<VisitorId> {
        let mut members = self.lock();
        let (&id, member) = members.by_id.iter_mut().find(|(_, member)| member.token == token)?;
        std::mem::replace(&mut member.outlet, outlet.clone()).end(Reason::Replaced);
        Some(id)
    }

    pub fn is_current(&self, id: VisitorId, outlet: &Outlet) -> bool {
        self.lock().by_id.get(&id).is_some_and(|member| member.outlet.sender.same_channel(&outlet.sender))
    }

    pub fn send(&self, id: VisitorId, line: Arc<str>) {
        if let Some(member) = self.lock().by_id.get(&id) {
            member.outlet.send(line);
        }
    }

    /// A token is worth nothing once its guest is no longer at the table.
    pub fn keep_only(&self, table: &TableState) {
        self.lock().by_id.retain(|&id, member| {
            let is_there = table.visitor(id).is_some();
            let is_gone = member.has_arrived && !is_there;
            member.has_arrived |= is_there;
            if is_gone {
                member.outlet.end(Reason::Silent);
            }
            !is_gone
        });
    }

    pub fn dismiss_all(&self, reason: Reason) {
        self.lock().by_id.values().for_each(|member| member.outlet.end(reason));
    }

    fn lock(&self) -> MutexGuard<'_, Members> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
