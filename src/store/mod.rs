//! What the game keeps on disk: saved games, the game in progress and the settings.
//!
//! `docs/formats.md` specifies the files.

mod autosave;
mod document;
mod options;
mod saved_game;
mod settings;

pub use autosave::Autosave;
pub use document::{LoadError, Trouble};
pub use saved_game::SavedGame;
pub use settings::{Settings, SettingsFile, WindowSize};

#[cfg(test)]
mod tests;
