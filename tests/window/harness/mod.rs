//! What the window tests and the benchmarks run the game in, and drive it with.

mod accessible;
mod browser;
pub mod desktop;
mod game;
mod network;
mod notifications;
mod portal;
pub mod screen;
pub mod skin;
mod wait;

pub use accessible::{Bounds, Node, State};
pub use browser::Browser;
pub use desktop::{Desktop, HISTORY, SETTINGS};
pub use game::{Game, PROGRAM};
pub use network::{Cable, Computer};
pub use portal::Portal;
pub use wait::{wait_for, wait_for_steady, wait_for_value, wait_until};

/// The moves of a drawn game on 4×4×4.
pub const DRAW: &str = include_str!("../../data/draw-4.txt");
