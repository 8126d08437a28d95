//! What the game remembers from one run to the next.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::document::Document;
use super::json_file::{JsonFile, Persistent};
use super::options::{StoredOptions, read_names};
use crate::series::{Options, PerPlayer};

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
    /// Those that the user has set, by [`Switch::key`].
    pub switches: BTreeMap<String, bool>,
    /// The people who share this screen at the table.
    #[serde(deserialize_with = "read_names")]
    pub table_names: PerPlayer<String>,
    /// The name last given at a network table.
    pub network_name: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WindowSize {
    pub width: u16,
    pub height: u16,
    pub maximized: bool,
}

/// A setting that is on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    Cube,
    CubeAtTable,
    OpenLines,
    Threats,
    CellNames,
    MoveNumbers,
    MoveList,
    Sounds,
    LessonsOffered,
}

impl Switch {
    pub const IN_MENUS: [Switch; 7] = {
        use Switch::*;
        [Cube, OpenLines, Threats, CellNames, MoveNumbers, MoveList, Sounds]
    };

    pub fn key(self) -> &'static str {
        match self {
            Switch::Cube => "cube",
            Switch::CubeAtTable => "cube_at_table",
            Switch::OpenLines => "open_lines",
            Switch::Threats => "threats",
            Switch::CellNames => "cell_names",
            Switch::MoveNumbers => "move_numbers",
            Switch::MoveList => "move_list",
            Switch::Sounds => "sounds",
            Switch::LessonsOffered => "lessons_offered",
        }
    }
}

impl Settings {
    pub fn is_on(&self, switch: Switch) -> bool {
        self.switches
            .get(switch.key())
            .copied()
            .unwrap_or(matches!(switch, Switch::CubeAtTable | Switch::OpenLines | Switch::Sounds))
    }

    pub fn set(&mut self, switch: Switch, on: bool) {
        self.switches.insert(switch.key().to_owned(), on);
    }
}

impl Document for Settings {
    const FORMAT: &str = "ttt3d-settings";
    const VERSION: u64 = 1;
}

impl Persistent for Settings {
    const FILE_NAME: &str = "settings.json";
}

pub type SettingsFile = JsonFile<Settings>;
