//! What lets a guest in: six digits that can be typed, or the long key in a link.

use std::fmt;

const CODE_LENGTH: usize = 6;
/// A key has 128 bits, written as hexadecimal digits.
const KEY_LENGTH: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Code(u32);

impl Code {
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LinkKey(u128);

impl LinkKey {
    pub fn parse(text: &str) -> Option<LinkKey> {
        if text.len() != KEY_LENGTH || !text.bytes().all(|byte| byte.is_ascii_hexdigit()) {
            return None;
        }
        u128::from_str_radix(text, 16).ok().map(LinkKey)
    }
}

impl fmt::Display for LinkKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:0KEY_LENGTH$x}", self.0)
    }
}

/// A host has both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Secrets {
    pub code: Code,
    pub key: LinkKey,
}

impl Secrets {
    pub fn random() -> Secrets {
        let code = Code(rand::random_range(0..10_u32.pow(CODE_LENGTH as u32)));
        Secrets { code, key: LinkKey(rand::random()) }
    }
}

/// A guest needs only one of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Password {
    Code(Code),
    Key(LinkKey),
}

impl Password {
    pub fn parse(typed: &str) -> Option<Password> {
        let key = LinkKey::parse(typed.trim()).map(Password::Key);
        key.or(Code::parse(typed).map(Password::Code))
    }
}

impl fmt::Display for Password {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Password::Code(code) => code.fmt(f),
            Password::Key(key) => key.fmt(f),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_six_digits_however_they_are_grouped() {
        assert_eq!(Code::parse(" 012 345 ").unwrap().to_string(), "012345");
        assert_eq!(["12345", "1234567", "+12345", "12345x"].map(Code::parse), [None; 4]);
    }
}
