//! The folders that the program reads and writes.

use std::path::PathBuf;

use ttt3d_skin::Library;

#[derive(Clone, Debug)]
pub struct Dirs {
    pub settings: PathBuf,
    pub autosave: PathBuf,
    /// The folder of the history, and of the puzzles solved.
    pub data: PathBuf,
    /// The folder of the sounds.
    pub cache: PathBuf,
    /// The manual is written here, since a sandboxed browser reads no hidden folder.
    pub downloads: PathBuf,
    /// The user's own folder comes first.
    pub skins: Vec<PathBuf>,
    /// The skin folder that the bundled skins were installed into.
    pub installed_skins: Option<PathBuf>,
}

impl Dirs {
    pub fn library(&self) -> Library {
        Library::new(self.skins.clone())
    }
}
