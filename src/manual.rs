//! The HTML manual: one template, translated through gettext.

use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};

use crate::files::{self, Durability, FileError};
use crate::i18n::{self, Language};

/// Passages to translate stand between `{{` and `}}`.
const TEMPLATE: &str = include_str!("../data/help/manual.html.in");
const STYLE: &str = include_str!("../data/help/manual.css");
static PICTURES: Dir = include_dir!("$CARGO_MANIFEST_DIR/data/help/pictures");

pub struct Manual {
    pages: [(Language, String); Language::ALL.len()],
}

impl Manual {
    pub fn in_every_language() -> Manual {
        Manual { pages: Language::ALL.map(|language| (language, page(language))) }
    }

    /// The installed page, or else one written to the cache.
    pub fn locate_page(&self, language: Language, cache: &Path) -> Result<PathBuf, FileError> {
        let page = page_name(language);
        let installed = option_env!("TTT3D_PKGDATADIR").map(|folder| Path::new(folder).join("help").join(&page));
        if let Some(installed) = installed.filter(|page| page.is_file()) {
            return Ok(installed);
        }
        let folder = cache.join("help");
        self.write(&folder)?;
        Ok(folder.join(page))
    }

    /// Writes the pages, with the style sheet and the pictures that they share.
    pub fn write(&self, folder: &Path) -> Result<(), FileError> {
        let write = |name: &Path, bytes: &[u8]| files::write_with_folders(&folder.join(name), bytes, Durability::Kill);
        for (language, page) in &self.pages {
            write(&page_name(*language), page.as_bytes())?;
        }
        for picture in PICTURES.files() {
            write(&Path::new("pictures").join(picture.path()), picture.contents())?;
        }
        write(Path::new("manual.css"), STYLE.as_bytes())
    }
}

fn page_name(language: Language) -> PathBuf {
    format!("{}.html", language.code()).into()
}

fn page(language: Language) -> String {
    let translate = |piece: &str| match piece.split_once("}}") {
        Some((passage, rest)) => gettextrs::gettext(passage.split_whitespace().collect::<Vec<_>>().join(" ")) + rest,
        None => piece.to_owned(),
    };
    let previous = i18n::current();
    i18n::switch_to(language);
    let page: String = TEMPLATE.split("{{").map(translate).collect();
    i18n::switch_to(previous);
    page.replace("@LANGUAGE@", language.code())
}
