//! Events at a table, for the tests of any crate.

use std::num::NonZeroU8;
use std::time::Duration;

use proptest::prelude::*;

use super::{Colour, Intent, MatchRules, NextStarter, OfferKind, TableEvent, TableOptions, TimeControl, VisitorId};
use crate::level::Level;
use crate::rules::{Cell, Size};

pub fn any_event() -> impl Strategy<Value = TableEvent> {
    let intent = prop_oneof![
        3 => prop::sample::select(&Colour::ALL).prop_map(Intent::Pick),
        9 => (0..20usize).prop_map(|cell| Intent::Play(Cell::from_index(cell))),
        2 => prop::sample::select(&[Intent::SeatComputer(Level::Easy), Intent::TurnPlanes, Intent::Quit]),
        5 => prop::sample::select(&[Intent::Offer(OfferKind::Rematch), Intent::Offer(OfferKind::TakeBack), Intent::Agree, Intent::Decline, Intent::PlayBoth]),
    ];
    ((1..4u32).prop_map(VisitorId), 0..40, intent).prop_map(|(id, kind, intent)| match kind {
        0 => TableEvent::Leave(id),
        1 => TableEvent::Drop(id),
        2 | 3 => TableEvent::Return(id),
        4..8 => TableEvent::Arrive(id, "Ann".into()),
        8 => TableEvent::ArriveLegacy(id, "Bob".into()),
        9 => TableEvent::Interrupted(Duration::ZERO),
        10 => {
            let clock =
                [TimeControl::PerMove, TimeControl::Unlimited, TimeControl::Minutes(NonZeroU8::new(5).unwrap())]
                    [id.0 as usize - 1];
            let rules = MatchRules { clock, starter: NextStarter::InTurn, wins: NonZeroU8::new(id.0 as u8) };
            TableEvent::Configure(TableOptions { size: Size::ALL[id.0 as usize - 1], rules })
        }
        _ => TableEvent::Intend(id, intent),
    })
}
