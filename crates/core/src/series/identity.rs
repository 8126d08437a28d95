//! Who plays, and what a name may be.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

use super::Player;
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

    /// Gives the person in a player's place. An empty name stands for the place's number.
    pub fn of_person(name: &str, player: Player) -> Identity {
        if name.is_empty() { Identity::Numbered(player as u16 + 1) } else { Identity::Named(name.to_owned()) }
    }

    /// Gives the name as a name field holds it, which is empty for somebody who gave none.
    pub fn given_name(&self) -> &str {
        match self {
            Identity::Named(name) => name,
            Identity::Numbered(_) | Identity::Computer(_) => "",
        }
    }

    /// Gives the form in which all spellings of one person's name are equal. Letter case makes no new person.
    pub fn key(&self) -> Identity {
        match self {
            Identity::Named(name) => Identity::Named(name.to_lowercase()),
            Identity::Numbered(_) | Identity::Computer(_) => self.clone(),
        }
    }

    pub fn is_same(&self, other: &Identity) -> bool {
        self == other || self.key() == other.key()
    }
}

/// A person takes another name. If somebody has that name already, the two become one person.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rename {
    pub from: Identity,
    pub to: String,
}

impl Rename {
    pub fn apply(&self, identity: &mut Identity) {
        if identity.is_same(&self.from) {
            *identity = Identity::Named(self.to.clone());
        }
    }

    /// Changes the name in a player's place, if it is this person's.
    pub fn apply_to_name(&self, name: &mut String, player: Player) {
        if Identity::of_person(name, player).is_same(&self.from) {
            name.clone_from(&self.to);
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
