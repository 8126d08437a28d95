//! The Tic⁴ table, as one window sees it.

mod log;
mod mode;
mod people;
mod session;

pub use log::LogLine;
pub use session::{Connection, TableSession};
