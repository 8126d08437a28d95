//! Talks to one host, and reconnects when the connection is lost.

use std::cell::RefCell;
use std::io::ErrorKind;
use std::net::SocketAddr;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use async_channel::{Receiver, Sender};
use async_net::TcpStream;
use futures_lite::prelude::*;
use ttt3d_core::table::VisitorId;
use ttt3d_core::table::message::{DisconnectReason, MAX_LINE_TO_GUEST, REVISION, ToGuest, ToHost, VERSION, encode};

use super::throttle::Throttle;
use super::validator::UpdateValidator;
use crate::net::clock::Clock;
use crate::net::io_thread::ShutdownSignal;
use crate::net::wire::{self, LineReader, PING_INTERVAL, RESPONSE_TIMEOUT, WireError};
use crate::net::{Address, Invitation, NetError, NetEvent, Password};

const RETRY_DELAY: Duration = Duration::from_millis(400);
/// A host that refuses connections for so long is gone. One that does not answer may be asleep, and is waited for.
const REFUSED_RETRY_TIME: Duration = Duration::from_secs(20);

/// Where a guest asks to be let in, and with what.
#[derive(Clone, Debug)]
pub struct JoinRequest {
    pub address: Address,
    pub password: Option<Password>,
    /// The token of an earlier visit.
    pub token: Option<String>,
    /// The round that was in play when that visit was cut short.
    pub round: Option<u32>,
}

impl From<Invitation> for JoinRequest {
    fn from(Invitation { address, password }: Invitation) -> JoinRequest {
        JoinRequest { address, password: Some(password), token: None, round: None }
    }
}

/// What a guest keeps of the welcome, for reconnecting.
struct Credentials {
    table: u32,
    you: VisitorId,
    token: String,
}

/// A connection on which the host has welcomed the guest.
struct HostConnection {
    stream: TcpStream,
    reader: LineReader,
    credentials: Credentials,
}

pub struct Client {
    /// It is set before the first update is passed on.
    pub first_token: Arc<OnceLock<String>>,
    request: JoinRequest,
    name: String,
    events: Sender<NetEvent>,
    /// The messages that wait to be sent.
    outgoing: Receiver<ToHost>,
    /// Pongs join the same queue as the guest's intents.
    pongs: Sender<ToHost>,
    validator: RefCell<UpdateValidator>,
    clock: Clock,
}

impl Client {
    /// `outgoing` and `pongs` are the two ends of one queue.
    pub fn new(
        request: JoinRequest,
        name: String,
        events: Sender<NetEvent>,
        outgoing: Receiver<ToHost>,
        pongs: Sender<ToHost>,
        clock: Clock,
    ) -> Client {
        Client {
            first_token: Arc::default(),
            request,
            name,
            events,
            outgoing,
            pongs,
            validator: RefCell::default(),
            clock,
        }
    }

    pub async fn run(&self, shutdown: &ShutdownSignal) {
        if let Err(error) = self.stay_connected(shutdown).await {
            self.emit(NetEvent::Ended(error)).await;
        }
    }

    /// Runs until the guest leaves, or until the connection ends for good with an error.
    async fn stay_connected(&self, shutdown: &ShutdownSignal) -> Result<(), NetError> {
        let mut attempt = shutdown.interrupting(self.handshake(self.request.token.clone())).await;
        while let Some(result) = attempt {
            let HostConnection { stream, reader, credentials } = result?;
            self.first_token.get_or_init(|| credentials.token.clone());
            // The table may have changed since these were queued.
            self.take_queued();
            let traffic = self.read(reader, credentials.you).or(self.write(&stream));
            let Some(error) = shutdown.interrupting(traffic).await else {
                self.leave(&stream).await;
                break;
            };
            let has_joined = self.validator.borrow().has_state();
            if !has_joined || !is_transient(&error) {
                return Err(error);
            }
            self.emit(NetEvent::Lost).await;
            // The lost connection is closed before a new one is made.
            drop(stream);
            attempt = shutdown.interrupting(self.reconnect(&credentials)).await;
        }
        Ok(())
    }

    async fn reconnect(&self, credentials: &Credentials) -> Result<HostConnection, NetError> {
        let mut last_unanswered = self.clock.now();
        loop {
            self.clock.sleep(RETRY_DELAY).await;
            let error = match self.handshake(Some(credentials.token.clone())).await {
                Ok(connection) if connection.credentials.table == credentials.table => return Ok(connection),
                Ok(to_another_table) => {
                    self.leave(&to_another_table.stream).await;
                    return Err(NetError::HostGone);
                }
                Err(error) => error,
            };
            let now = self.clock.now();
            let may_retry = if is_refusal(&error) {
                now - last_unanswered < REFUSED_RETRY_TIME
            } else {
                last_unanswered = now;
                is_transient(&error)
            };
            if !may_retry {
                return Err(NetError::HostGone);
            }
        }
    }

    async fn handshake(&self, token: Option<String>) -> Result<HostConnection, NetError> {
        let JoinRequest { address, password, .. } = &self.request;
        let stream = connect(address.resolve().await?, &self.clock).await?;
        wire::send_without_delay(&stream);
        let mut reader = LineReader::new(&stream, MAX_LINE_TO_GUEST);
        let hello = ToHost::Hello {
            version: VERSION,
            code: password.as_ref().map(Password::to_string).unwrap_or_default(),
            name: self.name.clone(),
            token,
            revision: Some(REVISION),
            round: self.awaited_round(),
        };
        wire::send(&stream, &encode(&hello)).await?;
        match receive(&mut reader, &self.clock).await? {
            ToGuest::Welcome { version: VERSION, table, you, token } => {
                Ok(HostConnection { stream, reader, credentials: Credentials { table, you, token } })
            }
            ToGuest::Welcome { .. } => Err(NetError::Disconnected(DisconnectReason::WrongVersion)),
            _ => Err(NetError::Protocol),
        }
    }

    fn awaited_round(&self) -> Option<u32> {
        let validator = self.validator.borrow();
        if validator.has_state() { validator.round_in_play() } else { self.request.round }
    }

    async fn read(&self, mut reader: LineReader, you: VisitorId) -> NetError {
        loop {
            match receive(&mut reader, &self.clock).await {
                Ok(ToGuest::Ping { number }) => {
                    // The queue cannot be closed, since the client holds its other end.
                    let _ = self.pongs.send(ToHost::Pong { number }).await;
                }
                Ok(ToGuest::Refused { refusal }) => self.emit(NetEvent::Refused(refusal)).await,
                Ok(ToGuest::Update(update)) => {
                    if !self.validator.borrow_mut().validate(you, &update) {
                        return NetError::Protocol;
                    }
                    self.emit(NetEvent::Update(you, update)).await;
                }
                Ok(_) => return NetError::Protocol,
                Err(error) => return error,
            }
        }
    }

    async fn write(&self, stream: &TcpStream) -> NetError {
        let mut throttle = Throttle::new(self.clock.now());
        while let Ok(message) = self.outgoing.recv().await {
            let Some(delay) = throttle.admit(&message, self.clock.now()) else { continue };
            self.clock.sleep(delay).await;
            self.validator.borrow_mut().record_sent(&message);
            // What went wrong is for the reader to say: the host's reason may still be on its way.
            let _ = wire::send(stream, &encode(&message)).await;
        }
        NetError::HostGone
    }

    async fn leave(&self, stream: &TcpStream) {
        let mut last_messages = self.take_queued();
        last_messages.push(ToHost::Leave);
        let lines: String = last_messages.iter().map(encode).collect();
        wire::close_after(wire::send(stream, &lines), stream, &self.clock).await;
    }

    fn take_queued(&self) -> Vec<ToHost> {
        std::iter::from_fn(|| self.outgoing.try_recv().ok()).collect()
    }

    async fn emit(&self, event: NetEvent) {
        // Nobody listens once the guest has left.
        let _ = self.events.send(event).await;
    }
}

impl From<WireError> for NetError {
    fn from(error: WireError) -> NetError {
        match error {
            WireError::Closed => NetError::Io(ErrorKind::ConnectionReset.into()),
            WireError::TooLong | WireError::Garbage => NetError::Protocol,
        }
    }
}

fn is_transient(error: &NetError) -> bool {
    match error {
        NetError::Io(_) | NetError::UnknownHost => true,
        NetError::Disconnected(reason) => reason.allows_return(),
        NetError::Protocol | NetError::HostGone => false,
    }
}

/// Whether the host's computer is there, and turns the connection away.
fn is_refusal(error: &NetError) -> bool {
    let NetError::Io(error) = error else { return false };
    matches!(error.kind(), ErrorKind::ConnectionRefused | ErrorKind::ConnectionReset)
}

async fn connect(candidates: Vec<SocketAddr>, clock: &Clock) -> Result<TcpStream, NetError> {
    let mut error = ErrorKind::TimedOut.into();
    for candidate in candidates {
        match clock.timeout(RESPONSE_TIMEOUT, TcpStream::connect(candidate)).await {
            Some(Ok(stream)) => return Ok(stream),
            Some(Err(other)) => error = other,
            None => {}
        }
    }
    Err(NetError::Io(error))
}

async fn receive(reader: &mut LineReader, clock: &Clock) -> Result<ToGuest, NetError> {
    let Some(received) = clock.timeout(PING_INTERVAL + RESPONSE_TIMEOUT, reader.next()).await else {
        return Err(NetError::Io(ErrorKind::TimedOut.into()));
    };
    match received? {
        ToGuest::Bye { reason } => Err(NetError::Disconnected(reason)),
        message => Ok(message),
    }
}
