//! Choosing, editing and watching skins.

mod editor;
pub mod gallery;
mod watch;

pub use watch::SkinWatch;
