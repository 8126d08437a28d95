//! Real sockets on loopback, with a table that runs on the test's own thread.

use std::io::{BufRead, BufReader, ErrorKind, Write};
use std::net::{TcpListener, TcpStream};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use smol::block_on;

use super::message::{ToGuest, encode};
use super::*;
use crate::rules::{Cell, Size};
use crate::series::table::{Colour, Effect, Intent, MAX_VISITORS, Phase, Table};

const CODE: &str = "123456";
/// Only ends a test that has already failed.
const LIMIT: Duration = Duration::from_secs(40);

struct Host {
    server: Server,
    table: Table,
}

fn next_news(inbox: &Inbox) -> NetEvent {
    block_on(wire::within(LIMIT, inbox.recv())).expect("news in time").unwrap()
}

fn invitation(address: &Address, code: &str) -> Invitation {
    Invitation { address: address.clone(), code: Code::parse(code).unwrap(), name: "Guest".into() }
}

fn failure_to_join(address: &Address, code: &str) -> NetError {
    block_on(Guest::join(invitation(address, code))).err().unwrap()
}

impl Host {
    fn new() -> Host {
        let server = Server::at(&Address::parse("127.0.0.1:0").unwrap(), Code::parse(CODE).unwrap()).unwrap();
        let mut host = Host { server, table: Table::new(Size::Four, Instant::now()) };
        host.handle(Event::Arrive(HOST, "Host".into()));
        host
    }

    fn address(&self) -> Address {
        self.server.addresses[0].clone()
    }

    fn handle(&mut self, event: Event) {
        let effects = self.table.handle(event, Instant::now());
        self.server.publish(&Update::of(&self.table, &effects, Instant::now()));
        for effect in effects {
            if let Effect::Refuse(id, refusal) = effect {
                self.server.refuse(id, refusal);
            }
        }
    }

    /// Waits for what a guest does next, and lets the table have it.
    fn step(&mut self) -> Event {
        let NetEvent::Event(event) = next_news(&self.server.inbox) else { panic!("a host hears only events") };
        self.handle(event.clone());
        event
    }

    fn admit(&mut self) -> (Guest, VisitorId, Update) {
        let invitation = invitation(&self.address(), CODE);
        let joining = thread::spawn(|| block_on(Guest::join(invitation)).unwrap());
        self.step();
        joining.join().unwrap()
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
        stream.set_read_timeout(Some(LIMIT)).unwrap();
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

fn bye(reason: &str) -> Vec<Value> {
    vec![json!({"type": "bye", "reason": reason})]
}

fn next_refusal(guest: &Guest) -> Refusal {
    std::iter::repeat_with(|| next_news(&guest.inbox))
        .find_map(|it| if let NetEvent::Refused(it) = it { Some(it) } else { None })
        .unwrap()
}

fn ending(guest: &Guest) -> NetError {
    std::iter::repeat_with(|| next_news(&guest.inbox))
        .find_map(|it| if let NetEvent::Ended(it) = it { Some(it) } else { None })
        .unwrap()
}

#[test]
fn the_host_decides_and_a_late_arrival_sees_the_game_so_far() {
    let mut host = Host::new();
    let guests = [host.admit().0, host.admit().0];
    guests.iter().for_each(|guest| guest.intend(Intent::Pick(Colour::Red)));
    let [Event::Intend(first, _), Event::Intend(second, _)] = [host.step(), host.step()] else { panic!() };
    let [player, onlooker] = [first, second].map(|id| &guests[id.0 as usize - 2]);
    assert_eq!(next_refusal(onlooker), Refusal::ColourTaken);

    host.handle(Event::Intend(HOST, Intent::Pick(Colour::Blue)));
    for (guest, refusal) in [(onlooker, Some(Refusal::NotSeated)), (player, None), (player, Some(Refusal::NotYourTurn))]
    {
        guest.intend(Intent::Play(Cell::default()));
        host.step();
        assert_eq!(refusal.map(|_| next_refusal(guest)), refusal);
    }
    let (.., update) = host.admit();
    assert_eq!(update.state.round.unwrap().bout.game.notation(), "Aa1");
}

#[test]
fn a_guest_who_leaves_is_gone_at_once_and_a_closed_table_says_so() {
    let mut host = Host::new();
    let ((leaver, id, _), (stayer, ..)) = (host.admit(), host.admit());
    drop(leaver);
    assert_eq!(host.step(), Event::Leave(id));
    let address = host.address();
    drop(host);
    assert!(matches!(ending(&stayer), NetError::Dismissed(Reason::Closed)));
    assert!(
        matches!(failure_to_join(&address, CODE), NetError::Io(error) if error.kind() == ErrorKind::ConnectionRefused)
    );
}

#[test]
fn a_port_in_use_and_a_wrong_code_are_named_and_the_right_code_works_after_wrong_ones() {
    let mut host = Host::new();
    let second = Server::at(&host.address(), Code::random());
    assert!(matches!(second, Err(NetError::Io(error)) if error.kind() == ErrorKind::AddrInUse));
    for _ in 0..3 {
        assert!(matches!(failure_to_join(&host.address(), "654321"), NetError::Dismissed(Reason::WrongCode)));
    }
    assert_eq!(host.admit().2.state.visitors.len(), 2);
}

#[test]
fn a_stranger_learns_nothing_but_why_it_is_dropped() {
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
        ("{\"type\":".into(), "silent"),
    ];
    for (sent, reason) in cases {
        let mut stranger = Raw::to(&host.address());
        stranger.write(sent);
        assert_eq!(stranger.messages().collect::<Vec<_>>(), bye(reason));
    }
    assert!(host.server.inbox.is_empty());
}

#[test]
fn idle_connections_keep_nobody_out_and_a_full_table_says_so() {
    let mut host = Host::new();
    let _idlers: Vec<_> = (0..100).map(|_| Raw::to(&host.address())).collect();
    let _guests: Vec<_> = (1..MAX_VISITORS).map(|_| host.admit_raw(None)).collect();
    assert!(matches!(failure_to_join(&host.address(), CODE), NetError::Dismissed(Reason::Full)));
}

#[test]
fn a_flood_ends_a_stay() {
    let mut host = Host::new();
    let (mut flooder, _) = host.admit_raw(None);
    flooder.write(encode(&json!({"type": "pong", "number": 0})).repeat(1000));
    assert!(matches!(host.step(), Event::Leave(_)));
    assert_eq!(flooder.next("bye")["reason"], "too_fast");
}

#[test]
fn a_guest_who_never_reads_is_dropped_and_holds_nobody_up() {
    let mut host = Host::new();
    let ((_deaf, welcome), (guest, ..)) = (host.admit_raw(None), host.admit());
    while host.server.inbox.is_empty() {
        host.handle(Event::Tick);
        assert!(matches!(next_news(&guest.inbox), NetEvent::Update(..)));
    }
    assert_eq!(host.step(), Event::Drop(serde_json::from_value(welcome["you"].clone()).unwrap()));
}

#[test]
fn only_the_token_leads_back_to_a_seat() {
    let mut host = Host::new();
    let (mut player, welcome) = host.admit_raw(None);
    player.send(json!({"type": "intend", "intent": {"pick": "red"}}));
    host.step();
    host.handle(Event::Intend(HOST, Intent::Pick(Colour::Blue)));
    drop(player);
    let Event::Drop(id) = host.step() else { panic!() };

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
    assert_eq!(host.table.state().round_in_play().unwrap().bout.game.notation(), "Aa1");
}

/// A host that welcomes one guest to a game, and then sends what `tamper` makes of it.
fn ending_after(tamper: fn(&mut Value)) -> NetError {
    let (listener, now, you) = (TcpListener::bind("127.0.0.1:0").unwrap(), Instant::now(), VisitorId(2));
    let invitation = invitation(&listener.local_addr().unwrap().into(), CODE);
    let joining = thread::spawn(|| block_on(Guest::join(invitation)).unwrap());
    let mut table = Table::new(Size::Four, now);
    for (id, colour) in [(HOST, Colour::Red), (you, Colour::Blue)] {
        table.handle(Event::Arrive(id, String::new()), now);
        table.handle(Event::Intend(id, Intent::Pick(colour)), now);
    }
    table.handle(Event::Intend(HOST, Intent::Play(Cell::default())), now);
    assert_eq!(table.state().phase, Phase::Playing);

    let mut host = Raw::on(listener.accept().unwrap().0);
    host.write(encode(&ToGuest::Welcome { version: 1, table: 0, you, token: String::new() }));
    let mut update = serde_json::to_value(ToGuest::Update(Box::new(Update::of(&table, &[], now)))).unwrap();
    host.send(update.clone());
    tamper(&mut update);
    host.send(update);
    host.write(encode(&ToGuest::Bye { reason: Reason::Closed }));
    ending(&joining.join().unwrap().0)
}

#[test]
fn a_guest_believes_only_what_the_rules_allow() {
    assert!(matches!(ending_after(|_| ()), NetError::Dismissed(Reason::Closed)));
    let lies: [fn(&mut Value); 8] = [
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
        assert!(matches!(ending_after(lie), NetError::Nonsense), "lie {number}");
    }
}

#[test]
fn the_recorded_messages_of_version_1_still_read_and_write_the_same() {
    for line in include_str!("../../tests/data/network-v1.txt").lines() {
        let again = match line.split_at(2) {
            ("> ", text) => encode(&serde_json::from_str::<message::ToHost>(text).unwrap()),
            (_, text) => encode(&serde_json::from_str::<ToGuest>(text).unwrap()),
        };
        assert_eq!(again.trim_end(), &line[2..]);
    }
}
