//! The gallery's buttons.

use ttt3d_skin::Origin;

use super::listing::Listing;
use crate::i18n::tr;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum GalleryCommand {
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

impl GalleryCommand {
    pub const ABOVE_TILES: &[GalleryCommand] = &[GalleryCommand::New, GalleryCommand::OpenFile];
    pub const BY_PREVIEW: &[GalleryCommand] =
        &[GalleryCommand::Install, GalleryCommand::Edit, GalleryCommand::Export, GalleryCommand::Remove];
    pub const IN_MENU: &[GalleryCommand] = {
        use GalleryCommand::*;
        &[EditNodes, MakeDefault, RestoreDefault, OpenFolder, ShowOwnFolder]
    };

    pub fn label(self) -> String {
        match self {
            GalleryCommand::New => tr!("_New skin…"),
            GalleryCommand::OpenFile => tr!("Open _file…"),
            GalleryCommand::Install => tr!("_Install"),
            GalleryCommand::Edit => tr!("_Edit…"),
            GalleryCommand::Export => tr!("E_xport…"),
            GalleryCommand::Remove => tr!("_Remove"),
            GalleryCommand::EditNodes => tr!("Open in the node editor…"),
            GalleryCommand::MakeDefault => tr!("Make this the default…"),
            GalleryCommand::RestoreDefault => tr!("Restore the game’s default"),
            GalleryCommand::OpenFolder => tr!("Open a folder of skins…"),
            GalleryCommand::ShowOwnFolder => tr!("Show my skins folder"),
        }
    }

    /// Whether its button is there while this look is selected. `defaults` are the user's choices.
    pub fn suits(self, listing: &Listing, defaults: &[Option<String>; 3]) -> bool {
        let (origin, has_size) = (listing.look.origin(), !listing.look.sizes().is_empty());
        match self {
            GalleryCommand::New
            | GalleryCommand::OpenFile
            | GalleryCommand::Edit
            | GalleryCommand::OpenFolder
            | GalleryCommand::ShowOwnFolder => true,
            GalleryCommand::Install => origin == Origin::Outside && has_size,
            GalleryCommand::Export => has_size,
            GalleryCommand::Remove => origin == Origin::User,
            GalleryCommand::EditNodes => listing.is_designed,
            GalleryCommand::MakeDefault => origin != Origin::Outside && has_size && !listing.is_default(defaults),
            GalleryCommand::RestoreDefault => defaults.iter().any(Option::is_some),
        }
    }

    /// Whether it is of any use while the skin in the preview is broken.
    pub fn takes_broken(self) -> bool {
        !matches!(self, GalleryCommand::Install | GalleryCommand::Export | GalleryCommand::MakeDefault)
    }
}
