//! Which kinds of line a player fails to fill or to block.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use ttt3d_core::rules::{Cell, Game, LineKind, Position, Side};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct OversightCount {
    /// The turns on which a line of the kind had to be filled or blocked.
    pub turns: u32,
    pub overlooked: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Oversights(BTreeMap<LineKind, OversightCount>);

impl Oversights {
    pub fn add(&mut self, game: &Game, player: Side) {
        let mut position = Position::empty(game.size());
        for &played in game.moves() {
            if position.side_to_move() == player {
                self.add_turn(&position, played);
            }
            position = position.after(played).expect("a game's moves are legal");
        }
    }

    /// Lists the kinds that have been overlooked, beginning with the one overlooked on the largest share of its turns.
    pub fn worst_first(&self) -> Vec<(LineKind, OversightCount)> {
        let mut kinds: Vec<_> = self.0.clone().into_iter().filter(|(_, count)| count.overlooked > 0).collect();
        let per_thousand = |count: OversightCount| 1000 * count.overlooked / count.turns;
        kinds.sort_by_key(|&(_, count)| Reverse(per_thousand(count)));
        kinds
    }

    fn add_turn(&mut self, position: &Position, played: Cell) {
        let player = position.side_to_move();
        // A win comes before a block, and only a single threat can be blocked.
        let owner = if !position.threats(player).is_empty() {
            player
        } else if position.threats(player.other()).len() == 1 {
            player.other()
        } else {
            return;
        };
        let is_seen = position.threats(owner).contains(played);
        let mut lines = position.lines_lacking(owner, 1);
        let line = if is_seen { lines.find(|line| line.cells.contains(played)) } else { lines.next() };
        let Some(line) = line else { return };
        let count = self.0.entry(line.kind()).or_default();
        count.turns += 1;
        if !is_seen {
            count.overlooked += 1;
        }
    }
}
