//! Talks to one host, and reconnects when the connection is lost.

use std::cell::RefCell;
use std::io::ErrorKind;
use std::net::SocketAddr;
use std::time::Duration;

use async_channel::{Receiver, Sender};
use async_net::TcpStream;
use futures_lite::prelude::*;
use ttt3d_core::table::message::{MAX_LINE_TO_GUEST, REVISION, ToGuest, ToHost, VERSION, encode};
use ttt3d_core::table::{RETURN_TIME, VisitorId};

use super::throttle::Throttle;
use super::validator::UpdateValidator;
use crate::net::clock::Clock;
use crate::net::io_thread::ShutdownSignal;
use crate::net::wire::{self, LineReader, PING_INTERVAL, RESPONSE_TIMEOUT, WireError};
use crate::net::{DisconnectReason, Invitation, NetError, NetEvent};

const RETRY_DELAY: Duration = Duration::from_millis(400);
/// For a host that does not answer at all, and so may be frozen or asleep rather than gone.
const PATIENCE: Duration = Duration::from_secs(600);

/// From the welcome, for reconnecting.
struct Credentials {
    table: u32,
    you: VisitorId,
    token: String,
}

pub struct Client {
    invitation: Invitation,
    name: String,
    events: Sender<NetEvent>,
    outgoing: (Sender<ToHost>, Receiver<ToHost>),
    validator: RefCell<UpdateValidator>,
    clock: Clock,
}

impl Client {
    pub fn new(
        invitation: Invitation,
        name: String,
        events: Sender<NetEvent>,
        outgoing: (Sender<ToHost>, Receiver<ToHost>),
        clock: Clock,
    ) -> Client {
        Client { invitation, name, events, outgoing, validator: RefCell::default(), clock }
    }

    pub async fn run(&self, shutdown: &ShutdownSignal) {
        let mut credentials = None;
        let ending = loop {
            let connecting = async { Some(self.connect_or_reconnect(credentials.as_ref()).await) };
            let (stream, reader, new_credentials) = match connecting.or(cancelled(shutdown)).await {
                Some(Ok(connected)) => connected,
                Some(Err(error)) => break error,
                None => return,
            };
            while self.outgoing.1.try_recv().is_ok() {}
            let traffic = async { Some(self.read(reader, new_credentials.you).or(self.write(&stream)).await) };
            match traffic.or(cancelled(shutdown)).await {
                Some(error) if is_transient(&error) && self.validator.borrow().has_state() => {
                    self.emit(NetEvent::Lost).await
                }
                Some(error) => break error,
                None => return self.leave(&stream).await,
            }
            credentials = Some(new_credentials);
        };
        self.emit(NetEvent::Ended(ending)).await;
    }

    async fn connect_or_reconnect(
        &self,
        credentials: Option<&Credentials>,
    ) -> Result<(TcpStream, LineReader, Credentials), NetError> {
        let Some(credentials) = credentials else { return self.handshake(None).await };
        let (lost_at, mut last_silence) = (self.clock.now(), self.clock.now());
        loop {
            self.clock.sleep(RETRY_DELAY).await;
            match self.handshake(Some(credentials)).await {
                Ok((stream, reader, new)) if new.table == credentials.table => return Ok((stream, reader, new)),
                Ok((stream, ..)) => break self.leave(&stream).await,
                // The host may have noticed the loss later than the guest did.
                Err(NetError::Io(error))
                    if matches!(error.kind(), ErrorKind::ConnectionRefused | ErrorKind::ConnectionReset) =>
                {
                    if self.clock.now() - last_silence >= RETURN_TIME + 2 * PING_INTERVAL {
                        break;
                    }
                }
                Err(error) if is_transient(&error) && self.clock.now() - lost_at < PATIENCE => {
                    last_silence = self.clock.now()
                }
                Err(_) => break,
            }
        }
        Err(NetError::HostGone)
    }

    async fn handshake(
        &self,
        credentials: Option<&Credentials>,
    ) -> Result<(TcpStream, LineReader, Credentials), NetError> {
        let Invitation { address, code } = &self.invitation;
        let stream = connect(address.resolve().await?, &self.clock).await?;
        let mut reader = LineReader::new(&stream, MAX_LINE_TO_GUEST);
        let token = credentials.map(|credentials| credentials.token.clone());
        let hello = ToHost::Hello {
            version: VERSION,
            code: code.to_string(),
            name: self.name.clone(),
            token,
            revision: Some(REVISION),
        };
        wire::send(&stream, &encode(&hello)).await?;
        match receive(&mut reader, &self.clock).await? {
            ToGuest::Welcome { version: VERSION, table, you, token } => {
                Ok((stream, reader, Credentials { table, you, token }))
            }
            ToGuest::Welcome { .. } => Err(NetError::Disconnected(DisconnectReason::WrongVersion)),
            _ => Err(NetError::Protocol),
        }
    }

    async fn read(&self, mut reader: LineReader, you: VisitorId) -> NetError {
        loop {
            match receive(&mut reader, &self.clock).await {
                Ok(ToGuest::Ping { number }) => drop(self.outgoing.0.send(ToHost::Pong { number }).await),
                Ok(ToGuest::Refused { refusal }) => self.emit(NetEvent::Refused(refusal)).await,
                Ok(ToGuest::Update(update)) if self.validator.borrow_mut().validate(you, &update) => {
                    self.emit(NetEvent::Update(you, update)).await;
                }
                Ok(_) => return NetError::Protocol,
                Err(error) => return error,
            }
        }
    }

    async fn write(&self, stream: &TcpStream) -> NetError {
        let mut throttle = Throttle::new(self.clock.now());
        while let Ok(message) = self.outgoing.1.recv().await {
            let Some(delay) = throttle.admit(&message, self.clock.now()) else { continue };
            self.clock.sleep(delay).await;
            self.validator.borrow_mut().record_sent(&message);
            // What went wrong is for the reader to say: the host's reason may still be on its way.
            let _ = wire::send(stream, &encode(&message)).await;
        }
        NetError::HostGone
    }

    async fn leave(&self, stream: &TcpStream) {
        let last_messages = std::iter::from_fn(|| self.outgoing.1.try_recv().ok()).chain([ToHost::Leave]);
        let lines: String = last_messages.map(|message| encode(&message)).collect();
        wire::send_and_close(stream, &lines, &self.clock).await;
    }

    async fn emit(&self, event: NetEvent) {
        // Nobody listens once the guest has left.
        let _ = self.events.send(event).await;
    }
}

impl From<WireError> for NetError {
    fn from(error: WireError) -> NetError {
        if error == WireError::Closed { NetError::Io(ErrorKind::ConnectionReset.into()) } else { NetError::Protocol }
    }
}

fn is_transient(error: &NetError) -> bool {
    matches!(
        error,
        NetError::Io(_)
            | NetError::UnknownHost
            | NetError::Disconnected(DisconnectReason::Silent | DisconnectReason::NotReading)
    )
}

async fn cancelled<T>(shutdown: &ShutdownSignal) -> Option<T> {
    shutdown.wait().await;
    None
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
    let message = clock.timeout(PING_INTERVAL + RESPONSE_TIMEOUT, reader.next()).await;
    match message.ok_or_else(|| NetError::Io(ErrorKind::TimedOut.into()))?? {
        ToGuest::Bye { reason } => Err(NetError::Disconnected(reason)),
        message => Ok(message),
    }
}
