//! One connection to the host, from its hello to its end.

use std::cell::{Cell, RefCell};
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use async_channel::{Receiver, Sender};
use async_net::TcpStream;
use futures_lite::prelude::*;
use ttt3d_core::series::{MAX_NAME_LENGTH, tidy_name};
use ttt3d_core::table::message::{MAX_LINE_TO_HOST, REVISION, ToGuest, ToHost, VERSION, encode};
use ttt3d_core::table::{TableEvent, VisitorId};

use super::code_check::{CodeCheck, CodeResult};
use super::outbox::Outbox;
use super::registry::GuestRegistry;
use crate::net::clock::Clock;
use crate::net::rate_limiter::RateLimiter;
use crate::net::wire::{self, LineReader, PING_INTERVAL, RESPONSE_TIMEOUT, WireError};
use crate::net::{Code, DisconnectReason, NetEvent, interfaces};

const MESSAGE_BURST: u32 = 100;
const MESSAGE_INTERVAL: Duration = Duration::from_millis(50);

/// The number of the last ping, until it is answered.
type PendingPing = Cell<Option<u32>>;

impl From<WireError> for DisconnectReason {
    fn from(error: WireError) -> DisconnectReason {
        match error {
            WireError::Closed => DisconnectReason::Silent,
            WireError::TooLong => DisconnectReason::TooLong,
            WireError::Garbage => DisconnectReason::Garbage,
        }
    }
}

/// A guest who has been let in.
struct Admission {
    id: VisitorId,
    token: String,
    /// The event that tells the table of the guest.
    arrival: TableEvent,
}

/// What all connections share.
pub struct ServerState {
    pub registry: Arc<GuestRegistry>,
    pub clock: Clock,
    code_check: RefCell<CodeCheck>,
    events: Sender<NetEvent>,
    table: u32,
}

impl ServerState {
    pub fn new(code: Code, registry: Arc<GuestRegistry>, events: Sender<NetEvent>, clock: Clock) -> ServerState {
        let code_check = RefCell::new(CodeCheck::new(code, clock.now()));
        ServerState { registry, clock, code_check, events, table: rand::random() }
    }

    /// `evicted` is closed if the connection must make room for a newer one before it has been let in.
    pub async fn serve(&self, stream: TcpStream, peer: IpAddr, evicted: Receiver<()>) {
        let mut reader = LineReader::new(&stream, MAX_LINE_TO_HOST);
        let outbox = Outbox::new();
        let admission = async {
            match self.admit(&mut reader, peer, &outbox).await {
                Ok(admission) => Some(admission),
                Err(reason) => {
                    wire::send_and_close(&stream, &bye(reason), &self.clock).await;
                    None
                }
            }
        };
        let eviction = async move {
            let _closed = evicted.recv().await;
            None
        };
        let Some(Admission { id, token, arrival }) = admission.or(eviction).await else { return };

        let welcome = encode(&ToGuest::Welcome { version: VERSION, table: self.table, you: id, token });
        self.emit(arrival).await;
        let pending_ping = PendingPing::default();
        let writing = write(&stream, &welcome, &outbox);
        let reading = self.read(&mut reader, id, &pending_ping);
        let pinging = ping(&outbox, &pending_ping, &self.clock);
        let Err(reason) = writing.or(reading).or(pinging).await;
        if self.registry.is_current(id, &outbox) {
            self.report_disconnection(id, reason, &stream).await;
        }
        wire::send_and_close(&stream, &bye(reason), &self.clock).await;
    }

    async fn report_disconnection(&self, id: VisitorId, reason: DisconnectReason, stream: &TcpStream) {
        let may_return = matches!(reason, DisconnectReason::Silent | DisconnectReason::NotReading);
        if !may_return {
            self.emit(TableEvent::Leave(id)).await;
            return;
        }
        let is_host_offline = stream.local_addr().is_ok_and(|own| !interfaces::is_up(own.ip().to_canonical()));
        if is_host_offline {
            self.emit(TableEvent::Interrupted(Duration::ZERO)).await;
        }
        self.emit(TableEvent::Drop(id)).await;
    }

    async fn admit(
        &self,
        reader: &mut LineReader,
        peer: IpAddr,
        outbox: &Outbox,
    ) -> Result<Admission, DisconnectReason> {
        let received = self.clock.timeout(RESPONSE_TIMEOUT, reader.next()).await.ok_or(DisconnectReason::Silent)?;
        let ToHost::Hello { version, code, name, token, revision } = received? else {
            return Err(DisconnectReason::Garbage);
        };
        if version != VERSION {
            return Err(DisconnectReason::WrongVersion);
        }
        if tidy_name(&name).chars().count() > MAX_NAME_LENGTH {
            return Err(DisconnectReason::NameTooLong);
        }
        if let Some(token) = token
            && let Some(id) = self.registry.reconnect(&token, outbox)
        {
            return Ok(Admission { id, token, arrival: TableEvent::Return(id) });
        }
        self.check_code(&code, peer).await?;
        let (id, token) = self.registry.register(outbox).ok_or(DisconnectReason::Full)?;
        let is_legacy = revision.is_none_or(|revision| revision < REVISION);
        let arrival = if is_legacy { TableEvent::ArriveLegacy(id, name) } else { TableEvent::Arrive(id, name) };
        Ok(Admission { id, token, arrival })
    }

    /// If the check is held back, this waits for it once.
    async fn check_code(&self, code: &str, peer: IpAddr) -> Result<(), DisconnectReason> {
        let check = || self.code_check.borrow_mut().check(code, peer, self.clock.now());
        let mut result = check();
        if let CodeResult::Wait(time) = result {
            self.clock.sleep(time).await;
            result = check();
        }
        match result {
            CodeResult::Right => Ok(()),
            CodeResult::Wrong => Err(DisconnectReason::WrongCode),
            CodeResult::Wait(_) => Err(DisconnectReason::TooManyTries),
        }
    }

    /// The guest's number comes from the connection, so nobody can speak for another.
    async fn read(&self, reader: &mut LineReader, id: VisitorId, pending_ping: &PendingPing) -> LoopResult {
        let mut limiter = RateLimiter::new(MESSAGE_BURST, MESSAGE_INTERVAL, self.clock.now());
        loop {
            let message = reader.next().await?;
            let now = self.clock.now();
            if !limiter.delay(now).is_zero() {
                return Err(DisconnectReason::TooFast);
            }
            limiter.record(now);
            match message {
                ToHost::Intend { intent } => self.emit(TableEvent::Intend(id, intent)).await,
                ToHost::Pong { number } => {
                    if pending_ping.get() == Some(number) {
                        pending_ping.set(None);
                    }
                }
                ToHost::Leave => return Err(DisconnectReason::Closed),
                ToHost::Hello { .. } => return Err(DisconnectReason::Garbage),
            }
        }
    }

    async fn emit(&self, event: TableEvent) {
        // Nobody listens once the table has closed.
        let _ = self.events.send(NetEvent::Event(event)).await;
    }
}

/// The result of a loop that ends only with the connection.
type LoopResult = Result<std::convert::Infallible, DisconnectReason>;

async fn write(stream: &TcpStream, first_line: &str, outbox: &Outbox) -> LoopResult {
    wire::send(stream, first_line).await?;
    loop {
        let line = outbox.next().await?;
        wire::send(stream, &line).await?;
    }
}

/// The number is random, so only a guest who reads can answer.
async fn ping(outbox: &Outbox, pending_ping: &PendingPing, clock: &Clock) -> LoopResult {
    let mut asked_at = clock.now();
    loop {
        clock.sleep(PING_INTERVAL).await;
        if pending_ping.get().is_none() {
            let number = rand::random();
            pending_ping.set(Some(number));
            asked_at = clock.now();
            outbox.send(encode(&ToGuest::Ping { number }).into());
        } else if clock.now() - asked_at >= RESPONSE_TIMEOUT {
            return Err(DisconnectReason::Silent);
        }
    }
}

fn bye(reason: DisconnectReason) -> String {
    encode(&ToGuest::Bye { reason })
}
