//! One window's part in a Tic⁴ table. What its people see and may do is said by [`ttt3d_core::table::view`].

mod alerts;
mod log;
mod mode;
mod recorder;
mod sent_move;
mod session;

pub use log::LogLine;
pub use mode::TableInput;
pub use session::TableSession;
