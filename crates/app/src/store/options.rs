//! The stored form of the game options, shared by saved games and settings.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};
use ttt3d_core::level::{Level, Strength};
use ttt3d_core::series::{MAX_NAME_LENGTH, Opponent, Options, PerPlayer, Player, tidy_name};

#[derive(Serialize, Deserialize)]
#[serde(remote = "Options")]
pub struct StoredOptions {
    opponent: Opponent,
    level: Level,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    matched: Option<Strength>,
    starter: Player,
    absolute_order: bool,
    #[serde(deserialize_with = "read_names")]
    names: PerPlayer<String>,
}

pub fn read_names<'de, D: Deserializer<'de>>(deserializer: D) -> Result<PerPlayer<String>, D::Error> {
    let written = PerPlayer::<String>::deserialize(deserializer)?;
    let names = PerPlayer::from_fn(|player| tidy_name(&written[player]));
    if Player::BOTH.iter().any(|&player| names[player].chars().count() > MAX_NAME_LENGTH) {
        return Err(D::Error::custom("name too long"));
    }
    Ok(names)
}
