//! What is wrong with a stored or pasted game, or with another of the game's files. Each cause is a sentence of its own.

use std::path::Path;

use ttt3d_app::store::{LoadError, StoreError};
use ttt3d_core::rules::{IllegalMove, LONGEST_TEXT, MoveError, NotationError, TextError};
use ttt3d_core::series::MAX_NAME_LENGTH;

use super::file::file_error;
use super::text::excerpt;
use crate::i18n::tr;

pub fn load_error(error: &LoadError) -> String {
    match error {
        LoadError::File(error) => file_error(error),
        LoadError::Empty => tr!("The file is empty."),
        LoadError::Truncated => tr!("The file is damaged: its end is missing."),
        LoadError::Syntax { line, column } => {
            tr!("The file is damaged at line {line}, column {column}.", line = line, column = column)
        }
        LoadError::OtherFormat => tr!("The file is not in the format that Tic Tac Toe 3D saves."),
        LoadError::NewerVersion { found, supported } => tr!(
            "The file comes from a newer version of the game: its format is {found}, and this version reads up to {supported}.",
            found = found,
            supported = supported,
        ),
        LoadError::MissingField { field } => tr!("The entry “{entry}” is missing.", entry = field),
        LoadError::RepeatedField { field, line } => {
            tr!("Line {line} gives “{entry}” a second time.", line = line, entry = field)
        }
        LoadError::BadValue { field, line } if field.starts_with("options.names.") => tr!(
            "The name on line {line} must be a text of at most {length} characters.",
            line = line,
            length = MAX_NAME_LENGTH,
        ),
        LoadError::BadValue { field, line } => {
            tr!("Line {line} gives “{entry}” a value that it cannot have.", line = line, entry = excerpt(field))
        }
        LoadError::Move(error) => notation_error(error),
        LoadError::LateForfeit => tr!("The game is forfeited, though it had already ended on the board."),
        LoadError::ScoreMismatch => tr!("The score does not count the finished game that is on the board."),
    }
}

pub fn notation_error(error: &NotationError) -> String {
    let number = error.number;
    let cell = excerpt(&error.name);
    match error.fault {
        MoveError::Name(_) | MoveError::Illegal(IllegalMove::OffBoard) => {
            tr!("Move {number} is illegal: “{cell}” is not a cell of this board.", number = number, cell = cell)
        }
        MoveError::Illegal(IllegalMove::Taken) => {
            tr!("Move {number} is illegal: {cell} is already taken.", number = number, cell = cell)
        }
        MoveError::Illegal(IllegalMove::GameOver) => {
            tr!("Move {number} is illegal: the game was over before {cell}.", number = number, cell = cell)
        }
    }
}

pub fn text_error(error: &TextError) -> String {
    match error {
        TextError::Empty => tr!("The clipboard holds no moves. A game is written like this: Aa1 Bb2 Cc3"),
        TextError::TooLong => tr!("The text is longer than the limit of {size} KB.", size = LONGEST_TEXT / 1024),
        TextError::Move(error) => notation_error(error),
    }
}

pub fn not_opened(path: &Path) -> String {
    tr!("Could not open “{file}”", file = path.file_name().unwrap_or(path.as_os_str()).display())
}

pub fn store_error(error: &StoreError) -> String {
    let sentences = match error {
        StoreError::Quarantined { kept_as, error } => {
            [tr!("A damaged file was renamed to “{file}”.", file = kept_as.display()), load_error(error)]
        }
        StoreError::LeftAlone { path, error } => {
            [tr!("The file “{file}” cannot be used, and is left as it is.", file = path.display()), load_error(error)]
        }
        StoreError::NotWritten { path, error } => {
            [tr!("Changes cannot be kept in “{file}”.", file = path.display()), file_error(error)]
        }
    };
    sentences.join(" ")
}
