//! Writes what the program keeps, in order, on a thread that may wait for the disk.

use std::collections::VecDeque;
use std::path::PathBuf;

use super::dirs::Dirs;
use super::notice::Failure;
use super::panic::catch_panic;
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

impl SeriesChange {
    /// Says whether a game or a score would be lost without this change.
    fn is_worth_keeping(&self) -> bool {
        match self {
            SeriesChange::Save(game) | SeriesChange::SetAside(game) => !game.series.is_blank(),
            SeriesChange::Resume(_) => false,
        }
    }
}

#[derive(Debug)]
pub enum TableGameChange {
    Save(Box<SavedGame>),
    /// The game will get no result at the table, and joins the unfinished series.
    SetAside(Box<SavedGame>),
    /// The game has gone into the history.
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
    /// The finished games that could not be written yet. They are tried again with the next change.
    unrecorded: Vec<HistoryEntry>,
    /// The changes that could not be written yet, the oldest first. They are tried again with the next change.
    unsaved: VecDeque<SeriesChange>,
    /// A failure is reported when it begins, not at every move.
    is_autosave_failing: bool,
}

impl Storage {
    /// If there is no slot, the user has already been told why.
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
                // A save that is still waiting is out of date.
                if matches!(self.unsaved.back(), Some(SeriesChange::Save(_))) {
                    self.unsaved.pop_back();
                }
                self.unsaved.push_back(change);
                reply.errors.extend(self.retry());
            }
            StoreRequest::TableGame(change) => {
                let result = self.write_table_game(change);
                reply.errors.extend(self.new_autosave_failure(result));
            }
            StoreRequest::Retry => reply.errors.extend(self.retry()),
            StoreRequest::Progress(progress) => {
                reply.errors = self.progress.update(|stored| {
                    stored.merge(progress);
                    reply.progress = Some(stored.clone());
                });
            }
            StoreRequest::SaveAs(path, game) => {
                if let Err(error) = game.write(&path) {
                    reply.failure = Some(Failure::SaveGame(path, error));
                }
            }
            StoreRequest::ClearHistory => match self.history.clear() {
                Ok(()) => {
                    self.unrecorded.clear();
                    reply.errors.extend(self.autosave.remove_unfinished());
                }
                Err(error) => reply.failure = Some(Failure::ClearHistory(error)),
            },
            StoreRequest::DiscardSeries(key) => reply.errors.extend(self.autosave.remove(&key).err()),
        }
        reply.has_unsaved = !self.unrecorded.is_empty() || self.unsaved.iter().any(SeriesChange::is_worth_keeping);
        reply
    }

    fn write_history(&mut self) -> Result<(), StoreError> {
        if !self.unrecorded.is_empty() {
            self.history.append(&self.unrecorded)?;
            self.unrecorded.clear();
        }
        Ok(())
    }

    /// Writes all that is waiting, and gives a failure that has not been reported yet.
    fn retry(&mut self) -> Option<StoreError> {
        // A failure of the history was reported when its game ended.
        let _ = self.write_history();
        let result = self.write_series();
        self.new_autosave_failure(result)
    }

    /// Notes how writing an autosave went, and gives its error unless the write before it failed too.
    fn new_autosave_failure(&mut self, result: Result<(), StoreError>) -> Option<StoreError> {
        let was_failing = self.is_autosave_failing;
        self.is_autosave_failing = result.is_err();
        if was_failing { None } else { result.err() }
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
            // The autosave stays while the history may lack its game.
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
    let id = if needs_id { game.id.clone() } else { None };
    SavedGame { id, ..game.clone() }
}
