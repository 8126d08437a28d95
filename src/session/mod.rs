//! One window's series together with its skin, and the files that both are kept in.

mod launch;
pub mod puzzles;
pub mod sitting;
pub mod statistics;

use std::cell::OnceCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;

pub use launch::{Belongings, Launch};

use crate::files::FileError;
use crate::rules::Size;
use crate::series::{Effect, Event, Options, Player, Seat, Series, SeriesState};
use crate::skin::{Library, Problem, ResolvedSkin, Skin, SkinError, Source, default_name};
use crate::store::history::{Entry, History, Venue};
use crate::store::{Autosave, JsonFile, Progress, SavedGame, Settings, SettingsFile, StoreError, Switch};

/// The folders that a session reads and writes.
#[derive(Clone, Debug)]
pub struct Places {
    pub settings: PathBuf,
    pub autosave: PathBuf,
    /// For the history, and the puzzles solved.
    pub data: PathBuf,
    /// The user's own first.
    pub skins: Vec<PathBuf>,
    /// The one among them that the bundled skins were installed into.
    pub installed_skins: Option<PathBuf>,
}

/// Something that the user should know, though the game goes on.
#[derive(Debug)]
pub enum Notice {
    Store(StoreError),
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
    /// For showing games of other sizes than the series'.
    spare_skins: [OnceCell<Rc<Skin>>; 3],
    settings: Settings,
    settings_file: SettingsFile,
    history: History,
    progress_file: JsonFile<Progress>,
    /// Finished games that could not be written yet.
    unrecorded: Vec<Entry>,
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

    pub fn record(&self) -> &SeriesState {
        self.series.record()
    }

    pub fn skin(&self) -> &Rc<Skin> {
        &self.skin
    }

    /// The skin in use if it has this size, and otherwise the size's default.
    pub fn skin_for(&self, size: Size) -> &Rc<Skin> {
        let load = || Rc::new(self.library.load_for_size(&default_name(size), size).skin);
        if size == self.skin.size() { &self.skin } else { self.spare_skins[size.rank()].get_or_init(load) }
    }

    /// Shows games of the skin's size on it, and leaves the series as it is.
    pub fn lend_skin(&mut self, skin: Skin) {
        let rank = skin.size().rank();
        self.spare_skins[rank] = OnceCell::from(Rc::new(skin));
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn library(&self) -> &Library {
        &self.library
    }

    pub fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.notices)
    }

    pub fn handle(&mut self, event: Event) -> Vec<Effect> {
        // A game that is redone to its end has been recorded before.
        let is_new_move = matches!(event, Event::Play(_) | Event::Answer(..));
        let effects = self.series.handle(event);
        // The history comes first: a kill in between then resumes the game, rather than lose it.
        if is_new_move && effects.iter().any(|effect| matches!(effect, Effect::Ended(_))) {
            self.record_game(Entry::finished_now(self.record().bout(), Venue::Classic, None));
        }
        if effects.contains(&Effect::Changed) {
            self.keep_game();
        }
        effects
    }

    /// A game that cannot be written is reported, and tried again with the next.
    pub fn record_game(&mut self, entry: Entry) {
        self.unrecorded.push(entry);
        let trouble = self.write_unrecorded().err();
        self.notices.extend(trouble.map(Notice::Store));
    }

    /// Tries once more to write what could not be, and tells whether a game would be lost by quitting.
    pub fn has_unkept_games(&mut self) -> bool {
        let is_history_behind = !self.unrecorded.is_empty() && self.write_unrecorded().is_err();
        if self.autosave_failing {
            self.keep_game();
        }
        is_history_behind || (self.autosave.is_none() || self.autosave_failing) && self.record().is_in_progress()
    }

    pub fn configure(&mut self, options: Options) -> Vec<Effect> {
        self.remember_options(options.clone());
        self.handle(Event::Configure(options))
    }

    pub fn would_lose_game(&self, skin: &Skin) -> bool {
        skin.size() != self.record().size() && self.record().is_in_progress()
    }

    /// A skin of another size restarts the game.
    pub fn change_skin(&mut self, choice: ResolvedSkin) -> Vec<Effect> {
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
        self.change_skin(
            successor.map_or_else(|| self.library.load_for_size(&default_name(size), size), ResolvedSkin::from),
        )
    }

    pub fn open(&mut self, SavedGame { record, skin }: SavedGame) -> Vec<Effect> {
        if record.size() != self.skin.size() {
            self.wear(self.library.load_for_size(&skin, record.size()));
            self.remember_skin();
        }
        self.remember_options(record.options.clone());
        self.handle(Event::Restore(record))
    }

    /// Any game, with the skin that it is shown on.
    pub fn save(&self, record: SeriesState, path: &Path) -> Result<(), FileError> {
        let skin = self.library.reference_to(&self.skin_for(record.size()).source);
        SavedGame { record, skin }.write(path)
    }

    pub fn remember(&mut self, change: impl Fn(&mut Settings)) {
        change(&mut self.settings);
        self.notices.extend(self.settings_file.update(change).into_iter().map(Notice::Store));
    }

    /// True once. A failure to note that is not worth a notice, and is reported with the next setting.
    pub fn offer_lessons(&mut self) -> bool {
        let is_due = !self.settings.is_on(Switch::LessonsOffered);
        if is_due {
            self.settings_file.update(|settings| settings.set(Switch::LessonsOffered, true));
        }
        is_due
    }

    pub fn progress(&mut self) -> Progress {
        self.progress_file.load().map_err(|trouble| self.notices.push(Notice::Store(trouble))).unwrap_or_default()
    }

    /// Given all that this window has solved, so that what could not be written before is tried again.
    pub fn keep_progress(&mut self, progress: &Progress) {
        let troubles = self.progress_file.update(|kept| kept.solved.extend(progress.solved.iter().cloned()));
        self.notices.extend(troubles.into_iter().map(Notice::Store));
    }

    fn wear(&mut self, choice: ResolvedSkin) {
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
            settings.options = Options { opponent, level, ..options.clone() };
        });
    }

    fn remember_skin(&mut self) {
        let reference = self.skin_reference.clone();
        let file = self.skin.source.path().map(|path| path.display().to_string());
        self.remember(|settings| (settings.skin, settings.skin_file) = (Some(reference.clone()), file.clone()));
    }

    fn write_unrecorded(&mut self) -> Result<(), StoreError> {
        self.history.append(&self.unrecorded).map(|()| self.unrecorded.clear())
    }

    fn keep_game(&mut self) {
        let game = SavedGame { record: self.record().clone(), skin: self.skin_reference.clone() };
        let failure = self.autosave.as_ref().and_then(|autosave| autosave.write(&game).err());
        let was_failing = std::mem::replace(&mut self.autosave_failing, failure.is_some());
        self.notices.extend(failure.filter(|_| !was_failing).map(Notice::Store));
    }
}

/// The installed file that an embedded skin stands in for, if that file has been deleted.
fn lost_installed_file(choice: &ResolvedSkin, installed_skins: Option<&Path>) -> Option<PathBuf> {
    let source @ Source::Embedded(_) = &choice.skin.source else { return None };
    Some(installed_skins.filter(|folder| folder.is_dir())?.join(source.to_string())).filter(|file| !file.exists())
}

#[cfg(test)]
mod kill_tests;
#[cfg(test)]
mod tests;
