//! Opens the table's port.

use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener};

use socket2::{Domain, Socket, Type};

use crate::net::NetError;

/// Falls back to IPv4 alone on a system without IPv6.
pub fn listen_everywhere(port: u16) -> io::Result<TcpListener> {
    match listen((Ipv6Addr::UNSPECIFIED, port).into()) {
        Err(error) if error.kind() != ErrorKind::AddrInUse => listen((Ipv4Addr::UNSPECIFIED, port).into()),
        result => result,
    }
}

/// Listens on the first address that works. If none does, the error is that of the first.
pub fn listen_on_any(candidates: Vec<SocketAddr>) -> Result<TcpListener, NetError> {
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
