//! What tells one game from every other.

use serde::{Deserialize, Serialize};
use ttt3d_core::rules::Side;
use ttt3d_core::series::GameRecord;

/// Links a game in progress to its entry in the history, so that it is never entered twice.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct GameId(String);

impl GameId {
    pub fn random() -> GameId {
        GameId(format!("{:016x}", rand::random::<u64>()))
    }

    /// A game from a file or a paste has the same id however often the same people take it up.
    pub fn of_import(record: &GameRecord) -> GameId {
        let people = record.players.map(|player| player.key().given_name().to_owned());
        GameId(format!("{}/{}/{}", people[Side::First], people[Side::Second], record.game.to_text()))
    }
}
