//! Where each cell is on screen, what a click hits and what is to be shown. Nothing here draws.

mod aids;
mod arrival;
mod blink;
pub mod cube;
mod framing;
mod geometry;
pub mod input;
mod layout;
mod pass;
mod pixel_grid;
mod skin;
mod state;

pub use aids::Aids;
pub use arrival::Arriving;
pub use blink::Blink;
pub use framing::Framing;
pub use geometry::{Extent, Point, Rect};
pub use layout::{Layout, Spot};
pub use pass::Pass;
pub use pixel_grid::PixelGrid;
pub use skin::SkinLayout;
pub use state::{PREVIEW_OPACITY, Scene};

#[cfg(test)]
mod tests;
