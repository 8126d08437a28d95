//! Every finished game, one to a line.
//!
//! Lines are only ever added, so a kill cannot harm earlier ones, and the start need not read them.

mod entry;

use std::borrow::Cow;
use std::fs::{File, OpenOptions};
use std::io::Write;
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};
use std::thread;

pub use entry::{Entry, Venue};

use super::StoreError;
use crate::files::{self, Durability, FileError, MEGABYTE};
use entry::Unreadable;

/// About a million games.
const MAX_BYTES: u64 = 256 * MEGABYTE;
const UTF_16_MARKS: [&[u8]; 2] = [b"\xff\xfe", b"\xfe\xff"];

#[derive(Clone)]
pub struct History {
    path: PathBuf,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Contents {
    /// The oldest first.
    pub entries: Vec<Entry>,
    pub damaged: usize,
    /// Written by a newer version of the game.
    pub newer: usize,
}

impl Contents {
    pub fn parse(bytes: &[u8]) -> Contents {
        /// Fewer lines than this are not worth a thread.
        const SMALLEST_SHARE: usize = 5_000;
        let bytes = as_bytewise(bytes);
        let lines: Vec<_> = lines(&bytes).collect();
        let share = lines.len().div_ceil(thread::available_parallelism().map_or(1, usize::from)).max(SMALLEST_SHARE);
        let read = |lines: &[Cow<str>]| lines.iter().map(|line| Entry::from_line(line)).collect::<Vec<_>>();
        let shares: Vec<_> = thread::scope(|scope| {
            let readers: Vec<_> = lines.chunks(share).map(|lines| scope.spawn(move || read(lines))).collect();
            readers.into_iter().map(|reader| reader.join().expect("reading a line does not panic")).collect()
        });
        let mut contents = Contents { entries: Vec::with_capacity(lines.len()), ..Contents::default() };
        for line in shares.into_iter().flatten() {
            match line {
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

    pub fn append(&self, entries: &[Entry]) -> Result<(), StoreError> {
        let text: String = entries.iter().map(Entry::to_line).collect();
        self.add_text(&text).map_err(|error| StoreError::NotWritten { path: self.path.clone(), error })
    }

    pub fn load(&self) -> Result<Contents, FileError> {
        // A history that cannot be locked cannot be written to either, and is still worth reading.
        let turn = files::lock_beside(&self.path);
        let bytes = self.read()?;
        drop(turn);
        Ok(Contents::parse(&bytes))
    }

    /// Keeps what a newer version wrote, since the user has not been shown it.
    pub fn clear(&self) -> Result<(), FileError> {
        let _turn = files::lock_beside(&self.path)?;
        let bytes = match self.read() {
            Err(FileError::TooLarge { .. }) => Vec::new(),
            result => result?,
        };
        let is_newer = |line: &Cow<str>| Entry::from_line(line) == Err(Unreadable::Newer);
        let kept: String = lines(&as_bytewise(&bytes)).filter(is_newer).map(|line| line + "\n").collect();
        files::write_atomically(&self.path, kept.as_bytes(), Durability::PowerCut)
    }

    fn read(&self) -> Result<Vec<u8>, FileError> {
        files::read(&self.path, MAX_BYTES).or_else(|error| if error.is_missing() { Ok(Vec::new()) } else { Err(error) })
    }

    fn add_text(&self, text: &str) -> Result<(), FileError> {
        let _turn = files::lock_beside(&self.path)?;
        let mut file = self.open()?;
        let mut start = [0; 2];
        if file.read_exact_at(&mut start, 0).is_ok() && UTF_16_MARKS.contains(&start.as_slice()) {
            files::write_atomically(&self.path, &as_bytewise(&self.read()?), Durability::PowerCut)?;
            file = self.open()?;
        }
        let (length, mut last) = (file.metadata()?.len(), [b'\n']);
        if length > 0 {
            file.read_exact_at(&mut last, length - 1)?;
        }
        // A line that was cut short must not take the new one with it.
        let separator = if last == [b'\n'] { "" } else { "\n" };
        if let Err(error) = file.write_all([separator, text].concat().as_bytes()) {
            // What part of it was written would be there twice after the next try.
            let _ = file.set_len(length);
            return Err(error.into());
        }
        // The window does not wait for the disk.
        thread::spawn(move || file.sync_data());
        Ok(())
    }

    fn open(&self) -> Result<File, FileError> {
        let file = OpenOptions::new().read(true).append(true).create(true).open(&self.path)?;
        if file.metadata()?.is_file() { Ok(file) } else { Err(FileError::NotRegular) }
    }
}

/// Recodes UTF-16, the one encoding whose lines cannot be told apart byte by byte.
fn as_bytewise(bytes: &[u8]) -> Cow<'_, [u8]> {
    let is_utf_16 = UTF_16_MARKS.iter().any(|mark| bytes.starts_with(mark));
    if is_utf_16 { files::decode_text(bytes).into_bytes().into() } else { bytes.into() }
}

/// Each is decoded alone, so that a bad byte in one does not change how the others read.
fn lines(bytes: &[u8]) -> impl Iterator<Item = Cow<'_, str>> {
    let decode = |line| match std::str::from_utf8(line) {
        Ok(text) => Cow::from(text.trim_matches(['\u{feff}', '\x1a', '\0'])),
        Err(_) => Cow::from(files::decode_text(line)),
    };
    bytes.split(|byte| matches!(byte, b'\n' | b'\r')).map(decode).filter(|line| !line.trim().is_empty())
}

#[cfg(test)]
mod tests;
