//! Three-dimensional tic-tac-toe. `docs/architecture.md` maps the modules.

mod engine;
mod files;
mod rules;
mod scene;
mod series;
mod skin;
mod store;
