//! A lost connection is not leaving.

use super::*;

const LONG: Duration = Duration::from_secs(500);

fn back(id: VisitorId) -> TableEvent {
    TableEvent::Arrive(id, String::new())
}

#[test]
fn a_player_who_is_away_keeps_the_seat_and_loses_only_by_their_own_clock() {
    let mut fixture = Fixture::playing(ANN, BOB);
    assert_eq!(announcements(fixture.send(TableEvent::Drop(BOB))), [Announcement::Dropped(named("Bob"))]);
    fixture.wait(Duration::from_secs(140));
    fixture.play("Aa1");
    fixture.wait(TURN_TIME - MOMENT);
    assert_eq!(announcements(fixture.send(back(BOB))), [Announcement::Returned(named("Bob"))]);
    fixture.play("Bb2 Ab1");

    fixture.send(TableEvent::Drop(BOB));
    fixture.wait(TURN_TIME);
    assert_eq!(fixture.forfeit(), Some((Side::Second, Cause::Time)));
    assert_eq!(fixture.table.state().visitor(BOB), None);
}

#[test]
fn after_a_minute_the_opponent_may_end_the_game_without_a_result() {
    let mut fixture = Fixture::playing(ANN, BOB);
    fixture.send(TableEvent::Drop(BOB));
    fixture.wait(WAITING_TIME);
    fixture.send(back(BOB));
    fixture.send(TableEvent::Drop(BOB));
    fixture.wait(Duration::from_secs(60) - MOMENT);
    fixture.expect_refusal(ANN, Intent::CallOff, Refusal::NotSeated);
    fixture.wait(MOMENT);
    fixture.expect_refusal(EVE, Intent::CallOff, Refusal::NotSeated);
    assert_eq!(announcements(fixture.intend(ANN, Intent::CallOff))[0], Announcement::Voided);
    assert_eq!(fixture.round().record.outcome(), None);

    fixture.send(TableEvent::Arrive(BOB, "Bob".into()));
    fixture.intend(BOB, REMATCH);
    fixture.intend(ANN, Intent::Agree);
    assert_eq!(fixture.round().visitor_to_move(), Some(ANN));
    assert_eq!(fixture.round().score(), MatchScore::default());
}

#[test]
fn the_first_seat_is_kept_too_but_an_onlooker_is_off_the_list_until_they_return() {
    let mut fixture = Fixture::new();
    fixture.intend(ANN, Intent::Pick(Red));
    fixture.send(TableEvent::Drop(ANN));
    assert_eq!(announcements(fixture.send(TableEvent::Drop(EVE))), [Announcement::Left(named("Eve"))]);
    assert_eq!(fixture.table.state().first_in_line(), Some(ANN));
    assert_eq!(fixture.wait(SIGN_UP_TIME), [Announcement::Reset, Announcement::Left(named("Ann"))]);
}

#[test]
fn a_player_without_a_name_returns_between_games_to_the_same_match() {
    let nameless = VisitorId(4);
    let mut fixture = Fixture::new();
    fixture.send(back(nameless));
    fixture.intend(ANN, Intent::Pick(Red));
    fixture.intend(nameless, Intent::Pick(Blue));
    fixture.play(FIRST_WINS);
    for event in [TableEvent::Drop(nameless), TableEvent::Leave(EVE), back(nameless)] {
        fixture.send(event);
    }
    fixture.intend(nameless, REMATCH);
    fixture.intend(ANN, Intent::Agree);
    assert_eq!(fixture.round().score().wins, PerSide::new(1, 0));
}

#[test]
fn leaving_forfeits_even_while_the_opponent_is_away_and_being_sent_away_does_not() {
    let mut fixture = Fixture::playing(ANN, BOB);
    fixture.play("Dd4 Dc4");
    fixture.send(TableEvent::Drop(BOB));
    fixture.send(TableEvent::Leave(ANN));
    assert_eq!(fixture.forfeit(), Some((Side::First, Cause::Left)));

    let mut fixture = Fixture::playing(ANN, BOB);
    fixture.send(TableEvent::SendAway(BOB));
    assert!(fixture.round().is_void);
}

#[test]
fn a_name_can_be_changed_until_its_bearer_plays() {
    let mut fixture = Fixture::new();
    fixture.intend(ANN, Intent::Pick(Red));
    fixture.send(TableEvent::Rename(ANN, " Bob ".into()));
    fixture.send(TableEvent::Rename(BOB, "Bob".into()));
    fixture.intend(BOB, Intent::Pick(Blue));
    fixture.send(TableEvent::Rename(BOB, "Robert".into()));
    assert_eq!(fixture.round().record.players, PerSide::new(named("Bob 2"), named("Bob")));
    assert!(fixture.table.state().is_possible());
}

/// Bob has 20 seconds left when the table freezes, and is found missing when it wakes.
fn frozen() -> Fixture {
    let mut fixture = Fixture::playing(ANN, BOB);
    fixture.play("Aa1");
    fixture.wait(Duration::from_secs(160));
    fixture.now += LONG;
    assert_eq!(announcements(fixture.send(TableEvent::Interrupted(LONG))), [Announcement::Interrupted]);
    // What the guest's retries have left in the sockets is read first.
    for event in [TableEvent::Drop(BOB), back(BOB), TableEvent::Drop(BOB)] {
        assert_eq!(fixture.send(event), []);
    }
    fixture
}

#[test]
fn after_the_hosts_sleep_the_clock_stands_until_the_guest_is_back() {
    let mut fixture = frozen();
    assert_eq!(fixture.wait(LONG), []);
    fixture.send(back(BOB));
    assert_eq!(fixture.table.deadline(), Some(fixture.now + Duration::from_secs(20)));
}

#[test]
fn a_guest_who_was_away_before_the_hosts_sleep_is_excused_as_well() {
    let mut fixture = Fixture::playing(BOB, ANN);
    fixture.send(TableEvent::Drop(BOB));
    fixture.send(TableEvent::Interrupted(Duration::ZERO));
    assert_eq!(fixture.wait(LONG), []);
    fixture.intend(ANN, Intent::CallOff);
    assert!(fixture.round().is_void);
}
