//! The gallery's buttons.

use super::tile::Tile;
use crate::i18n::tr;
use crate::skin::Library;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Command {
    New,
    OpenFile,
    OpenFolder,
    Edit,
    Install,
    Export,
    Remove,
}

impl Command {
    pub const ALL: [Command; 7] = {
        use Command::*;
        [New, OpenFile, OpenFolder, Edit, Install, Export, Remove]
    };

    pub fn label(self) -> String {
        match self {
            Command::New => tr!("_New skin…"),
            Command::OpenFile => tr!("Open _file…"),
            Command::OpenFolder => tr!("_My folder"),
            Command::Edit => tr!("_Edit…"),
            Command::Install => tr!("_Install"),
            Command::Export => tr!("E_xport…"),
            Command::Remove => tr!("_Remove"),
        }
    }

    pub fn needs_a_skin(self) -> bool {
        !matches!(self, Command::New | Command::OpenFile | Command::OpenFolder)
    }

    pub fn suits(self, tile: &Tile, library: &Library) -> bool {
        match self {
            Command::New | Command::OpenFile | Command::OpenFolder => true,
            Command::Edit | Command::Export => !tile.is_broken(),
            Command::Install => !tile.is_broken() && !library.sources().contains(&tile.source),
            Command::Remove => library.owns(&tile.source),
        }
    }
}
