//! How a host invites, and how a guest finds the invitation in a message.

use std::fmt;

use super::address::{Address, PublicUrl};
use super::secrets::{Code, LinkKey, Password, Secrets};

/// The length is in bytes.
const MAX_INVITATION_LENGTH: usize = 4096;

/// The ways in to a hosted table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hosting {
    /// There is at least one, and the likeliest comes first.
    pub addresses: Vec<Address>,
    pub public_url: Option<PublicUrl>,
    pub secrets: Secrets,
}

impl Hosting {
    /// The key is the link's fragment, which a browser sends to no server.
    pub fn link(&self) -> String {
        let key = self.secrets.key;
        match &self.public_url {
            Some(url) => format!("{url}#{key}"),
            None => format!("http://{}/#{key}", self.addresses[0]),
        }
    }
}

/// All that a guest needs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub address: Address,
    pub password: Password,
}

impl Invitation {
    /// Finds a link, or an address with its port and a code after it, among any other words in any language.
    pub fn find_in(text: &str) -> Option<Invitation> {
        if text.len() > MAX_INVITATION_LENGTH {
            return None;
        }
        let is_punctuation = |c: char| !c.is_alphanumeric() && c != '[';
        let words: Vec<_> = text.split_whitespace().map(|word| word.trim_matches(is_punctuation)).collect();
        let mut last_address = None;
        for (index, word) in words.iter().enumerate() {
            if let Some(invitation) = Invitation::of_link(word) {
                return Some(invitation);
            } else if let Some(address) = address_with_port(word) {
                last_address = Some(address);
            } else if let Some(code) = leading_code(&words[index..])
                && let Some(address) = last_address
            {
                return Some(Invitation { address, password: Password::Code(code) });
            }
        }
        None
    }

    /// A link with `https`, with a path or without a port leads to a web server, which only a browser can talk to.
    fn of_link(word: &str) -> Option<Invitation> {
        let (_, link) = word.split_once("http://")?;
        let (address, key) = link.split_once("/#")?;
        Some(Invitation { address: address_with_port(address)?, password: Password::Key(LinkKey::parse(key)?) })
    }
}

/// [`Invitation::find_in`] reads this again.
impl fmt::Display for Invitation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.password {
            Password::Code(code) => write!(f, "{} {code}", self.address),
            Password::Key(key) => write!(f, "http://{}/#{key}", self.address),
        }
    }
}

/// Reads a code that is one word, or that is written in groups of two or three digits.
fn leading_code(words: &[&str]) -> Option<Code> {
    let in_groups = |count: usize| {
        let groups = words.get(..count)?;
        let are_even = groups.iter().all(|group| group.len() == groups[0].len());
        if are_even { Code::parse(&groups.concat()) } else { None }
    };
    (1..=3).find_map(in_groups)
}

/// Among other words, an address counts only if it is written in full, with its port.
fn address_with_port(word: &str) -> Option<Address> {
    let address = Address::parse(word)?;
    let is_written_in_full = address.to_string() == word;
    // A chat puts the time of day beside a message, which would pass for a host and a port.
    let is_time_of_day = address.host.parse::<u8>().is_ok();
    (is_written_in_full && !is_time_of_day).then_some(address)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found(text: &str) -> Option<String> {
        Invitation::find_in(text).as_ref().map(Invitation::to_string)
    }

    #[test]
    fn an_invitation_is_found_however_a_chat_has_wrapped_it() {
        for (text, meant) in [
            ("Join my table: 192.0.2.7:44464, code 012345", "192.0.2.7:44464 012345"),
            ("[20:15] Ann: “Poď hrať: attic.local:80,\r\nkód\u{a0}012345.” 20:16\n", "attic.local:80 012345"),
            ("\u{feff}> 654321 ([2001:db8::1]:7) 20:15 *012345*", "[2001:db8::1]:7 012345"),
            ("9:41 Tom: attic:80, table 2 code 012 345 see you at 6", "attic:80 012345"),
            ("attic:80 01\u{202f}23\u{202f}45", "attic:80 012345"),
        ] {
            assert_eq!(found(text).as_deref(), Some(meant));
        }
        let long = format!("attic:80 012345 {}", "x".repeat(4096));
        for text in ["", "Aa1 Bb2", "attic 012345", "attic:80", "attic:80 12345", "20:15 012345", &long] {
            assert_eq!(found(text), None, "{text}");
        }
    }

    #[test]
    fn a_link_is_an_invitation_unless_it_leads_through_a_web_server() {
        let addresses = vec![Address::parse("::1").unwrap()];
        let hosting = Hosting { addresses, public_url: None, secrets: Secrets::random() };
        let link = hosting.link();
        assert_eq!(found(&format!("[20:15] Ann: come to <{link}>.")), Some(link.clone()));
        assert_eq!(found(&link[..link.len() - 1]), None);
        for (url, is_direct) in [("http://example.org:81", true), ("example.org:81", false), ("http://a:1/b", false)] {
            let link = Hosting { public_url: PublicUrl::parse(url), ..hosting.clone() }.link();
            assert_eq!(found(&link).is_some(), is_direct, "{link}");
        }
    }
}
