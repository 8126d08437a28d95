//! Opening and saving games.

use std::path::PathBuf;
use std::rc::Rc;

use gtk::prelude::*;

use super::Controller;
use crate::i18n::tr;
use crate::series::SeriesState;
use crate::skin::{Skin, Source, has_skin_extension};
use crate::store::SavedGame;
use crate::ui::dialogs::{self, ErrorDialog};
use crate::ui::weakly;
use crate::wording;

impl Controller {
    /// Opens a saved game, or tries a skin.
    pub(super) fn open(self: &Rc<Self>, path: PathBuf) {
        if has_skin_extension(&path) {
            return match Skin::load(Source::File(path)) {
                Ok(skin) => self.choose_skin(skin),
                Err(error) => ErrorDialog::about_skin(&error).show(self.window()),
            };
        }
        match SavedGame::read(&path) {
            Ok(game) => self.return_to_classic(move |this| {
                this.last_file.replace(Some(path));
                this.update(|session| session.open(game));
            }),
            Err(error) => {
                ErrorDialog { heading: wording::store::not_opened(&path), cause: wording::store::load_error(&error) }
                    .show(self.window());
            }
        }
    }

    /// Asks where.
    pub fn save(self: &Rc<Self>, parent: &impl IsA<gtk::Window>, record: SeriesState) {
        let window = parent.as_ref().clone();
        let write = weakly(self, move |this, path: PathBuf| {
            let saved = this.session().save(record.clone(), &path);
            match saved {
                Ok(()) => drop(this.last_file.replace(Some(path))),
                Err(error) => {
                    let heading = tr!("Could not save “{file}”", file = path.file_name().unwrap_or_default().display());
                    ErrorDialog { heading, cause: wording::store::file_error(&error) }.show(&window);
                }
            }
        });
        dialogs::files::save_game(parent, self.last_file(), write);
    }

    pub(super) fn last_file(&self) -> Option<PathBuf> {
        self.last_file.borrow().clone()
    }
}
