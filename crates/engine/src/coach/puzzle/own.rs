//! Puzzles from a player's own games.

use ttt3d_core::rules::{Game, Position, Side};

use super::Puzzle;
use crate::coach::attack::length_of;
use crate::coach::tactics::{danger_after, parries, unfinished_after};
use crate::engine::Analyst;

/// Longer wins than this are not held against a player.
const LONGEST_MISSED_WIN: usize = 5;

impl Puzzle {
    /// The plainest forced win that a side let go by in a game.
    pub fn missed_in(game: &Game, side: Side, analyst: &mut Analyst) -> Option<Puzzle> {
        let missed = game.turns_of(side).filter_map(|index| missed_win(game, index, analyst));
        missed.min_by_key(|puzzle| puzzle.length)
    }

    /// The last chance that the loser of a game had to defend. If there was none, the winner's attack is the puzzle.
    pub fn lost_in(game: &Game, loser: Side, analyst: &mut Analyst) -> Option<Puzzle> {
        let last_defence = game.turns_of(loser).rev().find_map(|index| missed_defence(game, index, analyst));
        if last_defence.is_some() {
            return last_defence;
        }
        // Going back from the end, the last of these wins is where the attack began.
        let winners_turns = game.turns_of(loser.other()).rev();
        winners_turns.map_while(|index| short_win(game, index, analyst)).last()
    }
}

/// Makes a puzzle of the forced win that the side to move had before the move at `index`.
fn short_win(game: &Game, index: usize, analyst: &mut Analyst) -> Option<Puzzle> {
    let before = game.up_to(index);
    let solution = analyst.short_forced_win(before.position(), LONGEST_MISSED_WIN)?;
    Some(Puzzle::to_win(before, solution))
}

/// Makes a puzzle if the move at `index` let a forced win go.
fn missed_win(game: &Game, index: usize, analyst: &mut Analyst) -> Option<Puzzle> {
    let puzzle = short_win(game, index, analyst)?;
    let after = unfinished_after(puzzle.game.position(), game.moves()[index])?;
    // A win in 1 counts as missed even if the game stays won.
    if puzzle.length > 1 && attack_goes_on(&after, puzzle.side(), analyst) {
        return None;
    }
    Some(puzzle)
}

/// Whether the attacker has just made a threat that must be blocked, and has a forced win after the block.
fn attack_goes_on(position: &Position, attacker: Side, analyst: &mut Analyst) -> bool {
    let defender_wins = !position.threats(attacker.other()).is_empty();
    if defender_wins {
        return false;
    }
    let Some(block) = position.threats(attacker).first() else { return false };
    let Some(blocked) = unfinished_after(position, block) else { return false };
    analyst.forced_win(&blocked, attacker).is_some()
}

/// Makes a puzzle if the move at `index` left an attack standing that another move would have stopped.
fn missed_defence(game: &Game, index: usize, analyst: &mut Analyst) -> Option<Puzzle> {
    let before = game.up_to(index);
    let position = before.position();
    let defender = position.side_to_move();
    let played = game.moves()[index];
    let length = length_of(&analyst.forced_win(position, defender.other())?);
    let is_stopped = danger_after(analyst, position, played).is_none();
    let could_fill_a_line = !position.threats(defender).is_empty();
    if is_stopped || could_fill_a_line {
        return None;
    }
    let blocks = position.threats(defender.other());
    let defences = if blocks.len() == 1 { blocks } else { parries(analyst, position) };
    if defences.is_empty() || defences.contains(played) {
        return None;
    }
    let could_win_first = length > 1 && analyst.forced_win(position, defender).is_some();
    if could_win_first {
        return None;
    }
    Some(Puzzle::to_defend(before, length, defences))
}
