//! The dialogs. Each is built anew, in the current language.

pub mod about;
pub mod connect_status;
pub mod files;
mod frame;
pub mod history;
pub mod host;
pub mod join;
mod message;
mod name_field;
pub mod options;
pub mod rules_card;
pub mod shortcuts;
pub mod table_options;
mod waiting;

pub use frame::{
    add_button, add_cancel_and, close_all_but_messages, dismiss, form, frame, frontmost, present_with_close,
    present_with_ok, set_size,
};
pub use message::{ErrorDialog, QuestionDialog, ask, show_panic};
pub use name_field::NameField;
pub use waiting::{InputBlocker, wait_for};
