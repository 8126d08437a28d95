//! Every series that is not in a file of the user's: those on a window's board or at its table, and those set aside.
//!
//! Each window holds the lock of one numbered slot, so two windows never write the same file.
//! The system releases the lock however the program ends.
//!
//! A series that is set aside is known by its content alone. The name of its file means nothing.

use std::cmp::Reverse;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use ttt3d_core::series::Rename;
use ttt3d_files::{self as files, Durability, FileError};

use super::{LoadError, SavedGame, StoreError};

const SLOT_PREFIX: &str = "game-";
const TABLE_PREFIX: &str = "table-";
const ASIDE_PREFIX: &str = "series-";
const EXTENSION: &str = ".ttt3d";
const TICKET_LIFE: Duration = Duration::from_secs(24 * 60 * 60);
/// For so long, opening the table leads back to a game that was left there. After that it waits in the history.
const KEPT_TABLE_LIFE: Duration = Duration::from_secs(7 * 24 * 60 * 60);

/// Names a series that no window has open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SeriesKey {
    /// A series that a window has left in its slot, by the slot's file.
    InSlot(PathBuf),
    /// A series that is set aside, by its encoded content.
    SetAside(Vec<u8>),
}

impl SeriesKey {
    /// The game's id is left out, so that a file which is opened again and again is kept once.
    pub fn for_setting_aside(game: &SavedGame) -> SeriesKey {
        let without_id = SavedGame { id: None, ..game.clone() };
        SeriesKey::SetAside(without_id.encode())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredSeries {
    pub key: SeriesKey,
    pub game: SavedGame,
    /// When the file was last written, in seconds since 1970.
    pub written: u64,
}

/// A window's own file.
pub struct AutosaveSlot {
    path: PathBuf,
    _lock: Lock,
}

struct Lock(File);

impl Drop for Lock {
    /// Closing would not be enough while a program that is being started holds a copy.
    fn drop(&mut self) {
        let _ = self.0.unlock();
    }
}

impl AutosaveSlot {
    pub fn write(&self, game: &SavedGame) -> Result<(), StoreError> {
        files::write_with_folders(&self.path, &game.encode(), Durability::Kill)
            .map_err(|error| StoreError::not_written(&self.path, error))
    }

    pub fn clear(&self) -> Result<(), StoreError> {
        match fs::remove_file(&self.path) {
            Ok(()) => Ok(()),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
            Err(error) => Err(StoreError::not_written(&self.path, error)),
        }
    }

    /// Gives `None` if another window has the slot.
    fn try_lock(path: PathBuf) -> io::Result<Option<AutosaveSlot>> {
        let lock = File::create(path.with_extension("lock"))?;
        match lock.try_lock() {
            Ok(()) => Ok(Some(AutosaveSlot { path, _lock: Lock(lock) })),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(error),
        }
    }
}

#[derive(Clone)]
pub struct Autosave {
    folder: PathBuf,
}

impl Autosave {
    pub fn in_folder(folder: &Path) -> Autosave {
        Autosave { folder: folder.to_owned() }
    }

    /// Takes the slot of the latest series that no window has open, if `wanted` accepts that series.
    /// Otherwise takes a free slot. Where nothing can be written, the series comes without a slot.
    pub fn claim(
        &self,
        wanted: impl FnOnce(&SavedGame) -> bool,
        errors: &mut Vec<StoreError>,
    ) -> (Option<AutosaveSlot>, Option<StoredSeries>) {
        let turn = self.wait_for_turn();
        let mut resumed = None;
        if let Some(path) = self.files_with(&[SLOT_PREFIX]).into_iter().find(|path| !is_open(path)) {
            match read(&path) {
                Ok(stored) if wanted(&stored.game) => resumed = Some(stored),
                Ok(_) => {}
                Err(error) => errors.push(StoreError::quarantine(&path, error)),
            }
        }
        match turn.and_then(|_turn| self.lock_slot(resumed.as_ref())) {
            Ok(slot) => (Some(slot), resumed),
            Err(error) => {
                errors.push(StoreError::not_written(&self.folder, error));
                (None, resumed)
            }
        }
    }

    pub fn claim_free_slot(&self) -> Result<AutosaveSlot, StoreError> {
        self.claim_first_free(SLOT_PREFIX)
    }

    /// Takes a slot for the game at a window's table.
    pub fn claim_table_slot(&self) -> Result<AutosaveSlot, StoreError> {
        self.claim_first_free(TABLE_PREFIX)
    }

    /// Sets aside the table games that a kill has cut short, and gives the latest.
    pub fn recover_table_games(
        &self,
        has_ended: impl Fn(&SavedGame) -> bool,
        errors: &mut Vec<StoreError>,
    ) -> Option<SavedGame> {
        let mut latest = None;
        for path in self.files_with(&[TABLE_PREFIX]) {
            let game = match SavedGame::read_autosave(&path) {
                Ok(game) => game,
                // Another window may be using the file, or may just have recovered it.
                Err(_) if is_open(&path) || !path.exists() => continue,
                Err(error) => {
                    errors.push(StoreError::quarantine(&path, error));
                    continue;
                }
            };
            let recovered = self.unless_open(&path, |path| {
                if has_ended(&game) || !game.is_worth_keeping() {
                    return fs::remove_file(path);
                }
                fs::rename(path, self.path_for_setting_aside(&game))?;
                if !game.series.is_blank() {
                    latest.get_or_insert(game);
                }
                Ok(())
            });
            errors.extend(recovered.err());
        }
        latest
    }

    /// Empties the slot in one step, so that a kill finds the series in exactly one place.
    pub fn set_aside(&self, slot: &AutosaveSlot, game: &SavedGame) -> Result<(), StoreError> {
        slot.write(game)?;
        // Two windows that set the same series aside at once would each give it a file.
        let _turn = self.wait_for_turn();
        let path = self.path_for_setting_aside(game);
        let rename = || {
            File::open(&slot.path)?.sync_all()?;
            fs::rename(&slot.path, &path)?;
            files::sync_folder(&File::open(&self.folder)?)
        };
        rename().map_err(|error| StoreError::not_written(&path, error))
    }

    /// Reverses [`Autosave::set_aside`]. A series that another window has taken meanwhile stays there.
    pub fn take_into(&self, slot: &AutosaveSlot, key: &SeriesKey) -> Result<(), StoreError> {
        let Some(path) = self.find(key) else { return Ok(()) };
        self.unless_open(&path, |path| fs::rename(path, &slot.path))
    }

    pub fn remove(&self, key: &SeriesKey) -> Result<(), StoreError> {
        let Some(path) = self.find(key) else { return Ok(()) };
        self.unless_open(&path, |path| fs::remove_file(path))
    }

    /// The series that somebody has played in and that no window has open, the latest first.
    pub fn unfinished(&self) -> Vec<StoredSeries> {
        // Trying a slot's lock holds it for a moment, so no window may be choosing a slot meanwhile.
        let _turn = self.wait_for_turn();
        self.all_files().iter().filter_map(|path| read_unfinished(path)).collect()
    }

    /// Removes all that [`Autosave::unfinished`] lists, without a search for each series.
    pub fn remove_unfinished(&self) -> Vec<StoreError> {
        let mut errors = Vec::new();
        for path in self.all_files() {
            let removed = self.unless_open(&path, |path| match read_unfinished(path) {
                Some(_) => fs::remove_file(path),
                None => Ok(()),
            });
            errors.extend(removed.err());
        }
        errors
    }

    /// Gives a person their new name in all that [`Autosave::unfinished`] lists. Each series keeps its date.
    pub fn rename_in_unfinished(&self, rename: &Rename) -> Result<(), StoreError> {
        let _turn = self.wait_for_turn().map_err(|error| StoreError::not_written(&self.folder, error))?;
        for path in self.all_files() {
            let Some(StoredSeries { game, .. }) = read_unfinished(&path) else { continue };
            let mut renamed = game.clone();
            renamed.rename(rename);
            if renamed != game {
                rewrite(&path, &renamed).map_err(|error| StoreError::not_written(&path, error))?;
            }
        }
        Ok(())
    }

    /// Gives the series that was last replaced in the classic window, unless a table has been left since.
    pub fn last_set_aside(&self) -> Option<SavedGame> {
        let paths = self.files_with(&[ASIDE_PREFIX]);
        SavedGame::read_autosave(paths.first()?).ok().filter(|game| !game.series.is_blank() && game.table.is_none())
    }

    /// Gives the latest game that was cut short at a network table, if that table may still be open.
    pub fn game_with_ticket(&self) -> Option<SavedGame> {
        self.set_aside_within(TICKET_LIFE).find(|game| game.ticket.is_some())
    }

    /// Gives the game that was lately left at a table at one screen.
    pub fn game_with_table(&self) -> Option<SavedGame> {
        self.set_aside_within(KEPT_TABLE_LIFE).find(|game| game.table.is_some())
    }

    /// The latest series comes first.
    fn set_aside_within(&self, time: Duration) -> impl Iterator<Item = SavedGame> {
        let is_recent = move |path: &PathBuf| last_written(path).elapsed().unwrap_or_default() < time;
        let recent = self.files_with(&[ASIDE_PREFIX]).into_iter().take_while(is_recent);
        recent.filter_map(|path| SavedGame::read_autosave(&path).ok())
    }

    /// A series that is set aside is looked for among the latest files first, where it usually is.
    fn find(&self, key: &SeriesKey) -> Option<PathBuf> {
        if let SeriesKey::InSlot(path) = key {
            return Some(path.clone());
        }
        let holds_series = |path: &PathBuf| read(path).is_ok_and(|stored| stored.key == *key);
        self.files_with(&[ASIDE_PREFIX]).into_iter().find(holds_series)
    }

    /// The file that holds this series already, or else a new one.
    fn path_for_setting_aside(&self, game: &SavedGame) -> PathBuf {
        if let Some(path) = self.find(&SeriesKey::for_setting_aside(game)) {
            return path;
        }
        let number: u64 = rand::random();
        self.folder.join(format!("{ASIDE_PREFIX}{number:016x}{EXTENSION}"))
    }

    /// Changes a file, unless it has gone or a window has it open.
    fn unless_open(&self, path: &Path, change: impl FnOnce(&Path) -> io::Result<()>) -> Result<(), StoreError> {
        let _turn = self.wait_for_turn().map_err(|error| StoreError::not_written(path, error))?;
        if !path.exists() || is_open(path) {
            return Ok(());
        }
        change(path).map_err(|error| StoreError::not_written(path, error))
    }

    /// Windows choose their slots one at a time.
    fn wait_for_turn(&self) -> Result<File, FileError> {
        files::lock_beside(&self.folder.join("choosing"))
    }

    fn all_files(&self) -> Vec<PathBuf> {
        self.files_with(&[SLOT_PREFIX, TABLE_PREFIX, ASIDE_PREFIX])
    }

    /// The series' files whose names begin with one of the prefixes, the latest first.
    fn files_with(&self, prefixes: &[&str]) -> Vec<PathBuf> {
        let Ok(children) = fs::read_dir(&self.folder) else { return Vec::new() };
        let is_wanted =
            |name: &str| name.ends_with(EXTENSION) && prefixes.iter().any(|prefix| name.starts_with(prefix));
        let mut paths = Vec::new();
        for child in children.flatten() {
            if child.file_name().to_str().is_some_and(is_wanted) {
                paths.push(child.path());
            }
        }
        paths.sort_by_cached_key(|path| Reverse(last_written(path)));
        paths
    }

    /// Locks the slot of a series that is resumed, or else a free one.
    fn lock_slot(&self, resumed: Option<&StoredSeries>) -> Result<AutosaveSlot, FileError> {
        let Some(StoredSeries { key: SeriesKey::InSlot(path), .. }) = resumed else {
            return self.first_free_slot(SLOT_PREFIX);
        };
        let slot = AutosaveSlot::try_lock(path.clone())?;
        slot.ok_or_else(|| FileError::Io(io::ErrorKind::ResourceBusy.into()))
    }

    fn claim_first_free(&self, prefix: &str) -> Result<AutosaveSlot, StoreError> {
        let slot = self.wait_for_turn().and_then(|_turn| self.first_free_slot(prefix));
        slot.map_err(|error| StoreError::not_written(&self.folder, error))
    }

    fn first_free_slot(&self, prefix: &str) -> Result<AutosaveSlot, FileError> {
        let mut number = 1;
        loop {
            let path = self.folder.join(format!("{prefix}{number}{EXTENSION}"));
            if !path.exists()
                && let Some(slot) = AutosaveSlot::try_lock(path)?
            {
                return Ok(slot);
            }
            number += 1;
        }
    }
}

/// Whether a window holds the lock of this file's slot.
fn is_open(path: &Path) -> bool {
    let Ok(file) = File::open(path.with_extension("lock")) else { return false };
    let lock = Lock(file);
    matches!(lock.0.try_lock_shared(), Err(TryLockError::WouldBlock))
}

fn read(path: &Path) -> Result<StoredSeries, LoadError> {
    let written = last_written(path).duration_since(UNIX_EPOCH).unwrap_or_default().as_secs();
    let game = SavedGame::read_autosave(path)?;
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let key = if name.starts_with(ASIDE_PREFIX) {
        SeriesKey::for_setting_aside(&game)
    } else {
        SeriesKey::InSlot(path.to_owned())
    };
    Ok(StoredSeries { key, game, written })
}

fn read_unfinished(path: &Path) -> Option<StoredSeries> {
    if is_open(path) {
        return None;
    }
    read(path).ok().filter(|stored| !stored.game.series.is_blank())
}

fn rewrite(path: &Path, game: &SavedGame) -> Result<(), FileError> {
    let written = last_written(path);
    files::write_atomically(path, &game.encode(), Durability::PowerCut)?;
    Ok(File::open(path)?.set_modified(written)?)
}

fn last_written(path: &Path) -> SystemTime {
    fs::metadata(path).and_then(|metadata| metadata.modified()).unwrap_or(UNIX_EPOCH)
}
