//! What is wrong with a skin.

use std::fmt::Display;

use ttt3d_skin::{BUNDLED_AUTHOR, Description, Expected, Fault, PictureError, Problem, Role, SkinError, SkinKey};

use super::file::file_error;
use super::text::excerpt;
use crate::i18n::{tr, trc, trn};

/// A file of another kind has a fault on every line; the first ones say enough.
const MOST_FAULTS: usize = 50;

pub fn error(error: &SkinError) -> String {
    faults(&error.source, &error.faults)
}

/// Gives a line for each fault, as `file:line: cause`.
pub fn faults(file: &impl Display, faults: &[Fault]) -> String {
    listed(faults, |line, cause| match line {
        Some(line) => format!("{file}:{line}: {cause}"),
        None => format!("{file}: {cause}"),
    })
}

/// Lists the faults without the file's name, for a place where it is plain which skin is meant.
pub fn fault_list(faults: &[Fault]) -> String {
    listed(faults, |line, cause| match line {
        Some(line) => format!("• {}", tr!("Line {line}: {cause}", line = line, cause = cause)),
        None => format!("• {cause}"),
    })
}

/// `locate` puts a fault's line number and its cause together.
fn listed(faults: &[Fault], locate: impl Fn(Option<usize>, String) -> String) -> String {
    let mut lines = Vec::new();
    for fault in faults.iter().take(MOST_FAULTS) {
        let mut cause = problem(&fault.problem);
        if fault.problem.is_warning() {
            cause = tr!("warning: {cause}", cause = cause);
        }
        lines.push(locate(fault.line, cause));
    }
    let more = faults.len() - lines.len();
    if more > 0 {
        lines.push(trn!("There is {n} more fault.", "There are {n} more faults.", more));
    }
    lines.join("\n")
}

/// A skin's name, translated if it is one of the game's own.
pub fn name(description: &Description) -> String {
    if description.author != BUNDLED_AUTHOR {
        return description.name.clone();
    }
    match description.name.to_lowercase().as_str() {
        "perspective" => tr!("Perspective"),
        // Translators: In this skin the layers lie side by side.
        "flat" => tr!("Flat"),
        "dark" => tr!("Dark"),
        "paper" => tr!("Paper"),
        "wood" => tr!("Wood"),
        "slate" => tr!("Slate"),
        "high contrast" => tr!("High contrast"),
        "high contrast dark" => tr!("High contrast, dark"),
        _ => description.name.clone(),
    }
}

pub fn role(role: Role) -> String {
    match role {
        Role::Grid => trc!("a skin’s picture", "Board picture"),
        Role::Player1 => tr!("Player 1’s piece"),
        Role::Player2 => tr!("Player 2’s piece"),
        Role::None => tr!("Empty cell"),
    }
}

pub fn problem(problem: &Problem) -> String {
    match problem {
        Problem::NoSuchSkin => tr!("There is no skin of this name."),
        Problem::Unreadable(error) => file_error(error),
        Problem::Package(error) => super::package::error(error),
        Problem::NotASkin => tr!("This is not a skin: it has no keys in a [skin], [data] or [files] section."),
        Problem::StrayText(text) => {
            tr!("“{text}” is not a section, a key=value pair or a comment.", text = excerpt(text))
        }
        Problem::MissingKey(key) => {
            tr!("{key}: missing from the [{section}] section", key = key.name(), section = key.section())
        }
        Problem::UnknownSection { name, meant } => {
            tr!("[{name}]: not a section of a skin; did you mean [{section}]?", name = excerpt(name), section = meant)
        }
        Problem::WrongSection(key) => wrong_section(*key),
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
        Problem::UnknownKey { key, nearest } => unknown_key(key, *nearest),
        Problem::OffPicture { cell, node } => {
            tr!(
                "nodes: a piece on {cell} (at {x},{y}) reaches off the board’s picture",
                cell = cell,
                x = node.x,
                y = node.y
            )
        }
        Problem::Unreachable { cell, behind: None } => {
            tr!("nodes: no click can reach {cell}, because its circle is off the board’s picture", cell = cell)
        }
        Problem::Unreachable { cell, behind: Some(other) } => {
            tr!("nodes: no click can reach {cell}, because {other} is in the same place", cell = cell, other = other)
        }
        Problem::InvisiblePiece(piece) => invisible_piece(*piece),
        Problem::AlikePieces => tr!("The two players’ pieces look alike, and are hard to tell apart."),
        Problem::TinyRadius { radius, fitting } => tr!(
            "radius: {radius} is so small that the cells can hardly be hit; about {fitting} would suit the pieces",
            radius = radius,
            fitting = fitting
        ),
        Problem::HugePiece(role) => {
            tr!(
                "{key}: the picture is so large that it covers the cells around its own",
                key = SkinKey::Picture(*role).name()
            )
        }
        Problem::OffCentre { role, extent, others } => tr!(
            "{key}: the picture sits off its cell, because it is {size} pixels and another is {other}",
            key = SkinKey::Picture(*role).name(),
            size = format!("{}×{}", extent.x, extent.y),
            other = format!("{}×{}", others.x, others.y),
        ),
        Problem::MovedPicture { role, found } => tr!(
            "{key}: there is no file at this path, so “{file}” in the skin’s folder is used",
            key = SkinKey::Picture(*role).name(),
            file = excerpt(found)
        ),
        Problem::OtherSize { needed } => tr!("The skin is not for a {size} board.", size = needed),
    }
}

fn unknown_key(key: &str, nearest: Option<SkinKey>) -> String {
    match nearest {
        None => tr!("{key}: not a key of a skin, so it is ignored", key = excerpt(key)),
        Some(nearest) if key == nearest.name() => wrong_section(nearest),
        Some(nearest) => tr!(
            "{key}: ignored; did you mean “{nearest}” in the [{section}] section?",
            key = excerpt(key),
            nearest = nearest.name(),
            section = nearest.section(),
        ),
    }
}

fn wrong_section(key: SkinKey) -> String {
    tr!("{key}: belongs in the [{section}] section", key = key.name(), section = key.section())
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

pub fn invisible_piece(piece: Role) -> String {
    let number = if piece == Role::Player1 { 1 } else { 2 };
    tr!(
        "Player {number}’s piece cannot be seen on the board. Its picture is empty, or has the board’s colour.",
        number = number
    )
}

/// Words why a picture that the user has chosen cannot be used. More kinds will do there than in a skin's own files.
pub fn chosen_picture_error(error: &PictureError) -> String {
    match error {
        PictureError::UnknownFormat => tr!("It is no picture that this computer can open."),
        _ => picture_error(error),
    }
}

pub fn picture_error(error: &PictureError) -> String {
    match error {
        PictureError::Unreadable(error) => file_error(error),
        PictureError::UnknownFormat => tr!("The file is not a BMP, PNG, JPEG, GIF or WebP picture."),
        PictureError::MissingLoader { package } => tr!(
            "This computer cannot open that kind of picture yet. On Debian and Ubuntu, install the package {package}.",
            package = package
        ),
        PictureError::Damaged => tr!("The picture is damaged or incomplete."),
        PictureError::TooLarge { max_side } => {
            tr!("The picture is larger than the limit of {side}×{side} pixels.", side = max_side)
        }
        PictureError::TooManyPixels { max_megapixels } => {
            tr!("The picture is larger than the limit of {limit} megapixels.", limit = max_megapixels)
        }
    }
}
