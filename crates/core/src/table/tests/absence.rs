//! Who is to blame when a connection is lost.

use super::*;

const LONG: Duration = Duration::from_secs(500);

/// Bob has 20 seconds left when the table freezes, and is found missing when it wakes.
fn frozen() -> Fixture {
    let mut fixture = Fixture::playing(ANN, BOB);
    fixture.play("Aa1");
    fixture.wait(Duration::from_secs(160));
    fixture.now += LONG;
    assert_eq!(announcements(fixture.send(TableEvent::Interrupted(LONG))), [Announcement::Interrupted]);
    // What the guest's retries have left in the sockets is read first.
    for event in [TableEvent::Drop(BOB), TableEvent::Return(BOB), TableEvent::Drop(BOB)] {
        assert_eq!(fixture.send(event), []);
    }
    fixture
}

#[test]
fn the_game_goes_on_with_the_clock_as_it_was_if_the_guest_comes_back() {
    let mut fixture = frozen();
    fixture.wait(RETURN_TIME - MOMENT);
    fixture.send(TableEvent::Return(BOB));
    assert_eq!(fixture.table.deadline(), Some(fixture.now + Duration::from_secs(20)));

    fixture.play("Bb2");
    fixture.send(TableEvent::Drop(BOB));
    fixture.wait(RETURN_TIME);
    assert_eq!(fixture.forfeit(), Some((Side::Second, Cause::Connection)));
}

#[test]
fn the_game_is_void_if_the_guest_does_not_and_can_be_played_again() {
    let mut fixture = frozen();
    assert_eq!(fixture.wait(RETURN_TIME), [Announcement::Left(named("Bob")), Announcement::Voided]);
    assert_eq!(fixture.round().record.outcome(), None);
    assert_eq!(fixture.phase(), &Phase::Open);
    fixture.send(TableEvent::Arrive(VisitorId(9), "Bob".into()));
    fixture.intend(VisitorId(9), REMATCH);
    fixture.intend(ANN, Intent::Agree);
    assert_eq!(fixture.round().visitor_to_move(), Some(ANN));
    assert_eq!(fixture.round().score(), MatchScore::default());
}

#[test]
fn a_guest_who_was_on_the_way_back_is_excused_as_well() {
    let mut fixture = Fixture::playing(ANN, BOB);
    fixture.send(TableEvent::Drop(BOB));
    fixture.wait(RETURN_TIME - MOMENT);
    fixture.send(TableEvent::Interrupted(Duration::ZERO));
    assert_eq!(fixture.wait(RETURN_TIME - MOMENT), []);
    assert!(fixture.wait(MOMENT).contains(&Announcement::Voided));
}

#[test]
fn nobody_wins_while_they_are_away_themselves() {
    for ending in [TableEvent::Leave(ANN), TableEvent::Drop(ANN)] {
        let mut fixture = Fixture::playing(ANN, BOB);
        fixture.send(TableEvent::Drop(BOB));
        fixture.send(ending);
        fixture.wait(RETURN_TIME);
        assert!(fixture.round().is_void);
    }
}
