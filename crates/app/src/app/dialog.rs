//! What the user is shown or asked in a window of its own.

use std::path::PathBuf;

use ttt3d_core::rules::Size;
use ttt3d_core::series::{Identity, PerPlayer, Player, SeriesState};
use ttt3d_core::table::{MatchRules, TableOptions, VisitorId};
use ttt3d_skin::{Package, Source};

use super::action::Destination;
use super::notice::Failure;
use crate::net::Invitation;
use crate::store::{SavedGame, StoredSeries};

#[derive(Debug)]
pub enum Dialog {
    Open {
        folder: Option<PathBuf>,
    },
    /// `file` is the one that the series came from, or was last saved to.
    Save {
        game: Box<SavedGame>,
        folder: Option<PathBuf>,
        file: Option<PathBuf>,
    },
    Options(Box<SeriesState>),
    Gallery(GalleryStart),
    /// Answered with [`SkinInput::Installed`](super::SkinInput::Installed).
    Install(Package),
    Host {
        name: String,
        options: TableOptions,
    },
    Join {
        name: String,
        invitation: Option<Invitation>,
    },
    TableOptions(TableSetup),
    TableRules {
        rules: MatchRules,
        is_network: bool,
    },
    Manual(ManualSection),
    Shortcuts,
    About,
    Question(Question),
    Error(Failure),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ManualSection {
    Rules,
    Table,
    Network,
    Review,
    Puzzles,
    Lessons,
}

impl ManualSection {
    pub fn anchor(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

#[derive(Debug)]
pub struct TableSetup {
    pub options: TableOptions,
    pub may_resize: bool,
    /// Only a local table asks for the names.
    pub names: Option<PerPlayer<String>>,
}

#[derive(Debug)]
pub struct GalleryStart {
    /// Of the board that is shown.
    pub size: Size,
    pub current: Option<Source>,
    pub tried: Option<Package>,
    /// The names of the skins that the user has made the defaults, by size.
    pub defaults: [Option<String>; 3],
}

/// A question holds all that is needed to go ahead, so that nothing waits for the answer.
#[derive(Clone, Debug)]
pub enum Question {
    LeaveTable { cost: LeavingCost, destination: Destination },
    Resign { round: u32, visitor: VisitorId, player: Identity },
    ResignClassic { loser: Player, name: Identity },
    QuitUnsaved,
    ClearHistory,
    DiscardSeries(Box<StoredSeries>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LeavingCost {
    /// Who would lose the game in play.
    pub loser: Option<Identity>,
    pub closes_table: bool,
}
