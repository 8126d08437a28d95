//! The Tic⁴ table, as one window sees it.

mod countdown;
mod log;
mod mode;
mod people;
mod recorder;
mod seats;
mod session;

pub use log::LogLine;
pub use mode::TableInput;
pub use people::OpenOffer;
pub use seats::SeatView;
pub use session::{Connection, TableSession};
