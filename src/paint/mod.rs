//! Draws a scene with cairo, on any surface.

pub mod aids;
pub mod charts;
mod colour;
mod cube;
pub mod guides;
pub mod marks;
pub mod preview;
mod skin;
mod sphere;
mod text;

pub use colour::Rgb;
pub use cube::{CubePainter, Tints};
pub use skin::{SkinPainter, scaled_surface};
pub use sphere::Sphere;

pub type Result<T = ()> = std::result::Result<T, cairo::Error>;

#[cfg(test)]
mod tests;
