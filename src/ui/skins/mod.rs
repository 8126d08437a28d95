//! The dialogs that choose, design and edit skins, and the watch on a skin's files.

mod designer;
pub mod editor;
mod gallery;
mod sample;
mod watch;

pub use designer::DesignerDialog;
pub use gallery::GalleryDialog;
pub use watch::SkinWatch;
