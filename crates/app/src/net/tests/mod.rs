//! Real sockets on loopback, with the real host on the test's own thread and clocks that the test advances.

mod older_programs;

use std::io::{BufRead, BufReader, ErrorKind, Write};
use std::net::{TcpListener, TcpStream};
use std::thread;
use std::time::{Duration, Instant};

use async_io::block_on;
use serde_json::{Value, json};
use ttt3d_core::rules::Cell;
use ttt3d_core::table::message::{self, ToGuest, encode};
use ttt3d_core::table::{Announcement, Colour, Intent, MAX_VISITORS, OfferKind, Phase, Table, TableOptions};

use super::clock::{Clock, ManualClock, TEST_LIMIT};
use super::*;

const CODE: &str = "123456";
const SECOND: Duration = Duration::from_secs(1);

struct Host {
    link: Link,
    host: TableHost,
    clock: ManualClock,
}

fn next_event(inbox: &Inbox) -> NetEvent {
    block_on(Clock::System.timeout(TEST_LIMIT, inbox.recv())).expect("an event in time").unwrap()
}

fn invitation(address: &Address, code: &str) -> Invitation {
    Invitation { address: address.clone(), code: Code::parse(code).unwrap() }
}

fn join(
    invitation: Invitation,
    clock: &ManualClock,
) -> thread::JoinHandle<Result<(Guest, VisitorId, Update), NetError>> {
    let clock = Clock::Manual(clock.clone());
    thread::spawn(|| block_on(Guest::join_with_clock(invitation, "Guest".into(), clock)))
}

fn failure_to_join(address: &Address, code: &str) -> NetError {
    join(invitation(address, code), &ManualClock::new()).join().unwrap().err().unwrap()
}

impl Host {
    fn new() -> Host {
        let (listener, clock) = (TcpListener::bind("127.0.0.1:0").unwrap(), ManualClock::new());
        let server = Server::on(listener, Code::parse(CODE).unwrap(), Clock::Manual(clock.clone())).unwrap();
        let mut host =
            Host { link: Link::Server(server), host: TableHost::new(TableOptions::default(), Instant::now()), clock };
        host.handle(TableEvent::Arrive(HOST, "Host".into()));
        host
    }

    fn server(&self) -> &Server {
        let Link::Server(server) = &self.link else { panic!("a host has a server") };
        server
    }

    fn address(&self) -> Address {
        self.server().addresses[0].clone()
    }

    fn handle(&mut self, event: TableEvent) {
        self.host.handle(event, Instant::now()).into_iter().for_each(|message| self.link.send(message));
    }

    /// Waits for what a guest does next, and lets the table have it.
    fn step(&mut self) -> TableEvent {
        let NetEvent::Event(event) = next_event(&self.link.inbox()) else { panic!("a host hears only events") };
        self.handle(event.clone());
        event
    }

    fn admit(&mut self) -> (Guest, VisitorId, Update) {
        let joining = join(invitation(&self.address(), CODE), &ManualClock::new());
        self.step();
        joining.join().unwrap().unwrap()
    }

    /// Also gives the welcome.
    fn admit_raw(&mut self, token: Option<&Value>) -> (Raw, Value) {
        let mut raw = Raw::to(&self.address());
        raw.send(
            json!({"type": "hello", "version": 1, "code": if token.is_some() { "" } else { CODE }, "token": token}),
        );
        self.step();
        let welcome = raw.next("welcome");
        (raw, welcome)
    }
}

/// A peer that says whatever a test has it say.
struct Raw(BufReader<TcpStream>);

impl Raw {
    fn to(address: &Address) -> Raw {
        Raw::on(TcpStream::connect(address.to_string()).unwrap())
    }

    fn on(stream: TcpStream) -> Raw {
        stream.set_read_timeout(Some(TEST_LIMIT)).unwrap();
        Raw(BufReader::new(stream))
    }

    fn write(&mut self, bytes: impl AsRef<[u8]>) {
        self.0.get_mut().write_all(bytes.as_ref()).unwrap();
    }

    fn send(&mut self, message: Value) {
        self.write(encode(&message));
    }

    fn messages(&mut self) -> impl Iterator<Item = Value> {
        (&mut self.0).lines().map_while(Result::ok).map(|line| serde_json::from_str(&line).unwrap())
    }

    fn next(&mut self, kind: &str) -> Value {
        self.messages().find(|message| message["type"] == kind).unwrap()
    }
}

fn id_in(welcome: &Value) -> VisitorId {
    serde_json::from_value(welcome["you"].clone()).unwrap()
}

fn bye(reason: &str) -> Vec<Value> {
    vec![json!({"type": "bye", "reason": reason})]
}

fn next_refusal(guest: &Guest) -> Refusal {
    std::iter::repeat_with(|| next_event(&guest.inbox))
        .find_map(|it| if let NetEvent::Refused(it) = it { Some(it) } else { None })
        .unwrap()
}

fn ending(guest: &Guest) -> NetError {
    std::iter::repeat_with(|| next_event(&guest.inbox))
        .find_map(|it| if let NetEvent::Ended(it) = it { Some(it) } else { None })
        .unwrap()
}

#[test]
fn the_host_decides_and_a_late_arrival_sees_the_game_so_far() {
    let mut host = Host::new();
    let guests = [host.admit().0, host.admit().0];
    guests.iter().for_each(|guest| guest.intend(Intent::Pick(Colour::Red)));
    let [TableEvent::Intend(first, _), TableEvent::Intend(second, _)] = [host.step(), host.step()] else { panic!() };
    let [player, onlooker] = [first, second].map(|id| &guests[id.0 as usize - 2]);
    assert_eq!(next_refusal(onlooker), Refusal::ColourTaken);

    host.handle(TableEvent::Intend(HOST, Intent::Pick(Colour::Blue)));
    for (guest, refusal) in [(onlooker, Some(Refusal::NotSeated)), (player, None), (player, Some(Refusal::NotYourTurn))]
    {
        guest.intend(Intent::Play(Cell::default()));
        host.step();
        assert_eq!(refusal.map(|_| next_refusal(guest)), refusal);
    }
    let (.., update) = host.admit();
    assert_eq!(update.state.round.unwrap().record.game.notation(), "Aa1");
}

#[test]
fn a_guest_who_leaves_is_gone_at_once_and_a_closed_table_says_so() {
    let mut host = Host::new();
    let ((leaver, id, _), (stayer, ..)) = (host.admit(), host.admit());
    drop(leaver);
    assert_eq!(host.step(), TableEvent::Leave(id));
    let address = host.address();
    drop(host);
    assert!(matches!(ending(&stayer), NetError::Disconnected(DisconnectReason::Closed)));
    assert!(
        matches!(failure_to_join(&address, CODE), NetError::Io(error) if error.kind() == ErrorKind::ConnectionRefused)
    );
}

#[test]
fn a_port_in_use_and_a_wrong_code_are_named_and_after_three_wrong_codes_the_right_one_waits_three_seconds() {
    let mut host = Host::new();
    let second = Server::bind(&host.address(), Code::random());
    assert!(matches!(second, Err(NetError::Io(error)) if error.kind() == ErrorKind::AddrInUse));
    for _ in 0..3 {
        assert!(matches!(
            failure_to_join(&host.address(), "654321"),
            NetError::Disconnected(DisconnectReason::WrongCode)
        ));
    }
    let joining = join(invitation(&host.address(), CODE), &ManualClock::new());
    host.clock.wait_for_timers(1, 3 * SECOND);
    assert!(host.link.inbox().is_empty());
    host.clock.advance(3 * SECOND);
    host.step();
    assert_eq!(joining.join().unwrap().unwrap().2.state.visitors.len(), 2);
}

#[test]
fn an_unadmitted_peer_learns_nothing_but_why_it_is_dropped() {
    let host = Host::new();
    let hello = |version: u32, code: &str, name: &str| {
        encode(&json!({"type": "hello", "version": version, "code": code, "name": name}))
    };
    let cases = [
        (hello(1, "000000", ""), "wrong_code"),
        (encode(&json!({"type": "hello", "version": 1, "token": "0"})), "wrong_code"),
        (hello(2, CODE, ""), "wrong_version"),
        (hello(1, CODE, &"n".repeat(33)), "name_too_long"),
        ("GET / HTTP/1.1\r\n".into(), "garbage"),
        (encode(&json!({"type": "intend", "intent": "quit"})), "garbage"),
        ("[".repeat(1000) + "\n", "garbage"),
        ("x".repeat(100_000), "too_long"),
    ];
    for (sent, reason) in cases {
        let mut peer = Raw::to(&host.address());
        peer.write(sent);
        assert_eq!(peer.messages().collect::<Vec<_>>(), bye(reason));
    }
    assert!(host.link.inbox().is_empty());
}

#[test]
fn idle_connections_keep_nobody_out_and_a_full_table_says_so() {
    let mut host = Host::new();
    let _idlers: Vec<_> = (0..100).map(|_| Raw::to(&host.address())).collect();
    let _guests: Vec<_> = (1..MAX_VISITORS).map(|_| host.admit_raw(None)).collect();
    assert!(matches!(failure_to_join(&host.address(), CODE), NetError::Disconnected(DisconnectReason::Full)));
}

#[test]
fn a_hello_may_take_five_seconds() {
    let host = Host::new();
    let mut peer = Raw::to(&host.address());
    peer.write("{\"type\":");
    host.clock.expire(5 * SECOND);
    assert_eq!(peer.messages().collect::<Vec<_>>(), bye("silent"));
}

#[test]
fn a_pong_may_take_five_seconds() {
    let mut host = Host::new();
    let (mut guest, welcome) = host.admit_raw(None);
    for answers in [true, false] {
        host.clock.expire(SECOND);
        let number = guest.next("ping")["number"].clone();
        (0..4).for_each(|_| host.clock.expire(SECOND));
        host.clock.wait_for_timers(1, SECOND);
        if answers {
            guest.send(json!({"type": "pong", "number": number}));
        }
        guest.send(json!({"type": "intend", "intent": "turn_planes"}));
        assert!(matches!(host.step(), TableEvent::Intend(..)));
    }
    host.clock.expire(SECOND);
    assert_eq!(host.step(), TableEvent::Drop(id_in(&welcome)));
    assert_eq!(guest.next("bye")["reason"], "silent");
}

#[test]
fn a_guest_may_send_a_hundred_messages_at_once_and_then_twenty_a_second() {
    let mut host = Host::new();
    let (mut guest, _) = host.admit_raw(None);
    let pong = encode(&json!({"type": "pong", "number": 0}));
    for (count, pause) in [(100, SECOND), (20, Duration::ZERO)] {
        guest.write(pong.repeat(count - 1));
        guest.send(json!({"type": "intend", "intent": "turn_planes"}));
        assert!(matches!(host.step(), TableEvent::Intend(..)));
        host.clock.advance(pause);
    }
    guest.write(pong);
    assert!(matches!(host.step(), TableEvent::Leave(_)));
    assert_eq!(guest.next("bye")["reason"], "too_fast");
}

/// Publishes until one guest's socket and outbox are full, while another guest gets every update.
fn overflow(host: &Host, stalled: VisitorId, reading: &Guest) {
    let mut update = Update::of(host.host.table(), &[], Instant::now());
    update.announcements = vec![Announcement::Reset; 2000];
    while !host.server().is_outbox_closed(stalled) {
        host.server().publish(&update);
        assert!(matches!(next_event(&reading.inbox), NetEvent::Update(..)));
    }
}

#[test]
fn a_guest_who_never_reads_is_dropped_and_holds_nobody_up() {
    let mut host = Host::new();
    let ((_stalled, welcome), (guest, id, _)) = (host.admit_raw(None), host.admit());
    overflow(&host, id_in(&welcome), &guest);
    for _ in 0..6 {
        host.clock.wait_for_timers(2, SECOND);
        // A round trip, so that the other guest's pong has arrived.
        host.server().refuse(id, Refusal::SeatsTaken);
        while next_refusal(&guest) != Refusal::SeatsTaken {}
        guest.intend(Intent::TurnPlanes);
        assert!(matches!(host.step(), TableEvent::Intend(..)));
        host.clock.advance(SECOND);
    }
    assert_eq!(host.step(), TableEvent::Drop(id_in(&welcome)));
}

#[test]
fn a_guest_who_reads_too_late_is_told_so() {
    let mut host = Host::new();
    let ((mut stalled, welcome), (guest, ..)) = (host.admit_raw(None), host.admit());
    overflow(&host, id_in(&welcome), &guest);
    let last_line = (&mut stalled.0).lines().map(Result::unwrap).last().unwrap();
    assert_eq!(last_line + "\n", encode(&ToGuest::Bye { reason: DisconnectReason::NotReading }));
    assert_eq!(host.step(), TableEvent::Drop(id_in(&welcome)));
}

#[test]
fn only_the_token_leads_back_to_a_seat() {
    let mut host = Host::new();
    let (mut player, welcome) = host.admit_raw(None);
    player.send(json!({"type": "intend", "intent": {"pick": "red"}}));
    host.step();
    host.handle(TableEvent::Intend(HOST, Intent::Pick(Colour::Blue)));
    drop(player);
    let TableEvent::Drop(id) = host.step() else { panic!() };

    let (mut namesake, _) = host.admit_raw(None);
    namesake.send(json!({"type": "intend", "intent": {"play": 0}, "you": id}));
    host.step();
    assert_eq!(namesake.next("refused")["refusal"], "not_seated");

    let (mut back, again) = host.admit_raw(Some(&welcome["token"]));
    assert_eq!(again, welcome);
    let (mut back_again, _) = host.admit_raw(Some(&welcome["token"]));
    assert_eq!(back.next("bye")["reason"], "replaced");
    back_again.send(json!({"type": "intend", "intent": {"play": 0}}));
    host.step();
    assert_eq!(host.host.table().state().round_in_play().unwrap().record.game.notation(), "Aa1");
}

/// A host that the test plays itself, with one guest in a game.
struct FakeHost {
    listener: TcpListener,
    connection: Raw,
    update: Value,
    guest: Guest,
    guest_clock: ManualClock,
}

impl FakeHost {
    fn new() -> FakeHost {
        let (listener, now, you) = (TcpListener::bind("127.0.0.1:0").unwrap(), Instant::now(), VisitorId(2));
        let guest_clock = ManualClock::new();
        let joining = join(invitation(&listener.local_addr().unwrap().into(), CODE), &guest_clock);
        let mut table = Table::new(TableOptions::default(), now);
        for (id, colour) in [(HOST, Colour::Red), (you, Colour::Blue)] {
            table.handle(TableEvent::Arrive(id, String::new()), now);
            table.handle(TableEvent::Intend(id, Intent::Pick(colour)), now);
        }
        table.handle(TableEvent::Intend(HOST, Intent::Play(Cell::default())), now);
        assert_eq!(table.state().phase, Phase::Playing);

        let mut connection = Raw::on(listener.accept().unwrap().0);
        connection.write(encode(&ToGuest::Welcome { version: 1, table: 0, you, token: "token".into() }));
        let update = serde_json::to_value(ToGuest::Update(Box::new(Update::of(&table, &[], now)))).unwrap();
        connection.send(update.clone());
        FakeHost { listener, connection, update, guest: joining.join().unwrap().unwrap().0, guest_clock }
    }

    /// Says nothing for the six seconds that a guest allows.
    fn fall_silent(&self) {
        self.guest_clock.expire(6 * SECOND);
        assert!(matches!(next_event(&self.guest.inbox), NetEvent::Lost));
    }

    fn accept_retry(&self) -> Raw {
        self.guest_clock.expire(Duration::from_millis(400));
        let mut connection = Raw::on(self.listener.accept().unwrap().0);
        assert_eq!(connection.next("hello")["token"], "token");
        connection
    }
}

#[test]
fn a_guest_gives_up_on_a_dead_host_after_twenty_two_seconds() {
    let host = FakeHost::new();
    host.fall_silent();
    let lost_at = host.guest_clock.now();
    (0..55).for_each(|_| drop(host.accept_retry()));
    assert!(matches!(ending(&host.guest), NetError::HostGone));
    assert_eq!(host.guest_clock.now() - lost_at, 22 * SECOND);
}

#[test]
fn a_guest_waits_for_a_host_that_is_frozen_for_a_minute() {
    let host = FakeHost::new();
    host.fall_silent();
    for _ in 0..10 {
        let _unanswered = host.accept_retry();
        host.guest_clock.expire(6 * SECOND);
        host.guest_clock.wait_for_timers(1, Duration::from_millis(400));
    }
    let mut connection = host.accept_retry();
    connection.send(json!({"type": "welcome", "version": 1, "table": 0, "you": 2, "token": "token"}));
    connection.send(host.update.clone());
    assert!(matches!(next_event(&host.guest.inbox), NetEvent::Update(..)));
}

#[test]
fn a_held_key_sends_a_few_messages_and_holds_up_no_move() {
    let mut host = FakeHost::new();
    (0..30).for_each(|_| host.guest.intend(Intent::TurnPlanes));
    host.guest.intend(Intent::Play(Cell::from_index(1)));
    let intents = host.connection.messages().map(|it| it["intent"].clone()).filter(|it| !it.is_null());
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
    // One write, since the guest may close as soon as it has seen the update.
    host.connection.write(encode(&host.update) + &encode(&ToGuest::Bye { reason: DisconnectReason::Closed }));
    ending(&host.guest)
}

#[test]
fn a_guest_accepts_only_what_the_rules_allow() {
    assert!(matches!(ending_after(|_| ()), NetError::Disconnected(DisconnectReason::Closed)));
    let lies: [fn(&mut Value); 9] = [
        take_back,
        |it| it["state"]["round"]["bout"]["game"]["moves"] = json!("Aa1 Aa1"),
        |it| it["state"]["round"]["bout"]["game"]["moves"] = json!("Ab1"),
        |it| it["state"]["round"]["bout"]["game"]["moves"] = json!("Aa1 Ab1"),
        |it| it["state"]["size"] = json!(5),
        |it| it["state"]["visitors"][0]["identity"] = json!({"name": "n".repeat(33)}),
        |it| it["remaining_ms"] = json!(180_001),
        |it| it["announcements"] = json!([{"moved": [{"player": 1}, 64]}]),
        |it| it["padding"] = json!("x".repeat(70_000)),
    ];
    for (number, lie) in lies.into_iter().enumerate() {
        assert!(matches!(ending_after(lie), NetError::Protocol), "lie {number}");
    }
}

#[test]
fn the_recorded_messages_of_version_1_still_read_and_write_the_same() {
    for line in [
        include_str!("../../../../../tests/data/network-v1.txt"),
        include_str!("../../../../../tests/data/network-v1-revision-2.txt"),
    ]
    .concat()
    .lines()
    {
        let again = match line.split_at(2) {
            ("> ", text) => encode(&serde_json::from_str::<message::ToHost>(text).unwrap()),
            (_, text) => encode(&serde_json::from_str::<ToGuest>(text).unwrap()),
        };
        assert_eq!(again.trim_end(), &line[2..]);
    }
}
