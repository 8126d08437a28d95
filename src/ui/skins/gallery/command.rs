//! The gallery's buttons.

use ttt3d_skin::Origin;

use super::listing::Listing;
use crate::i18n::tr;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Command {
    New,
    OpenFile,
    Install,
    Edit,
    Export,
    Remove,
    EditNodes,
    MakeDefault,
    RestoreDefault,
    OpenFolder,
    ShowOwnFolder,
}

impl Command {
    pub const ABOVE_TILES: &[Command] = &[Command::New, Command::OpenFile];
    pub const BY_PREVIEW: &[Command] = &[Command::Install, Command::Edit, Command::Export, Command::Remove];
    pub const IN_MENU: &[Command] = {
        use Command::*;
        &[EditNodes, MakeDefault, RestoreDefault, OpenFolder, ShowOwnFolder]
    };

    pub fn label(self) -> String {
        match self {
            Command::New => tr!("_New skin…"),
            Command::OpenFile => tr!("Open _file…"),
            Command::Install => tr!("_Install"),
            Command::Edit => tr!("_Edit…"),
            Command::Export => tr!("E_xport…"),
            Command::Remove => tr!("_Remove"),
            Command::EditNodes => tr!("Open in the node editor…"),
            Command::MakeDefault => tr!("Make this the default…"),
            Command::RestoreDefault => tr!("Restore the game’s default"),
            Command::OpenFolder => tr!("Open a folder of skins…"),
            Command::ShowOwnFolder => tr!("Show my skins folder"),
        }
    }

    /// Whether its button is there while this look is selected. `defaults` are the user's choices.
    pub fn suits(self, listing: &Listing, defaults: &[Option<String>; 3]) -> bool {
        let (origin, has_size) = (listing.look.origin(), !listing.look.sizes().is_empty());
        match self {
            Command::New | Command::OpenFile | Command::Edit | Command::OpenFolder | Command::ShowOwnFolder => true,
            Command::Install => origin == Origin::Outside && has_size,
            Command::Export => has_size,
            Command::Remove => origin == Origin::User,
            Command::EditNodes => listing.is_designed,
            Command::MakeDefault => origin != Origin::Outside && has_size && !listing.is_default(defaults),
            Command::RestoreDefault => defaults.iter().any(Option::is_some),
        }
    }

    /// Whether it is of any use while the skin in the preview is broken.
    pub fn takes_broken(self) -> bool {
        !matches!(self, Command::Install | Command::Export | Command::MakeDefault)
    }
}
