//! The two players of a series.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};
use strum::VariantArray;

/// A player keeps their name, piece and score from game to game, whoever starts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
pub enum Player {
    #[default]
    #[serde(rename = "player1")]
    One,
    #[serde(rename = "player2")]
    Two,
}

impl Player {
    pub const BOTH: [Player; Player::VARIANTS.len()] = *Player::VARIANTS.first_chunk().unwrap();

    pub fn other(self) -> Player {
        match self {
            Player::One => Player::Two,
            Player::Two => Player::One,
        }
    }
}

/// One value for each player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PerPlayer<T> {
    pub player1: T,
    pub player2: T,
}

impl<T> PerPlayer<T> {
    pub fn from_fn(mut value_for: impl FnMut(Player) -> T) -> PerPlayer<T> {
        PerPlayer { player1: value_for(Player::One), player2: value_for(Player::Two) }
    }
}

impl<T> Index<Player> for PerPlayer<T> {
    type Output = T;

    fn index(&self, player: Player) -> &T {
        match player {
            Player::One => &self.player1,
            Player::Two => &self.player2,
        }
    }
}

impl<T> IndexMut<Player> for PerPlayer<T> {
    fn index_mut(&mut self, player: Player) -> &mut T {
        match player {
            Player::One => &mut self.player1,
            Player::Two => &mut self.player2,
        }
    }
}
