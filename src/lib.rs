//! Three-dimensional tic-tac-toe.
//!
//! The library exists to serve the project's programs, so it exports their entry points and
//! nothing else. `docs/architecture.md` maps the crates and their modules.

mod cli;
mod environment;
mod i18n;
mod wording;

#[cfg(feature = "gui")]
mod design;
#[cfg(feature = "gui")]
mod desktop_pictures;
#[cfg(all(feature = "gui", any(fuzzing, test)))]
pub mod fuzzing;
#[cfg(feature = "gui")]
mod manual;
#[cfg(feature = "gui")]
mod page;
#[cfg(feature = "gui")]
mod paint;
#[cfg(feature = "gui")]
mod sound;
#[cfg(feature = "gui")]
mod ui;

pub use cli::engine::run_engine;
#[cfg(feature = "gui")]
pub use cli::game::run_game;
