//! What the game remembers from one run to the next.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoEnumIterator};
use ttt3d_core::level::Difficulty;
use ttt3d_core::rules::Size;
use ttt3d_core::series::{MAX_NAME_LENGTH, Opponent, Options, PerPlayer, Player, Rename, Seat, tidy_name};
use ttt3d_core::table::TableOptions;

use super::document::Document;
use super::json_file::{JsonFile, Persistent};
use super::options::{StoredOptions, read_names};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    #[serde(with = "StoredOptions")]
    pub options: Options,
    /// A skin's name or path.
    pub skin: Option<String>,
    /// Where that skin was last found, so that its loss can be reported.
    pub skin_file: Option<String>,
    /// The skin that the user picked, whose look every size takes. Without one, the board follows the style.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub look: Option<String>,
    /// The skins that the user has made the defaults, by the length of their size's edge.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub default_skins: BTreeMap<String, String>,
    pub appearance: Appearance,
    /// A language code; without one, the system's language is used.
    pub language: Option<String>,
    pub window: Option<WindowSize>,
    /// The switches that the user has set, by [`Switch::key`].
    pub switches: BTreeMap<String, bool>,
    /// The people who share this screen at the table.
    #[serde(deserialize_with = "read_names")]
    pub table_names: PerPlayer<String>,
    /// The name last given at a network table.
    pub network_name: Option<String>,
    /// The table's options as they were last chosen.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub table: Option<TableOptions>,
    /// The invitation to the network table that was last joined.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub last_table: Option<String>,
    /// The public address that was last given for hosting.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub public_url: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WindowSize {
    pub width: u16,
    pub height: u16,
    pub maximized: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, EnumIter)]
#[serde(rename_all = "lowercase")]
pub enum Appearance {
    Light,
    Dark,
    #[default]
    System,
}

impl Appearance {
    /// Gives `None` where that is left to the desktop.
    pub fn wants_dark(self) -> Option<bool> {
        match self {
            Appearance::Light => Some(false),
            Appearance::Dark => Some(true),
            Appearance::System => None,
        }
    }
}

/// A setting that is on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter)]
pub enum Switch {
    Cube,
    CubeAtTable,
    OpenLines,
    Threats,
    CellNames,
    MoveNumbers,
    MoveList,
    /// The card that suggests what to do next.
    NextStep,
    Sounds,
    /// A first click chooses a cell, and a second plays it.
    ConfirmMoves,
    SpreadLayers,
}

impl Switch {
    /// Lists the switches that have an item of their own in the menus.
    pub fn in_menus() -> impl Iterator<Item = Switch> {
        Switch::iter().filter(|switch| !matches!(switch, Switch::CubeAtTable | Switch::SpreadLayers))
    }

    fn is_on_by_default(self) -> bool {
        matches!(self, Switch::CubeAtTable | Switch::OpenLines | Switch::NextStep | Switch::Sounds)
    }

    pub fn key(self) -> &'static str {
        match self {
            Switch::Cube => "cube",
            Switch::CubeAtTable => "cube_at_table",
            Switch::OpenLines => "open_lines",
            Switch::Threats => "threats",
            Switch::CellNames => "cell_names",
            Switch::MoveNumbers => "move_numbers",
            Switch::MoveList => "move_list",
            Switch::NextStep => "next_step",
            Switch::Sounds => "sounds",
            Switch::ConfirmMoves => "confirm_moves",
            Switch::SpreadLayers => "spread_layers",
        }
    }
}

impl Settings {
    /// Gives `None` if the user has left the switch alone.
    pub fn choice(&self, switch: Switch) -> Option<bool> {
        self.switches.get(switch.key()).copied()
    }

    pub fn is_on(&self, switch: Switch) -> bool {
        self.choice(switch).unwrap_or(switch.is_on_by_default())
    }

    /// The two people at a local table, by whatever names they have given anywhere.
    pub fn names_at_table(&self) -> PerPlayer<String> {
        PerPlayer::from_fn(|player| {
            let mut names = vec![&self.table_names[player]];
            if self.is_person(player) {
                names.push(&self.options.names[player]);
            }
            if player == Player::One {
                names.extend(&self.network_name);
            }
            names.into_iter().find(|name| !name.is_empty()).cloned().unwrap_or_default()
        })
    }

    /// The user at a network table, by whatever name they have given anywhere.
    pub fn name_on_network(&self) -> String {
        let name = match &self.network_name {
            Some(name) if !name.is_empty() => name.clone(),
            _ => self.names_at_table().player1,
        };
        tidy_name(&name).chars().take(MAX_NAME_LENGTH).collect()
    }

    /// The array is indexed by [`Size::rank`].
    pub fn default_skins(&self) -> [Option<String>; 3] {
        Size::ALL.map(|size| self.default_skins.get(&size.edge().to_string()).cloned())
    }

    pub fn apply(&mut self, setting: &Setting) {
        match setting.clone() {
            Setting::Option(option) => self.apply_option(option),
            Setting::Skin { reference, file } => {
                self.skin = Some(reference);
                self.skin_file = file;
            }
            Setting::Look(reference) => self.look = reference,
            Setting::DefaultSkin(size, Some(name)) => {
                self.default_skins.insert(size.edge().to_string(), name);
            }
            Setting::DefaultSkin(size, None) => {
                self.default_skins.remove(&size.edge().to_string());
            }
            Setting::Appearance(appearance) => self.appearance = appearance,
            Setting::Language(code) => self.language = Some(code),
            Setting::Window(size) => self.window = Some(size),
            Setting::Switch(switch, on) => {
                self.switches.insert(switch.key().to_owned(), on);
            }
            Setting::TableName(player, name) => self.table_names[player] = name,
            Setting::NetworkName(name) => self.network_name = Some(name),
            Setting::Table(options) => self.table = Some(options),
            Setting::LastTable(invitation) => self.last_table = Some(invitation),
            Setting::PublicUrl(url) => self.public_url = url,
            Setting::Rename(rename) => self.rename(&rename),
        }
    }

    fn rename(&mut self, rename: &Rename) {
        let at_table = self.names_at_table();
        self.options.rename(rename);
        for player in Player::BOTH {
            // An empty name at the table stands for the name in the game options, if there is one.
            let is_given_at_table = !self.table_names[player].is_empty();
            if is_given_at_table || at_table[player].is_empty() {
                rename.apply_to_name(&mut self.table_names[player], player);
            }
        }
        if let Some(name) = self.network_name.as_mut().filter(|name| !name.is_empty()) {
            rename.apply_to_name(name, Player::One);
        }
    }

    fn apply_option(&mut self, option: GameOption) {
        // The name that was given last is the one that the table uses.
        if let GameOption::Name(player, name) = &option
            && !name.is_empty()
            && self.is_person(*player)
        {
            self.table_names[*player].clear();
            if *player == Player::One {
                self.network_name = None;
            }
        }
        option.apply_to(&mut self.options);
    }

    fn is_person(&self, player: Player) -> bool {
        self.options.seat(player) == Seat::Person
    }
}

/// One change to the settings. A window writes only its changes, so it never undoes another's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Setting {
    Option(GameOption),
    Skin { reference: String, file: Option<String> },
    Look(Option<String>),
    DefaultSkin(Size, Option<String>),
    Appearance(Appearance),
    Language(String),
    Window(WindowSize),
    Switch(Switch, bool),
    TableName(Player, String),
    NetworkName(String),
    Table(TableOptions),
    LastTable(String),
    PublicUrl(Option<String>),
    Rename(Rename),
}

/// One of the game options, with its value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameOption {
    Opponent(Opponent),
    Difficulty(Difficulty),
    Starter(Player),
    AbsoluteOrder(bool),
    Name(Player, String),
}

impl GameOption {
    pub fn changes(old: &Options, new: &Options) -> Vec<GameOption> {
        let all = |options: &Options| {
            [
                GameOption::Opponent(options.opponent),
                GameOption::Difficulty(options.difficulty()),
                GameOption::Starter(options.starter),
                GameOption::AbsoluteOrder(options.absolute_order),
                GameOption::Name(Player::One, options.names.player1.clone()),
                GameOption::Name(Player::Two, options.names.player2.clone()),
            ]
        };
        let before = all(old);
        all(new).into_iter().filter(|option| !before.contains(option)).collect()
    }

    pub fn apply_to(self, options: &mut Options) {
        match self {
            GameOption::Opponent(opponent) => options.opponent = opponent,
            GameOption::Difficulty(difficulty) => *options = options.with_difficulty(difficulty),
            GameOption::Starter(starter) => options.starter = starter,
            GameOption::AbsoluteOrder(is_absolute) => options.absolute_order = is_absolute,
            GameOption::Name(player, name) => options.names[player] = name,
        }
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
