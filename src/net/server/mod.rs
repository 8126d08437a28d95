//! The host's end: lets guests in, passes on what they intend, and tells them what the table does.

mod connection;
mod gate;
mod roster;

use std::cell::RefCell;
use std::collections::VecDeque;
use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener};
use std::sync::Arc;
use std::time::{Duration, Instant};

use smol::channel::{self, Sender};
use smol::prelude::*;
use smol::{LocalExecutor, Timer};

pub use roster::HOST;

use super::discovery::{self, Advertisement};
use super::message::{ToGuest, encode};
use super::worker::{GRACE, Stop, Worker};
use super::{Address, Code, Inbox, NEWS_QUEUE, NetError, NetEvent, Reason, Update, wire};
use crate::series::table::{Refusal, VisitorId};
use gate::Gate;
use roster::Roster;

/// Connections that have not been let in. One more pushes the oldest out, so idlers keep nobody out.
const MOST_STRANGERS: usize = 64;

/// Listens until it is dropped.
pub struct Server {
    pub code: Code,
    /// Where guests can reach it, the likeliest first.
    pub addresses: Vec<Address>,
    pub inbox: Inbox,
    roster: Arc<Roster>,
    _advertisement: Option<Advertisement>,
    _worker: Worker,
}

/// What all connections share.
struct Hall {
    gate: RefCell<Gate>,
    roster: Arc<Roster>,
    news: Sender<NetEvent>,
    table: u32,
}

impl Server {
    /// On every network that this computer is on.
    pub fn everywhere(port: u16, code: Code) -> Result<Server, NetError> {
        let listener = TcpListener::bind((Ipv6Addr::UNSPECIFIED, port)).or_else(|error| match error.kind() {
            ErrorKind::AddrInUse => Err(error),
            _ => TcpListener::bind((Ipv4Addr::UNSPECIFIED, port)),
        });
        listener.and_then(|listener| Server::on(listener, code)).map_err(NetError::Io)
    }

    pub fn at(address: &Address, code: Code) -> Result<Server, NetError> {
        let candidates = smol::block_on(address.resolve())?;
        TcpListener::bind(candidates.as_slice()).and_then(|listener| Server::on(listener, code)).map_err(NetError::Io)
    }

    fn on(listener: TcpListener, code: Code) -> io::Result<Server> {
        let bound = listener.local_addr()?;
        let listener = smol::net::TcpListener::try_from(listener)?;
        let ((news, inbox), roster) = (channel::bounded(NEWS_QUEUE), Arc::new(Roster::default()));
        let gate = RefCell::new(Gate::new(code, Instant::now()));
        let hall = Hall { gate, roster: roster.clone(), news, table: rand::random() };
        Ok(Server {
            code,
            addresses: discovery::reachable_at(bound.ip()).map(|ip| SocketAddr::new(ip, bound.port()).into()).collect(),
            inbox,
            roster,
            _advertisement: Advertisement::of(bound),
            _worker: Worker::start(async move |stop| hall.run(listener, stop).await),
        })
    }

    pub fn publish(&self, update: &Update) {
        let line: Arc<str> = encode(&ToGuest::Update(Box::new(update.clone()))).into();
        self.roster.keep_only(&update.state);
        for visitor in &update.state.visitors {
            self.roster.send(visitor.id, line.clone());
        }
    }

    pub fn refuse(&self, visitor: VisitorId, refusal: Refusal) {
        self.roster.send(visitor, encode(&ToGuest::Refused { refusal }).into());
    }
}

impl Hall {
    async fn run(&self, listener: smol::net::TcpListener, stop: Stop) {
        let executor = LocalExecutor::new();
        executor.run(stop.asked().or(self.accept(listener, &executor))).await;
        self.roster.dismiss_all(Reason::Closed);
        let goodbyes = async {
            while !executor.is_empty() {
                executor.tick().await;
            }
        };
        wire::within(GRACE, goodbyes).await;
    }

    async fn accept<'a>(&'a self, listener: smol::net::TcpListener, executor: &LocalExecutor<'a>) {
        let mut strangers = VecDeque::<Sender<()>>::new();
        loop {
            let Ok((stream, peer)) = listener.accept().await else {
                // The system is out of sockets, perhaps. Trying again at once would only spin.
                Timer::after(Duration::from_millis(100)).await;
                continue;
            };
            strangers.retain(|place| !place.is_closed());
            if strangers.len() == MOST_STRANGERS {
                strangers.pop_front();
            }
            let (place, pushed_out) = channel::bounded(1);
            strangers.push_back(place);
            executor.spawn(self.serve(stream, peer.ip().to_canonical(), pushed_out)).detach();
            smol::future::yield_now().await;
        }
    }
}
