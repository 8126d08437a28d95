mod accessible;
pub mod desktop;
mod game;
mod network;
mod notifications;
mod portal;
pub mod screen;
pub mod skin;
mod wait;

pub use accessible::{Node, State};
pub use desktop::Desktop;
pub use game::Game;
pub use network::{Cable, Computer};
pub use portal::Portal;
pub use wait::{wait_for, wait_for_steady, wait_for_value, wait_until};
