//! Opening and saving the user's own files.

use std::path::{Path, PathBuf};

use ttt3d_core::series::SeriesState;

use super::action::Destination;
use super::dialog::Dialog;
use super::notice::Failure;
use super::open_file::{OpenFile, OpenedFile};
use super::state::App;
use super::storage::StoreRequest;
use crate::store::SavedGame;

impl App {
    /// Opens a saved game, or tries a skin.
    pub(super) fn open(&mut self, path: PathBuf) {
        self.last_folder = path.parent().map(Path::to_owned);
        self.opening.start(OpenFile { path, size: self.board_size() });
    }

    pub(super) fn use_opened_file(&mut self, opened: OpenedFile) {
        match opened {
            OpenedFile::Game(path, Ok(game)) => self.go(Destination::File(path, game)),
            OpenedFile::Game(path, Err(error)) => self.cx.fail(Failure::OpenGame(path, error)),
            OpenedFile::Skin(Ok(skin)) => self.use_chosen_skin(*skin),
            OpenedFile::Skin(Err(error)) => self.cx.fail(Failure::Skin(error)),
        }
    }

    pub(super) fn ask_where_to_save(&mut self, series: SeriesState) {
        let classic = &self.modes.classic;
        let file = if classic.continues(&series) { classic.file().map(Path::to_owned) } else { None };
        let skin = self.cx.skins.reference(series.size());
        let game = Box::new(SavedGame::new(series, skin));
        self.cx.show(Dialog::Save { game, folder: self.last_folder.clone(), file });
    }

    pub(super) fn save_as(&mut self, path: PathBuf, game: Box<SavedGame>) {
        self.last_folder = path.parent().map(Path::to_owned);
        if self.modes.classic.continues(&game.series) {
            self.modes.classic.set_file(path.clone());
        }
        self.cx.store(StoreRequest::SaveAs(path, game));
    }
}
