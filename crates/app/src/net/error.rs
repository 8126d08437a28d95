//! What can go wrong with a network table.

use std::io;

use ttt3d_core::table::message::DisconnectReason;

/// Why hosting or joining failed, or a guest's connection ended for good.
#[derive(Debug)]
pub enum NetError {
    UnknownHost,
    Io(io::Error),
    Disconnected(DisconnectReason),
    /// The other end does not keep to the protocol, or to the rules.
    Protocol,
    HostGone,
}
