//! Every finished game, one to a line.
//!
//! A game is added at the end, so a kill cannot harm earlier ones. The window opens without waiting for more than the end.

mod entry;
mod ratings;
mod statistics;

use std::collections::{BTreeSet, HashSet};
use std::fs::{self, File, OpenOptions};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};
use std::thread;

use entry::Unreadable;
pub use entry::{HistoryEntry, Venue};
pub use ratings::{RatingStep, Ratings, Standing};
pub use statistics::{Statistics, Tally};
use ttt3d_core::rules::Side;
use ttt3d_core::series::{GameRecord, Identity, Rename};
use ttt3d_files::{self as files, Durability, FileError, MEGABYTE};

use super::StoreError;

/// This holds about a million games.
const MAX_BYTES: u64 = 256 * MEGABYTE;
/// This holds three hundred games at the least, and mostly a thousand.
const RECENT_BYTES: u64 = MEGABYTE / 4;

#[derive(Clone)]
pub struct History {
    path: PathBuf,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Contents {
    /// The oldest entry comes first.
    pub entries: Vec<HistoryEntry>,
    pub damaged: usize,
    /// How many lines a newer version of the game has written.
    pub newer: usize,
}

impl Contents {
    /// Gives up, with what it has so far, once `is_wanted` says no.
    pub fn parse(bytes: &[u8], is_wanted: impl Fn() -> bool + Sync) -> Contents {
        /// Fewer lines than this are not worth a thread.
        const SMALLEST_SHARE: usize = 5_000;
        let lines: Vec<_> = lines(bytes).take_while(|_| is_wanted()).collect();
        let threads = thread::available_parallelism().map_or(1, usize::from);
        let share = lines.len().div_ceil(threads).max(SMALLEST_SHARE);
        let read = |lines: &[&[u8]]| Contents::of(lines.iter().copied().take_while(|_| is_wanted()));
        let mut shares = lines.chunks(share);
        thread::scope(|scope| {
            let own = shares.next().unwrap_or_default();
            let readers: Vec<_> = shares.map(|lines| scope.spawn(move || read(lines))).collect();
            let mut contents = read(own);
            for reader in readers {
                let Contents { entries, damaged, newer } = reader.join().expect("reading a line does not panic");
                contents.entries.extend(entries);
                contents.damaged += damaged;
                contents.newer += newer;
            }
            contents.in_order()
        })
    }

    /// Two computers' histories may have been joined, so the games are put in order of time, and each is kept once.
    fn in_order(mut self) -> Contents {
        self.entries.sort_by_key(|entry| entry.finished);
        let mut ids = HashSet::new();
        let mut endings = BTreeSet::new();
        self.entries.retain(|entry| match &entry.id {
            Some(id) => ids.insert(id.clone()),
            None => {
                let GameRecord { players, game, .. } = &entry.record;
                let players = Side::BOTH.map(|side| players[side].key());
                endings.insert((entry.finished, players, game.moves().to_vec()))
            }
        });
        self
    }

    /// Lists the people who have played at this screen, once for each game. The one who played last comes first.
    pub fn people(&self) -> impl Iterator<Item = Identity> {
        let players = self.entries.iter().rev().flat_map(|entry| Side::BOTH.map(|side| entry.local_player(side)));
        players.flatten().filter(|player| player.level().is_none()).cloned()
    }

    fn of<'a>(lines: impl Iterator<Item = &'a [u8]>) -> Contents {
        let mut contents = Contents::default();
        for line in lines {
            match HistoryEntry::from_line(line) {
                Ok(entry) => contents.entries.push(entry),
                Err(Unreadable::Damaged) => contents.damaged += 1,
                Err(Unreadable::Newer) => contents.newer += 1,
            }
        }
        contents
    }
}

impl History {
    pub fn in_folder(folder: &Path) -> History {
        History { path: folder.join("history.jsonl") }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Leaves out a game that is among the recent ones already.
    pub fn append(&self, entry: &HistoryEntry) -> Result<(), StoreError> {
        self.try_append(entry).map_err(|error| StoreError::not_written(&self.path, error))
    }

    /// Puts a person's new name into their games. All other lines stay as they are.
    pub fn rename(&self, rename: &Rename) -> Result<(), StoreError> {
        self.try_rename(rename).map_err(|error| StoreError::not_written(&self.path, error))
    }

    pub fn load(&self, is_wanted: impl Fn() -> bool + Sync) -> Result<Contents, FileError> {
        // A history that cannot be locked cannot be written to either, and is still worth reading.
        let turn = files::lock_beside(&self.path);
        let bytes = self.read()?;
        drop(turn);
        Ok(Contents::parse(&bytes, is_wanted))
    }

    /// The latest games, the oldest first, in a time that does not grow with the history.
    /// A history that cannot be read has none; [`History::load`] says why.
    pub fn recent(&self) -> Vec<HistoryEntry> {
        let bytes = self.read_end().unwrap_or_default();
        Contents::of(lines(&bytes)).in_order().entries
    }

    /// Keeps what a newer version wrote, since the user has not been shown it.
    pub fn clear(&self) -> Result<(), FileError> {
        let _turn = files::lock_beside(&self.path)?;
        let bytes = match self.read() {
            Err(FileError::TooLarge { .. }) => Vec::new(),
            result => result?,
        };
        let newer = lines(&bytes).filter(|line| HistoryEntry::from_line(line) == Err(Unreadable::Newer));
        let kept: Vec<u8> = newer.flat_map(|line| [line, b"\n"].concat()).collect();
        files::write_atomically(&self.path, &kept, Durability::PowerCut)
    }

    fn read(&self) -> Result<Vec<u8>, FileError> {
        match files::read(&self.path, MAX_BYTES) {
            Err(error) if error.is_missing() => Ok(Vec::new()),
            result => result,
        }
    }

    fn read_end(&self) -> io::Result<Vec<u8>> {
        let metadata = fs::metadata(&self.path)?;
        let mut bytes = Vec::new();
        if metadata.is_file() {
            let mut file = File::open(&self.path)?;
            file.seek(SeekFrom::Start(metadata.len().saturating_sub(RECENT_BYTES)))?;
            file.read_to_end(&mut bytes)?;
        }
        Ok(bytes)
    }

    fn try_rename(&self, rename: &Rename) -> Result<(), FileError> {
        let _turn = files::lock_beside(&self.path)?;
        let bytes = self.read()?;
        let mut renamed = Vec::new();
        let mut has_changed = false;
        for line in lines(&bytes) {
            let new_line = HistoryEntry::renamed_line(line, rename);
            has_changed |= new_line.is_some();
            renamed.extend(new_line.as_ref().map_or(line, String::as_bytes));
            renamed.push(b'\n');
        }
        if has_changed { files::write_atomically(&self.path, &renamed, Durability::PowerCut) } else { Ok(()) }
    }

    fn try_append(&self, entry: &HistoryEntry) -> Result<(), FileError> {
        let _turn = files::lock_beside(&self.path)?;
        let mut file = OpenOptions::new().read(true).append(true).create(true).open(&self.path)?;
        if !file.metadata()?.is_file() {
            return Err(FileError::NotRegular);
        }
        if self.recent().iter().any(|known| entry.repeats(known)) {
            return Ok(());
        }
        let mut text = entry.to_line();

        let old_length = file.metadata()?.len();
        if old_length > 0 && byte_at(&file, old_length - 1)? != b'\n' {
            // A line that was cut short must not take the new one with it.
            text.insert(0, '\n');
        }
        if let Err(error) = self.write_to_disk(&mut file, &text, old_length == 0) {
            // Whatever part of the text was written would be there twice after the next try.
            let _ = file.set_len(old_length);
            return Err(error.into());
        }
        Ok(())
    }

    /// Waits until the text is on the disk, and the name of a new file too.
    fn write_to_disk(&self, file: &mut File, text: &str, is_new_file: bool) -> io::Result<()> {
        file.write_all(text.as_bytes())?;
        file.sync_data()?;
        if is_new_file && let Some(folder) = self.path.parent() {
            files::sync_folder(&File::open(folder)?)?;
        }
        Ok(())
    }
}

fn byte_at(file: &File, offset: u64) -> io::Result<u8> {
    let mut buffer = [0];
    file.read_exact_at(&mut buffer, offset)?;
    Ok(buffer[0])
}

fn lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    // After a power cut, a file may end in zeros. An editor may end it with Ctrl-Z.
    let ends_a_line = |byte: &u8| matches!(byte, b'\n' | b'\r' | b'\0' | b'\x1a');
    bytes.split(ends_a_line).filter(|line| !line.trim_ascii().is_empty())
}

#[cfg(test)]
mod tests;
