//! These tests use real sockets on loopback, and clocks that the test advances.

mod guest;
mod host;
mod older_programs;
mod server;
mod web;

use std::io::{BufRead, BufReader, ErrorKind, Write};
use std::net::{TcpListener, TcpStream};
use std::thread;
use std::time::{Duration, Instant};

use async_io::block_on;
use serde_json::{Value, json};
use ttt3d_core::rules::Cell;
use ttt3d_core::table::message::{self, ToGuest, encode};
use ttt3d_core::table::{Announcement, Colour, Intent, MAX_VISITORS, OfferKind, Phase, Table, TableOptions};

use self::host::Host;
use super::clock::{Clock, ManualClock, TEST_LIMIT};
use super::*;

const CODE: &str = "123456";
const KEY: &str = "0123456789abcdef0123456789abcdef";
const SECOND: Duration = Duration::from_secs(1);

fn next_event(inbox: &Inbox) -> NetEvent {
    block_on(Clock::System.timeout(TEST_LIMIT, inbox.recv())).expect("an event in time").unwrap()
}

fn invitation(address: &Address, password: &str) -> JoinRequest {
    Invitation { address: address.clone(), password: Password::parse(password).unwrap() }.into()
}

fn join(
    invitation: JoinRequest,
    clock: &ManualClock,
) -> thread::JoinHandle<Result<(Guest, VisitorId, Update), NetError>> {
    let clock = Clock::Manual(clock.clone());
    thread::spawn(|| block_on(Guest::join_with_clock(invitation, "Guest".into(), clock)))
}

/// A peer that says whatever a test has it say.
struct Raw(BufReader<TcpStream>);

impl Raw {
    fn to(address: &Address) -> Raw {
        Raw::on(TcpStream::connect(address.to_string()).unwrap())
    }

    fn accepted_by(listener: &TcpListener) -> Raw {
        let (stream, _) = listener.accept().unwrap();
        Raw::on(stream)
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

/// A page of one file, which draws the messages as they are.
const PAGE: GuestPage = GuestPage {
    file: |name, languages| name.is_empty().then(|| PageFile { content_type: "text/html", text: languages.to_owned() }),
    message: |message, _, _| encode(message),
};

fn setup() -> ServerSetup {
    let secrets = Secrets { code: Code::parse(CODE).unwrap(), key: LinkKey::parse(KEY).unwrap() };
    ServerSetup { secrets, public_url: PublicUrl::parse("example.org/games/cube") }
}

fn ending(guest: &Guest) -> NetError {
    loop {
        if let NetEvent::Ended(error) = next_event(&guest.inbox) {
            return error;
        }
    }
}

#[test]
fn the_recorded_messages_of_version_1_still_read_and_write_the_same() {
    let first_revision = include_str!("../../../../../tests/data/network-v1.txt");
    let second_revision = include_str!("../../../../../tests/data/network-v1-revision-2.txt");
    let returning = include_str!("../../../../../tests/data/network-v1-returning.txt");
    for line in [first_revision, second_revision, returning].into_iter().flat_map(str::lines) {
        let again = match line.split_at(2) {
            ("> ", text) => encode(&serde_json::from_str::<message::ToHost>(text).unwrap()),
            (_, text) => encode(&serde_json::from_str::<ToGuest>(text).unwrap()),
        };
        assert_eq!(again.trim_end(), &line[2..]);
    }
}
