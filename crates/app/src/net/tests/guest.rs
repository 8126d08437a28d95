//! A real guest, and a host that the test plays itself.

use ttt3d_core::table::message::DisconnectReason;

use super::*;

const RETRY_DELAY: Duration = Duration::from_millis(400);

/// A host with one guest, in a game where the host has made the first move.
struct FakeHost {
    listener: TcpListener,
    connection: Raw,
    update: Value,
    guest: Guest,
    guest_clock: ManualClock,
}

impl FakeHost {
    fn new() -> FakeHost {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let now = Instant::now();
        let you = VisitorId(2);
        let guest_clock = ManualClock::new();
        let joining = join(invitation(&listener.local_addr().unwrap().into(), CODE), &guest_clock);
        let mut table = Table::new(TableOptions::default(), now);
        for (id, colour) in [(HOST, Colour::Red), (you, Colour::Blue)] {
            table.handle(TableEvent::Arrive(id, String::new()), now);
            table.handle(TableEvent::Intend(id, Intent::Pick(colour)), now);
        }
        table.handle(TableEvent::Intend(HOST, Intent::Play(Cell::default())), now);
        assert_eq!(table.state().phase, Phase::Playing);

        let mut connection = Raw::accepted_by(&listener);
        connection.write(encode(&ToGuest::Welcome { version: 1, table: 0, you, token: "token".into() }));
        let update = serde_json::to_value(ToGuest::Update(Box::new(Update::of(&table, &[], now)))).unwrap();
        connection.send(update.clone());
        let (guest, ..) = joining.join().unwrap().unwrap();
        FakeHost { listener, connection, update, guest, guest_clock }
    }

    /// Says nothing for the six seconds that a guest allows.
    fn fall_silent(&self) {
        self.guest_clock.expire(6 * SECOND);
        assert!(matches!(next_event(&self.guest.inbox), NetEvent::Lost));
    }

    fn accept_retry(&self) -> Raw {
        self.guest_clock.expire(RETRY_DELAY);
        let mut connection = Raw::accepted_by(&self.listener);
        let hello = connection.next("hello");
        assert_eq!(hello["token"], "token");
        assert_eq!(hello["round"], 1);
        connection
    }
}

#[test]
fn a_guest_gives_up_on_a_dead_host_after_twenty_seconds() {
    let host = FakeHost::new();
    host.fall_silent();
    let lost_at = host.guest_clock.now();
    for _ in 0..50 {
        // The connection is closed at once.
        host.accept_retry();
    }
    assert!(matches!(ending(&host.guest), NetError::HostGone));
    assert_eq!(host.guest_clock.now() - lost_at, 20 * SECOND);
}

#[test]
fn a_guest_waits_for_a_host_that_is_frozen_for_a_quarter_of_an_hour() {
    let host = FakeHost::new();
    host.fall_silent();
    for _ in 0..150 {
        let _unanswered = host.accept_retry();
        host.guest_clock.expire(6 * SECOND);
        host.guest_clock.wait_for_timers(1, RETRY_DELAY);
    }
    let mut connection = host.accept_retry();
    connection.send(json!({"type": "welcome", "version": 1, "table": 0, "you": 2, "token": "token"}));
    connection.send(host.update.clone());
    assert!(matches!(next_event(&host.guest.inbox), NetEvent::Update(..)));
}

#[test]
fn a_held_key_sends_a_few_messages_and_holds_up_no_move() {
    let mut host = FakeHost::new();
    for _ in 0..30 {
        host.guest.intend(Intent::TurnPlanes);
    }
    host.guest.intend(Intent::Play(Cell::from_index(1)));
    let intents =
        host.connection.messages().map(|message| message["intent"].clone()).filter(|intent| !intent.is_null());
    assert_eq!(intents.take_while(|intent| intent == "turn_planes").count(), 7);
}

#[test]
fn whatever_a_guest_is_asked_to_send_it_sends_thirty_at_once_and_then_ten_a_second() {
    let mut host = FakeHost::new();
    for index in 0..35 {
        host.guest.intend(Intent::Play(Cell::from_index(index)));
        if index >= 30 {
            host.guest_clock.expire(SECOND / 10);
        }
        assert_eq!(host.connection.next("intend")["intent"]["play"], index);
    }
}

#[test]
fn a_move_may_be_taken_back_once_the_guest_has_agreed() {
    for consent in [Intent::Agree, Intent::Offer(OfferKind::TakeBack)] {
        let mut host = FakeHost::new();
        host.guest.intend(consent);
        host.connection.next("intend");
        take_back(&mut host.update);
        host.connection.send(host.update.clone());
        assert!(matches!(next_event(&host.guest.inbox), NetEvent::Update(..)));
    }
}

fn take_back(update: &mut Value) {
    update["state"]["round"]["bout"]["game"]["moves"] = json!("");
    update["state"]["round"]["take_backs"] = json!(1);
}

#[test]
fn a_guest_leaves_another_table_at_the_same_address() {
    let host = FakeHost::new();
    host.fall_silent();
    let mut connection = host.accept_retry();
    connection.send(json!({"type": "welcome", "version": 1, "table": 1, "you": 2, "token": ""}));
    connection.next("leave");
    drop(connection);
    assert!(matches!(ending(&host.guest), NetError::HostGone));
}

/// How a guest's connection ends when the host sends what `tamper` makes of its last update.
fn ending_after(tamper: fn(&mut Value)) -> NetError {
    let mut host = FakeHost::new();
    tamper(&mut host.update);
    // Both go in one write, since the guest may close as soon as it has seen the update.
    host.connection.write(encode(&host.update) + &encode(&ToGuest::Bye { reason: DisconnectReason::Closed }));
    ending(&host.guest)
}

#[test]
fn a_guest_accepts_only_what_the_rules_allow() {
    assert!(matches!(ending_after(|_| ()), NetError::Disconnected(DisconnectReason::Closed)));
    let lies: [fn(&mut Value); 9] = [
        take_back,
        |update| update["state"]["round"]["bout"]["game"]["moves"] = json!("Aa1 Aa1"),
        |update| update["state"]["round"]["bout"]["game"]["moves"] = json!("Ab1"),
        |update| update["state"]["round"]["bout"]["game"]["moves"] = json!("Aa1 Ab1"),
        |update| update["state"]["size"] = json!(5),
        |update| update["state"]["visitors"][0]["identity"] = json!({"name": "n".repeat(33)}),
        |update| update["remaining_ms"] = json!(180_001),
        |update| update["announcements"] = json!([{"moved": [{"player": 1}, 64]}]),
        |update| update["padding"] = json!("x".repeat(70_000)),
    ];
    for (number, lie) in lies.into_iter().enumerate() {
        assert!(matches!(ending_after(lie), NetError::Protocol), "lie {number}");
    }
}
