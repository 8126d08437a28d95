//! What the user is shown or asked in a window of its own.

use std::path::PathBuf;

use ttt3d_core::series::{Identity, PerPlayer, Player, SeriesState};
use ttt3d_core::table::{MatchRules, TableOptions, VisitorId};
use ttt3d_skin::{Draft, Look, Source};

use super::action::Destination;
use super::name_clash::NameClash;
use super::notice::Failure;
use super::people::People;
use crate::design::Part;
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
    Options(Box<SeriesState>, People),
    /// It is answered with [`GalleryInput::Open`](super::GalleryInput::Open).
    OpenSkin,
    /// It is answered with [`GalleryInput::Open`](super::GalleryInput::Open).
    OpenSkinFolder,
    /// Shows the user's skin folder in the file manager.
    OwnSkinsFolder,
    /// It is answered with [`GalleryInput::Export`](super::GalleryInput::Export).
    Export(Look),
    /// It starts beside `last`, and is answered with [`DesignerInput::UsePicture`](super::DesignerInput::UsePicture).
    OpenPicture {
        part: Part,
        last: Option<PathBuf>,
    },
    /// The editor saves the draft itself, and then sends [`GalleryInput::Edited`](super::GalleryInput::Edited).
    NodeEditor {
        draft: Box<Draft>,
        origin: Option<Source>,
        /// The origin is in a look of the user's that has a design, so the editor saves a copy.
        is_designed: bool,
    },
    /// Opens the node editor on the work that a log-out or a kill has left unsaved, if there is any.
    UnsavedNodes,
    Host {
        name: String,
        people: People,
        options: TableOptions,
        public_url: String,
    },
    Join {
        name: String,
        people: People,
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
    pub people: People,
}

/// A question holds all that is needed to go ahead, so that nothing waits for the answer.
#[derive(Clone, Debug)]
pub enum Question {
    LeaveTable {
        cost: LeavingCost,
        destination: Destination,
    },
    Resign {
        round: u32,
        visitor: VisitorId,
        player: Identity,
    },
    SendAway {
        visitor: VisitorId,
        name: Identity,
    },
    ResignClassic {
        loser: Player,
        name: Identity,
    },
    QuitUnsaved,
    ClearHistory,
    DiscardSeries(Box<StoredSeries>),
    DiscardDesign,
    /// Saves a design that has got a new name beside the look that it was opened from.
    SaveVariant(Look),
    /// Saves it in that look's place.
    RenameLook(Look),
    RemoveLook(Look),
    MakeDefault(Look),
    /// Installs a package beside the looks that have its names.
    KeepBoth(NameClash),
    /// Installs a package in the place of the user's looks that have its names.
    ReplaceRivals(NameClash),
    /// Installs a package in the place of the user's other version of it.
    Update(NameClash),
}

impl Question {
    /// Gives a second way to go ahead, which is offered along with this one.
    pub fn alternative(&self) -> Option<Question> {
        match self {
            Question::Update(clash) => Some(Question::KeepBoth(clash.clone())),
            Question::KeepBoth(clash) => {
                let may_replace = clash.own_rivals().iter().any(Option::is_some);
                may_replace.then(|| Question::ReplaceRivals(clash.clone()))
            }
            Question::SaveVariant(look) => Some(Question::RenameLook(look.clone())),
            _ => None,
        }
    }

    /// Says whether going ahead loses anything.
    pub fn is_destructive(&self) -> bool {
        !matches!(
            self,
            Question::MakeDefault(_) | Question::KeepBoth(_) | Question::Update(_) | Question::SaveVariant(_)
        )
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LeavingCost {
    /// Who would lose the game in play.
    pub loser: Option<Identity>,
    pub closes_table: bool,
}
