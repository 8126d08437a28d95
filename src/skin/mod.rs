//! From a `.skin` file and its four pictures to a checked skin.
//!
//! `docs/skins.md` specifies the format.

mod description;
mod fault;
mod library;
mod picture;
mod source;
mod syntax;
mod values;

pub use description::{Description, Key, Pixel};
pub use fault::{Expected, Fault, Problem, SkinError};
pub use library::{Choice, Library, default_name};
pub use picture::{Picture, PictureError};
pub use source::Source;

use crate::files::{self, MEGABYTE};
use crate::rules::Size;
use description::PictureFiles;

/// The longest side of a grid picture, in pixels.
const MAX_GRID_SIDE: u32 = 8192;
/// The longest side of a piece picture, in pixels.
const MAX_PIECE_SIDE: u32 = 1024;

/// The pictures of a skin, by the key that names each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Grid,
    Player1,
    Player2,
    None,
}

impl Role {
    pub const ALL: [Role; 4] = [Role::Grid, Role::Player1, Role::Player2, Role::None];
}

#[derive(Debug)]
pub struct Skin {
    pub source: Source,
    pub description: Description,
    pictures: [Picture; 4],
}

impl Skin {
    /// Fails with every fault of the file and its pictures.
    pub fn load(source: Source) -> Result<Skin, SkinError> {
        let mut faults = Vec::new();
        let (description, files) = read_text(&source, &mut faults);
        let pictures = load_pictures(&source, &files, &mut faults);
        match (description, pictures) {
            (Some(description), Some(pictures)) if faults.is_empty() => Ok(Skin { source, description, pictures }),
            _ => Err(SkinError::new(source, faults)),
        }
    }

    /// The copy of a size's default skin that is built into the program.
    pub fn embedded_default(size: Size) -> Skin {
        Skin::load(Source::Embedded(default_name(size))).expect("the embedded skins are tested")
    }

    pub fn size(&self) -> Size {
        self.description.size
    }

    pub fn picture(&self, role: Role) -> &Picture {
        &self.pictures[role as usize]
    }
}

/// Reads a skin's text and none of its pictures.
pub fn describe(source: &Source) -> Result<Description, SkinError> {
    let mut faults = Vec::new();
    let (description, _) = read_text(source, &mut faults);
    description.filter(|_| faults.is_empty()).ok_or_else(|| SkinError::new(source.clone(), faults))
}

fn read_text(source: &Source, faults: &mut Vec<Fault>) -> (Option<Description>, PictureFiles) {
    match source.read(MEGABYTE) {
        Ok(bytes) => description::parse(&files::decode_text(&bytes), &source.stem(), faults),
        Err(error) => {
            faults.push(Fault::in_file(Problem::Unreadable(error)));
            (None, PictureFiles::default())
        }
    }
}

fn load_pictures(source: &Source, files: &PictureFiles, faults: &mut Vec<Fault>) -> Option<[Picture; 4]> {
    let [grid, player1, player2, none] = Role::ALL.map(|role| {
        let (line, path) = files.paths[role as usize].as_ref()?;
        let picture = match role {
            Role::Grid => Picture::load(source, path, MAX_GRID_SIDE, picture::ColourKey::None),
            _ => Picture::load(source, path, MAX_PIECE_SIDE, files.colour_key),
        };
        let problem = |error| Problem::Picture { key: Key::Picture(role), path: path.clone(), error };
        picture.map_err(|error| faults.push(Fault::at(*line, problem(error)))).ok()
    });
    Some([grid?, player1?, player2?, none?])
}

#[cfg(test)]
pub mod samples;
#[cfg(test)]
mod tests;
