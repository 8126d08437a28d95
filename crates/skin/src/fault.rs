//! What can be wrong with a skin.

use ttt3d_core::rules::Size;
use ttt3d_files::FileError;

use super::{PackageError, PictureError, Pixel, Role, SkinKey, Source};

#[derive(Debug)]
pub struct SkinError {
    pub source: Source,
    /// There is at least one fault, and they are in the order of the file's lines.
    pub faults: Vec<Fault>,
}

impl SkinError {
    pub(super) fn new(source: Source, mut faults: Vec<Fault>) -> SkinError {
        faults.sort_by_key(|fault| fault.line.unwrap_or(usize::MAX));
        SkinError { source, faults }
    }

    /// Whether there is no such skin, as opposed to a faulty one.
    pub fn is_not_found(&self) -> bool {
        self.faults.iter().all(|fault| match &fault.problem {
            Problem::Unreadable(error) => error.is_missing(),
            problem => matches!(problem, Problem::NoSuchSkin),
        })
    }

    pub fn of(source: Source, problem: Problem) -> SkinError {
        SkinError::new(source, vec![Fault::in_file(problem)])
    }
}

#[derive(Debug)]
pub struct Fault {
    /// Lines are counted from 1.
    pub line: Option<usize>,
    pub problem: Problem,
}

impl Fault {
    pub(super) fn at(line: usize, problem: Problem) -> Fault {
        Fault { line: Some(line), problem }
    }

    pub(super) fn in_file(problem: Problem) -> Fault {
        Fault { line: None, problem }
    }
}

#[derive(Debug)]
pub enum Problem {
    /// No folder holds a skin of this name.
    NoSuchSkin,
    Unreadable(FileError),
    Package(PackageError),
    /// The file has none of a skin's sections.
    NotASkin,
    /// A line that is not a section, a key, a comment or more nodes.
    StrayText(String),
    MissingKey(SkinKey),
    /// A section of another name holds the keys of the one that was meant.
    UnknownSection {
        name: String,
        meant: &'static str,
    },
    /// This key, and any more of its section's, are under another section's heading.
    WrongSection(SkinKey),
    Conflict {
        key: String,
        first_line: usize,
    },
    BadValue {
        key: String,
        value: String,
        expected: Expected,
    },
    NodeCount {
        given: usize,
        needed: usize,
    },
    /// The nodes hold an odd count of numbers.
    HalfANode,
    /// A gap in numbered nodes.
    MissingNode(usize),
    Picture {
        key: SkinKey,
        path: String,
        error: PictureError,
    },
    /// This is a warning, as are all the problems after it but `OtherSize`.
    UnknownKey {
        key: String,
        nearest: Option<SkinKey>,
    },
    OffPicture {
        cell: String,
        node: Pixel,
    },
    /// The cell's circle lies off the grid picture, or exactly behind another cell's.
    Unreachable {
        cell: String,
        behind: Option<String>,
    },
    /// The players' pieces are hard to tell apart.
    AlikePieces,
    InvisiblePiece(Role),
    TinyRadius {
        radius: i32,
        fitting: i32,
    },
    /// A picture that covers the cells around its own.
    HugePiece(Role),
    /// A picture of another size than the others, which therefore misses the middle of its cell.
    OffCentre {
        role: Role,
        extent: Pixel,
        others: Pixel,
    },
    /// The picture is not where the file says, but was found by this path.
    MovedPicture {
        role: Role,
        found: String,
    },
    /// A valid skin, but not for the game at hand.
    OtherSize {
        needed: Size,
    },
}

impl Problem {
    /// Names the cell whose node is at fault.
    pub(super) fn cell_name(&self) -> Option<&str> {
        match self {
            Problem::OffPicture { cell, .. } | Problem::Unreachable { cell, .. } => Some(cell),
            _ => None,
        }
    }

    /// Whether a skin can be used in spite of it.
    pub fn is_warning(&self) -> bool {
        matches!(self, Problem::UnknownKey { .. } | Problem::MovedPicture { .. }) || self.key_to_change().is_some()
    }

    /// Only a warning about how the skin looks or plays has a key to change.
    pub(super) fn key_to_change(&self) -> Option<SkinKey> {
        match self {
            Problem::OffPicture { .. } | Problem::Unreachable { .. } => Some(SkinKey::Nodes),
            Problem::InvisiblePiece(role) => Some(SkinKey::Picture(*role)),
            Problem::AlikePieces => Some(SkinKey::Picture(Role::Player2)),
            Problem::TinyRadius { .. } => Some(SkinKey::Radius),
            Problem::HugePiece(role) | Problem::OffCentre { role, .. } => Some(SkinKey::Picture(*role)),
            _ => None,
        }
    }
}

/// What a value should have been.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expected {
    Version,
    Dimension,
    WholeNumber { min: i32, max: i32 },
    Pair,
    Path,
    ColourKey,
}
