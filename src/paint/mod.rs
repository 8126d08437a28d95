//! Draws a scene with cairo, on any surface.

mod aids;
mod board;
pub mod charts;
mod cube;
pub mod diagram;
pub mod draft;
pub mod frame;
pub mod guides;
pub mod icons;
mod lattice;
mod lines;
pub mod marks;
mod outlined;
mod palette;
pub mod path;
pub mod preview;
pub mod qr_code;
pub mod rainbow;
mod skin;
mod source;
mod sphere;
pub mod sprite;
mod text;
mod tints;
pub mod values;

pub use board::BoardPainter;
pub use palette::Palette;
pub use skin::{SkinPainter, scaled_surface};
pub use source::{CairoSource, add_colour_stop};
pub use sphere::Sphere;
pub use tints::{Tints, tint};
pub use ttt3d_app::design::Rgb;

pub type Result<T = ()> = std::result::Result<T, cairo::Error>;

#[cfg(test)]
mod tests;
