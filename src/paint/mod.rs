//! Draws a scene with cairo, on any surface.

pub mod guides;
pub mod marks;
pub mod preview;
mod skin;

pub use skin::{SkinPainter, scaled_surface};

pub type Result<T = ()> = std::result::Result<T, cairo::Error>;

#[cfg(test)]
mod tests;
