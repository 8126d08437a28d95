//! Draws a [design](ttt3d_app::design) as a skin. The bundled skins are made this way too.

mod board;
mod canvas;
mod drawing;
mod handwriting;
mod pen;
mod piece;
mod plan;

pub use drawing::{Drawing, draw_draft};
pub use piece::{draw_token, paint_icon};

#[cfg(test)]
mod art;
#[cfg(test)]
mod tests;
