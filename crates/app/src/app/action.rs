//! The commands behind the menus.

use strum::EnumIter;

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
    Review,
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

impl Action {}
