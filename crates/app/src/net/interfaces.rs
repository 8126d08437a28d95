//! This computer's own addresses.

use std::net::{IpAddr, Ipv4Addr, UdpSocket};

/// The addresses that reach a listener which is bound to `bound`, the likeliest first.
pub fn reachable_at(bound: IpAddr) -> Vec<IpAddr> {
    if !bound.is_unspecified() {
        return vec![bound];
    }
    let is_usable = |interface: &if_addrs::Interface| {
        let fits_listener = interface.ip().is_ipv4() || bound.is_ipv6();
        let is_link_local_ipv6 = interface.ip().is_ipv6() && interface.is_link_local();
        fits_listener && !interface.is_loopback() && !is_link_local_ipv6
    };
    let mut found: Vec<_> = running().filter(is_usable).map(|interface| interface.ip()).collect();
    if found.is_empty() {
        return vec![Ipv4Addr::LOCALHOST.into()];
    }
    // IPv4 comes before IPv6, and the address on the default route before the others.
    let main = on_default_route();
    found.sort_by_key(|&ip| (ip.is_ipv6(), Some(ip) != main));
    found
}

/// An address is no longer up once the cable is pulled, or the wireless network is left.
pub fn is_up(own: IpAddr) -> bool {
    own.is_loopback() || running().any(|interface| interface.ip() == own)
}

fn running() -> impl Iterator<Item = if_addrs::Interface> {
    if_addrs::get_if_addrs().unwrap_or_default().into_iter().filter(if_addrs::Interface::is_oper_up)
}

/// Tells the real network from those of containers and virtual machines. It only looks up a route, and sends nothing.
fn on_default_route() -> Option<IpAddr> {
    const RESERVED_FOR_DOCUMENTATION: Ipv4Addr = Ipv4Addr::new(203, 0, 113, 1);
    const DISCARD_PORT: u16 = 9;
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).ok()?;
    socket.connect((RESERVED_FOR_DOCUMENTATION, DISCARD_PORT)).ok()?;
    Some(socket.local_addr().ok()?.ip())
}
