//! Tests against the protocol's first revision.
//! The exchanges were recorded between this program and the release at c012d59.

use proptest::prelude::*;
use ttt3d_core::table::message::ToHost;
use ttt3d_core::table::samples::any_event;
use ttt3d_core::table::{MatchRules, TURN_TIME, TableState, TimeControl, legacy};

use super::*;
use crate::net::guest::UpdateValidator;

const GUEST: VisitorId = VisitorId(2);

enum RecordedLine {
    ToHost(ToHost),
    ToGuest(ToGuest),
}

fn lines(recording: &str) -> impl Iterator<Item = RecordedLine> {
    recording.lines().map(|line| match line.split_at(2) {
        ("> ", text) => RecordedLine::ToHost(serde_json::from_str(text).unwrap()),
        (_, text) => RecordedLine::ToGuest(serde_json::from_str(text).unwrap()),
    })
}

fn updates(recording: &str) -> impl Iterator<Item = Update> {
    lines(recording).filter_map(|line| match line {
        RecordedLine::ToGuest(ToGuest::Update(update)) => Some(*update),
        _ => None,
    })
}

fn cell(index: usize) -> Intent {
    Intent::Play(Cell::from_index(index))
}

#[test]
fn an_older_guest_is_told_what_it_accepted_when_it_was_recorded() {
    let rules = MatchRules {
        clock: TimeControl::Minutes(10.try_into().unwrap()),
        wins: 3.try_into().ok(),
        ..Default::default()
    };
    let now = Instant::now();
    let mut host = TableHost::new(TableOptions { rules, ..TableOptions::default() }, now);
    host.handle(TableEvent::Arrive(HOST, "New".into()), now);
    let intents = [
        (HOST, Intent::Pick(Colour::Red)),
        (GUEST, Intent::Pick(Colour::Green)),
        (HOST, cell(0)),
        (GUEST, cell(1)),
        (GUEST, Intent::Quit),
        (HOST, Intent::Offer(OfferKind::Rematch)),
        (GUEST, Intent::Pick(Colour::Blue)),
        (HOST, cell(0)),
    ];
    let mut events = vec![TableEvent::ArriveLegacy(GUEST, "Old".into())];
    events.extend(intents.map(|(id, intent)| TableEvent::Intend(id, intent)));
    let mut told = Vec::new();
    for event in events {
        for message in host.handle(event, now) {
            let Outgoing::Update(update) = message else { panic!("{message:?}") };
            told.push(legacy::update_for_guest(&update));
        }
    }
    let recorded: Vec<_> = updates(include_str!("../../../../../tests/data/network-older-guest.txt")).collect();
    assert_eq!(told, recorded);
}

#[test]
fn an_older_host_is_believed_and_asked_in_words_that_it_knows() {
    let mut validator = UpdateValidator::default();
    let mut state = None;
    let mut sent = Vec::new();
    let mut expected = Vec::new();
    let rematch = Intent::Offer(OfferKind::Rematch);
    let mut wishes = [Intent::Pick(Colour::Red), Intent::Pick(Colour::Violet), cell(0), rematch].into_iter();
    for line in lines(include_str!("../../../../../tests/data/network-older-host.txt")) {
        match line {
            RecordedLine::ToGuest(ToGuest::Update(update)) => {
                assert!(validator.validate(GUEST, &update), "{update:?}");
                state = Some(update.state);
            }
            RecordedLine::ToHost(message @ ToHost::Intend { intent }) => {
                validator.record_sent(&message);
                if sent.len() == expected.len() {
                    let wish = wishes.next().unwrap();
                    expected.extend(legacy::intents_for_host(wish, GUEST, state.as_ref().unwrap()));
                }
                sent.push(intent);
            }
            _ => {}
        }
    }
    assert_eq!(sent, expected);
    assert_eq!(wishes.next(), None);
    assert_eq!(state.unwrap().round_in_play().unwrap().number, 2);
}

/// Parts of the words that only the second revision has.
const NEWER_WORDS: [&str; 11] =
    ["rules", "offer", "legacy", "earlier", "take_back", "took", "void", "clocks", "match", "declined", "interrupted"];

proptest! {
    /// Without rules, a table is checked just as the first revision checked it.
    #[test]
    fn an_older_guest_never_hears_what_it_would_hang_up_on(
        script in prop::collection::vec((any_event(), 0..8u64), 0..300),
    ) {
        let mut now = Instant::now();
        let mut host = TableHost::new(TableOptions::default(), now);
        let mut seen = None;
        for (event, seconds) in script {
            now += Duration::from_secs(seconds);
            for message in host.handle(event, now) {
                let Outgoing::Update(update) = message else { continue };
                let told = legacy::update_for_guest(&update);
                let earlier = seen.take().unwrap_or(TableState::new(told.state.size));
                let has_older_guest = update.state.visitors.iter().any(|visitor| visitor.is_legacy);
                // A void game disconnects an older guest, who then starts afresh.
                if !has_older_guest || update.announcements.contains(&Announcement::Voided) {
                    continue;
                }
                prop_assert!(told.state.can_follow(&earlier), "{told:?}");
                prop_assert!(told.remaining() <= Some(TURN_TIME));
                for word in NEWER_WORDS {
                    prop_assert!(!encode(&told).contains(word), "{told:?}");
                }
                seen = Some(told.state);
            }
        }
    }
}
