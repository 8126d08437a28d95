//! Events at a table, for the tests of any crate.

use std::num::NonZeroU8;
use std::time::Duration;

use proptest::prelude::*;

use super::{Colour, Intent, MatchRules, NextStarter, OfferKind, TableEvent, TableOptions, TimeControl, VisitorId};
use crate::level::Level;
use crate::rules::{Cell, Size};

pub fn any_event() -> impl Strategy<Value = TableEvent> {
    let id = (1..4u32).prop_map(VisitorId);
    // The range that leads to a kind of event gives its odds, out of 40.
    (id, 0..40, any_intent()).prop_map(|(id, kind, intent)| match kind {
        0 => TableEvent::Leave(id),
        1 => TableEvent::Drop(id),
        2 => TableEvent::Rename(id, "Eve".into()),
        3..8 => TableEvent::Arrive(id, "Ann".into()),
        8 => TableEvent::ArriveLegacy(id, "Bob".into()),
        9 => TableEvent::Interrupted(Duration::ZERO),
        10 => TableEvent::Configure(options_of(id)),
        11 if id == VisitorId(3) => TableEvent::SendAway(id),
        _ => TableEvent::Intend(id, intent),
    })
}

fn any_intent() -> impl Strategy<Value = Intent> {
    const OFFERS: [Intent; 6] = [
        Intent::Offer(OfferKind::Rematch),
        Intent::Offer(OfferKind::TakeBack),
        Intent::Agree,
        Intent::Decline,
        Intent::PlayBoth,
        Intent::CallOff,
    ];
    prop_oneof![
        3 => prop::sample::select(&Colour::ALL).prop_map(Intent::Pick),
        9 => (0..20usize).prop_map(|cell| Intent::Play(Cell::from_index(cell))),
        2 => prop::sample::select(&[Intent::SeatComputer(Level::Easy), Intent::TurnPlanes, Intent::Quit]),
        5 => prop::sample::select(&OFFERS),
    ]
}

/// Each of the three visitors chooses another size, clock, starter and length of match.
fn options_of(VisitorId(number): VisitorId) -> TableOptions {
    let five_minutes = TimeControl::Minutes(NonZeroU8::new(5).unwrap());
    let clocks = [TimeControl::PerMove, TimeControl::Unlimited, five_minutes];
    let index = number as usize - 1;
    let starters = [NextStarter::Winner, NextStarter::InTurn, NextStarter::Loser];
    let rules = MatchRules { clock: clocks[index], starter: starters[index], wins: NonZeroU8::new(number as u8) };
    TableOptions { size: Size::ALL[index], rules }
}
