//! The few moves that are worth showing in a position. Hints and reviews both take theirs from here.

use ttt3d_core::rules::{Cell, CellSet, Game, Position};

use super::attack::length_of;
use super::tactics::{any_saves, danger_after, forced_win, is_parry, is_solid, most_promising_first};
use crate::engine::{Analyst, Limits, Stop, Value};

const MOST_GOOD_MOVES: usize = 5;
/// Fewer moves are shown when they are only estimated to be good.
const MOST_PROMISING_MOVES: usize = 3;
/// The limit is in nodes, so that every computer proves the same.
const PROOF: Limits = Limits { time: None, nodes: Some(2_000) };

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GoodMoves {
    pub merit: Merit,
    /// There is at least one, and the best comes first.
    pub cells: Vec<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merit {
    /// The moves win by force.
    Wins,
    /// The moves stop the forced win that the other side threatens.
    Defends,
    /// The moves are threats, after which that win can be stopped.
    GainsTime,
    /// Nothing stops that win, and the moves make it longest.
    Delays,
    /// Nothing is forced, and the moves are proved to keep the win or the draw.
    Proved,
    /// Nothing is forced, and the moves are good by an estimate.
    Promising,
}

impl GoodMoves {
    /// The game must be unfinished.
    pub fn find(game: &Game, stop: &Stop) -> GoodMoves {
        // An analyst that remembered other proofs might prove other moves.
        let analyst = &mut Analyst::default();
        let position = game.position();
        let mover = position.side_to_move();
        if let Some(win) = analyst.forced_win(position, mover) {
            let wins = quickest_wins(analyst, game, &win);
            return GoodMoves::best_of(analyst, position, wins, Merit::Wins);
        }
        let threatened = analyst.forced_win(position, mover.other());
        let defences = analyst.defences(position);
        let candidates = most_promising_first(analyst, position, defences);
        let proved = proved_moves(analyst, position, stop);
        let proved_merit = if threatened.is_some() { Merit::Defends } else { Merit::Proved };
        let merit = if threatened.is_some() { Merit::Defends } else { Merit::Promising };

        let is_proved_parry = |cell| proved.contains(cell) && is_parry(analyst, position, cell);
        GoodMoves::pick(&candidates, proved_merit, is_proved_parry)
            .or_else(|| GoodMoves::pick(&candidates, merit, |cell| is_solid(analyst, position, cell)))
            .or_else(|| GoodMoves::pick(&candidates, merit, |cell| is_parry(analyst, position, cell)))
            .or_else(|| {
                GoodMoves::pick(&candidates, Merit::GainsTime, |cell| any_saves(analyst, position, cell.into()))
            })
            .unwrap_or_else(|| {
                let longest = longest_defences(analyst, position, &threatened.unwrap_or_default());
                GoodMoves::best_of(analyst, position, longest, Merit::Delays)
            })
    }

    /// Whether the moves win by force, or leave the opponent no forced win.
    pub fn are_saving(&self) -> bool {
        self.merit != Merit::Delays
    }

    pub fn as_set(&self) -> CellSet {
        self.cells.iter().copied().collect()
    }

    /// Takes the first few of the candidates that are good, if any is.
    fn pick(candidates: &[Cell], merit: Merit, mut is_good: impl FnMut(Cell) -> bool) -> Option<GoodMoves> {
        let most = if merit == Merit::Promising { MOST_PROMISING_MOVES } else { MOST_GOOD_MOVES };
        let cells: Vec<Cell> = candidates.iter().copied().filter(|&cell| is_good(cell)).take(most).collect();
        (!cells.is_empty()).then_some(GoodMoves { merit, cells })
    }

    fn best_of(analyst: &mut Analyst, position: &Position, moves: CellSet, merit: Merit) -> GoodMoves {
        let mut cells = most_promising_first(analyst, position, moves);
        cells.truncate(MOST_GOOD_MOVES);
        GoodMoves { merit, cells }
    }
}

/// The moves that a short search proves to keep the win or the draw.
fn proved_moves(analyst: &mut Analyst, position: &Position, stop: &Stop) -> CellSet {
    let (value, moves) = analyst.prove(position, PROOF, stop);
    if matches!(value, Value::Win | Value::Draw) { moves } else { CellSet::default() }
}

/// The first moves of the wins that are no longer than `known`.
fn quickest_wins(analyst: &mut Analyst, game: &Game, known: &[Cell]) -> CellSet {
    let position = game.position();
    let mover = position.side_to_move();
    let is_as_quick = |&cell: &Cell| {
        let rest = game.after(cell).ok().and_then(|after| forced_win(analyst, &after));
        rest.is_some_and(|rest| rest.attacker() == mover && rest.length() < length_of(known))
    };
    let on_lines_lacking_two: CellSet = position.lines_lacking(mover, 2).flat_map(|line| line.cells.iter()).collect();
    let threatening_moves = on_lines_lacking_two & position.empty_cells();
    let winning_threats: CellSet = threatening_moves.iter().filter(is_as_quick).collect();
    let wins_at_once = position.threats(mover);
    winning_threats.with(known[0]) | wins_at_once
}

/// The moves after which the other side's win is longest. Of those, any that get in the way of `threatened` are
/// preferred, because the other side may then overlook its second win.
fn longest_defences(analyst: &mut Analyst, position: &Position, threatened: &[Cell]) -> CellSet {
    let with_length = |cell| (cell, danger_after(analyst, position, cell));
    let lengths: Vec<(Cell, Option<usize>)> = position.empty_cells().iter().map(with_length).collect();
    let most = lengths.iter().filter_map(|&(_, length)| length).max();
    let longest: CellSet = lengths.into_iter().filter(|&(_, length)| length == most).map(|(cell, _)| cell).collect();
    let in_the_way = longest & threatened.iter().copied().collect();
    if in_the_way.is_empty() { longest } else { in_the_way }
}
