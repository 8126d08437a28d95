//! A series in a file.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::document::{self, Document, LoadError};
use super::options::StoredOptions;
use crate::files::{self, Durability, FileError};
use crate::rules::{Game, Size};
use crate::series::{Options, PerPlayer, Player, Score, SeriesState};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    pub record: SeriesState,
    /// The name or path of the skin that it was played on.
    pub skin: String,
}

#[derive(Serialize, Deserialize)]
struct Fields {
    size: Size,
    skin: String,
    #[serde(with = "StoredOptions")]
    options: Options,
    score: StoredScore,
    started_by: Player,
    next_starter: Player,
    moves: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    assisted: bool,
}

/// The score as the window shows it, with a finished game counted.
#[derive(Serialize, Deserialize)]
struct StoredScore {
    player1: u32,
    player2: u32,
    draws: u32,
}

impl Document for Fields {
    const FORMAT: &str = "ttt3d-game";
    const VERSION: u64 = 1;
}

impl SavedGame {
    pub fn read(path: &Path) -> Result<SavedGame, LoadError> {
        SavedGame::decode(&document::read(path)?)
    }

    pub fn decode(bytes: &[u8]) -> Result<SavedGame, LoadError> {
        let fields: Fields = document::decode(bytes)?;
        let StoredScore { player1, player2, draws } = fields.score;
        let shown = Score { wins: PerPlayer { player1, player2 }, draws };
        let mut record = SeriesState {
            options: fields.options,
            game: Game::from_notation(fields.size, &fields.moves)?,
            started_by: fields.started_by,
            next_starter: fields.next_starter,
            earlier_score: shown,
            assisted: fields.assisted,
        };
        record.earlier_score = shown.without(record.result()).ok_or(LoadError::ScoreMismatch)?;
        Ok(SavedGame { record, skin: fields.skin })
    }

    pub fn write(&self, path: &Path) -> Result<(), FileError> {
        files::write_atomically(path, &self.encode(), Durability::PowerCut)
    }

    pub fn encode(&self) -> Vec<u8> {
        let record = &self.record;
        let Score { wins: PerPlayer { player1, player2 }, draws } = record.score();
        document::encode(&Fields {
            size: record.size(),
            skin: self.skin.clone(),
            options: record.options.clone(),
            score: StoredScore { player1, player2, draws },
            started_by: record.started_by,
            next_starter: record.next_starter,
            moves: record.game.notation(),
            assisted: record.assisted,
        })
    }
}
