//! The host's end: lets guests in, passes on what they intend, and tells them what the table does.

mod admission;
mod code_check;
mod connection;
mod listener;
mod outbox;
mod registry;
mod transport;
mod web;

use std::collections::VecDeque;
use std::io;
use std::net::{SocketAddr, TcpListener};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use admission::Admissions;
use async_channel::Sender;
use async_executor::LocalExecutor;
use connection::ServerState;
use futures_lite::prelude::*;
use listener::{listen_everywhere, listen_on_any};
use registry::GuestRegistry;
pub use registry::HOST;
use ttt3d_core::table::message::{DisconnectReason, ToGuest};
use web::WebServer;
pub use web::{GuestPage, PageFile};

use super::clock::Clock;
use super::discovery::Advertisement;
use super::io_thread::{IoThread, SHUTDOWN_GRACE, ShutdownSignal};
use super::{Address, EVENT_QUEUE, Hosting, Inbox, NetError, NetEvent, Outgoing, PublicUrl, Secrets, interfaces};

/// The most connections that wait to be let in. One more evicts the oldest, so idle ones keep nobody out.
const MAX_PENDING_CONNECTIONS: usize = 64;
const ACCEPT_RETRY_DELAY: Duration = Duration::from_millis(100);
const ADDRESS_CHECK_INTERVAL: Duration = Duration::from_secs(2);

#[derive(Clone, Debug)]
pub struct ServerSetup {
    pub secrets: Secrets,
    pub public_url: Option<PublicUrl>,
}

/// Listens until it is dropped.
pub struct Server {
    /// The ways in, as they were when the server started.
    pub hosting: Hosting,
    pub inbox: Inbox,
    registry: Arc<GuestRegistry>,
    secrets: Arc<Mutex<Secrets>>,
    _thread: IoThread,
}

impl Server {
    /// Listens on every network that this computer is on.
    pub fn bind_all(port: u16, setup: ServerSetup, page: GuestPage) -> Result<Server, NetError> {
        let listener = listen_everywhere(port).map_err(NetError::Io)?;
        Server::on(listener, setup, page, Clock::System).map_err(NetError::Io)
    }

    pub fn bind(address: &Address, setup: ServerSetup, page: GuestPage) -> Result<Server, NetError> {
        let candidates = async_io::block_on(address.resolve())?;
        let listener = listen_on_any(candidates)?;
        Server::on(listener, setup, page, Clock::System).map_err(NetError::Io)
    }

    pub(super) fn on(listener: TcpListener, setup: ServerSetup, page: GuestPage, clock: Clock) -> io::Result<Server> {
        let bound = listener.local_addr()?;
        let listener = async_net::TcpListener::try_from(listener)?;
        let hosting = Hosting { addresses: addresses_of(bound), public_url: setup.public_url, secrets: setup.secrets };
        let public_path = hosting.public_url.as_ref().map_or("/", PublicUrl::path).to_owned();
        let (events, inbox) = async_channel::bounded(EVENT_QUEUE);
        let registry = Arc::new(GuestRegistry::default());
        let secrets = Arc::new(Mutex::new(setup.secrets));
        let state = ServerState {
            registry: registry.clone(),
            admissions: Admissions::new(registry.clone(), secrets.clone(), clock.clone()),
            web: WebServer { page, public_path },
            events,
            table: rand::random(),
            clock,
        };
        let addresses = hosting.addresses.clone();
        let thread = IoThread::start(async move |shutdown| {
            run(&state, listener, shutdown).or(advertise(bound, addresses, &state)).await;
        });
        Ok(Server { hosting, inbox, registry, secrets, _thread: thread })
    }

    pub fn send(&self, message: Outgoing) {
        match message {
            Outgoing::Update(update) => self.registry.publish(&update),
            Outgoing::Refusal(visitor, refusal) => self.registry.send(visitor, ToGuest::Refused { refusal }),
            Outgoing::SendAway(visitor) => self.registry.remove(visitor, DisconnectReason::SentAway),
            Outgoing::Renew(secrets) => *self.secrets.lock().unwrap_or_else(PoisonError::into_inner) = secrets,
            Outgoing::Intent(_) => {}
        }
    }

    #[cfg(test)]
    pub(super) fn is_outbox_closed(&self, visitor: super::VisitorId) -> bool {
        self.registry.is_closed(visitor)
    }
}

fn addresses_of(bound: SocketAddr) -> Vec<Address> {
    let ips = interfaces::reachable_at(bound.ip());
    ips.into_iter().map(|ip| SocketAddr::new(ip, bound.port()).into()).collect()
}

/// Keeps the local network and the window told of where the table is, also after a change of network. It never ends.
async fn advertise(bound: SocketAddr, mut addresses: Vec<Address>, state: &ServerState) {
    loop {
        let _advertisement = Advertisement::of(bound);
        if !bound.ip().is_unspecified() {
            std::future::pending::<()>().await;
        }
        while addresses_of(bound) == addresses {
            state.clock.sleep(ADDRESS_CHECK_INTERVAL).await;
        }
        addresses = addresses_of(bound);
        // Nobody listens once the table has closed.
        let _ = state.events.send(NetEvent::Addresses(addresses.clone())).await;
    }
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
