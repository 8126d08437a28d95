//! What the game keeps on disk: saved games, the game in progress, the settings, the history and
//! the puzzles and lessons done.
//!
//! `docs/formats.md` specifies the files.

mod autosave;
mod document;
mod game_id;
pub mod history;
mod json_file;
mod options;
mod progress;
mod saved_game;
mod settings;

pub use autosave::{Autosave, AutosaveSlot, SeriesKey, StoredSeries};
pub use document::{Document, LoadError, StoreError, decode, encode};
pub use game_id::GameId;
pub use json_file::JsonFile;
pub use progress::{FirstTry, Progress, TryResult};
pub use saved_game::{SavedGame, SeatTicket};
pub use settings::{Appearance, GameOption, Setting, Settings, SettingsFile, Switch, WindowSize};

#[cfg(test)]
mod tests;
