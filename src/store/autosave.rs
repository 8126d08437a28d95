//! The game in progress, kept after every move.
//!
//! Each window holds the lock of one numbered slot, so two windows never write the same file.
//! The system releases the lock however the program ends.

use std::cmp::Reverse;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::{SavedGame, StoreError};
use crate::files::{self, Durability, FileError};

/// So many games are kept; a window that needs one more takes the oldest one's place.
const SLOTS: usize = 16;

pub struct Autosave {
    path: PathBuf,
    _lock: File,
}

impl Autosave {
    /// Takes the slot of the latest game that no window has open, if `wanted` accepts that game.
    /// Otherwise takes a free slot, and leaves that game for another time.
    pub fn claim(
        folder: &Path,
        wanted: impl FnOnce(&SavedGame) -> bool,
        troubles: &mut Vec<StoreError>,
    ) -> Option<(Autosave, Option<SavedGame>)> {
        let not_written = |error: FileError| StoreError::NotWritten { path: folder.to_owned(), error };
        // Windows that start together choose one at a time, since choosing locks every slot.
        let (_turn, mut slots) = files::lock_beside(&folder.join("choosing"))
            .and_then(|turn| Ok((turn, Autosave::unlocked_slots(folder)?)))
            .map_err(|error| troubles.push(not_written(error)))
            .ok()?;

        if let Some(latest) = slots.first().filter(|slot| slot.path.exists()) {
            match SavedGame::read(&latest.path) {
                Ok(game) if wanted(&game) => return Some((slots.swap_remove(0), Some(game))),
                Ok(_) => {}
                Err(error) => troubles.push(StoreError::rescue(&latest.path, error)),
            }
        }
        let free = slots.iter().position(|slot| !slot.path.exists());
        let oldest = || slots.iter().rposition(|slot| SavedGame::read(&slot.path).is_ok());
        match free.or_else(oldest) {
            Some(index) => Some((slots.swap_remove(index), None)),
            None => {
                troubles.push(not_written(io::Error::from(io::ErrorKind::ResourceBusy).into()));
                None
            }
        }
    }

    pub fn write(&self, game: &SavedGame) -> Result<(), StoreError> {
        let not_written = |error: FileError| StoreError::NotWritten { path: self.path.clone(), error };
        files::write_with_folders(&self.path, &game.encode(), Durability::Kill).map_err(not_written)
    }

    /// Locks every slot that no other window holds: the latest game first, the empty slots last.
    fn unlocked_slots(folder: &Path) -> io::Result<Vec<Autosave>> {
        let mut slots = Vec::new();
        for number in 1..=SLOTS {
            let path = folder.join(format!("game-{number}.ttt3d"));
            let lock = File::create(path.with_extension("lock"))?;
            match lock.try_lock() {
                Ok(()) => slots.push(Autosave { path, _lock: lock }),
                Err(TryLockError::WouldBlock) => {}
                Err(TryLockError::Error(error)) => return Err(error),
            }
        }
        slots.sort_by_cached_key(|slot| Reverse(slot.last_written()));
        Ok(slots)
    }

    fn last_written(&self) -> Option<SystemTime> {
        fs::metadata(&self.path).and_then(|metadata| metadata.modified()).ok()
    }
}
