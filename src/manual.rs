//! The HTML manual and the man page: a template each, translated through gettext.

use std::path::{Path, PathBuf};

use base64::prelude::*;
use ttt3d_files::{self as files, Durability, FileError, MEGABYTE};

use crate::i18n::{self, Language};

/// Passages to translate stand between `{{` and `}}`.
const HTML: &str = include_str!("../data/help/manual.html.in");
const MAN: &str = include_str!("../data/man/ttt3d.6.in");
const STYLE: &str = include_str!("../data/help/manual.css");
/// Their names, one to a line, and their contents.
static PICTURES: (&str, &[&[u8]]) = include!(concat!(env!("OUT_DIR"), "/pictures.rs"));
/// The one system folder that a snap browser reads.
const INSTALLED: &str = "/usr/share/doc/ttt3d";

pub struct Page {
    path: PathBuf,
    text: String,
}

impl Page {
    /// It holds its style and its pictures, since a Flatpak browser is handed this one file.
    pub fn html(language: Language) -> Page {
        let text = translated(HTML, language).replace("@LANGUAGE@", language.code()).replace("@STYLE@", STYLE);
        let embed =
            |name: &str| format!("\"data:image/png;base64,{}\"", BASE64_STANDARD.encode(picture(name, language)));
        Page { path: format!("{}.html", language.code()).into(), text: expand(&text, ["\"pictures/", "\""], embed) }
    }

    /// Laid out as below `share/man`.
    pub fn man(language: Language) -> Page {
        let folder = if language == Language::ENGLISH { "" } else { language.code() };
        let text = translated(MAN, language).replace("@LANGUAGES@", &Language::all().map(Language::code).join("|"));
        // An option must be shown with real minus signs.
        Page { path: Path::new(folder).join("man6/ttt3d.6"), text: text.replace("--", "\\-\\-") }
    }

    pub fn write_in(&self, folder: &Path) -> Result<(), FileError> {
        self.write(&folder.join(&self.path))
    }

    /// Where a browser can read it: the installed file if that is this very page, or else a copy in the first folder that takes one.
    pub fn publish(&self, [folder, spare]: [&Path; 2]) -> Result<PathBuf, FileError> {
        let is_at = |path: &Path| files::read(path, 16 * MEGABYTE).is_ok_and(|bytes| bytes == self.text.as_bytes());
        let copy_in = |folder: &Path| {
            let path = folder.join(format!("ttt3d-manual-{}", self.path.display()));
            if is_at(&path) { Ok(path) } else { self.write(&path).map(|()| path) }
        };
        let installed = Path::new(INSTALLED).join(&self.path);
        if is_at(&installed) { Ok(installed) } else { copy_in(folder).or_else(|_| copy_in(spare)) }
    }

    fn write(&self, path: &Path) -> Result<(), FileError> {
        files::write_with_folders(path, self.text.as_bytes(), Durability::Kill)
    }
}

/// A screen is shown in the reader's language, or in English until somebody has pictured it in theirs.
fn picture(name: &str, language: Language) -> &'static [u8] {
    let find =
        |path: &str| PICTURES.0.lines().zip(PICTURES.1).find(|&(known, _)| known == path).map(|(_, bytes)| *bytes);
    let in_folder = |language: Language| find(&format!("{}/{name}", language.code()));
    find(name).or_else(|| in_folder(language)).or_else(|| in_folder(Language::ENGLISH)).unwrap_or_default()
}

fn translated(template: &str, language: Language) -> String {
    let translate = |passage: &str| gettextrs::gettext(Vec::from_iter(passage.split_whitespace()).join(" "));
    i18n::in_language(language, || expand(template, ["{{", "}}"], translate))
}

/// Replaces whatever stands between the two marks, and the marks with it.
fn expand(template: &str, [open, close]: [&str; 2], replace: impl Fn(&str) -> String) -> String {
    let mut pieces = template.split(open);
    let start = pieces.next().unwrap_or_default().to_owned();
    pieces
        .filter_map(|piece| piece.split_once(close))
        .fold(start, |text, (inside, rest)| text + &replace(inside) + rest)
}
