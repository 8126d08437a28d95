//! Puts the lower layers' values and errors into the user's language.

pub mod coach;
pub mod game;
pub mod history;
pub mod lessons;
pub mod net;
pub mod skin;
pub mod store;
pub mod table;

use crate::i18n::tr;
use crate::session::Notice;

pub fn program_name() -> String {
    tr!("Tic Tac Toe 3D")
}

pub fn notice(notice: &Notice) -> String {
    match notice {
        Notice::Store(trouble) => store::trouble(trouble),
        Notice::SkinPassedOver(error) => {
            [tr!("A skin could not be used, so another one is shown."), skin::error(error)].join("\n")
        }
        Notice::SkinNotReloaded(error) => {
            [tr!("The skin has changed on disk and cannot be used now, so it is shown as it was."), skin::error(error)]
                .join("\n")
        }
        Notice::SkinGone(path) => tr!("The skin “{file}” is gone, so another one is shown.", file = path.display()),
    }
}

/// Text from a file, made short and harmless enough to quote in a message.
fn excerpt(text: &str) -> String {
    const LENGTH: usize = 60;
    let shown = text.chars().take(LENGTH).map(|c| if c.is_control() { char::REPLACEMENT_CHARACTER } else { c });
    shown.chain(text.chars().nth(LENGTH).map(|_| '…')).collect()
}
