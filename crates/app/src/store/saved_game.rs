//! A series in a file.

use std::path::Path;

use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;
use ttt3d_core::level::{Difficulty, Level, Strength};
use ttt3d_core::rules::{Game, PerSide, Size, Variations};
use ttt3d_core::series::{Forfeit, GameOrigin, Options, PerPlayer, Player, Rename, Score, SeriesState};
use ttt3d_core::table::TableState;
use ttt3d_files::{self as files, Durability, FileError};

use super::GameId;
use super::document::{self, Document, LoadError};
use super::options::StoredOptions;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    pub series: SeriesState,
    /// The name or path of the skin that it was played on.
    pub skin: String,
    /// Only an autosave has an id, and only until the game on the board is in the history.
    pub id: Option<GameId>,
    /// Only a guest's autosave has this, and only while the host may still have a result to give.
    pub ticket: Option<SeatTicket>,
    /// Only the autosave of a table at one screen has this.
    pub table: Option<KeptTable>,
}

/// What a table at one screen goes on from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeptTable {
    pub state: TableState,
    pub clocks_ms: Option<PerSide<u32>>,
}

/// What leads a guest back to their seat at a network table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatTicket {
    pub address: String,
    pub token: String,
    pub name: String,
    pub round: u32,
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
    #[serde(default, skip_serializing_if = "Option::is_none")]
    forfeit: Option<Forfeit>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    lowest_level: Option<Level>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    lowest_matched: Option<Strength>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    id: Option<GameId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    ticket: Option<SeatTicket>,
    #[serde(default, skip_serializing_if = "is_played")]
    origin: GameOrigin,
    #[serde(default, deserialize_with = "read_table", skip_serializing_if = "Option::is_none")]
    table: Option<KeptTable>,
    #[serde(default, skip_serializing_if = "Value::is_null")]
    variations: Value,
}

/// A variation that is not understood costs only itself.
fn read_variations(size: Size, list: &Value) -> Variations {
    let notations = list.as_array().into_iter().flatten().filter_map(Value::as_str);
    notations
        .filter_map(|moves| Game::from_notation(size, moves).ok())
        .filter(|game| !game.moves().is_empty())
        .collect()
}

fn write_variations(variations: &Variations) -> Value {
    if variations.is_empty() { Value::Null } else { variations.all().iter().map(Game::notation).collect() }
}

fn is_played(origin: &GameOrigin) -> bool {
    *origin == GameOrigin::Played
}

/// Without a table that is understood, the game goes on in the classic window.
fn read_table<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<KeptTable>, D::Error> {
    let table = KeptTable::deserialize(Value::deserialize(deserializer)?);
    Ok(table.ok().filter(|table| table.state.is_possible() && table.state.round.is_some()))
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
    pub fn new(series: SeriesState, skin: String) -> SavedGame {
        SavedGame { series, skin, id: None, ticket: None, table: None }
    }

    /// A game without a move is kept only for the way back to its seat.
    pub fn is_worth_keeping(&self) -> bool {
        !self.series.is_blank() || self.ticket.is_some()
    }

    pub fn rename(&mut self, rename: &Rename) {
        self.series.options.rename(rename);
        if let Some(table) = &mut self.table {
            table.state.rename(rename);
        }
    }

    pub fn read(path: &Path) -> Result<SavedGame, LoadError> {
        SavedGame::decode(&document::read(path)?)
    }

    pub fn decode(bytes: &[u8]) -> Result<SavedGame, LoadError> {
        let text = files::decode_text(bytes);
        let game = SavedGame::from_fields(document::from_text(&text)?)?;
        // A file from elsewhere must not make the game call an address of its choosing.
        Ok(SavedGame { ticket: None, table: None, ..game })
    }

    pub(super) fn read_autosave(path: &Path) -> Result<SavedGame, LoadError> {
        let bytes = document::read(path)?;
        SavedGame::from_fields(document::decode(&bytes)?)
    }

    fn from_fields(fields: Fields) -> Result<SavedGame, LoadError> {
        let StoredScore { player1, player2, draws } = fields.score;
        let shown = Score { wins: PerPlayer { player1, player2 }, draws };
        let mut series = SeriesState {
            options: fields.options,
            game: Game::from_notation(fields.size, &fields.moves)?,
            started_by: fields.started_by,
            next_starter: fields.next_starter,
            earlier_score: shown,
            assisted: fields.assisted,
            origin: fields.origin,
            forfeit: fields.forfeit,
            variations: read_variations(fields.size, &fields.variations),
            lowest_difficulty: fields.lowest_level.map(|level| Difficulty::from_parts(level, fields.lowest_matched)),
        };
        if !series.record().is_possible() {
            return Err(LoadError::LateForfeit);
        }
        series.earlier_score = shown.without(series.result()).ok_or(LoadError::ScoreMismatch)?;
        Ok(SavedGame { series, skin: fields.skin, id: fields.id, ticket: fields.ticket, table: fields.table })
    }

    pub fn write(&self, path: &Path) -> Result<(), FileError> {
        files::write_atomically(path, &self.encode(), Durability::PowerCut)
    }

    pub fn encode(&self) -> Vec<u8> {
        let series = &self.series;
        let Score { wins: PerPlayer { player1, player2 }, draws } = series.score();
        document::encode(&Fields {
            size: series.size(),
            skin: self.skin.clone(),
            options: series.options.clone(),
            score: StoredScore { player1, player2, draws },
            started_by: series.started_by,
            next_starter: series.next_starter,
            moves: series.game.notation(),
            assisted: series.assisted,
            forfeit: series.forfeit,
            lowest_level: series.lowest_difficulty.map(Difficulty::level),
            lowest_matched: series.lowest_difficulty.and_then(Difficulty::matched),
            id: self.id.clone(),
            ticket: self.ticket.clone(),
            origin: series.origin,
            table: self.table.clone(),
            variations: write_variations(&series.variations),
        })
    }
}
