//! One connection to the host, from its hello to its end.

use std::cell::Cell;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use async_channel::{Receiver, Sender};
use async_net::TcpStream;
use futures_lite::prelude::*;
use ttt3d_core::table::message::{DisconnectReason, ToGuest, ToHost, VERSION};
use ttt3d_core::table::{TableEvent, VisitorId};

use super::admission::{Admission, Admissions};
use super::outbox::Outbox;
use super::registry::GuestRegistry;
use super::transport::{self, GuestReader, GuestWriter};
use super::web::WebServer;
use crate::net::clock::Clock;
use crate::net::rate_limiter::RateLimiter;
use crate::net::wire::{self, PING_INTERVAL, RESPONSE_TIMEOUT, WireError};
use crate::net::{NetEvent, interfaces};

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

/// What all connections share.
pub struct ServerState {
    pub registry: Arc<GuestRegistry>,
    pub admissions: Admissions,
    pub web: WebServer,
    pub events: Sender<NetEvent>,
    /// This number tells the table from a later one at the same address.
    pub table: u32,
    pub clock: Clock,
}

impl ServerState {
    /// `evicted` is closed if the connection must make room for a newer one before it has been let in.
    pub async fn serve(&self, stream: TcpStream, peer: IpAddr, evicted: Receiver<()>) {
        wire::send_without_delay(&stream);
        let outbox = Outbox::new();
        let eviction = async move {
            let _closed = evicted.recv().await;
            None
        };
        let Some((mut reader, mut writer, admission)) = self.let_in(&stream, peer, &outbox).or(eviction).await else {
            return;
        };

        let Admission { id, token, arrival } = admission;
        let welcome = ToGuest::Welcome { version: VERSION, table: self.table, you: id, token };
        self.emit(arrival).await;
        let pending_ping = PendingPing::default();
        let writing = write(&mut writer, id, &welcome, &outbox);
        let reading = self.read(&mut reader, id, &pending_ping);
        let pinging = ping(&outbox, &pending_ping, &self.clock);
        let Err(reason) = writing.or(reading).or(pinging).await;
        if self.registry.disconnect(id, &outbox) {
            self.report_disconnection(id, reason, &stream).await;
        }
        wire::close_after(writer.say_bye(reason), &stream, &self.clock).await;
    }

    async fn let_in(
        &self,
        stream: &TcpStream,
        peer: IpAddr,
        outbox: &Outbox,
    ) -> Option<(GuestReader, GuestWriter, Admission)> {
        // One time limit covers all that comes before the hello's end.
        let mut opened = None;
        let greeting = async {
            let (reader, _) = opened.insert(transport::open(stream, &self.web).await?);
            Some(reader.next().await)
        };
        let hello = self.clock.timeout(RESPONSE_TIMEOUT, greeting).await.flatten();
        let (reader, mut writer) = opened?;
        let admission = match hello {
            Some(Ok(Some(hello))) => self.admissions.admit(hello, writer.may_use_code().then_some(peer), outbox).await,
            Some(Ok(None)) => Err(DisconnectReason::Garbage),
            Some(Err(error)) => Err(error.into()),
            None => Err(DisconnectReason::Silent),
        };
        match admission {
            Ok(admission) => Some((reader, writer, admission)),
            Err(reason) => {
                wire::close_after(writer.say_bye(reason), stream, &self.clock).await;
                None
            }
        }
    }

    async fn report_disconnection(&self, id: VisitorId, reason: DisconnectReason, stream: &TcpStream) {
        if !reason.allows_return() {
            self.registry.remove(id, reason);
            self.emit(TableEvent::Leave(id)).await;
            return;
        }
        let is_host_offline = stream.local_addr().is_ok_and(|own| !interfaces::is_up(own.ip().to_canonical()));
        if is_host_offline {
            self.emit(TableEvent::Interrupted(Duration::ZERO)).await;
        }
        self.emit(TableEvent::Drop(id)).await;
    }

    /// The guest's number comes from the connection, so nobody can speak for another.
    async fn read(&self, reader: &mut GuestReader, id: VisitorId, pending_ping: &PendingPing) -> LoopResult {
        let mut limiter = RateLimiter::new(MESSAGE_BURST, MESSAGE_INTERVAL, self.clock.now());
        loop {
            let message = reader.next().await?;
            if !limiter.allow(self.clock.now()) {
                return Err(DisconnectReason::TooFast);
            }
            let Some(message) = message else { continue };
            match message {
                ToHost::Intend { intent } => self.emit(TableEvent::Intend(id, intent)).await,
                ToHost::Rename { name } => self.emit(TableEvent::Rename(id, name)).await,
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

async fn write(writer: &mut GuestWriter, id: VisitorId, welcome: &ToGuest, outbox: &Outbox) -> LoopResult {
    writer.send(welcome, Some(id)).await?;
    loop {
        let message = outbox.next().await?;
        writer.send(&message, Some(id)).await?;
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
            outbox.send(Arc::new(ToGuest::Ping { number }));
        } else if clock.now() - asked_at >= RESPONSE_TIMEOUT {
            return Err(DisconnectReason::Silent);
        }
    }
}
