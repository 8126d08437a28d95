//! The commands behind the menus.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

impl Action {
    pub const ALL: [Action; 21] = {
        use Action::*;
        [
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
        ]
    };
}
