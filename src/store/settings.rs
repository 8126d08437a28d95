//! What the game remembers from one run to the next.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::document::{self, Document, LoadError, Trouble};
use super::options::StoredOptions;
use crate::files::{self, Survive};
use crate::series::Options;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    #[serde(with = "StoredOptions")]
    pub options: Options,
    /// A skin's name or path.
    pub skin: Option<String>,
    /// Where that skin was last found, so that its loss can be reported.
    pub skin_file: Option<String>,
    /// A language code; without one, the system's language is used.
    pub language: Option<String>,
    pub window: Option<WindowSize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WindowSize {
    pub width: u16,
    pub height: u16,
    pub maximized: bool,
}

impl Document for Settings {
    const FORMAT: &str = "ttt3d-settings";
    const VERSION: u64 = 1;
}

pub struct SettingsFile {
    path: PathBuf,
}

impl SettingsFile {
    pub fn in_folder(folder: &Path) -> SettingsFile {
        SettingsFile { path: folder.join("settings.json") }
    }

    /// Reads the settings and touches nothing. A missing file gives the defaults.
    pub fn peek(&self) -> Result<Settings, LoadError> {
        match document::read(&self.path) {
            Err(LoadError::File(error)) if error.is_missing() => Ok(Settings::default()),
            result => result,
        }
    }

    /// Like [`SettingsFile::peek`], and sets a damaged file aside.
    pub fn load(&self) -> Result<Settings, Trouble> {
        self.peek().map_err(|error| Trouble::rescue(&self.path, error))
    }

    /// Changes the file as it is now, so that what another window wrote is kept.
    pub fn update(&self, change: impl FnOnce(&mut Settings)) -> Vec<Trouble> {
        let (before, mut troubles) = match self.load() {
            Ok(settings) => (settings, Vec::new()),
            Err(trouble @ Trouble::SetAside { .. }) => (Settings::default(), vec![trouble]),
            Err(trouble) => return vec![trouble],
        };
        let mut settings = before.clone();
        change(&mut settings);
        if settings != before
            && let Err(error) = files::write_with_folders(&self.path, &document::encode(&settings), Survive::PowerCut)
        {
            troubles.push(Trouble::NotWritten { path: self.path.clone(), error });
        }
        troubles
    }
}
