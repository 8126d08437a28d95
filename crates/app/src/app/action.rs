//! The commands behind the menus, and the places that they lead to.

use std::path::PathBuf;

use strum::EnumIter;
use ttt3d_core::rules::Game;
use ttt3d_engine::coach::lesson::Topic;

use super::collections::Collection;
use crate::net::Invitation;
use crate::store::{SavedGame, StoredSeries};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter)]
pub enum Action {
    New,
    Open,
    Save,
    Copy,
    Paste,
    Undo,
    Redo,
    Hint,
    TellTime,
    Review,
    Explore,
    Puzzles,
    History,
    Table,
    Host,
    Join,
    Quit,
    GameOptions,
    ChangeSkin,
    Help,
    Lessons,
    Shortcuts,
    About,
}

/// Where the user is going, when that means leaving the mode that is shown.
#[derive(Clone, Debug)]
pub enum Destination {
    Classic,
    NewSeries,
    Puzzles(Collection),
    Lessons(Topic),
    /// The table at one screen, with the game that was left there, if there is one.
    LocalTable,
    NewLocalTable,
    HostDialog,
    JoinDialog(Option<Invitation>),
    File(PathBuf, Box<SavedGame>),
    Pasted(Game),
    Series(Box<StoredSeries>),
    Quit,
}

impl Destination {
    pub(super) fn is_table(&self) -> bool {
        match self {
            Destination::LocalTable | Destination::NewLocalTable => true,
            Destination::HostDialog | Destination::JoinDialog(_) => true,
            Destination::Series(stored) => stored.game.table.is_some(),
            _ => false,
        }
    }
}
