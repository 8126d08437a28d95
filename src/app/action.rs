//! The commands behind the menus.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    New,
    Open,
    Save,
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
    pub const ALL: [Action; 19] = {
        use Action::*;
        [
            New,
            Open,
            Save,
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
