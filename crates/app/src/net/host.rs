//! A table together with what its guests must be told. A local table is a host whom nobody hears.

use std::time::Instant;

use ttt3d_core::table::message::Update;
use ttt3d_core::table::{Intent, Refusal, Table, TableEffect, TableEvent, TableOptions, VisitorId};

use super::secrets::Secrets;

/// What one end of a table has to say to the others.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outgoing {
    /// The host tells everybody how the table stands.
    Update(Box<Update>),
    /// The host turns one visitor down.
    Refusal(VisitorId, Refusal),
    /// The host ends a guest's connection, and their way back.
    SendAway(VisitorId),
    /// From now on, only these let a new guest in.
    Renew(Secrets),
    /// A guest asks the host for something.
    Intent(Intent),
}

pub struct TableHost {
    table: Table,
}

impl TableHost {
    pub fn new(options: TableOptions, now: Instant) -> TableHost {
        TableHost { table: Table::new(options, now) }
    }

    pub fn of(table: Table) -> TableHost {
        TableHost { table }
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn handle(&mut self, event: TableEvent, now: Instant) -> Vec<Outgoing> {
        // A guest who returns before they were missed changes nothing, and an interruption only the clock.
        let is_due =
            matches!(event, TableEvent::Arrive(..) | TableEvent::ArriveLegacy(..) | TableEvent::Interrupted(_));
        let before = self.table.state().clone();
        let effects = self.table.handle(event, now);
        let update = Update::of(&self.table, &effects, now);
        let is_news = is_due || update.state != before || !update.announcements.is_empty();
        let mut messages = Vec::new();
        if is_news {
            messages.push(Outgoing::Update(Box::new(update)));
        }
        for effect in effects {
            if let TableEffect::Refuse(visitor, refusal) = effect {
                messages.push(Outgoing::Refusal(visitor, refusal));
            }
        }
        messages
    }
}
