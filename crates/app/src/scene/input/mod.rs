//! What clicks and keys on the board mean.

mod double_click;
mod keyboard;
mod name_entry;
mod pointer;

pub use double_click::{DoubleClickGuard, DoubleClickLimits};
pub use keyboard::latin_character;
pub use name_entry::NameEntry;
pub use pointer::Pointer;

#[cfg(test)]
mod tests;
