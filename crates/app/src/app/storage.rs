//! Writes what the program keeps, in order, on a thread that may wait for the disk.

use std::collections::VecDeque;
use std::path::PathBuf;

use super::dirs::Dirs;
use super::job::catch_panic;
use super::notice::Failure;
use crate::store::history::{History, HistoryEntry};
use crate::store::{
    Autosave, AutosaveSlot, JsonFile, Progress, SavedGame, SeriesKey, Setting, SettingsFile, StoreError,
};

#[derive(Debug)]
pub enum StoreRequest {
    Setting(Setting),
    Series(SeriesChange),
    TableGame(TableGameChange),
    Record(Box<HistoryEntry>),
    /// Adds to what is stored, and asks for all of it.
    Progress(Progress),
    SaveAs(PathBuf, Box<SavedGame>),
    ClearHistory,
    DiscardSeries(SeriesKey),
    /// Tries again what could not be written.
    Retry,
}

impl StoreRequest {
    /// The unfinished series are listed with the history, so they count too.
    pub(super) fn changes_history(&self) -> bool {
        matches!(
            self,
            StoreRequest::Record(_)
                | StoreRequest::ClearHistory
                | StoreRequest::DiscardSeries(_)
                | StoreRequest::TableGame(TableGameChange::SetAside(_))
        )
    }
}

#[derive(Debug)]
pub enum SeriesChange {
    Save(Box<SavedGame>),
    /// The window's series is being replaced, and joins the unfinished ones.
    SetAside(Box<SavedGame>),
    /// An unfinished series becomes the window's.
    Resume(SeriesKey),
}

#[derive(Debug)]
pub enum TableGameChange {
    Save(Box<SavedGame>),
    /// It will get no result at the table, and joins the unfinished series.
    SetAside(Box<SavedGame>),
    /// It has gone into the history.
    Remove,
}

#[derive(Debug, Default)]
pub struct StoreReply {
    pub errors: Vec<StoreError>,
    pub failure: Option<Failure>,
    pub progress: Option<Progress>,
    /// Whether quitting now would lose a game or a score.
    pub has_unsaved: bool,
}

pub struct Storage {
    settings: SettingsFile,
    progress: JsonFile<Progress>,
    history: History,
    autosave: Autosave,
    slot: Option<AutosaveSlot>,
    table_slot: Option<AutosaveSlot>,
    /// What could not be written yet, and is tried again with the next change.
    unrecorded: Vec<HistoryEntry>,
    unsaved: VecDeque<SeriesChange>,
    /// A failure is reported when it begins, not at every move.
    is_autosave_failing: bool,
}

impl Storage {
    /// Without a slot, the user has been told why already.
    pub(super) fn new(dirs: &Dirs, slot: Option<AutosaveSlot>) -> Storage {
        Storage {
            settings: JsonFile::in_folder(&dirs.settings),
            progress: JsonFile::in_folder(&dirs.data),
            history: History::in_folder(&dirs.data),
            autosave: Autosave::in_folder(&dirs.autosave),
            is_autosave_failing: slot.is_none(),
            slot,
            table_slot: None,
            unrecorded: Vec::new(),
            unsaved: VecDeque::new(),
        }
    }

    /// Answers even after a panic, because quitting waits for every answer.
    pub fn handle(&mut self, request: StoreRequest) -> StoreReply {
        catch_panic(|| self.carry_out(request)).unwrap_or_else(|panic| StoreReply {
            failure: Some(Failure::Panic(panic)),
            has_unsaved: true,
            ..StoreReply::default()
        })
    }

    fn carry_out(&mut self, request: StoreRequest) -> StoreReply {
        let mut reply = StoreReply::default();
        match request {
            StoreRequest::Setting(setting) => reply.errors = self.settings.update(|settings| settings.apply(&setting)),
            StoreRequest::Record(entry) => {
                self.unrecorded.push(*entry);
                reply.errors.extend(self.write_history().err());
            }
            StoreRequest::Series(change) => {
                if matches!(self.unsaved.back(), Some(SeriesChange::Save(_))) {
                    self.unsaved.pop_back();
                }
                self.unsaved.push_back(change);
                reply.errors.extend(self.retry());
            }
            StoreRequest::TableGame(change) => {
                let error = self.write_table_game(change).err();
                reply.errors.extend(self.unless_reported(error));
            }
            StoreRequest::Retry => reply.errors.extend(self.retry()),
            StoreRequest::Progress(progress) => {
                reply.errors = self.progress.update(|stored| {
                    stored.merge(progress);
                    reply.progress = Some(stored.clone());
                });
            }
            StoreRequest::SaveAs(path, game) => {
                reply.failure = game.write(&path).err().map(|error| Failure::SaveGame(path, error));
            }
            StoreRequest::ClearHistory => match self.history.clear() {
                Ok(()) => {
                    self.unrecorded.clear();
                    reply
                        .errors
                        .extend(self.autosave.unfinished().iter().flat_map(|it| self.autosave.remove(&it.key).err()));
                }
                Err(error) => reply.failure = Some(Failure::ClearHistory(error)),
            },
            StoreRequest::DiscardSeries(key) => reply.errors.extend(self.autosave.remove(&key).err()),
        }
        let matters = |change: &SeriesChange| match change {
            SeriesChange::Save(game) | SeriesChange::SetAside(game) => !game.series.is_blank(),
            SeriesChange::Resume(_) => false,
        };
        reply.has_unsaved = !self.unrecorded.is_empty() || self.unsaved.iter().any(matters);
        reply
    }

    fn write_history(&mut self) -> Result<(), StoreError> {
        if !self.unrecorded.is_empty() {
            self.history.append(&self.unrecorded)?;
            self.unrecorded.clear();
        }
        Ok(())
    }

    /// Gives a failure that is new.
    fn retry(&mut self) -> Option<StoreError> {
        // This one was reported when its game ended.
        let _ = self.write_history();
        let error = self.write_series().err();
        self.unless_reported(error)
    }

    fn unless_reported(&mut self, error: Option<StoreError>) -> Option<StoreError> {
        let was_failing = std::mem::replace(&mut self.is_autosave_failing, error.is_some());
        error.filter(|_| !was_failing)
    }

    fn write_table_game(&mut self, change: TableGameChange) -> Result<(), StoreError> {
        let slot = match &mut self.table_slot {
            Some(slot) => slot,
            none => none.insert(self.autosave.claim_table_slot()?),
        };
        match change {
            TableGameChange::Save(game) => slot.write(&game),
            TableGameChange::SetAside(game) => self.autosave.set_aside(slot, &game),
            TableGameChange::Remove if self.unrecorded.is_empty() => slot.clear(),
            TableGameChange::Remove => Ok(()),
        }
    }

    /// Stops at the first failure, because a later change would overwrite a series that is not yet set aside.
    fn write_series(&mut self) -> Result<(), StoreError> {
        while let Some(change) = self.unsaved.front() {
            let slot = match &mut self.slot {
                Some(slot) => slot,
                none => none.insert(self.autosave.claim_free_slot()?),
            };
            match change {
                SeriesChange::Save(game) => slot.write(&as_stored(game, &self.unrecorded))?,
                SeriesChange::SetAside(game) => self.autosave.set_aside(slot, &as_stored(game, &self.unrecorded))?,
                SeriesChange::Resume(key) => self.autosave.take_into(slot, key)?,
            }
            self.unsaved.pop_front();
        }
        Ok(())
    }
}

/// A finished game keeps its id only if it has yet to get into the history, which a later run then sees to.
fn as_stored(game: &SavedGame, unrecorded: &[HistoryEntry]) -> SavedGame {
    let needs_id = game.series.result().is_none() || unrecorded.iter().any(|entry| entry.id == game.id);
    SavedGame { id: game.id.clone().filter(|_| needs_id), ..game.clone() }
}
