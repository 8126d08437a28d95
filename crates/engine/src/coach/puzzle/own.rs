//! Puzzles from a player's own games.

use ttt3d_core::rules::{Game, Side};

use super::Puzzle;
use crate::coach::attack::length_of;
use crate::coach::tactics::{danger_after, parries};
use crate::engine::Analyst;

/// Longer wins than this are not held against a player.
const LONGEST_MISSED_WIN: usize = 5;

impl Puzzle {
    /// The plainest forced win that a side let go by in a game.
    pub fn missed_in(game: &Game, side: Side, analyst: &mut Analyst) -> Option<Puzzle> {
        let missed = game.turns_of(side).filter_map(|index| {
            let (before, after) = (game.up_to(index), *game.up_to(index + 1).position());
            let solution = analyst.short_forced_win(before.position(), LONGEST_MISSED_WIN)?;
            let blocked = after.threats(side).first().filter(|_| after.threats(side.other()).is_empty());
            let blocked = blocked.and_then(|block| after.after(block).ok()).filter(|_| solution.len() > 1);
            let goes_on =
                blocked.is_some_and(|next| next.outcome().is_none() && analyst.forced_win(&next, side).is_some());
            (after.outcome().is_none() && !goes_on).then(|| Puzzle::to_win(before, solution))
        });
        missed.min_by_key(|puzzle| puzzle.length)
    }

    /// The last chance that the loser of a game had to defend. If there was none, the winner's attack is the puzzle.
    pub fn lost_in(game: &Game, loser: Side, analyst: &mut Analyst) -> Option<Puzzle> {
        let defence = game.turns_of(loser).rev().find_map(|index| last_defence(game, index, analyst));
        defence.or_else(|| {
            let wins = game.turns_of(loser.other()).rev().map_while(|index| {
                let before = game.up_to(index);
                analyst.short_forced_win(before.position(), LONGEST_MISSED_WIN).map(|it| Puzzle::to_win(before, it))
            });
            wins.last()
        })
    }
}

/// If a move of the game left an attack standing that another would have stopped.
fn last_defence(game: &Game, index: usize, analyst: &mut Analyst) -> Option<Puzzle> {
    let (before, played, side) = (game.up_to(index), game.moves()[index], Side::of_move(index));
    let position = before.position();
    let length = length_of(&analyst.forced_win(position, side.other())?);
    danger_after(analyst, position, played).filter(|_| position.threats(side).is_empty())?;
    let blocks = position.threats(side.other());
    let defences = if blocks.len() == 1 { blocks } else { parries(analyst, position) };
    let is_fair = !defences.is_empty()
        && !defences.contains(played)
        && (length == 1 || analyst.forced_win(position, side).is_none());
    is_fair.then(|| Puzzle::to_defend(before, length, defences))
}
