//! The table itself, in the window that keeps it, and the guests who must hear of it.

use std::time::Instant;

use crate::net::{Server, Update};
use crate::rules::Size;
use crate::series::table::{Effect, Event, Table};

pub struct Keeper {
    table: Table,
    pub server: Option<Server>,
}

impl Keeper {
    pub fn new(size: Size, server: Option<Server>, now: Instant) -> Box<Keeper> {
        Box::new(Keeper { table: Table::new(size, now), server })
    }

    pub fn next_alarm(&self) -> Option<Instant> {
        self.table.next_alarm()
    }

    pub fn handle(&mut self, event: Event, now: Instant) -> (Update, Vec<Effect>) {
        // A guest may return before they were missed, and then changes nothing, but needs the table.
        let (is_return, before) = (matches!(event, Event::Return(_)), self.table.state().clone());
        let effects = self.table.handle(event, now);
        let update = Update::of(&self.table, &effects, now);
        if let Some(server) = &self.server {
            if is_return || update.state != before || !update.announcements.is_empty() {
                server.publish(&update);
            }
            for effect in &effects {
                if let Effect::Refuse(visitor, refusal) = *effect {
                    server.refuse(visitor, refusal);
                }
            }
        }
        (update, effects)
    }
}
