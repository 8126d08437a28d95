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

/// The most connections that wait to be let in. One more evicts the oldest, so idle ones keep nobody out.
const MAX_PENDING_CONNECTIONS: usize = 64;
const ACCEPT_RETRY_DELAY: Duration = Duration::from_millis(100);

/// Listens until it is dropped.
pub struct Server {
    pub code: Code,
    /// Where guests can reach the server, the likeliest first.
    pub addresses: Vec<Address>,
    pub inbox: Inbox,
    registry: Arc<GuestRegistry>,
    _advertisement: Option<Advertisement>,
    _thread: IoThread,
}

impl Server {
    /// Listens on every network that this computer is on.
    pub fn bind_all(port: u16, code: Code) -> Result<Server, NetError> {
        let listener = listen_everywhere(port).map_err(NetError::Io)?;
        Server::on(listener, code, Clock::System).map_err(NetError::Io)
    }

    pub fn bind(address: &Address, code: Code) -> Result<Server, NetError> {
        let candidates = async_io::block_on(address.resolve())?;
        let listener = listen_on_any(candidates)?;
        Server::on(listener, code, Clock::System).map_err(NetError::Io)
    }

    pub(super) fn on(listener: TcpListener, code: Code, clock: Clock) -> io::Result<Server> {
        let bound = listener.local_addr()?;
        let listener = async_net::TcpListener::try_from(listener)?;
        let ips = interfaces::reachable_at(bound.ip());
        let addresses = ips.into_iter().map(|ip| SocketAddr::new(ip, bound.port()).into()).collect();
        let (events, inbox) = async_channel::bounded(EVENT_QUEUE);
        let registry = Arc::new(GuestRegistry::default());
        let state = ServerState::new(code, registry.clone(), events, clock);
        Ok(Server {
            code,
            addresses,
            inbox,
            registry,
            _advertisement: Advertisement::of(bound),
            _thread: IoThread::start(async move |shutdown| run(&state, listener, shutdown).await),
        })
    }

    pub fn publish(&self, update: &Update) {
        let line_of = |update| Arc::<str>::from(encode(&ToGuest::Update(Box::new(update))));
        let line = line_of(update.clone());
        let legacy_line = LazyCell::new(|| line_of(legacy::update_for_guest(update)));
        let is_voided = update.announcements.contains(&Announcement::Voided);
        self.registry.remove_departed(&update.state);
        for visitor in &update.state.visitors {
            if !visitor.is_legacy {
                self.registry.send(visitor.id, Arc::clone(&line));
            } else if is_voided {
                // An older program knows no game that ends without a result.
                self.registry.close(visitor.id, DisconnectReason::Closed);
            } else {
                self.registry.send(visitor.id, Arc::clone(&legacy_line));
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

/// Falls back to IPv4 alone on a system without IPv6.
fn listen_everywhere(port: u16) -> io::Result<TcpListener> {
    match listen((Ipv6Addr::UNSPECIFIED, port).into()) {
        Err(error) if error.kind() != ErrorKind::AddrInUse => listen((Ipv4Addr::UNSPECIFIED, port).into()),
        result => result,
    }
}

/// Listens on the first address that works. If none does, the error is that of the first.
fn listen_on_any(candidates: Vec<SocketAddr>) -> Result<TcpListener, NetError> {
    let mut first_error = None;
    for candidate in candidates {
        match listen(candidate) {
            Ok(listener) => return Ok(listener),
            Err(error) => {
                first_error.get_or_insert(error);
            }
        }
    }
    Err(first_error.map_or(NetError::UnknownHost, NetError::Io))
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
    let accepting = accept(state, listener, &executor);
    executor.run(shutdown.wait().or(accepting)).await;
    state.registry.close_all(DisconnectReason::Closed);
    let drain = async {
        while !executor.is_empty() {
            executor.tick().await;
        }
    };
    state.clock.timeout(SHUTDOWN_GRACE, drain).await;
}

async fn accept<'a>(state: &'a ServerState, listener: async_net::TcpListener, executor: &LocalExecutor<'a>) {
    // Dropping one of these senders evicts its connection. It is closed once that is let in, or has ended.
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
