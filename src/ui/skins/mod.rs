//! The dialogs that choose, design and edit skins, and the watch on a skin's files.

mod designer;
pub mod editor;
mod framing;
mod gallery;
mod picture_transfer;
mod sample;
mod watch;

pub use designer::DesignerDialog;
pub use gallery::GalleryDialog;
pub use watch::SkinWatch;
