//! One window's series together with its skin, and the files that both are kept in.

mod launch;

use std::path::{Path, PathBuf};
use std::rc::Rc;

pub use launch::Launch;

use crate::files::FileError;
use crate::series::{Effect, Event, Options, Player, Record, Seat, Series};
use crate::skin::{Choice, Library, Problem, Skin, SkinError, Source, default_name};
use crate::store::{Autosave, LoadError, SavedGame, Settings, SettingsFile, Trouble};

/// The folders that a session reads and writes.
#[derive(Clone, Debug)]
pub struct Places {
    pub settings: PathBuf,
    pub autosave: PathBuf,
    /// The user's own first.
    pub skins: Vec<PathBuf>,
    /// The one among them that the bundled skins were installed into.
    pub installed_skins: Option<PathBuf>,
}

/// Something that the user should know, though the game goes on.
#[derive(Debug)]
pub enum Notice {
    Store(Trouble),
    /// Another skin is shown instead of this one.
    SkinPassedOver(SkinError),
    SkinGone(PathBuf),
    /// The skin's files have changed, and the last good version is still shown.
    SkinNotReloaded(SkinError),
}

pub struct Session {
    series: Series,
    skin: Rc<Skin>,
    /// What saved games know the skin by. Working that out lists every skin, which is too slow for each move.
    skin_reference: String,
    library: Library,
    installed_skins: Option<PathBuf>,
    settings: SettingsFile,
    autosave: Option<Autosave>,
    /// A failure is reported when it begins, not at every move.
    autosave_failing: bool,
    /// The opponent from the command line, which is not to be remembered.
    guest: Option<Seat>,
    notices: Vec<Notice>,
}

impl Session {
    pub fn series(&self) -> &Series {
        &self.series
    }

    pub fn record(&self) -> &Record {
        self.series.record()
    }

    pub fn skin(&self) -> &Rc<Skin> {
        &self.skin
    }

    pub fn library(&self) -> &Library {
        &self.library
    }

    pub fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.notices)
    }

    pub fn handle(&mut self, event: Event) -> Vec<Effect> {
        let effects = self.series.handle(event);
        if effects.contains(&Effect::Changed) {
            self.keep_game();
        }
        effects
    }

    pub fn configure(&mut self, options: Options) -> Vec<Effect> {
        self.remember_options(options.clone());
        self.handle(Event::Configure(options))
    }

    pub fn would_lose_game(&self, skin: &Skin) -> bool {
        skin.size() != self.record().size() && self.record().is_in_progress()
    }

    /// A skin of another size restarts the game.
    pub fn change_skin(&mut self, choice: Choice) -> Vec<Effect> {
        self.wear(choice);
        self.remember_skin();
        let effects = self.series.handle(Event::Resize(self.skin.size()));
        // The game is kept with its skin, so this is due even if the game is unchanged.
        self.keep_game();
        effects
    }

    /// Reads the skin again. While it is broken, or would end a game in progress, the old one stays.
    pub fn reload_skin(&mut self) -> Vec<Effect> {
        let reloaded = Skin::load(self.skin.source.clone()).and_then(|skin| match self.would_lose_game(&skin) {
            true => Err(SkinError::of(skin.source, Problem::OtherSize { needed: self.record().size() })),
            false => Ok(skin),
        });
        match reloaded {
            Ok(skin) => self.skin = Rc::new(skin),
            Err(error) => self.notices.push(Notice::SkinNotReloaded(error)),
        }
        self.handle(Event::Resize(self.skin.size()))
    }

    /// Follows the user's own change to a skin: the skin at `old` is now at `new`, or gone.
    pub fn skin_replaced(&mut self, old: &Source, new: Option<Source>) -> Vec<Effect> {
        if *old != self.skin.source {
            return Vec::new();
        }
        let size = self.record().size();
        let successor = new.and_then(|source| Skin::load(source).ok()).filter(|skin| !self.would_lose_game(skin));
        self.change_skin(successor.map_or_else(|| self.library.load_for_size(&default_name(size), size), Choice::from))
    }

    /// After a failure, nothing has changed.
    pub fn open(&mut self, path: &Path) -> Result<Vec<Effect>, LoadError> {
        let SavedGame { record, skin } = SavedGame::read(path)?;
        if record.size() != self.skin.size() {
            self.wear(self.library.load_for_size(&skin, record.size()));
            self.remember_skin();
        }
        self.remember_options(record.options.clone());
        Ok(self.handle(Event::Restore(record)))
    }

    pub fn save(&self, path: &Path) -> Result<(), FileError> {
        self.saved_game().write(path)
    }

    pub fn remember(&mut self, change: impl FnOnce(&mut Settings)) {
        self.notices.extend(self.settings.update(change).into_iter().map(Notice::Store));
    }

    fn wear(&mut self, choice: Choice) {
        self.notices.extend(lost_installed_file(&choice, self.installed_skins.as_deref()).map(Notice::SkinGone));
        self.skin_reference = self.library.reference_to(&choice.skin.source);
        self.skin = Rc::new(choice.skin);
        self.notices.extend(choice.passed_over.into_iter().map(Notice::SkinPassedOver));
    }

    fn remember_options(&mut self, options: Options) {
        self.guest.take_if(|guest| *guest != options.seat(Player::Two));
        let with_guest = self.guest.is_some();
        self.remember(|settings| {
            let Options { opponent, level, .. } = *(if with_guest { &settings.options } else { &options });
            settings.options = Options { opponent, level, ..options };
        });
    }

    fn remember_skin(&mut self) {
        let reference = self.skin_reference.clone();
        let file = self.skin.source.path().map(|path| path.display().to_string());
        self.remember(|settings| (settings.skin, settings.skin_file) = (Some(reference), file));
    }

    fn saved_game(&self) -> SavedGame {
        SavedGame { record: self.record().clone(), skin: self.skin_reference.clone() }
    }

    fn keep_game(&mut self) {
        let failure = self.autosave.as_ref().and_then(|autosave| autosave.write(&self.saved_game()).err());
        let was_failing = std::mem::replace(&mut self.autosave_failing, failure.is_some());
        self.notices.extend(failure.filter(|_| !was_failing).map(Notice::Store));
    }
}

/// The installed file that an embedded skin stands in for, if that file has been deleted.
fn lost_installed_file(choice: &Choice, installed_skins: Option<&Path>) -> Option<PathBuf> {
    let source @ Source::Embedded(_) = &choice.skin.source else { return None };
    Some(installed_skins.filter(|folder| folder.is_dir())?.join(source.to_string())).filter(|file| !file.exists())
}

#[cfg(test)]
mod tests;
