//! What the window is being used for. A room supplies the board's content and the panel beside it.
//!
//! The classic game is always there. Other rooms are entered on top of it, and leave it as it was.

pub mod classic;
mod heading;
pub mod lessons;
pub mod puzzles;
mod solving;
mod stepper;
pub mod study;
pub mod table;

use std::rc::Rc;

use super::actions::Action;
use super::board::{Gesture, Look};
use super::dialogs::Question;
use crate::paint::{Rgb, Tints};
use crate::rules::{Cell, Game, Side, Slicing};
use crate::scene::Aids;
use crate::series::{Player, SeriesState};
use crate::skin::Role;
use crate::store::Switch;
use crate::wording;

const CLASSIC_TINTS: Tints = Tints([Rgb(0xe0_3c31), Rgb(0x2f_7fe8)]);

pub trait Room {
    fn panel(&self) -> gtk::Widget;

    fn stage(&self) -> Stage;

    /// Brings the panel up to date, in the current language.
    fn show(&self, stage: &Stage, look: &Look);

    fn on_gesture(self: Rc<Self>, gesture: Gesture);

    /// Asked only of the actions that differ from room to room.
    fn offers(&self, action: Action) -> bool;

    fn activate(self: Rc<Self>, _action: Action) {}

    /// Goes to the position after so many moves, if this room steps through its game itself.
    fn step_to(self: Rc<Self>, _length: usize) -> bool {
        false
    }

    /// Whether the next room to be entered takes this one's place, rather than lead back to it.
    fn is_passing(&self) -> bool {
        false
    }

    /// The game as Save would write it.
    fn record(&self) -> Option<SeriesState> {
        None
    }

    /// What to ask before leaving, if that costs anything.
    fn farewell(&self) -> Option<Question> {
        None
    }

    fn leave(&self) {}
}

/// What a room puts on the board. The arrays go by side.
pub struct Stage {
    pub game: Game,
    /// Moves that the list shows after the game's.
    pub future: Vec<Cell>,
    /// How things stand, for a screen reader.
    pub status: String,
    pub aids: Aids,
    pub allows_threats: bool,
    pub names: [String; 2],
    pub pieces: [Role; 2],
    pub invites_move: bool,
    pub offers_next_game: bool,
    pub offers_sizes: bool,
    /// The setting that chooses between the cube and a skin here.
    pub cube_switch: Switch,
    pub tints: Tints,
    /// Given if the room decides how the planes lie.
    pub planes: Option<Slicing>,
}

impl Stage {
    pub fn new(game: Game, names: [String; 2]) -> Stage {
        Stage {
            game,
            future: Vec::new(),
            status: String::new(),
            aids: Aids::default(),
            allows_threats: true,
            names,
            pieces: [Role::Player1, Role::Player2],
            invites_move: false,
            offers_next_game: false,
            offers_sizes: false,
            cube_switch: Switch::Cube,
            tints: CLASSIC_TINTS,
            planes: None,
        }
    }

    pub fn of(record: &SeriesState) -> Stage {
        let players = Side::BOTH.map(|side| record.player_on(side));
        let names = players.map(|player| wording::game::name(&record.options, player));
        Stage { pieces: players.map(piece_of), ..Stage::new(record.game.clone(), names) }
    }
}

fn piece_of(player: Player) -> Role {
    match player {
        Player::One => Role::Player1,
        Player::Two => Role::Player2,
    }
}
