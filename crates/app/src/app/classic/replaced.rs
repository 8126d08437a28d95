//! The series that was on the board before this one, which Undo brings back.

use std::path::PathBuf;

use ttt3d_core::series::{Options, Rename, SeriesState};

use crate::store::SavedGame;

pub struct Replaced {
    pub game: SavedGame,
    pub file: Option<PathBuf>,
    pub cause: Replacement,
    /// The user's own options before the replacement.
    pub own_options: Options,
    /// How many moves the new series came with.
    pub moves_given: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Replacement {
    New,
    Opened,
    /// The user has chosen another size or other players, and that went into the settings.
    Chosen,
}

impl Replaced {
    /// The offer stands until a person moves in the new series.
    pub fn is_on_offer_in(&self, new_series: &SeriesState) -> bool {
        new_series.last_move_by_person().is_none_or(|index| index < self.moves_given)
    }

    pub fn rename(&mut self, rename: &Rename) {
        self.game.rename(rename);
        self.own_options.rename(rename);
    }
}
