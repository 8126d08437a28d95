//! Choosing, editing, installing and watching skins.

mod editor;
pub mod gallery;
mod install;
mod watch;

pub use install::Installer;
pub use watch::SkinWatch;
