//! This computer's own addresses.

use std::net::{IpAddr, Ipv4Addr, UdpSocket};

/// Those that reach a listener bound to this one, the likeliest first.
pub fn reachable_at(bound: IpAddr) -> Vec<IpAddr> {
    let mut found = vec![bound];
    if bound.is_unspecified() {
        let usable = running().filter(|it| !it.is_loopback() && (it.ip().is_ipv4() || !it.is_link_local()));
        found = usable.map(|it| it.ip()).filter(|ip| ip.is_ipv4() || bound.is_ipv6()).collect();
        let main = on_default_route();
        found.sort_by_key(|&ip| (ip.is_ipv6(), Some(ip) != main));
    }
    if found.is_empty() { vec![Ipv4Addr::LOCALHOST.into()] } else { found }
}

/// Not after the cable is pulled, or the wireless network is left.
pub fn is_up(own: IpAddr) -> bool {
    own.is_loopback() || running().any(|interface| interface.ip() == own)
}

fn running() -> impl Iterator<Item = if_addrs::Interface> {
    if_addrs::get_if_addrs().unwrap_or_default().into_iter().filter(if_addrs::Interface::is_oper_up)
}

/// Tells the real network from those of containers and virtual machines. It only looks up a route, and sends nothing.
fn on_default_route() -> Option<IpAddr> {
    const RESERVED_FOR_DOCUMENTATION: Ipv4Addr = Ipv4Addr::new(203, 0, 113, 1);
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).ok()?;
    socket.connect((RESERVED_FOR_DOCUMENTATION, 9)).ok()?;
    Some(socket.local_addr().ok()?.ip())
}
