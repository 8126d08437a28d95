//! A table together with what its guests must be told. A local table is a host whom nobody hears.

use std::time::Instant;

use ttt3d_core::table::message::Update;
use ttt3d_core::table::{Intent, Refusal, Table, TableEffect, TableEvent, TableOptions, VisitorId};

/// What one end of a table has to say to the others.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outgoing {
    /// From the host to everybody.
    Update(Box<Update>),
    /// From the host to one visitor.
    Refusal(VisitorId, Refusal),
    /// From a guest to the host.
    Intent(Intent),
}

pub struct TableHost {
    table: Table,
}

impl TableHost {
    pub fn new(options: TableOptions, now: Instant) -> TableHost {
        TableHost { table: Table::new(options, now) }
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn handle(&mut self, event: TableEvent, now: Instant) -> Vec<Outgoing> {
        // A guest who returns before they were missed changes nothing, and an interruption only the clock.
        let (is_due, before) =
            (matches!(event, TableEvent::Return(_) | TableEvent::Interrupted(_)), self.table.state().clone());
        let effects = self.table.handle(event, now);
        let update = Update::of(&self.table, &effects, now);
        let is_news = is_due || update.state != before || !update.announcements.is_empty();
        let refusals = effects.into_iter().filter_map(|effect| match effect {
            TableEffect::Refuse(visitor, refusal) => Some(Outgoing::Refusal(visitor, refusal)),
            TableEffect::Announce(_) => None,
        });
        is_news.then(|| Outgoing::Update(Box::new(update))).into_iter().chain(refusals).collect()
    }
}
