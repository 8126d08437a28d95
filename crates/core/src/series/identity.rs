//! Who plays, and what a name may be.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

use crate::level::Level;

/// The longest name, in characters.
pub const MAX_NAME_LENGTH: usize = 32;

/// Who a player is, in no particular language.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Identity {
    #[serde(rename = "name", deserialize_with = "read_name")]
    Named(String),
    /// A person who gave no name.
    #[serde(rename = "player")]
    Numbered(u16),
    #[serde(rename = "computer")]
    Computer(Level),
}

impl Identity {
    pub fn level(&self) -> Option<Level> {
        match self {
            Identity::Computer(level) => Some(*level),
            Identity::Named(_) | Identity::Numbered(_) => None,
        }
    }
}

fn read_name<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    let name = tidy_name(&String::deserialize(deserializer)?);
    let fits = (1..=MAX_NAME_LENGTH).contains(&name.chars().count());
    if fits { Ok(name) } else { Err(D::Error::custom("a name that is empty or too long")) }
}

/// A name as it can be shown on one line, without stray white space or control characters.
pub fn tidy_name(typed: &str) -> String {
    // These would turn round the rest of any sentence that holds the name.
    let overrides_direction = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let words = typed.split(|c: char| c.is_whitespace() || c.is_control() || overrides_direction(c));
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}
