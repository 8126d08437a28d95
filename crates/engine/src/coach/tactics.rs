//! The forced wins in one position, and the moves that start or stop them.

use ttt3d_core::rules::{Cell, CellSet, Game, GoodMoves, Merit, Position};

use super::attack::{Attack, length_of};
use crate::engine::Analyst;

const MOST_GOOD_MOVES: usize = 5;
/// Of those that are only estimated to be good.
const MOST_PROMISING_MOVES: usize = 3;

/// That of the side to move, or else the other side's, if that goes on after a forced block.
pub fn forced_win(analyst: &mut Analyst, game: &Game) -> Option<Attack> {
    let (position, mover) = (game.position(), game.position().side_to_move());
    if position.outcome().is_some() {
        return None;
    }
    if let Some(moves) = analyst.forced_win(position, mover) {
        return Some(Attack::new(game.clone(), moves));
    }
    let blocked = game.after(position.threats(mover.other()).first()?).ok()?;
    forced_win(analyst, &blocked).filter(|attack| attack.attacker() != mover).map(|attack| attack.with_previous_move())
}

/// What the other side would do if the side to move played somewhere else. It begins with such a move.
pub fn threatened_attack(analyst: &mut Analyst, game: &Game) -> Option<Attack> {
    let (position, mover) = (game.position(), game.position().side_to_move());
    let length = length_of(&analyst.forced_win(position, mover.other())?);
    let mut idle_moves: Vec<Cell> = position.empty_cells().iter().collect();
    idle_moves.sort_by_key(|&cell| position.open_lines(cell).filter(|(_, owner)| owner.is_some()).count());
    let attacks = idle_moves.into_iter().filter_map(|cell| forced_win(analyst, &game.after(cell).ok()?));
    let attack = attacks.into_iter().find(|attack| attack.attacker() != mover && attack.length() <= length)?;
    Some(attack.with_previous_move())
}

/// The length of the forced win that a move leaves the other side. A threat only puts an attack off, so the danger
/// that remains after its block counts too.
pub fn danger_after(analyst: &mut Analyst, position: &Position, cell: Cell) -> Option<usize> {
    let mover = position.side_to_move();
    let after = position.after(cell).ok().filter(|after| after.outcome().is_none())?;
    let attack = analyst.forced_win(&after, mover.other()).or_else(|| {
        let blocked = after.after(after.threats(mover).first()?).ok().filter(|it| it.outcome().is_none())?;
        analyst.forced_win(&blocked, mover.other()).filter(|_| analyst.forced_win(&blocked, mover).is_none())
    });
    attack.map(|moves| length_of(&moves))
}

/// The moves that leave the other side no forced win.
pub fn parries(analyst: &mut Analyst, position: &Position) -> CellSet {
    analyst.defences(position).iter().filter(|&cell| danger_after(analyst, position, cell).is_none()).collect()
}

/// The best of some moves by the neural net's estimate, the very best first.
pub fn most_promising(
    analyst: &mut Analyst,
    position: &Position,
    moves: CellSet,
) -> impl Iterator<Item = Cell> + use<> {
    let mut estimates = if moves.is_empty() { Vec::new() } else { analyst.estimate(position, moves) };
    estimates.sort_by(|(_, a), (_, b)| b.total_cmp(a));
    estimates.into_iter().map(|(cell, _)| cell)
}

/// The few that are worth showing. Nothing if no move makes a difference any more.
pub fn good_moves(analyst: &mut Analyst, game: &Game) -> Option<GoodMoves> {
    let (position, mover) = (game.position(), game.position().side_to_move());
    if position.outcome().is_some() {
        return None;
    }
    let (merit, cells) = if let Some(moves) = analyst.forced_win(position, mover) {
        (Merit::Wins, quickest_wins(analyst, game, &moves))
    } else if let Some(attack) = analyst.forced_win(position, mover.other()) {
        match parries(analyst, position) {
            parries if parries.is_empty() => (Merit::Delays, longest_defences(analyst, position, length_of(&attack))),
            parries => (Merit::Defends, parries),
        }
    } else {
        (Merit::Promising, position.empty_cells())
    };
    let ranked = most_promising(analyst, position, cells);
    let cells: CellSet = match merit {
        Merit::Promising => {
            ranked.filter(|&cell| danger_after(analyst, position, cell).is_none()).take(MOST_PROMISING_MOVES).collect()
        }
        _ => ranked.take(MOST_GOOD_MOVES).collect(),
    };
    (!cells.is_empty()).then_some(GoodMoves { merit, cells })
}

/// The first moves of the wins that are no longer than `known`.
fn quickest_wins(analyst: &mut Analyst, game: &Game, known: &[Cell]) -> CellSet {
    let (position, mover) = (game.position(), game.position().side_to_move());
    let is_as_quick = |&cell: &Cell| {
        let attack = game.after(cell).ok().and_then(|after| forced_win(analyst, &after));
        attack.is_some_and(|attack| attack.attacker() == mover && attack.length() < length_of(known))
    };
    let threats: CellSet = position.lines_lacking(mover, 2).flat_map(|line| line.cells.iter()).collect();
    (threats & position.empty_cells()).iter().filter(is_as_quick).collect::<CellSet>().with(known[0])
        | position.threats(mover)
}

/// Those after which the attack is longest, if that is longer than the one `threatened`.
fn longest_defences(analyst: &mut Analyst, position: &Position, threatened: usize) -> CellSet {
    let lengths: Vec<_> = position.empty_cells().iter().map(|it| (it, danger_after(analyst, position, it))).collect();
    let longest = lengths.iter().filter_map(|&(_, length)| length).max().filter(|&length| length > threatened);
    lengths.into_iter().filter(|&(_, length)| longest.is_some() && length == longest).map(|(cell, _)| cell).collect()
}
