//! What tells one game from every other.

use serde::{Deserialize, Serialize};

/// Links a game in progress to its entry in the history, so that it is never entered twice.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameId(String);

impl GameId {
    pub fn random() -> GameId {
        GameId(format!("{:016x}", rand::random::<u64>()))
    }
}
