//! Where a table is reached.

use std::fmt;
use std::net::{Ipv6Addr, SocketAddr};

use hyper::Uri;

use super::error::NetError;

pub const DEFAULT_PORT: u16 = 44464;
const MAX_HOST_NAME_LENGTH: usize = 253;
/// A longer link would make a QR code too fine for a phone to read from the panel.
const MAX_URL_LENGTH: usize = 200;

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

/// Where a proxy or a tunnel shows a table to the outside. It ends with a slash.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PublicUrl(Uri);

impl PublicUrl {
    /// Takes a web address without a query, a fragment or a user. Where it names no scheme, that is `https`.
    pub fn parse(typed: &str) -> Option<PublicUrl> {
        let typed = typed.trim();
        if typed.len() > MAX_URL_LENGTH || typed.contains(['?', '#', '@']) {
            return None;
        }
        let (scheme, rest) = typed.split_once("://").unwrap_or(("https", typed));
        let uri: Uri = format!("{scheme}://{}/", rest.trim_end_matches('/')).parse().ok()?;
        let is_web = matches!(uri.scheme_str(), Some("http" | "https"));
        let has_sound_authority = Address::parse(uri.authority()?.as_str()).is_some();
        (is_web && has_sound_authority).then_some(PublicUrl(uri))
    }

    pub(super) fn path(&self) -> &str {
        self.0.path()
    }
}

impl fmt::Display for PublicUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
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
    fn a_public_address_is_a_web_address_that_ends_with_a_slash() {
        for (typed, meant) in [
            (" example.org ", "https://example.org/"),
            ("HTTPS://example.org/games/cube", "https://example.org/games/cube/"),
            ("http://[2001:db8::1]:8080/", "http://[2001:db8::1]:8080/"),
        ] {
            assert_eq!(PublicUrl::parse(typed).unwrap().to_string(), meant);
        }
        let long = format!("example.org/{}", "x".repeat(200));
        for typed in ["", "ftp://a", "a b", "https://", "a:port", "a/?b", "a/#b", "user@a", &long] {
            assert_eq!(PublicUrl::parse(typed), None, "{typed}");
        }
    }
}
