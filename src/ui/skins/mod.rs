//! Choosing, designing, editing, installing and watching skins.

mod designer;
mod editor;
pub mod gallery;
mod install;
mod sample;
mod watch;

pub use install::Installer;
pub use watch::SkinWatch;
