//! What went wrong on the network. Each cause is a sentence of its own.

use std::io::{self, ErrorKind};

use ttt3d_app::net::NetError;
use ttt3d_core::table::message::DisconnectReason;

use crate::i18n::tr;

pub fn error(error: &NetError) -> String {
    match error {
        NetError::UnknownHost => tr!("No computer of that name was found."),
        NetError::Io(error) => socket_error(error),
        NetError::Disconnected(reason) => disconnect_reason(*reason),
        NetError::Protocol => tr!("The other computer does not keep to the table’s rules."),
        NetError::HostGone => tr!("The host is gone."),
    }
}

fn socket_error(error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::AddrInUse => tr!("The port is in use by another program. Choose another port."),
        ErrorKind::AddrNotAvailable => tr!("This computer does not have that address."),
        ErrorKind::ConnectionRefused => {
            tr!(
                "The connection was refused. Either nobody hosts a table at that address and port, or the host’s firewall is in the way."
            )
        }
        ErrorKind::TimedOut => tr!("There was no answer. Check the address, and the host’s firewall."),
        ErrorKind::HostUnreachable | ErrorKind::NetworkUnreachable => {
            tr!("That computer cannot be reached. Check the network, and the host’s firewall.")
        }
        ErrorKind::ConnectionReset => tr!("The other computer broke off the connection."),
        _ => super::file::io_error(error),
    }
}

pub fn disconnect_reason(reason: DisconnectReason) -> String {
    match reason {
        DisconnectReason::WrongCode => tr!("The code is wrong."),
        DisconnectReason::TooManyTries => tr!("Too many wrong codes have been tried. Wait a moment, then try again."),
        DisconnectReason::WrongVersion => tr!("The host’s version of the game cannot play with this one."),
        DisconnectReason::Full => tr!("The table is full."),
        DisconnectReason::Closed => tr!("The host has closed the table."),
        DisconnectReason::SentAway => tr!("The host has sent you away."),
        DisconnectReason::Replaced => tr!("Your place has been taken up from another connection."),
        DisconnectReason::Silent | DisconnectReason::NotReading => tr!("The connection was too slow for the host."),
        DisconnectReason::TooFast => tr!("This computer sent more than the host allows."),
        DisconnectReason::Garbage
        | DisconnectReason::TooLong
        | DisconnectReason::NameTooLong
        | DisconnectReason::Other => {
            tr!("The host did not accept what this computer sent.")
        }
    }
}
