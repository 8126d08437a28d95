//! The rules of the game, the series of games in the classic window, and the table with its messages.
//!
//! This crate serves the `ttt3d` package alone. It is not published, and promises nothing to other programs.
//! It touches no disk and no socket, and it has no clock: the time comes in with each event.

pub mod level;
pub mod rating;
pub mod rules;
pub mod series;
pub mod table;
