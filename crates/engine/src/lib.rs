//! The computer player, the coach, the engine's text protocol, and matches that measure its strength.
//!
//! This crate serves the `ttt3d` package alone. It is not published, and promises nothing to other programs.
//! It touches no disk and no socket, and it is always fully optimised.

pub mod coach;
mod engine;
pub mod matches;
pub mod protocol;

pub use engine::*;
