//! The two sides of a game, and a value for each.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};
use strum::VariantArray;

/// The two sides of one game, by who moved first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    First,
    Second,
}

impl Side {
    pub const BOTH: [Side; Side::VARIANTS.len()] = *Side::VARIANTS.first_chunk().unwrap();

    pub fn other(self) -> Side {
        match self {
            Side::First => Side::Second,
            Side::Second => Side::First,
        }
    }

    /// The side that makes a move, counting moves from 0.
    pub fn of_move(index: usize) -> Side {
        if index.is_multiple_of(2) { Side::First } else { Side::Second }
    }
}

/// One value for each side. It is stored and sent as an array that begins with the first side's value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct PerSide<T>([T; 2]);

impl<T> PerSide<T> {
    pub const fn new(first: T, second: T) -> PerSide<T> {
        PerSide([first, second])
    }

    pub fn from_fn(value_for: impl FnMut(Side) -> T) -> PerSide<T> {
        PerSide(Side::BOTH.map(value_for))
    }

    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> PerSide<U> {
        PerSide(self.0.each_ref().map(convert))
    }

    pub fn iter(&self) -> std::slice::Iter<'_, T> {
        self.0.iter()
    }
}

impl<T> Index<Side> for PerSide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self.0[side as usize]
    }
}

impl<T> IndexMut<Side> for PerSide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self.0[side as usize]
    }
}
