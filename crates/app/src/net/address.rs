//! What a person types to reach a table.

use std::fmt;
use std::net::{Ipv6Addr, SocketAddr};

use super::NetError;

pub const DEFAULT_PORT: u16 = 44464;
const MAX_HOST_NAME_LENGTH: usize = 253;
const CODE_LENGTH: usize = 6;
/// In bytes.
const MAX_INVITATION_LENGTH: usize = 4096;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    pub host: String,
    pub port: u16,
}

impl Address {
    /// Takes a host name, an IPv4 or an IPv6 address, each with or without a port.
    pub fn parse(typed: &str) -> Option<Address> {
        let typed = typed.trim();
        let is_ipv6 = |text: &str| text.split('%').next().is_some_and(|ip| ip.parse::<Ipv6Addr>().is_ok());
        let (host, port) = match typed.strip_prefix('[') {
            Some(rest) => rest.split_once(']').filter(|(host, _)| is_ipv6(host))?,
            None if is_ipv6(typed) => (typed, ""),
            None => typed.split_at(typed.find(':').unwrap_or(typed.len())),
        };
        let port = if port.is_empty() { DEFAULT_PORT } else { port.strip_prefix(':')?.parse().ok()? };
        let is_plain = host.chars().all(|c| c.is_alphanumeric() || ".-_:%".contains(c));
        (is_plain && (1..=MAX_HOST_NAME_LENGTH).contains(&host.len())).then(|| Address { host: host.to_owned(), port })
    }

    pub(super) async fn resolve(&self) -> Result<Vec<SocketAddr>, NetError> {
        let found = async_net::resolve((self.host.as_str(), self.port)).await;
        found.ok().filter(|found| !found.is_empty()).ok_or(NetError::UnknownHost)
    }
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
        let is_code = digits.len() == CODE_LENGTH && digits.bytes().all(|byte| byte.is_ascii_digit());
        digits.parse().ok().filter(|_| is_code).map(Code)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:01$}", self.0, CODE_LENGTH)
    }
}

/// All that a guest needs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub address: Address,
    pub code: Code,
}

impl Invitation {
    /// An address with its port, and a code after it, among any other words in any language.
    pub fn find_in(text: &str) -> Option<Invitation> {
        let is_punctuation = |c: char| !c.is_alphanumeric() && c != '[';
        let words = Some(text).filter(|text| text.len() <= MAX_INVITATION_LENGTH)?.split_whitespace();
        let mut address = None;
        for word in words.map(|word| word.trim_matches(is_punctuation)) {
            if let Some((address, code)) = address.clone().zip(Code::parse(word)) {
                return Some(Invitation { address, code });
            }
            // A chat puts the time of day beside a message, which would pass for a host and a port.
            let is_meant = |it: &Address| it.to_string() == word && it.host.parse::<u8>().is_err();
            address = Address::parse(word).filter(is_meant).or(address);
        }
        None
    }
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
        let found = |text: &str| Invitation::find_in(text).map(|it| format!("{} {}", it.address, it.code));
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
