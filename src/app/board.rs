//! What a mode puts on the board.

use crate::rules::{Cell, Game, PerSide, Side, Slicing};
use crate::scene::Aids;
use crate::series::table::{Colour, Round};
use crate::series::{Identity, Player, SeriesState};
use crate::skin::Role;
use crate::store::Switch;
use crate::store::history::Entry;

pub struct BoardState {
    pub game: Game,
    pub lineup: Lineup,
    /// Moves that the list shows after the game's.
    pub future: Vec<Cell>,
    pub aids: Aids,
    pub accepts_move: bool,
    /// Whether a click anywhere, or Enter, leads on from a result.
    pub proceeds: bool,
    /// Given if the mode decides how the planes lie.
    pub planes: Option<Slicing>,
}

impl BoardState {
    pub fn new(game: Game, lineup: Lineup) -> BoardState {
        let (future, aids) = Default::default();
        BoardState { game, lineup, future, aids, accepts_move: false, proceeds: false, planes: None }
    }
}

/// Who plays, and with which pieces.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lineup {
    pub names: PerSide<PlayerName>,
    pub pieces: PerSide<Role>,
    /// Those picked at a table.
    pub colours: Option<PerSide<Colour>>,
    /// The setting that chooses between the cube and a skin. The table remembers a choice of its own.
    pub cube_switch: Switch,
}

/// In no particular language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PlayerName {
    Known(Identity),
    /// Somebody who played at another screen.
    Remote(Identity),
    You,
    Opponent,
}

impl Lineup {
    /// The side that starts has this player's pieces.
    fn new(names: PerSide<PlayerName>, starter: Player) -> Lineup {
        let pieces = PerSide::new(piece_of(starter), piece_of(starter.other()));
        Lineup { names, pieces, colours: None, cube_switch: Switch::Cube }
    }

    pub fn of_series(series: &SeriesState) -> Lineup {
        let name = |player: Player| match series.options.names[player].as_str() {
            "" => series.options.identity(player),
            name => Identity::Named(name.to_owned()),
        };
        Lineup::new(PerSide::from_fn(|side| PlayerName::Known(name(series.player_on(side)))), series.started_by)
    }

    pub fn of_entry(entry: &Entry) -> Lineup {
        let name = |side| match entry.local_player(side) {
            Some(player) => PlayerName::Known(player.clone()),
            None => PlayerName::Remote(entry.record.players[side].clone()),
        };
        Lineup::new(PerSide::from_fn(name), SeriesState::of_record(&entry.record).started_by)
    }

    pub fn of_table(round: Option<&Round>) -> Lineup {
        let name =
            |side| round.map_or(PlayerName::Opponent, |round| PlayerName::Known(round.record.players[side].clone()));
        let colours = round.map(|round| round.colours);
        Lineup { colours, cube_switch: Switch::CubeAtTable, ..Lineup::new(PerSide::from_fn(name), Player::One) }
    }

    /// The solver always has player 1's pieces.
    pub fn of_exercise(solver: Side) -> Lineup {
        let names = PerSide::from_fn(|side| if side == solver { PlayerName::You } else { PlayerName::Opponent });
        Lineup::new(names, if solver == Side::First { Player::One } else { Player::Two })
    }
}

pub fn piece_of(player: Player) -> Role {
    match player {
        Player::One => Role::Player1,
        Player::Two => Role::Player2,
    }
}
