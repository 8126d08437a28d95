//! The rules of the game, the series of games in the classic window, and the table with its messages.
//!
//! ```
//! use ttt3d_core::rules::{Game, Outcome, Side, Size};
//!
//! // A cell is named by its layer, column and row. The first side plays along the back row of the top layer.
//! let mut game = Game::from_notation(Size::Three, "Aa1 Ba1 Ab1 Bb1")?;
//! assert_eq!(game.position().side_to_move(), Side::First);
//! assert_eq!(game.position().outcome(), None);
//!
//! let last_of_the_row = Size::Three.parse_cell("Ac1")?;
//! game.play(last_of_the_row)?;
//! assert_eq!(game.position().outcome(), Some(Outcome::Win(Side::First)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! This crate serves the `ttt3d` package alone. It is not published, and promises nothing to other programs.
//! It touches no disk and no socket, and it has no clock: the time comes in with each event.

pub mod level;
pub mod rating;
pub mod rules;
pub mod series;
pub mod table;
