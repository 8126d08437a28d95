//! Which kinds of line a player fails to fill or to block.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use ttt3d_core::rules::{Game, LineKind, Position, Side};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Count {
    /// Turns on which a line of the kind had to be filled or blocked.
    pub turns: u32,
    pub overlooked: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Oversights(BTreeMap<LineKind, Count>);

impl Oversights {
    pub fn add(&mut self, game: &Game, player: Side) {
        let mut position = Position::empty(game.size());
        for &played in game.moves() {
            // A win comes before a block, and only a single threat can be blocked.
            let owner = if position.threats(player).is_empty() { player.other() } else { player };
            let cells = position.threats(owner);
            if position.side_to_move() == player && (owner == player || cells.len() == 1) {
                let is_seen = cells.contains(played);
                let line = position.lines_lacking(owner, 1).find(|line| !is_seen || line.cells.contains(played));
                if let Some(line) = line {
                    let count = self.0.entry(line.kind()).or_default();
                    count.turns += 1;
                    count.overlooked += u32::from(!is_seen);
                }
            }
            position = position.after(played).expect("a game's moves are legal");
        }
    }

    /// The kinds that have been overlooked, by the share of their turns.
    pub fn worst_first(&self) -> Vec<(LineKind, Count)> {
        let mut kinds: Vec<_> =
            self.0.iter().map(|(&kind, &count)| (kind, count)).filter(|(_, it)| it.overlooked > 0).collect();
        kinds.sort_by_key(|(_, count)| Reverse(1000 * count.overlooked / count.turns));
        kinds
    }
}
