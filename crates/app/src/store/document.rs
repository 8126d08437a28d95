//! The JSON envelope that every stored file shares: a format name, a version and its fields.

use std::path::{Path, PathBuf};

use encoding_rs::UTF_8;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ttt3d_core::rules::NotationError;
use ttt3d_files::{self as files, FileError, MEGABYTE};

use super::lenient;

/// The most damaged copies of one file that are kept.
const MAX_QUARANTINED: u32 = 999;

/// The fields of one kind of stored file.
pub trait Document: Serialize + DeserializeOwned {
    const FORMAT: &str;
    const VERSION: u64;
}

#[derive(Debug, thiserror::Error)]
pub enum LoadError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error("the file is empty")]
    Empty,
    #[error("the file ends too soon")]
    Truncated,
    #[error("not JSON at line {line}, column {column}")]
    Syntax { line: usize, column: usize },
    #[error("another kind of file")]
    OtherFormat,
    #[error("version {found} is newer than {supported}")]
    NewerVersion { found: u64, supported: u64 },
    #[error("{field} is missing")]
    MissingField { field: String },
    #[error("{field} is given twice, on line {line}")]
    RepeatedField { field: String, line: usize },
    #[error("{field} has a wrong value, on line {line}")]
    BadValue { field: String, line: usize },
    #[error(transparent)]
    Move(#[from] NotationError),
    #[error("the score leaves out the finished game")]
    ScoreMismatch,
    #[error("a forfeit after the end of the game")]
    LateForfeit,
}

/// A problem with a file that the game keeps by itself, and what was done about it.
#[derive(Debug)]
pub enum StoreError {
    /// The file was damaged, and is quarantined under the name `kept_as`.
    Quarantined {
        kept_as: PathBuf,
        error: LoadError,
    },
    /// The file may be sound, but this program cannot read it and will not write to it.
    LeftAlone {
        path: PathBuf,
        error: LoadError,
    },
    NotWritten {
        path: PathBuf,
        error: FileError,
    },
}

impl StoreError {
    /// Whether the cause is the system's, such as a full disk, so that another try may succeed.
    pub fn may_pass(&self) -> bool {
        matches!(
            self,
            StoreError::NotWritten { error: FileError::Io(_) | FileError::NotRegular, .. }
                | StoreError::LeftAlone { error: LoadError::File(FileError::Io(_)), .. }
        )
    }

    pub(super) fn not_written(path: &Path, error: impl Into<FileError>) -> StoreError {
        StoreError::NotWritten { path: path.to_owned(), error: error.into() }
    }

    /// Renames a file that could not be loaded, so that nothing overwrites it. One that may be sound is left alone.
    pub(super) fn quarantine(path: &Path, error: LoadError) -> StoreError {
        let may_be_sound = matches!(error, LoadError::NewerVersion { .. } | LoadError::File(FileError::Io(_)));
        let mut names = (1..=MAX_QUARANTINED).map(|number| path.with_extension(format!("damaged-{number}")));
        if !may_be_sound
            && let Some(kept_as) = names.find(|name| !name.exists())
            && std::fs::rename(path, &kept_as).is_ok()
        {
            return StoreError::Quarantined { kept_as, error };
        }
        StoreError::LeftAlone { path: path.to_owned(), error }
    }
}

#[derive(Serialize)]
struct Envelope<'a, D> {
    format: &'static str,
    version: u64,
    #[serde(flatten)]
    fields: &'a D,
}

#[derive(Deserialize)]
struct DocumentHeader {
    version: std::num::NonZeroU64,
}

pub fn encode<D: Document>(fields: &D) -> Vec<u8> {
    in_envelope::<D>(fields)
}

fn in_envelope<D: Document>(fields: &impl Serialize) -> Vec<u8> {
    let envelope = Envelope { format: D::FORMAT, version: D::VERSION, fields };
    let mut bytes = serde_json::to_vec_pretty(&envelope).expect("documents hold only text and numbers");
    bytes.push(b'\n');
    bytes
}

/// The bytes of a file, if it is no larger than a document may be.
pub fn read(path: &Path) -> Result<Vec<u8>, LoadError> {
    Ok(files::read(path, MEGABYTE)?)
}

/// Decodes a file that only the game writes, and that is therefore in UTF-8. A bad byte costs one character.
pub fn decode<D: Document>(bytes: &[u8]) -> Result<D, LoadError> {
    let (text, ..) = UTF_8.decode(bytes);
    from_text(&text)
}

pub fn from_text<D: Document>(text: &str) -> Result<D, LoadError> {
    check_envelope::<D>(text)?;
    parse(text)
}

/// Decodes as [`decode`] does, but passes over the values that are not understood. Also gives all that is stored.
pub fn decode_leniently<D: Document + Default>(bytes: &[u8]) -> Result<(D, Value), LoadError> {
    let (text, ..) = UTF_8.decode(bytes);
    let stored = check_envelope::<D>(&text)?;
    let content = match lenient::read(&stored) {
        Some(content) => content,
        // This names the first of the faults.
        None => parse(&text)?,
    };
    Ok((content, stored))
}

/// Encodes a document as it is stored, with what is not understood in it, under this program's version.
pub fn encode_stored<D: Document>(mut stored: Value) -> Vec<u8> {
    if let Some(fields) = stored.as_object_mut() {
        fields.retain(|key, _| key != "format" && key != "version");
    }
    in_envelope::<D>(&stored)
}

/// Gives the JSON in a text, if that is a document of the right format and of a known version.
fn check_envelope<D: Document>(text: &str) -> Result<Value, LoadError> {
    match text.trim_start().chars().next() {
        None => return Err(LoadError::Empty),
        Some('{') => {}
        Some(_) => return Err(LoadError::OtherFormat),
    }
    let value: Value = serde_json::from_str(text).map_err(|error| {
        if error.is_eof() {
            LoadError::Truncated
        } else {
            LoadError::Syntax { line: error.line(), column: error.column() }
        }
    })?;
    if value["format"] != D::FORMAT {
        return Err(LoadError::OtherFormat);
    }
    // The version comes first: a newer file may lay out its fields in any way.
    let found = parse::<DocumentHeader>(text)?.version.get();
    if found > D::VERSION {
        return Err(LoadError::NewerVersion { found, supported: D::VERSION });
    }
    Ok(value)
}

fn parse<T: DeserializeOwned>(text: &str) -> Result<T, LoadError> {
    let mut deserializer = serde_json::Deserializer::from_str(text);
    serde_path_to_error::deserialize(&mut deserializer).map_err(|error| field_error(&error))
}

fn field_error(error: &serde_path_to_error::Error<serde_json::Error>) -> LoadError {
    let path = error.path().to_string();
    let line = error.inner().line();
    // serde names a missing or repeated field only in its English message.
    let message = error.inner().to_string();
    let field_after = |prefix: &str| {
        let (name, _) = message.strip_prefix(prefix)?.split_once('`')?;
        Some(format!("{path}.{name}").trim_start_matches('.').to_owned())
    };
    if let Some(field) = field_after("missing field `") {
        LoadError::MissingField { field }
    } else if let Some(field) = field_after("duplicate field `") {
        LoadError::RepeatedField { field, line }
    } else {
        LoadError::BadValue { field: path, line }
    }
}
