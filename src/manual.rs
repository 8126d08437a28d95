//! The HTML manual and the man page: a template each, translated through gettext.

use std::path::{Path, PathBuf};

use base64::prelude::{BASE64_STANDARD, Engine};
use ttt3d_files::{self as files, Durability, FileError, MEGABYTE};

use crate::i18n::{self, Language};

/// Passages to translate stand between `{{` and `}}`.
const HTML: &str = include_str!("../data/help/manual.html.in");
const MAN: &str = include_str!("../data/man/ttt3d.6.in");
const STYLE: &str = include_str!("../data/help/manual.css");
/// The pictures' names, one to a line, and their contents.
static PICTURES: (&str, &[&[u8]]) = include!(concat!(env!("OUT_DIR"), "/pictures.rs"));
/// The one system folder that a snap browser reads.
const INSTALLED: &str = "/usr/share/doc/ttt3d";

pub struct Page {
    path: PathBuf,
    text: String,
}

impl Page {
    /// The page holds its style and its pictures, since a Flatpak browser is handed this one file.
    pub fn html(language: Language) -> Page {
        let text = translated(HTML, language).replace("@LANGUAGE@", language.code()).replace("@STYLE@", STYLE);
        let text = expand(&text, "\"pictures/", "\"", |name| {
            let encoded = BASE64_STANDARD.encode(picture(name, language));
            format!("\"data:image/png;base64,{encoded}\"")
        });
        Page { path: format!("{}.html", language.code()).into(), text }
    }

    /// The page's path is the one that it has below `share/man`.
    pub fn man(language: Language) -> Page {
        let folder = if language == Language::ENGLISH { "" } else { language.code() };
        let codes = Language::all().map(Language::code).join("|");
        let text = translated(MAN, language).replace("@LANGUAGES@", &codes);
        // An option must be shown with real minus signs.
        Page { path: Path::new(folder).join("man6/ttt3d.6"), text: text.replace("--", "\\-\\-") }
    }

    pub fn write_in(&self, folder: &Path) -> Result<(), FileError> {
        self.write(&folder.join(&self.path))
    }

    /// Returns a path where a browser can read the page. That is the installed file if it is this very page, or else
    /// a copy in the first folder that takes one.
    pub fn publish(&self, [folder, spare]: [&Path; 2]) -> Result<PathBuf, FileError> {
        let installed = Path::new(INSTALLED).join(&self.path);
        if self.is_at(&installed) {
            return Ok(installed);
        }
        self.copy_in(folder).or_else(|_| self.copy_in(spare))
    }

    fn copy_in(&self, folder: &Path) -> Result<PathBuf, FileError> {
        let path = folder.join(format!("ttt3d-manual-{}", self.path.display()));
        if !self.is_at(&path) {
            self.write(&path)?;
        }
        Ok(path)
    }

    fn is_at(&self, path: &Path) -> bool {
        files::read(path, 16 * MEGABYTE).is_ok_and(|bytes| bytes == self.text.as_bytes())
    }

    fn write(&self, path: &Path) -> Result<(), FileError> {
        files::write_with_folders(path, self.text.as_bytes(), Durability::Kill)
    }
}

/// A screen is shown in the reader's language, or in English until somebody has pictured it in theirs.
fn picture(name: &str, language: Language) -> &'static [u8] {
    let in_folder = |language: Language| embedded_picture(&format!("{}/{name}", language.code()));
    embedded_picture(name).or_else(|| in_folder(language)).or_else(|| in_folder(Language::ENGLISH)).unwrap_or_default()
}

fn embedded_picture(path: &str) -> Option<&'static [u8]> {
    let (names, contents) = PICTURES;
    let index = names.lines().position(|name| name == path)?;
    contents.get(index).copied()
}

fn translated(template: &str, language: Language) -> String {
    let translate = |passage: &str| {
        let words: Vec<&str> = passage.split_whitespace().collect();
        gettextrs::gettext(words.join(" "))
    };
    i18n::in_language(language, || expand(template, "{{", "}}", translate))
}

/// Replaces whatever stands between the two marks, and the marks with it.
fn expand(template: &str, open: &str, close: &str, replace: impl Fn(&str) -> String) -> String {
    let mut pieces = template.split(open);
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        if let Some((inside, rest)) = piece.split_once(close) {
            text.push_str(&replace(inside));
            text.push_str(rest);
        }
    }
    text
}
