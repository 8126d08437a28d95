//! Three-dimensional tic-tac-toe.
//!
//! The library exists to serve the project's programs, so it exports their entry points and
//! nothing else. `docs/architecture.md` maps the modules.

// Without the window, nothing calls the layers that only it needs. They are still built and tested.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]

mod app;
mod cli;
mod coach;
mod engine;
mod environment;
mod files;
#[cfg(any(fuzzing, test))]
pub mod fuzzing;
mod i18n;
mod level;
mod matches;
mod net;
mod protocol;
mod rating;
mod rules;
mod scene;
mod series;
mod skin;
mod store;
mod wording;

#[cfg(feature = "gui")]
mod design;
#[cfg(feature = "gui")]
mod manual;
#[cfg(feature = "gui")]
mod paint;
#[cfg(feature = "gui")]
mod sound;
#[cfg(feature = "gui")]
mod ui;

pub use cli::engine::run_engine;
#[cfg(feature = "gui")]
pub use cli::game::run_game;
