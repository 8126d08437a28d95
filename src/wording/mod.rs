//! Puts the lower layers' values and errors into the user's language.

pub mod coach;
#[cfg(feature = "gui")]
pub mod design;
pub mod game;
pub mod history;
pub mod net;
pub mod notice;
mod package;
pub mod screen;
pub mod sharing;
pub mod skin;
pub mod store;
pub mod table;

use crate::i18n::tr;

pub fn program_name() -> String {
    tr!("Tic Tac Toe 3D")
}

/// Those that there are, one after another.
fn sentences(sentences: impl IntoIterator<Item = Option<String>>) -> String {
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// Those that there are, one below another.
fn lines(lines: impl IntoIterator<Item = Option<String>>) -> String {
    lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
}

/// With a plus or a true minus sign.
fn signed(number: i32) -> String {
    format!("{number:+}").replace('-', "−")
}

/// Text from a file, made short and harmless enough to quote in a message.
fn excerpt(text: &str) -> String {
    const LENGTH: usize = 60;
    let shown = text.chars().take(LENGTH).map(|c| if c.is_control() { char::REPLACEMENT_CHARACTER } else { c });
    shown.chain(text.chars().nth(LENGTH).map(|_| '…')).collect()
}
