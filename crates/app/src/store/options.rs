//! The stored form of the game options, shared by saved games and settings.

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
    let names = PerPlayer::<StoredName>::deserialize(deserializer)?;
    Ok(PerPlayer::from_fn(|player| names[player].0.clone()))
}

#[derive(Deserialize)]
#[serde(try_from = "String")]
struct StoredName(String);

impl TryFrom<String> for StoredName {
    type Error = &'static str;

    fn try_from(written: String) -> Result<StoredName, Self::Error> {
        let name = tidy_name(&written);
        if name.chars().count() > MAX_NAME_LENGTH { Err("name too long") } else { Ok(StoredName(name)) }
    }
}
