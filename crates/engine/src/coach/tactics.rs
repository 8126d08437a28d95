//! The forced wins in one position, and what a move does about them.

use ttt3d_core::rules::{Cell, CellSet, Game, Outcome, Position};

use super::attack::{Attack, length_of};
use crate::engine::Analyst;

/// A defender's own threats can be made in very many orders. So many of the positions after them are searched.
const MOST_POSTPONED_POSITIONS: usize = 100;

/// What a move leads to, as far as forced wins decide it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Consequence {
    /// The move fills a line, or is a threat that begins a forced win.
    Wins,
    /// The move leaves the other side no forced win.
    Holds,
    /// The move is a threat. Its block leads to this position, in which the other side still threatens a forced win.
    Postpones(Position),
    /// The other side has a forced win.
    Loses,
}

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

/// `cell` must be empty.
pub(super) fn consequence(analyst: &mut Analyst, position: &Position, cell: Cell) -> Consequence {
    let mover = position.side_to_move();
    let after = position.after(cell).expect("only legal moves are judged");
    match after.outcome() {
        Some(Outcome::Win(_)) => return Consequence::Wins,
        Some(Outcome::Draw) => return Consequence::Holds,
        None => {}
    }
    if analyst.has_forced_win(&after, mover.other()) {
        return Consequence::Loses;
    }
    let block = after.threats(mover).first();
    let Some(blocked) = block.and_then(|block| unfinished_after(&after, block)) else { return Consequence::Holds };
    if analyst.has_forced_win(&blocked, mover) {
        Consequence::Wins
    } else if analyst.has_forced_win(&blocked, mover.other()) {
        Consequence::Postpones(blocked)
    } else {
        Consequence::Holds
    }
}

/// Says whether one of these moves saves. A threat does so if, after its block, there is still a move that saves.
pub(super) fn any_saves(analyst: &mut Analyst, position: &Position, moves: CellSet) -> bool {
    let mut reached = vec![*position];
    let mut searched = 0;
    while let Some(&next) = reached.get(searched) {
        let allowed = if searched == 0 { moves } else { next.empty_cells() };
        for cell in (analyst.defences(&next) & allowed).iter() {
            match consequence(analyst, &next, cell) {
                Consequence::Wins | Consequence::Holds => return true,
                Consequence::Postpones(blocked) if !reached.contains(&blocked) => reached.push(blocked),
                Consequence::Postpones(_) | Consequence::Loses => {}
            }
        }
        reached.truncate(MOST_POSTPONED_POSITIONS);
        searched += 1;
    }
    false
}

/// Whether no move saves the side that is to move.
pub(super) fn is_lost(analyst: &mut Analyst, position: &Position) -> bool {
    !any_saves(analyst, position, position.empty_cells())
}

/// Finds a reply to `cell` that makes no threat, and yet leaves no move that saves.
pub(super) fn quiet_refutation(analyst: &mut Analyst, position: &Position, cell: Cell) -> Option<Cell> {
    let after = unfinished_after(position, cell)?;
    // A threat has only one reply, and `consequence` has looked at that.
    if !after.threats(position.side_to_move()).is_empty() {
        return None;
    }
    let replies = most_promising_first(analyst, &after, after.empty_cells());
    replies.into_iter().find(|&reply| unfinished_after(&after, reply).is_some_and(|next| is_lost(analyst, &next)))
}

/// Whether a move leaves the other side neither a forced win nor a quiet move that wins.
pub(super) fn is_solid(analyst: &mut Analyst, position: &Position, cell: Cell) -> bool {
    is_parry(analyst, position, cell) && quiet_refutation(analyst, position, cell).is_none()
}

/// Whether a move saves by itself, with no need of another.
pub(super) fn is_parry(analyst: &mut Analyst, position: &Position, cell: Cell) -> bool {
    matches!(consequence(analyst, position, cell), Consequence::Wins | Consequence::Holds)
}

/// The length of the forced win that a move leaves the other side, at once or after the block of a threat.
pub(super) fn danger_after(analyst: &mut Analyst, position: &Position, cell: Cell) -> Option<usize> {
    let endangered = match consequence(analyst, position, cell) {
        Consequence::Wins | Consequence::Holds => return None,
        Consequence::Postpones(blocked) => blocked,
        Consequence::Loses => position.after(cell).ok()?,
    };
    let attack = analyst.forced_win(&endangered, position.side_to_move().other())?;
    Some(length_of(&attack))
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
