//! The host's end: lets guests in, passes on what they intend, and tells them what the table does.

mod code_check;
mod connection;
mod outbox;
mod registry;

use std::cell::LazyCell;
use std::collections::VecDeque;
use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener};
use std::sync::Arc;
use std::time::Duration;

use async_channel::Sender;
use async_executor::LocalExecutor;
use connection::ServerState;
use futures_lite::prelude::*;
use registry::GuestRegistry;
pub use registry::HOST;
use socket2::{Domain, Socket, Type};
use ttt3d_core::table::message::{ToGuest, encode};
use ttt3d_core::table::{Announcement, Refusal, VisitorId, legacy};

use super::clock::Clock;
use super::discovery::Advertisement;
use super::io_thread::{IoThread, SHUTDOWN_GRACE, ShutdownSignal};
use super::{Address, Code, DisconnectReason, EVENT_QUEUE, Inbox, NetError, Update, interfaces};

/// Connections that have not been let in. One more evicts the oldest, so idle ones keep nobody out.
const MAX_PENDING_CONNECTIONS: usize = 64;
const ACCEPT_RETRY_DELAY: Duration = Duration::from_millis(100);

/// Listens until it is dropped.
pub struct Server {
    pub code: Code,
    /// Where guests can reach it, the likeliest first.
    pub addresses: Vec<Address>,
    pub inbox: Inbox,
    registry: Arc<GuestRegistry>,
    _advertisement: Option<Advertisement>,
    _thread: IoThread,
}

impl Server {
    /// On every network that this computer is on.
    pub fn bind_all(port: u16, code: Code) -> Result<Server, NetError> {
        let listener = listen((Ipv6Addr::UNSPECIFIED, port).into()).or_else(|error| match error.kind() {
            ErrorKind::AddrInUse => Err(error),
            _ => listen((Ipv4Addr::UNSPECIFIED, port).into()),
        });
        listener.and_then(|listener| Server::on(listener, code, Clock::System)).map_err(NetError::Io)
    }

    pub fn bind(address: &Address, code: Code) -> Result<Server, NetError> {
        let mut attempts = async_io::block_on(address.resolve())?.into_iter().map(listen);
        let first = attempts.next().ok_or(NetError::UnknownHost)?;
        (first.or_else(|error| attempts.find_map(Result::ok).ok_or(error)))
            .and_then(|listener| Server::on(listener, code, Clock::System))
            .map_err(NetError::Io)
    }

    pub(super) fn on(listener: TcpListener, code: Code, clock: Clock) -> io::Result<Server> {
        let bound = listener.local_addr()?;
        let listener = async_net::TcpListener::try_from(listener)?;
        let ((events, inbox), registry) = (async_channel::bounded(EVENT_QUEUE), Arc::new(GuestRegistry::default()));
        let state = ServerState::new(code, registry.clone(), events, clock);
        Ok(Server {
            code,
            addresses: interfaces::reachable_at(bound.ip())
                .into_iter()
                .map(|ip| SocketAddr::new(ip, bound.port()).into())
                .collect(),
            inbox,
            registry,
            _advertisement: Advertisement::of(bound),
            _thread: IoThread::start(async move |shutdown| run(&state, listener, shutdown).await),
        })
    }

    pub fn publish(&self, update: &Update) {
        let line = |update| Arc::<str>::from(encode(&ToGuest::Update(Box::new(update))));
        let (current, older) = (line(update.clone()), LazyCell::new(|| line(legacy::update_for_guest(update))));
        self.registry.remove_departed(&update.state);
        for visitor in &update.state.visitors {
            match (visitor.is_legacy, update.announcements.contains(&Announcement::Voided)) {
                (false, _) => self.registry.send(visitor.id, current.clone()),
                (true, false) => self.registry.send(visitor.id, Arc::clone(&older)),
                // They know no end of a game without a result.
                (true, true) => self.registry.close(visitor.id, DisconnectReason::Closed),
            }
        }
    }

    pub fn refuse(&self, visitor: VisitorId, refusal: Refusal) {
        self.registry.send(visitor, encode(&ToGuest::Refused { refusal }).into());
    }

    #[cfg(test)]
    pub(super) fn is_outbox_closed(&self, visitor: VisitorId) -> bool {
        self.registry.is_closed(visitor)
    }
}

/// `[::]` takes IPv4 as well, whatever the system's default.
fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    const BACKLOG: i32 = 128;
    let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
    if address.is_ipv6() && address.ip().is_unspecified() {
        socket.set_only_v6(false)?;
    }
    socket.set_reuse_address(true)?;
    socket.bind(&address.into())?;
    socket.listen(BACKLOG)?;
    Ok(socket.into())
}

async fn run(state: &ServerState, listener: async_net::TcpListener, shutdown: ShutdownSignal) {
    let executor = LocalExecutor::new();
    executor.run(shutdown.wait().or(accept(state, listener, &executor))).await;
    state.registry.close_all(DisconnectReason::Closed);
    let drain = async {
        while !executor.is_empty() {
            executor.tick().await;
        }
    };
    state.clock.timeout(SHUTDOWN_GRACE, drain).await;
}

async fn accept<'a>(state: &'a ServerState, listener: async_net::TcpListener, executor: &LocalExecutor<'a>) {
    let mut pending = VecDeque::<Sender<()>>::new();
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            // The system is out of sockets, perhaps. Trying again at once would only spin.
            state.clock.sleep(ACCEPT_RETRY_DELAY).await;
            continue;
        };
        pending.retain(|slot| !slot.is_closed());
        if pending.len() == MAX_PENDING_CONNECTIONS {
            pending.pop_front();
        }
        let (slot, evicted) = async_channel::bounded(1);
        pending.push_back(slot);
        executor.spawn(state.serve(stream, peer.ip().to_canonical(), evicted)).detach();
        futures_lite::future::yield_now().await;
    }
}
