//! The page for guests: its files, and the messages that it draws.
//!
//! The page holds no rule of the game or the table. All that it shows comes from here, already in the guest's language.

mod setup;
mod view;

use serde::Serialize;
use ttt3d_app::net::{GuestPage, PageFile};
use ttt3d_core::table::VisitorId;
use ttt3d_core::table::message::{ToGuest, encode};

use self::view::PageView;
use crate::i18n::{Language, in_language};
use crate::wording;

pub const GUEST_PAGE: GuestPage = GuestPage { file, message };

const SCRIPT: &str = "text/javascript; charset=utf-8";
/// Each file has its name, its type and its text.
const FILES: [(&str, &str, &str); 10] = [
    ("", "text/html; charset=utf-8", include_str!("../../data/page/index.html")),
    ("page.css", "text/css; charset=utf-8", include_str!("../../data/page/page.css")),
    ("icon.svg", "image/svg+xml", include_str!("../../data/icons/scalable/apps/org.ttt3d.TicTacToe3D.svg")),
    ("board.js", SCRIPT, include_str!("../../data/page/board.js")),
    ("connection.js", SCRIPT, include_str!("../../data/page/connection.js")),
    ("dom.js", SCRIPT, include_str!("../../data/page/dom.js")),
    ("layout.js", SCRIPT, include_str!("../../data/page/layout.js")),
    ("main.js", SCRIPT, include_str!("../../data/page/main.js")),
    ("panel.js", SCRIPT, include_str!("../../data/page/panel.js")),
    ("pointer.js", SCRIPT, include_str!("../../data/page/pointer.js")),
];

/// The messages that the page gets in another form than a program does. `data/page/types.d.ts` describes them again.
#[derive(Serialize)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
enum ToPage {
    View(Box<PageView>),
    Refused { text: String },
    Bye { text: String, may_return: bool, is_final: bool },
}

fn file(name: &str, languages: &str) -> Option<PageFile> {
    if name == "setup.json" {
        let language = Language::of_browser(languages);
        let text = in_language(language, || encode(&setup::PageSetup::new(language)));
        return Some(PageFile { content_type: "application/json", text });
    }
    let (_, content_type, text) = FILES.into_iter().find(|(known, ..)| *known == name)?;
    Some(PageFile { content_type, text: text.to_owned() })
}

fn message(message: &ToGuest, you: Option<VisitorId>, languages: &str) -> String {
    in_language(Language::of_browser(languages), || match message {
        ToGuest::Update(update) => encode(&ToPage::View(Box::new(PageView::of(update, you)))),
        ToGuest::Refused { refusal } => encode(&ToPage::Refused { text: wording::table::refusal(*refusal) }),
        ToGuest::Bye { reason } => encode(&ToPage::Bye {
            text: wording::page::bye(*reason),
            may_return: reason.allows_return(),
            is_final: reason.is_final(),
        }),
        ToGuest::Welcome { .. } | ToGuest::Ping { .. } => encode(message),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_whole_page_is_under_150_kb() {
        let names = FILES.map(|(name, ..)| name).into_iter().chain(["setup.json"]);
        let size: usize = names.map(|name| file(name, "sk").unwrap().text.len()).sum();
        assert!(size < 150_000, "{size}");
    }
}
