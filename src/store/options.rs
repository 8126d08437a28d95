//! The stored form of the game options, shared by saved games and settings.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::rules::Level;
use crate::series::{MAX_NAME_LENGTH, Opponent, Options, PerPlayer, Player, tidy_name};

#[derive(Serialize, Deserialize)]
#[serde(remote = "Options")]
pub struct StoredOptions {
    opponent: Opponent,
    #[serde(serialize_with = "write_level", deserialize_with = "read_level")]
    level: Level,
    starter: Player,
    absolute_order: bool,
    #[serde(deserialize_with = "read_names")]
    names: PerPlayer<String>,
}

fn write_level<S: Serializer>(level: &Level, serializer: S) -> Result<S::Ok, S::Error> {
    level.number().serialize(serializer)
}

fn read_level<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Level, D::Error> {
    Level::from_number(usize::deserialize(deserializer)?).ok_or_else(|| D::Error::custom("no such level"))
}

fn read_names<'de, D: Deserializer<'de>>(deserializer: D) -> Result<PerPlayer<String>, D::Error> {
    let written = PerPlayer::<String>::deserialize(deserializer)?;
    let names = PerPlayer::from_fn(|player| tidy_name(&written[player]));
    if Player::BOTH.iter().any(|&player| names[player].chars().count() > MAX_NAME_LENGTH) {
        return Err(D::Error::custom("name too long"));
    }
    Ok(names)
}
