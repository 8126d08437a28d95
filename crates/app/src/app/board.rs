//! What a mode puts on the board.

use ttt3d_core::rules::{Cell, Diagram, Game, Outcome, PerSide, Placement, Side, Slicing};
use ttt3d_core::series::{Identity, Opponent, Options, Player, SeriesState};
use ttt3d_core::table::{Colour, Round};
use ttt3d_engine::coach::playback::Playback;
use ttt3d_engine::coach::replay::Replay;
use ttt3d_skin::Role;

use crate::store::Switch;
use crate::store::history::HistoryEntry;

pub struct BoardState {
    pub game: Game,
    pub lineup: Lineup,
    /// What the move list shows, if the mode steps through it itself. Otherwise the viewer only looks back.
    pub replay: Option<Replay>,
    /// Pieces that are being set up. The game leads to them, or is empty if none does.
    pub placement: Option<Placement>,
    pub diagram: Diagram,
    /// A forced win that the player may have played out.
    pub playback: Option<Playback>,
    /// The moves that a hint is to lead to, if they are known.
    pub solution: Vec<Cell>,
    pub accepts_move: bool,
    /// Whether a click anywhere, or Enter, leads on from a result.
    pub proceeds: bool,
    /// How the cube's planes lie, if the mode decides that.
    pub planes: Option<Slicing>,
    pub always_shows_open_lines: bool,
    pub allows_threat_marks: bool,
    /// Whether the move list is shown until the user says otherwise. Most panels are full without it.
    pub has_room_for_moves: bool,
}

impl BoardState {
    pub fn new(game: Game, lineup: Lineup) -> BoardState {
        BoardState {
            game,
            lineup,
            replay: None,
            placement: None,
            diagram: Diagram::default(),
            playback: None,
            solution: Vec::new(),
            accepts_move: false,
            proceeds: false,
            planes: None,
            always_shows_open_lines: false,
            allows_threat_marks: true,
            has_room_for_moves: false,
        }
    }
}

/// A game that is to be reviewed.
pub struct GameToReview {
    pub series: SeriesState,
    pub lineup: Lineup,
    /// The sides that people at this screen have played.
    pub own_sides: Vec<Side>,
}

impl GameToReview {
    pub fn of_series(series: &SeriesState) -> GameToReview {
        let record = series.record();
        let own_sides = Side::BOTH.into_iter().filter(|&side| record.difficulty_on(side).is_none()).collect();
        GameToReview { series: series.clone(), lineup: Lineup::of_series(series), own_sides }
    }

    pub fn of_entry(entry: &HistoryEntry) -> GameToReview {
        let own_sides = Side::BOTH.into_iter().filter(|&side| entry.is_own(side)).collect();
        GameToReview { series: SeriesState::of_record(&entry.record), lineup: Lineup::of_entry(entry), own_sides }
    }

    /// Makes a review of a game whose players are not known.
    pub fn of_strangers(game: Game) -> GameToReview {
        let options = Options { opponent: Opponent::Human, ..Options::default() };
        let series = SeriesState { game: game.clone(), ..SeriesState::new(game.size(), options) };
        let lineup = Lineup::new(PerSide::from_fn(PlayerName::OfSide), Player::One);
        GameToReview { series, lineup, own_sides: Vec::new() }
    }

    /// Gives the sides that the coach may speak to. Somebody who has only watched may take either.
    pub fn players(&self) -> &[Side] {
        if self.own_sides.is_empty() { &Side::BOTH } else { &self.own_sides }
    }

    /// Gives the side that the coach speaks to first. Of two, the loser has more to learn.
    pub fn first_player(&self) -> Side {
        match self.series.outcome() {
            Some(Outcome::Win(winner)) if self.players().contains(&winner.other()) => winner.other(),
            _ => self.players()[0],
        }
    }
}

/// Who plays, and with which pieces.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lineup {
    pub names: PerSide<PlayerName>,
    pub pieces: PerSide<Role>,
    /// The colours that were picked at a table.
    pub colours: Option<PerSide<Colour>>,
    /// The setting that chooses between the cube and a skin. The table remembers a choice of its own.
    pub cube_switch: Switch,
}

/// A player's name, in no particular language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PlayerName {
    Known(Identity),
    /// Somebody who played at another screen.
    Remote(Identity),
    /// Somebody who is known only by the side that they played.
    OfSide(Side),
    You,
    Opponent,
}

impl Lineup {
    /// The side that moves first has the pieces of `starter`.
    fn new(names: PerSide<PlayerName>, starter: Player) -> Lineup {
        let pieces = PerSide::new(piece_of(starter), piece_of(starter.other()));
        Lineup { names, pieces, colours: None, cube_switch: Switch::Cube }
    }

    pub fn of_series(series: &SeriesState) -> Lineup {
        let name = |side| {
            let player = series.player_on(side);
            let identity = match series.options.names[player].as_str() {
                "" => series.options.identity(player),
                name => Identity::Named(name.to_owned()),
            };
            PlayerName::Known(identity)
        };
        Lineup::new(PerSide::from_fn(name), series.started_by)
    }

    pub fn of_entry(entry: &HistoryEntry) -> Lineup {
        let name = |side| match entry.local_player(side) {
            Some(player) => PlayerName::Known(player.clone()),
            None => PlayerName::Remote(entry.record.players[side].clone()),
        };
        Lineup::new(PerSide::from_fn(name), SeriesState::of_record(&entry.record).started_by)
    }

    pub fn of_table(round: Option<&Round>) -> Lineup {
        let name = |side| match round {
            Some(round) => PlayerName::Known(round.record.players[side].clone()),
            None => PlayerName::Opponent,
        };
        let colours = round.map(|round| round.colours);
        Lineup { colours, cube_switch: Switch::CubeAtTable, ..Lineup::new(PerSide::from_fn(name), Player::One) }
    }

    /// The solver always has player 1's pieces.
    pub fn of_exercise(solver: Side) -> Lineup {
        let names = PerSide::from_fn(|side| if side == solver { PlayerName::You } else { PlayerName::Opponent });
        let starter = if solver == Side::First { Player::One } else { Player::Two };
        Lineup::new(names, starter)
    }
}

pub fn piece_of(player: Player) -> Role {
    match player {
        Player::One => Role::Player1,
        Player::Two => Role::Player2,
    }
}
