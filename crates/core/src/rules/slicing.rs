//! The three ways to cut the cube into slices. The table shares one, and the cube view shows it.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "lowercase")]
pub enum Slicing {
    /// Horizontal slices.
    #[default]
    Layers,
    /// Slices from left to right.
    Columns,
    /// Slices from back to front.
    Rows,
}

impl Slicing {
    pub fn next(self) -> Slicing {
        match self {
            Slicing::Layers => Slicing::Columns,
            Slicing::Columns => Slicing::Rows,
            Slicing::Rows => Slicing::Layers,
        }
    }

    /// Which of a cell's coordinates numbers its slice.
    pub fn axis(self) -> usize {
        match self {
            Slicing::Layers => 0,
            Slicing::Rows => 1,
            Slicing::Columns => 2,
        }
    }

    /// What the slice's cells have in common in their names.
    pub fn slice_name(self, slice: usize) -> char {
        let first_name = match self {
            Slicing::Layers => b'A',
            Slicing::Columns => b'a',
            Slicing::Rows => b'1',
        };
        char::from(first_name + slice as u8)
    }
}
