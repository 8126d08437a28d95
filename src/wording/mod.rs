//! Puts the lower layers' values and errors into the user's language.

// The engine's program needs only these two.
pub mod file;
pub mod level;

#[cfg(feature = "gui")]
pub mod coach;
#[cfg(feature = "gui")]
pub mod design;
#[cfg(feature = "gui")]
pub mod game;
#[cfg(feature = "gui")]
pub mod history;
#[cfg(feature = "gui")]
pub mod net;
#[cfg(feature = "gui")]
pub mod notice;
#[cfg(feature = "gui")]
mod package;
#[cfg(feature = "gui")]
pub mod page;
#[cfg(feature = "gui")]
pub mod screen;
#[cfg(feature = "gui")]
pub mod sharing;
#[cfg(feature = "gui")]
pub mod skin;
#[cfg(feature = "gui")]
pub mod store;
#[cfg(feature = "gui")]
pub mod table;
#[cfg(feature = "gui")]
pub mod text;

#[cfg(feature = "gui")]
pub fn program_name() -> String {
    crate::i18n::tr!("Tic Tac Toe 3D")
}
