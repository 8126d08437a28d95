//! Finding tables on the local network, by mDNS. Typing an address works without any of this.

use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::time::Duration;

use mdns_sd::{IfKind, Receiver, ResolvedService, ServiceDaemon, ServiceEvent, ServiceInfo};
use ttt3d_core::series::{MAX_NAME_LENGTH, tidy_name};
use ttt3d_core::table::message::VERSION;

use super::Address;
use super::interfaces::reachable_at;

const SERVICE: &str = "_ttt3d._tcp.local.";
const MAX_TABLES: usize = 32;
const SHUTDOWN_TIMEOUT: Duration = Duration::from_millis(100);

/// The daemon stops when it is dropped.
struct Daemon(ServiceDaemon);

impl Drop for Daemon {
    fn drop(&mut self) {
        if let Ok(stopped) = self.0.shutdown() {
            let _ = stopped.recv_timeout(SHUTDOWN_TIMEOUT);
        }
    }
}

/// Tells the computer's name and the port, and nothing of the people or the game.
pub(super) struct Advertisement {
    daemon: Daemon,
    full_name: String,
}

impl Advertisement {
    /// No table is advertised on a loopback address, or where the system allows no mDNS.
    pub(super) fn of(bound: SocketAddr) -> Option<Advertisement> {
        let addresses: Vec<_> =
            reachable_at(bound.ip()).into_iter().filter(|ip| !ip.to_canonical().is_loopback()).collect();
        if addresses.is_empty() {
            return None;
        }
        let instance = format!("ttt3d-{:08x}", rand::random::<u32>());
        let computer = std::fs::read_to_string("/proc/sys/kernel/hostname").unwrap_or_default();
        let properties = [("version", VERSION.to_string()), ("computer", computer.trim().to_owned())];
        let host = format!("{instance}.local.");
        let service =
            ServiceInfo::new(SERVICE, &instance, &host, &addresses[..], bound.port(), &properties[..]).ok()?;

        let full_name = service.get_fullname().to_owned();
        let interfaces: Vec<_> = addresses.into_iter().map(IfKind::Addr).collect();
        let daemon = Daemon(ServiceDaemon::new().ok()?);
        daemon.0.disable_interface(IfKind::All).ok()?;
        daemon.0.enable_interface(interfaces).ok()?;
        daemon.0.register(service).ok()?;
        Some(Advertisement { daemon, full_name })
    }
}

impl Drop for Advertisement {
    fn drop(&mut self) {
        let _ = self.daemon.0.unregister(&self.full_name);
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DiscoveredTable {
    pub computer: String,
    pub address: Address,
}

impl DiscoveredTable {
    fn of(service: &ResolvedService) -> Option<DiscoveredTable> {
        let ip = service.addresses.iter().min_by_key(|ip| ip.to_ip_addr())?;
        let computer = tidy_name(service.get_property_val_str("computer").unwrap_or_default());
        let address = Address { host: ip.to_string(), port: service.port };
        Some(DiscoveredTable { computer: computer.chars().take(MAX_NAME_LENGTH).collect(), address })
    }
}

/// Looks for tables until it is dropped.
pub struct ServiceBrowser {
    _daemon: Daemon,
    events: Receiver<ServiceEvent>,
    tables: BTreeMap<String, DiscoveredTable>,
}

impl ServiceBrowser {
    pub fn start() -> Option<ServiceBrowser> {
        let daemon = Daemon(ServiceDaemon::new().ok()?);
        let events = daemon.0.browse(SERVICE).ok()?;
        Some(ServiceBrowser { _daemon: daemon, events, tables: BTreeMap::new() })
    }

    /// Waits for a change, and gives all the tables in sight.
    pub async fn next(&mut self) -> Option<Vec<DiscoveredTable>> {
        let before = self.tables.clone();
        while self.tables == before {
            match self.events.recv_async().await.ok()? {
                ServiceEvent::ServiceResolved(service) if self.tables.len() < MAX_TABLES => {
                    if let Some(table) = DiscoveredTable::of(&service) {
                        self.tables.insert(service.fullname, table);
                    }
                }
                ServiceEvent::ServiceRemoved(_, full_name) => {
                    self.tables.remove(&full_name);
                }
                _ => {}
            }
            futures_lite::future::yield_now().await;
        }
        Some(self.tables.values().cloned().collect())
    }
}
