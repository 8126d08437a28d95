//! A guest's stay at one table, over as many connections as it takes.

use std::cell::RefCell;
use std::io::ErrorKind;
use std::net::SocketAddr;
use std::time::{Duration, Instant};

use smol::Timer;
use smol::channel::{Receiver, Sender};
use smol::net::TcpStream;
use smol::prelude::*;

use super::Invitation;
use super::witness::Witness;
use crate::net::message::{LONGEST_TO_GUEST, ToGuest, ToHost, VERSION, encode};
use crate::net::wire::{self, Fault, HEARTBEAT, PATIENCE, Reader};
use crate::net::worker::Stop;
use crate::net::{NetError, NetEvent, Reason};
use crate::series::table::{RETURN_TIME, VisitorId};

const RETRY_PAUSE: Duration = Duration::from_millis(400);

struct Ticket {
    table: u32,
    you: VisitorId,
    token: String,
}

pub struct Visit {
    invitation: Invitation,
    news: Sender<NetEvent>,
    unsent: (Sender<ToHost>, Receiver<ToHost>),
    witness: RefCell<Witness>,
}

impl Visit {
    pub fn new(invitation: Invitation, news: Sender<NetEvent>, unsent: (Sender<ToHost>, Receiver<ToHost>)) -> Visit {
        Visit { invitation, news, unsent, witness: RefCell::default() }
    }

    pub async fn run(&self, stop: &Stop) {
        let mut ticket = None;
        let ending = loop {
            let entry = async { Some(self.enter_or_return(ticket.as_ref()).await) };
            let (stream, reader, new_ticket) = match entry.or(unless(stop)).await {
                Some(Ok(entered)) => entered,
                Some(Err(trouble)) => break trouble,
                None => return,
            };
            while self.unsent.1.try_recv().is_ok() {}
            let talk = async { Some(self.listen(reader, new_ticket.you).or(self.speak(&stream)).await) };
            match talk.or(unless(stop)).await {
                Some(trouble) if is_passing(&trouble) && self.witness.borrow().has_seen_the_table() => {
                    self.tell(NetEvent::Lost).await
                }
                Some(trouble) => break trouble,
                None => return self.leave(&stream).await,
            }
            ticket = Some(new_ticket);
        };
        self.tell(NetEvent::Ended(ending)).await;
    }

    async fn enter_or_return(&self, ticket: Option<&Ticket>) -> Result<(TcpStream, Reader, Ticket), NetError> {
        let Some(ticket) = ticket else { return self.enter(None).await };
        // The host may have noticed the loss later than the guest did.
        let deadline = Instant::now() + RETURN_TIME + 2 * HEARTBEAT;
        loop {
            Timer::after(RETRY_PAUSE).await;
            let attempt = wire::within(deadline.saturating_duration_since(Instant::now()), self.enter(Some(ticket)));
            match attempt.await {
                Some(Ok((stream, reader, new))) if new.table == ticket.table => return Ok((stream, reader, new)),
                Some(Err(trouble)) if is_passing(&trouble) && Instant::now() < deadline => {}
                Some(Ok((stream, ..))) => break self.leave(&stream).await,
                Some(Err(_)) | None => break,
            }
        }
        Err(NetError::HostGone)
    }

    async fn enter(&self, ticket: Option<&Ticket>) -> Result<(TcpStream, Reader, Ticket), NetError> {
        let Invitation { address, code, name } = &self.invitation;
        let stream = connect(address.resolve().await?).await?;
        let mut reader = Reader::new(&stream, LONGEST_TO_GUEST);
        let token = ticket.map(|ticket| ticket.token.clone());
        let hello = ToHost::Hello { version: VERSION, code: code.to_string(), name: name.clone(), token };
        wire::send(&stream, &encode(&hello)).await?;
        match next(&mut reader).await? {
            ToGuest::Welcome { version: VERSION, table, you, token } => {
                Ok((stream, reader, Ticket { table, you, token }))
            }
            ToGuest::Welcome { .. } => Err(NetError::Dismissed(Reason::WrongVersion)),
            _ => Err(NetError::Nonsense),
        }
    }

    async fn listen(&self, mut reader: Reader, you: VisitorId) -> NetError {
        loop {
            match next(&mut reader).await {
                Ok(ToGuest::Ping { number }) => drop(self.unsent.0.send(ToHost::Pong { number }).await),
                Ok(ToGuest::Refused { refusal }) => self.tell(NetEvent::Refused(refusal)).await,
                Ok(ToGuest::Update(update)) if self.witness.borrow_mut().believes(you, &update) => {
                    self.tell(NetEvent::Update(you, update)).await;
                }
                Ok(_) => return NetError::Nonsense,
                Err(trouble) => return trouble,
            }
        }
    }

    async fn speak(&self, stream: &TcpStream) -> NetError {
        while let Ok(message) = self.unsent.1.recv().await {
            self.witness.borrow_mut().note(&message);
            // What went wrong is for the reader to say: the host's reason may still be on its way.
            let _ = wire::send(stream, &encode(&message)).await;
        }
        NetError::HostGone
    }

    async fn leave(&self, stream: &TcpStream) {
        let last_words = std::iter::from_fn(|| self.unsent.1.try_recv().ok()).chain([ToHost::Leave]);
        wire::part(stream, &last_words.map(|message| encode(&message)).collect::<String>()).await;
    }

    async fn tell(&self, news: NetEvent) {
        // Nobody listens once the guest has left.
        let _ = self.news.send(news).await;
    }
}

impl From<Fault> for NetError {
    fn from(fault: Fault) -> NetError {
        if fault == Fault::Closed { NetError::Io(ErrorKind::ConnectionReset.into()) } else { NetError::Nonsense }
    }
}

fn is_passing(trouble: &NetError) -> bool {
    matches!(
        trouble,
        NetError::Io(_) | NetError::UnknownHost | NetError::Dismissed(Reason::Silent | Reason::NotReading)
    )
}

async fn unless<T>(stop: &Stop) -> Option<T> {
    stop.asked().await;
    None
}

async fn connect(candidates: Vec<SocketAddr>) -> Result<TcpStream, NetError> {
    let mut error = ErrorKind::TimedOut.into();
    for candidate in candidates {
        match wire::within(PATIENCE, TcpStream::connect(candidate)).await {
            Some(Ok(stream)) => return Ok(stream),
            Some(Err(other)) => error = other,
            None => {}
        }
    }
    Err(NetError::Io(error))
}

async fn next(reader: &mut Reader) -> Result<ToGuest, NetError> {
    let message = wire::within(HEARTBEAT + PATIENCE, reader.next()).await;
    match message.ok_or_else(|| NetError::Io(ErrorKind::TimedOut.into()))?? {
        ToGuest::Bye { reason } => Err(NetError::Dismissed(reason)),
        message => Ok(message),
    }
}
