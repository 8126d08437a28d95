//! Writes what the program keeps, in order, on a thread that may wait for the disk.

use std::path::PathBuf;

use ttt3d_core::series::Rename;

use super::backlog::Backlog;
use super::dirs::Dirs;
use super::notice::Failure;
use super::panic::catch_panic;
use crate::store::history::{History, HistoryEntry};
use crate::store::{
    AllProgress, Autosave, AutosaveSlot, JsonFile, ProgressChange, SavedGame, SeriesKey, Setting, SettingsFile,
    StoreError,
};

#[derive(Debug)]
pub enum StoreRequest {
    Setting(Setting),
    Series(SeriesChange),
    TableGame(SeriesChange),
    History(HistoryChange),
    /// It is answered with all the progress that is stored.
    Progress(ProgressChange),
    SaveAs(PathBuf, Box<SavedGame>),
    ClearHistory,
    DiscardSeries(SeriesKey),
    /// Tries again what could not be written, as every other request does too.
    Retry,
}

impl StoreRequest {
    /// The unfinished series are listed with the history, so they count too.
    pub(super) fn changes_history(&self) -> bool {
        matches!(
            self,
            StoreRequest::History(_)
                | StoreRequest::ClearHistory
                | StoreRequest::DiscardSeries(_)
                | StoreRequest::TableGame(SeriesChange::SetAside(_))
        )
    }
}

#[derive(Debug)]
pub enum HistoryChange {
    Record(Box<HistoryEntry>),
    Rename(Rename),
}

/// A change to one of the window's two autosaves: that of the classic game, or that of the table.
#[derive(Debug)]
pub enum SeriesChange {
    Save(Box<SavedGame>),
    /// The series leaves the board, and joins the unfinished ones.
    SetAside(Box<SavedGame>),
    /// An unfinished series becomes the window's.
    Resume(SeriesKey),
    /// The game has gone into the history, and nothing goes on from it.
    Remove,
    /// This changes the unfinished series. The window saves its own again.
    Rename(Rename),
}

impl SeriesChange {
    /// Says whether a game or a score would be lost without this change.
    fn is_worth_keeping(&self) -> bool {
        matches!(self, SeriesChange::Save(game) | SeriesChange::SetAside(game) if !game.series.is_blank())
    }
}

#[derive(Debug, Default)]
pub struct StoreReply {
    pub errors: Vec<StoreError>,
    pub failure: Option<Failure>,
    pub progress: Option<AllProgress>,
    /// Whether anything waits for another try.
    pub has_backlog: bool,
    /// Whether quitting now would lose a game, a score or some progress.
    pub has_unsaved: bool,
}

pub struct Storage {
    settings: SettingsFile,
    progress: JsonFile<AllProgress>,
    history: History,
    autosave: Autosave,
    settings_backlog: Backlog<Setting>,
    progress_backlog: Backlog<ProgressChange>,
    history_backlog: Backlog<HistoryChange>,
    classic: SeriesWriter,
    table: SeriesWriter,
}

impl Storage {
    /// If there is no slot, the user has already been told why.
    pub(super) fn new(dirs: &Dirs, slot: Option<AutosaveSlot>) -> Storage {
        let backlog = Backlog { is_failing: slot.is_none(), ..Backlog::default() };
        Storage {
            settings: JsonFile::in_folder(&dirs.settings),
            progress: JsonFile::in_folder(&dirs.data),
            history: History::in_folder(&dirs.data),
            autosave: Autosave::in_folder(&dirs.autosave),
            settings_backlog: Backlog::default(),
            progress_backlog: Backlog::default(),
            history_backlog: Backlog::default(),
            classic: SeriesWriter { slot, claim: Autosave::claim_free_slot, backlog },
            table: SeriesWriter { slot: None, claim: Autosave::claim_table_slot, backlog: Backlog::default() },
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
            StoreRequest::Setting(setting) => self.settings_backlog.changes.push_back(setting),
            StoreRequest::Progress(change) => self.progress_backlog.changes.push_back(change),
            StoreRequest::History(change) => self.history_backlog.changes.push_back(change),
            StoreRequest::Series(change) => self.classic.add(change),
            StoreRequest::TableGame(change) => self.table.add(change),
            StoreRequest::Retry => {}
            StoreRequest::SaveAs(path, game) => {
                if let Err(error) = game.write(&path) {
                    reply.failure = Some(Failure::SaveGame(path, error));
                }
            }
            StoreRequest::ClearHistory => match self.history.clear() {
                Ok(()) => {
                    self.history_backlog.changes.clear();
                    reply.errors.extend(self.autosave.remove_unfinished());
                }
                Err(error) => reply.failure = Some(Failure::ClearHistory(error)),
            },
            StoreRequest::DiscardSeries(key) => reply.errors.extend(self.autosave.remove(&key).err()),
        }
        self.write_backlogs(&mut reply);
        reply.has_backlog = self.has_backlog();
        reply.has_unsaved = self.has_unsaved();
        reply
    }

    /// A finished game goes into the history first, and into its autosave second.
    fn write_backlogs(&mut self, reply: &mut StoreReply) {
        let StoreReply { errors, progress, .. } = reply;
        let failures = [
            self.history_backlog.write(|change| match change {
                HistoryChange::Record(entry) => self.history.append(entry),
                HistoryChange::Rename(rename) => self.history.rename(rename),
            }),
            self.classic.write(&self.autosave, &self.history_backlog),
            self.table.write(&self.autosave, &self.history_backlog),
            self.progress_backlog.write(|change| {
                *progress = Some(self.progress.update(|stored| stored.apply(change), errors)?);
                Ok(())
            }),
            self.settings_backlog.write(|setting| {
                self.settings.update(|stored| stored.apply(setting), errors)?;
                Ok(())
            }),
        ];
        errors.extend(failures.into_iter().flatten());
    }

    fn has_backlog(&self) -> bool {
        let are_series_written = self.classic.backlog.is_empty() && self.table.backlog.is_empty();
        let is_rest_written =
            self.history_backlog.is_empty() && self.progress_backlog.is_empty() && self.settings_backlog.is_empty();
        !are_series_written || !is_rest_written
    }

    fn has_unsaved(&self) -> bool {
        let is_earned = |change: &ProgressChange| matches!(change, ProgressChange::Add(_, added) if !added.is_empty());
        let mut series_changes = self.classic.backlog.changes.iter().chain(&self.table.backlog.changes);
        !self.history_backlog.is_empty()
            || series_changes.any(SeriesChange::is_worth_keeping)
            || self.progress_backlog.changes.iter().any(is_earned)
    }
}

/// Writes one of the window's autosaves.
struct SeriesWriter {
    slot: Option<AutosaveSlot>,
    claim: fn(&Autosave) -> Result<AutosaveSlot, StoreError>,
    backlog: Backlog<SeriesChange>,
}

impl SeriesWriter {
    fn add(&mut self, change: SeriesChange) {
        let replaces_content = matches!(change, SeriesChange::Save(_) | SeriesChange::SetAside(_));
        if replaces_content && matches!(self.backlog.changes.back(), Some(SeriesChange::Save(_))) {
            self.backlog.changes.pop_back();
        }
        self.backlog.changes.push_back(change);
    }

    fn write(&mut self, autosave: &Autosave, history: &Backlog<HistoryChange>) -> Option<StoreError> {
        self.backlog.write(|change| {
            let slot = match &mut self.slot {
                Some(slot) => slot,
                none => none.insert((self.claim)(autosave)?),
            };
            match change {
                SeriesChange::Save(game) => slot.write(&as_stored(game, history)),
                SeriesChange::SetAside(game) => autosave.set_aside(slot, &as_stored(game, history)),
                SeriesChange::Resume(key) => autosave.take_into(slot, key),
                SeriesChange::Remove if history.is_empty() => slot.clear(),
                // The autosave stays while the history may lack its game.
                SeriesChange::Remove => Ok(()),
                SeriesChange::Rename(rename) => autosave.rename_in_unfinished(rename),
            }
        })
    }
}

/// A finished game keeps its id only if it has yet to get into the history, which a later run then sees to.
fn as_stored(game: &SavedGame, history: &Backlog<HistoryChange>) -> SavedGame {
    let records_game = |change: &HistoryChange| matches!(change, HistoryChange::Record(entry) if entry.id == game.id);
    let needs_id = game.series.result().is_none() || history.changes.iter().any(records_game);
    let id = if needs_id { game.id.clone() } else { None };
    SavedGame { id, ..game.clone() }
}
