//! What is wrong with a skin.

use super::excerpt;
use super::store::file_error;
use crate::i18n::{tr, trn};
use crate::skin::{Expected, Fault, PictureError, Problem, SkinError};

/// A file of another kind has a fault on every line; the first ones say enough.
const MOST_FAULTS: usize = 20;

/// A line for each fault, as `file:line: cause`.
pub fn error(error: &SkinError) -> String {
    let located = |fault: &Fault| match fault.line {
        Some(line) => format!("{}:{line}: {}", error.source, problem(&fault.problem)),
        None => format!("{}: {}", error.source, problem(&fault.problem)),
    };
    let mut lines: Vec<String> = error.faults.iter().take(MOST_FAULTS).map(located).collect();
    if let more @ 1.. = error.faults.len() - lines.len() {
        lines.push(trn!("There is {n} more fault.", "There are {n} more faults.", more));
    }
    lines.join("\n")
}

pub fn problem(problem: &Problem) -> String {
    match problem {
        Problem::NoSuchSkin => tr!("There is no skin of this name."),
        Problem::Unreadable(error) => file_error(error),
        Problem::NotASkin => tr!("This is not a skin: it has no keys in a [skin], [data] or [files] section."),
        Problem::StrayText(text) => {
            tr!("“{text}” is not a section, a key=value pair or a comment.", text = excerpt(text))
        }
        Problem::MissingKey(key) => {
            tr!("{key}: missing from the [{section}] section", key = key.name(), section = key.section())
        }
        Problem::Conflict { key, first_line } => {
            tr!("{key}: already given another value on line {line}", key = key, line = first_line)
        }
        Problem::BadValue { key, value, expected } => bad_value(key, &excerpt(value), *expected),
        Problem::NodeCount { given, needed } => {
            tr!("nodes: {given} given, {needed} needed", given = given, needed = needed)
        }
        Problem::HalfANode => tr!("nodes: a number is missing or left over; each node needs an x and a y"),
        Problem::MissingNode(number) => tr!("node{number}: missing from the numbered nodes", number = number),
        Problem::Picture { key, path, error } => format!("{}={}: {}", key.name(), excerpt(path), picture_error(error)),
        Problem::OtherSize { needed } => tr!("The skin is not for a {size} board.", size = needed),
    }
}

fn bad_value(key: &str, value: &str, expected: Expected) -> String {
    match expected {
        Expected::Version => tr!("{key}: “{value}” given, 1.0 needed", key = key, value = value),
        Expected::Dimension => tr!("{key}: “{value}” given, 3, 4 or 5 needed", key = key, value = value),
        Expected::WholeNumber { min, max } => tr!(
            "{key}: “{value}” given, a whole number from {min} to {max} needed",
            key = key,
            value = value,
            min = min,
            max = max,
        ),
        Expected::Pair => tr!("{key}: “{value}” given, two numbers such as 12,12 needed", key = key, value = value),
        Expected::Path => tr!("{key}: the name of a picture file is needed", key = key),
        Expected::ColourKey => {
            tr!("{key}: “{value}” given, auto, none or a colour such as #ff00ff needed", key = key, value = value)
        }
    }
}

pub fn picture_error(error: &PictureError) -> String {
    match error {
        PictureError::Unreadable(error) => file_error(error),
        PictureError::UnknownFormat => tr!("The file is not a BMP, PNG, JPEG or GIF picture."),
        PictureError::Damaged => tr!("The picture is damaged or incomplete."),
        PictureError::TooLarge { max_side } => {
            tr!("The picture is larger than the limit of {side}×{side} pixels.", side = max_side)
        }
    }
}
