//! The computer player, the coach, the engine's text protocol, and matches that measure its strength.
//!
//! ```
//! use ttt3d_core::level::Strength;
//! use ttt3d_core::rules::{Game, Size};
//! use ttt3d_engine::{Engine, Limits, Request, Resources, Stop, Value};
//!
//! // The first player is to move, and Ad1 threatens to fill two lines at once.
//! let game = Game::from_notation(Size::Four, "Aa1 Bb3 Ab1 Ca2 Ad2 Dc1 Ad4 Da3").unwrap();
//!
//! let seed = 1;
//! let mut engine = Engine::new(seed, Resources::default());
//! let request = Request::for_move(&game, Strength::FULL, Limits::default());
//! let answer = engine.search(&request, &Stop::default()).expect("the game is not over");
//!
//! assert_eq!(Size::Four.cell_name(answer.cell), "Ad1");
//! assert_eq!(answer.value, Value::Win);
//! ```
//!
//! This crate serves the `ttt3d` package alone. It is not published, and promises nothing to other programs.
//! It touches no disk and no socket, and it is always fully optimised.

pub mod coach;
mod engine;
pub mod matches;
pub mod protocol;

pub use engine::*;
