//! What a person types to reach a table.

use std::fmt;
use std::net::{Ipv6Addr, SocketAddr};

use super::NetError;

pub const DEFAULT_PORT: u16 = 44464;
const MAX_HOST_NAME_LENGTH: usize = 253;
const CODE_LENGTH: usize = 6;
/// The length is in bytes.
const MAX_INVITATION_LENGTH: usize = 4096;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    pub host: String,
    pub port: u16,
}

impl Address {
    /// Takes a host name, an IPv4 or an IPv6 address, each with or without a port.
    pub fn parse(typed: &str) -> Option<Address> {
        let (host, after_host) = split_after_host(typed.trim())?;
        let port = if after_host.is_empty() { DEFAULT_PORT } else { after_host.strip_prefix(':')?.parse().ok()? };
        let is_plain = host.chars().all(|c| c.is_alphanumeric() || ".-_:%".contains(c));
        if !is_plain || host.is_empty() || host.len() > MAX_HOST_NAME_LENGTH {
            return None;
        }
        Some(Address { host: host.to_owned(), port })
    }

    pub(super) async fn resolve(&self) -> Result<Vec<SocketAddr>, NetError> {
        match async_net::resolve((self.host.as_str(), self.port)).await {
            Ok(found) if !found.is_empty() => Ok(found),
            _ => Err(NetError::UnknownHost),
        }
    }
}

/// Gives the host without its brackets, and whatever follows it.
fn split_after_host(typed: &str) -> Option<(&str, &str)> {
    if let Some(after_bracket) = typed.strip_prefix('[') {
        return after_bracket.split_once(']').filter(|(host, _)| is_ipv6(host));
    }
    if is_ipv6(typed) {
        return Some((typed, ""));
    }
    let host_length = typed.find(':').unwrap_or(typed.len());
    Some(typed.split_at(host_length))
}

/// The address may be followed by a zone, as in `fe80::1%eth0`.
fn is_ipv6(text: &str) -> bool {
    let ip = text.split_once('%').map_or(text, |(ip, _zone)| ip);
    ip.parse::<Ipv6Addr>().is_ok()
}

impl From<SocketAddr> for Address {
    fn from(address: SocketAddr) -> Address {
        Address { host: address.ip().to_string(), port: address.port() }
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Address { host, port } = self;
        if host.contains(':') { write!(f, "[{host}]:{port}") } else { write!(f, "{host}:{port}") }
    }
}

/// The six digits that let a guest in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Code(u32);

impl Code {
    pub fn random() -> Code {
        Code(rand::random_range(0..10_u32.pow(CODE_LENGTH as u32)))
    }

    /// People write a code in groups, so spaces and hyphens do not count.
    pub fn parse(typed: &str) -> Option<Code> {
        let digits: String = typed.chars().filter(|&c| !c.is_whitespace() && c != '-').collect();
        if digits.len() != CODE_LENGTH || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        digits.parse().ok().map(Code)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:0CODE_LENGTH$}", self.0)
    }
}

/// All that a guest needs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub address: Address,
    pub code: Code,
}

impl Invitation {
    /// Finds an address with its port, and a code after it, among any other words in any language.
    pub fn find_in(text: &str) -> Option<Invitation> {
        if text.len() > MAX_INVITATION_LENGTH {
            return None;
        }
        let is_punctuation = |c: char| !c.is_alphanumeric() && c != '[';
        let mut last_address = None;
        for word in text.split_whitespace() {
            let word = word.trim_matches(is_punctuation);
            if let Some(address) = address_in_invitation(word) {
                last_address = Some(address);
            } else if let Some(code) = Code::parse(word)
                && let Some(address) = last_address
            {
                return Some(Invitation { address, code });
            }
        }
        None
    }
}

/// Among other words, an address counts only if it is written in full, with its port.
fn address_in_invitation(word: &str) -> Option<Address> {
    let address = Address::parse(word)?;
    let is_written_in_full = address.to_string() == word;
    // A chat puts the time of day beside a message, which would pass for a host and a port.
    let is_time_of_day = address.host.parse::<u8>().is_ok();
    (is_written_in_full && !is_time_of_day).then_some(address)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_to_write_an_address_is_read() {
        for (typed, meant) in [
            (" attic.local ", "attic.local:44464"),
            ("attic:80", "attic:80"),
            ("192.0.2.7:5000", "192.0.2.7:5000"),
            ("::1", "[::1]:44464"),
            ("[::1]", "[::1]:44464"),
            ("[fe80::1%eth0]:7", "[fe80::1%eth0]:7"),
        ] {
            assert_eq!(Address::parse(typed).unwrap().to_string(), meant);
        }
        for typed in ["", ":80", "attic:", "attic:65536", "a b", "[attic]:1", "[::1]7", "a:1:2", "http://attic"] {
            assert_eq!(Address::parse(typed), None, "{typed}");
        }
    }

    #[test]
    fn an_invitation_is_found_however_a_chat_has_wrapped_it() {
        let found =
            |text: &str| Invitation::find_in(text).map(|Invitation { address, code }| format!("{address} {code}"));
        for (text, meant) in [
            ("Join my table: 192.0.2.7:44464, code 012345", "192.0.2.7:44464 012345"),
            ("[20:15] Ann: “Poď hrať: attic.local:80,\r\nkód\u{a0}012345.” 20:16\n", "attic.local:80 012345"),
            ("\u{feff}> 654321 ([2001:db8::1]:7) 20:15 *012345*", "[2001:db8::1]:7 012345"),
        ] {
            assert_eq!(found(text).as_deref(), Some(meant));
        }
        let long = format!("attic:80 012345 {}", "x".repeat(4096));
        for text in ["", "Aa1 Bb2", "attic 012345", "attic:80", "attic:80 12345", "20:15 012345", &long] {
            assert_eq!(found(text), None, "{text}");
        }
    }

    #[test]
    fn a_code_is_six_digits_however_they_are_grouped() {
        assert_eq!(Code::parse(" 012 345 ").unwrap().to_string(), "012345");
        assert_eq!(["12345", "1234567", "+12345", "12345x"].map(Code::parse), [None; 4]);
    }
}
