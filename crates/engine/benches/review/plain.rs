//! The review's terms worked out by the rules alone, sharing no search with the engine.

use std::collections::{HashMap, HashSet};

use ttt3d_core::rules::{Cell, CellSet, Game, Position, Side};

/// A search that would take more positions than this finds no win.
const MOST_POSITIONS: usize = 300_000;

#[derive(Default)]
pub struct PlainSolver {
    /// Whether some move saves, by the pieces of the first and the second side.
    chances: HashMap<(CellSet, CellSet), bool>,
}

impl PlainSolver {
    /// The index of the loser's last move in a position where some move saved.
    pub fn last_chance(&mut self, game: &Game, loser: Side) -> Option<usize> {
        game.turns_of(loser).rev().find(|&index| self.has_chance(game.up_to(index).position()))
    }

    /// Whether a move wins by force, or leaves no forcing sequence. A threat counts if a move saves after its block.
    pub fn saves(&mut self, position: &Position, cell: Cell) -> bool {
        let after = position.after(cell).unwrap();
        if after.outcome().is_some() {
            return true;
        }
        if wins_by_threats(&after, &mut HashSet::new()) {
            return false;
        }
        let Some(block) = after.threats(position.side_to_move()).first() else { return true };
        let blocked = after.after(block).unwrap();
        blocked.outcome().is_some() || self.has_chance(&blocked)
    }

    fn has_chance(&mut self, position: &Position) -> bool {
        if let Some(&known) = self.chances.get(&key(position)) {
            return known;
        }
        let has_chance = position.empty_cells().iter().any(|cell| self.saves(position, cell));
        self.chances.insert(key(position), has_chance);
        has_chance
    }
}

fn key(position: &Position) -> (CellSet, CellSet) {
    (position.pieces(Side::First), position.pieces(Side::Second))
}

/// Whether the side to move wins with nothing but threats.
fn wins_by_threats(position: &Position, seen: &mut HashSet<(CellSet, CellSet)>) -> bool {
    let attacker = position.side_to_move();
    if !position.threats(attacker).is_empty() {
        return true;
    }
    let blocks = position.threats(attacker.other());
    if blocks.len() > 1 || seen.len() > MOST_POSITIONS || !seen.insert(key(position)) {
        return false;
    }
    let allowed = if blocks.is_empty() { position.empty_cells() } else { blocks };
    let on_lines: CellSet = position.lines_lacking(attacker, 2).flat_map(|line| line.cells.iter()).collect();
    let after_threats: Vec<Position> = (on_lines & allowed).iter().map(|cell| position.after(cell).unwrap()).collect();
    if after_threats.iter().any(|after| after.threats(attacker).len() > 1) {
        return true;
    }
    after_threats.iter().any(|after| {
        let blocked = after.after(after.threats(attacker).first().unwrap()).unwrap();
        blocked.outcome().is_none() && wins_by_threats(&blocked, seen)
    })
}
