//! Every series that is not in a file of the user's: those on a window's board or at its table, and those set aside.
//!
//! Each window holds the lock of one numbered slot, so two windows never write the same file.
//! The system releases the lock however the program ends.

use std::cmp::Reverse;
use std::fs::{self, File, TryLockError};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use ttt3d_files::{self as files, Durability, FileError};

use super::{SavedGame, StoreError};

const SLOT_PREFIX: &str = "game-";
const TABLE_PREFIX: &str = "table-";
const ASIDE_PREFIX: &str = "series-";
const EXTENSION: &str = ".ttt3d";

/// Names a series that no window has open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeriesKey(String);

impl SeriesKey {
    /// Made from the content, so that a file which is opened again and again is kept once.
    pub fn for_setting_aside(game: &SavedGame) -> SeriesKey {
        let mut hasher = DefaultHasher::new();
        SavedGame { id: None, ..game.clone() }.encode().hash(&mut hasher);
        SeriesKey(format!("{ASIDE_PREFIX}{:016x}{EXTENSION}", hasher.finish()))
    }

    fn has_prefix(&self, prefix: &str) -> bool {
        self.0.starts_with(prefix)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredSeries {
    pub key: SeriesKey,
    pub game: SavedGame,
    /// In seconds since 1970.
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
            .map_err(StoreError::not_written(&self.path))
    }

    pub fn clear(&self) -> Result<(), StoreError> {
        let failure = fs::remove_file(&self.path).err().map(FileError::from).filter(|error| !error.is_missing());
        failure.map(StoreError::not_written(&self.path)).map_or(Ok(()), Err)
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
        let latest = self.keys().into_iter().find(|key| key.has_prefix(SLOT_PREFIX) && !self.is_open(key));
        let read = |key: SeriesKey| {
            let path = self.path(&key);
            self.read(key).map_err(|error| errors.push(StoreError::set_aside(&path, error))).ok()
        };
        let resumed = latest.and_then(read).filter(|stored| wanted(&stored.game));
        let slot = turn.and_then(|_turn| match &resumed {
            Some(stored) => {
                Ok(self.lock(self.path(&stored.key))?.ok_or(io::Error::from(io::ErrorKind::ResourceBusy))?)
            }
            None => Ok(self.first_free_slot(SLOT_PREFIX)?),
        });
        (slot.map_err(|error| errors.push(StoreError::not_written(&self.folder)(error))).ok(), resumed)
    }

    pub fn claim_free_slot(&self) -> Result<AutosaveSlot, StoreError> {
        self.claim_first_free(SLOT_PREFIX)
    }

    /// For the game at a window's table.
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
        for key in self.keys().into_iter().filter(|key| key.has_prefix(TABLE_PREFIX)) {
            let Ok(StoredSeries { game, .. }) = self.read(key.clone()) else { continue };
            let recovered = self.unless_open(&key, |path| {
                if has_ended(&game) || game.series.is_blank() {
                    return fs::remove_file(path);
                }
                fs::rename(path, self.path(&SeriesKey::for_setting_aside(&game)))?;
                latest.get_or_insert(game);
                Ok(())
            });
            errors.extend(recovered.err());
        }
        latest
    }

    /// Empties the slot in one step, so that a kill finds the series in exactly one place.
    pub fn set_aside(&self, slot: &AutosaveSlot, game: &SavedGame) -> Result<(), StoreError> {
        slot.write(game)?;
        let path = self.path(&SeriesKey::for_setting_aside(game));
        let rename = || {
            File::open(&slot.path)?.sync_all()?;
            fs::rename(&slot.path, &path)?;
            files::sync_folder(&File::open(&self.folder)?)
        };
        rename().map_err(|error| StoreError::not_written(&path)(error.into()))
    }

    /// The reverse of [`Autosave::set_aside`]. A series that another window has taken meanwhile stays there.
    pub fn take_into(&self, slot: &AutosaveSlot, key: &SeriesKey) -> Result<(), StoreError> {
        self.unless_open(key, |path| fs::rename(path, &slot.path))
    }

    pub fn remove(&self, key: &SeriesKey) -> Result<(), StoreError> {
        self.unless_open(key, |path| fs::remove_file(path))
    }

    /// Those that somebody has played in and no window has open, the latest first.
    pub fn unfinished(&self) -> Vec<StoredSeries> {
        // Asking for a slot's lock must not be taken for holding it.
        let _turn = self.wait_for_turn();
        let readable = self.keys().into_iter().filter(|key| !self.is_open(key)).flat_map(|key| self.read(key));
        readable.filter(|stored| !stored.game.series.is_blank()).collect()
    }

    pub fn last_set_aside(&self) -> Option<SavedGame> {
        let stored = self.read(self.keys().into_iter().find(|key| key.has_prefix(ASIDE_PREFIX))?).ok()?;
        (SeriesKey::for_setting_aside(&stored.game) == stored.key).then_some(stored.game)
    }

    fn unless_open(&self, key: &SeriesKey, change: impl FnOnce(&Path) -> io::Result<()>) -> Result<(), StoreError> {
        let path = self.path(key);
        let changed = self.wait_for_turn().and_then(|_turn| {
            let is_available = path.exists() && !self.is_open(key);
            Ok(if is_available { change(&path) } else { Ok(()) }?)
        });
        changed.map_err(StoreError::not_written(&path))
    }

    /// Windows choose their slots one at a time.
    fn wait_for_turn(&self) -> Result<File, FileError> {
        files::lock_beside(&self.folder.join("choosing"))
    }

    /// The latest first.
    fn keys(&self) -> Vec<SeriesKey> {
        let names =
            fs::read_dir(&self.folder).into_iter().flatten().flatten().flat_map(|it| it.file_name().into_string());
        let is_series = |name: &String| {
            name.ends_with(EXTENSION)
                && [SLOT_PREFIX, TABLE_PREFIX, ASIDE_PREFIX].iter().any(|prefix| name.starts_with(prefix))
        };
        let mut keys: Vec<_> = names.filter(is_series).map(SeriesKey).collect();
        keys.sort_by_cached_key(|key| Reverse(self.last_written(key)));
        keys
    }

    fn is_open(&self, key: &SeriesKey) -> bool {
        let lock = File::open(self.path(key).with_extension("lock")).map(Lock);
        lock.is_ok_and(|lock| matches!(lock.0.try_lock_shared(), Err(TryLockError::WouldBlock)))
    }

    fn claim_first_free(&self, prefix: &str) -> Result<AutosaveSlot, StoreError> {
        self.wait_for_turn()
            .and_then(|_turn| Ok(self.first_free_slot(prefix)?))
            .map_err(StoreError::not_written(&self.folder))
    }

    fn first_free_slot(&self, prefix: &str) -> io::Result<AutosaveSlot> {
        let paths = (1..).map(|number: u32| self.folder.join(format!("{prefix}{number}{EXTENSION}")));
        paths
            .filter(|path| !path.exists())
            .find_map(|path| self.lock(path).transpose())
            .expect("the numbers do not end")
    }

    /// Nothing if another window has it.
    fn lock(&self, path: PathBuf) -> io::Result<Option<AutosaveSlot>> {
        let lock = File::create(path.with_extension("lock"))?;
        match lock.try_lock() {
            Ok(()) => Ok(Some(AutosaveSlot { path, _lock: Lock(lock) })),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(error),
        }
    }

    fn read(&self, key: SeriesKey) -> Result<StoredSeries, super::LoadError> {
        let written = self.last_written(&key).duration_since(UNIX_EPOCH).unwrap_or_default().as_secs();
        Ok(StoredSeries { game: SavedGame::read_autosave(&self.path(&key))?, written, key })
    }

    fn last_written(&self, key: &SeriesKey) -> SystemTime {
        fs::metadata(self.path(key)).and_then(|metadata| metadata.modified()).unwrap_or(UNIX_EPOCH)
    }

    fn path(&self, key: &SeriesKey) -> PathBuf {
        self.folder.join(&key.0)
    }
}
