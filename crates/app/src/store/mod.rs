//! What the game keeps on disk: saved games, the game in progress, the settings, the history and
//! the puzzles and lessons done.
//!
//! `docs/formats.md` specifies the files.

mod autosave;
mod document;
mod game_id;
pub mod history;
mod json_file;
mod lenient;
mod options;
mod progress;
mod saved_game;
mod settings;

pub use autosave::{Autosave, AutosaveSlot, SeriesKey, StoredSeries};
pub use document::{Document, LoadError, StoreError, decode, decode_leniently, encode};
pub use game_id::GameId;
pub use json_file::JsonFile;
pub use progress::{AllProgress, FirstTry, Progress, ProgressChange, TryResult};
pub use saved_game::{KeptTable, SavedGame, SeatTicket};
pub use settings::{Appearance, GameOption, Setting, Settings, SettingsFile, Switch, WindowSize};

#[cfg(test)]
mod tests;
