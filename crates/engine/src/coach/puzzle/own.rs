//! Puzzles from a player's own games.

use ttt3d_core::rules::{Game, Outcome, Position, Side};

use super::Puzzle;
use crate::coach::course::Course;
use crate::coach::tactics::unfinished_after;
use crate::engine::{Analyst, Stop};

/// Longer wins than this are not held against a player.
const LONGEST_MISSED_WIN: usize = 5;

impl Puzzle {
    /// The plainest forced win that a side let go by in a game.
    pub fn missed_in(game: &Game, side: Side, analyst: &mut Analyst) -> Option<Puzzle> {
        let missed = game.turns_of(side).filter_map(|index| missed_win(game, index, analyst));
        missed.min_by_key(|puzzle| puzzle.length)
    }

    /// The last chance of a game's loser, if there was one.
    pub fn lost_in(game: &Game, loser: Side, stop: &Stop) -> Option<Puzzle> {
        let course = Course::of(game, Some(Outcome::Win(loser.other())), stop)?;
        course.decisive_point(loser)?.with_better_moves(stop).puzzle()
    }
}

/// Makes a puzzle if the move at `index` let a forced win go.
fn missed_win(game: &Game, index: usize, analyst: &mut Analyst) -> Option<Puzzle> {
    let before = game.up_to(index);
    let solution = analyst.short_forced_win(before.position(), LONGEST_MISSED_WIN)?;
    let puzzle = Puzzle::to_win(before, solution);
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
    analyst.has_forced_win(&blocked, attacker)
}
