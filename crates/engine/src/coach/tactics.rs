//! The forced wins in one position, and the moves that start or stop them.

use ttt3d_core::rules::{Cell, CellSet, Game, GoodMoves, Merit, Position};

use super::attack::{Attack, length_of};
use crate::engine::Analyst;

const MOST_GOOD_MOVES: usize = 5;
/// Fewer moves are shown when they are only estimated to be good.
const MOST_PROMISING_MOVES: usize = 3;

/// The position after a move, unless the move is illegal or ends the game.
pub(super) fn unfinished_after(position: &Position, cell: Cell) -> Option<Position> {
    position.after(cell).ok().filter(|after| after.outcome().is_none())
}

/// Finds a forced win of the side to move, or else one of the other side's that goes on after a forced block.
pub(super) fn forced_win(analyst: &mut Analyst, game: &Game) -> Option<Attack> {
    let position = game.position();
    let mover = position.side_to_move();
    if position.outcome().is_some() {
        return None;
    }
    if let Some(moves) = analyst.forced_win(position, mover) {
        return Some(Attack::new(game.clone(), moves));
    }
    let block = position.threats(mover.other()).first()?;
    let attack = forced_win(analyst, &game.after(block).ok()?)?;
    (attack.attacker() != mover).then(|| attack.with_previous_move())
}

/// Finds what the other side would do if the side to move did not defend. The attack begins with such an idle move.
pub(super) fn threatened_attack(analyst: &mut Analyst, game: &Game) -> Option<Attack> {
    let position = game.position();
    let attacker = position.side_to_move().other();
    let length = length_of(&analyst.forced_win(position, attacker)?);

    let begun_lines = |&cell: &Cell| position.open_lines(cell).filter(|(_, owner)| owner.is_some()).count();
    let mut idle_moves: Vec<Cell> = position.empty_cells().iter().collect();
    idle_moves.sort_by_key(begun_lines);
    let mut attacks = idle_moves.into_iter().filter_map(|cell| forced_win(analyst, &game.after(cell).ok()?));
    let attack = attacks.find(|attack| attack.attacker() == attacker && attack.length() <= length)?;
    Some(attack.with_previous_move())
}

/// The length of the forced win that a move leaves the other side.
pub(super) fn danger_after(analyst: &mut Analyst, position: &Position, cell: Cell) -> Option<usize> {
    let mover = position.side_to_move();
    let after = unfinished_after(position, cell)?;
    if let Some(attack) = analyst.forced_win(&after, mover.other()) {
        return Some(length_of(&attack));
    }
    // A threat only puts an attack off, so the danger that remains after its block counts too.
    let block = after.threats(mover).first()?;
    let blocked = unfinished_after(&after, block)?;
    let attack = analyst.forced_win(&blocked, mover.other())?;
    let mover_wins_first = analyst.forced_win(&blocked, mover).is_some();
    if mover_wins_first { None } else { Some(length_of(&attack)) }
}

/// The moves that leave the other side no forced win.
pub(super) fn parries(analyst: &mut Analyst, position: &Position) -> CellSet {
    let candidates = analyst.defences(position);
    candidates.iter().filter(|&cell| danger_after(analyst, position, cell).is_none()).collect()
}

/// Sorts moves by the neural net's estimate.
pub(super) fn most_promising_first(analyst: &mut Analyst, position: &Position, moves: CellSet) -> Vec<Cell> {
    if moves.is_empty() {
        return Vec::new();
    }
    let mut estimates = analyst.estimate(position, moves);
    estimates.sort_by(|(_, a), (_, b)| b.total_cmp(a));
    estimates.into_iter().map(|(cell, _)| cell).collect()
}

/// Picks the few moves that are worth showing. There are none if no move makes a difference any more.
pub fn good_moves(analyst: &mut Analyst, game: &Game) -> Option<GoodMoves> {
    let position = game.position();
    if position.outcome().is_some() {
        return None;
    }
    let GoodMoves { merit, cells: candidates } = moves_of_best_merit(analyst, game);
    let ranked = most_promising_first(analyst, position, candidates).into_iter();
    let cells: CellSet = if merit == Merit::Promising {
        let safe = ranked.filter(|&cell| danger_after(analyst, position, cell).is_none());
        safe.take(MOST_PROMISING_MOVES).collect()
    } else {
        ranked.take(MOST_GOOD_MOVES).collect()
    };
    if cells.is_empty() { None } else { Some(GoodMoves { merit, cells }) }
}

/// Finds the best that the side to move can do, and all the moves that do it.
fn moves_of_best_merit(analyst: &mut Analyst, game: &Game) -> GoodMoves {
    let position = game.position();
    let mover = position.side_to_move();
    if let Some(win) = analyst.forced_win(position, mover) {
        return GoodMoves { merit: Merit::Wins, cells: quickest_wins(analyst, game, &win) };
    }
    let Some(attack) = analyst.forced_win(position, mover.other()) else {
        return GoodMoves { merit: Merit::Promising, cells: position.empty_cells() };
    };
    let parries = parries(analyst, position);
    if parries.is_empty() {
        GoodMoves { merit: Merit::Delays, cells: longest_defences(analyst, position, length_of(&attack)) }
    } else {
        GoodMoves { merit: Merit::Defends, cells: parries }
    }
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

/// The moves after which the attack is longest, provided that it is then longer than `threatened`.
fn longest_defences(analyst: &mut Analyst, position: &Position, threatened: usize) -> CellSet {
    let with_length = |cell| Some((cell, danger_after(analyst, position, cell)?));
    let lengths: Vec<(Cell, usize)> = position.empty_cells().iter().filter_map(with_length).collect();
    let longest = lengths.iter().map(|&(_, length)| length).max().unwrap_or_default();
    if longest <= threatened {
        return CellSet::default();
    }
    lengths.into_iter().filter(|&(_, length)| length == longest).map(|(cell, _)| cell).collect()
}
