//! A forced win that is played out step by step, forwards and back.

use ttt3d_core::rules::{Diagram, Game, Side};

use super::attack::Attack;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Playback {
    pub attack: Attack,
    /// The side that the coach speaks to.
    pub player: Side,
    shown: usize,
}

impl Playback {
    pub fn new(attack: Attack, player: Side) -> Playback {
        Playback { attack, player, shown: 0 }
    }

    /// How many of the attack's moves are on the board.
    pub fn shown(&self) -> usize {
        self.shown
    }

    pub fn count(&self) -> usize {
        self.attack.moves().len()
    }

    pub fn is_at_end(&self) -> bool {
        self.shown == self.count()
    }

    pub fn step(&mut self, by: isize) {
        self.shown = self.shown.saturating_add_signed(by).min(self.count());
    }

    pub fn game(&self) -> Game {
        self.attack.game_after(self.shown)
    }

    pub fn diagram(&self) -> Diagram {
        if self.shown == 0 { self.attack.overview() } else { self.attack.diagram(self.shown) }
    }
}
