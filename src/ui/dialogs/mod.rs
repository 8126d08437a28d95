//! The dialogs. Each is built anew, in the current language.

pub mod about;
pub mod files;
mod frame;
pub mod history;
pub mod host;
pub mod join;
mod message;
pub mod names;
pub mod options;
pub mod rules_card;
pub mod shortcuts;

use frame::name_entry;
pub use frame::{
    add_button, add_cancel_and, close_all_but_messages, dismiss, form, frame, frontmost, present_with_close,
    present_with_ok, set_size, wait_for,
};
pub use message::{Answer, ErrorDialog, QuestionDialog, ask};
