//! The game without its window: the modes, what they store, the designs of looks, the network, and where things are on screen.
//!
//! This crate serves the `ttt3d` package alone. It is not published, and promises nothing to other programs.
//! It needs neither GTK nor cairo, and it holds no text for the user.

mod app;
pub mod design;
pub mod net;
pub mod scene;
pub mod store;

pub use app::*;
