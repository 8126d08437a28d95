//! Reads a skin file and its pictures.

use std::path::PathBuf;
use std::sync::Arc;

use super::parser::{self, Parsed};
use super::{ColourKey, Description, Fault, Key, Picture, PictureError, Problem, Role, SkinError, Source, warning};
use crate::files::{self, MEGABYTE};
use crate::rules::Size;

pub fn default_name(size: Size) -> String {
    format!("{0}x{0}_perspective", size.edge())
}

#[derive(Debug)]
pub struct Skin {
    pub source: Source,
    pub description: Description,
    pub warnings: Vec<Fault>,
    pub(super) pictures: [Arc<Picture>; 4],
}

impl Skin {
    /// Fails with every fault of the file and its pictures.
    pub fn load(source: Source) -> Result<Skin, SkinError> {
        let decode = |bytes: &[u8], _: &str, role, key| Picture::decode(bytes, role, key).map(Arc::new);
        let Parts { description, pictures, mut warnings, nodes_line, .. } = read_parts(&source, decode)?;
        let found = warning::in_skin(&description, &pictures);
        warnings.extend(found.into_iter().map(|problem| Fault { line: nodes_line, problem }));
        Ok(Skin { source, description, warnings, pictures })
    }

    /// A skin that is in no file, with the warnings that it would have there. The pictures are by [`Role`].
    pub fn new(description: Description, pictures: [impl Into<Arc<Picture>>; 4]) -> Skin {
        let pictures = pictures.map(Into::into);
        let warnings = warning::in_skin(&description, &pictures).into_iter().map(Fault::in_file).collect();
        Skin { source: Source::File(description.name.clone().into()), description, warnings, pictures }
    }

    /// The copy of a size's default skin that is built into the program.
    pub fn embedded_default(size: Size) -> Skin {
        Skin::load(Source::Embedded(default_name(size))).expect("the embedded skins are tested")
    }

    pub fn size(&self) -> Size {
        self.description.size
    }

    pub fn picture(&self, role: Role) -> &Arc<Picture> {
        &self.pictures[role as usize]
    }
}

/// Reads a skin's text and none of its pictures. A faulty skin may still have a description.
pub fn describe(source: &Source) -> Option<Description> {
    read_text(source).description
}

/// The pictures on disk that a skin file names, as far as it can be read.
pub fn picture_paths(source: &Source) -> Vec<PathBuf> {
    read_text(source).pictures.iter().flatten().filter_map(|(_, path)| source.path_beside(path)).collect()
}

/// A valid skin, with its pictures in whatever form the reader wants them.
pub(super) struct Parts<P> {
    pub description: Description,
    pub colour_key: ColourKey,
    pub pictures: [P; 4],
    warnings: Vec<Fault>,
    nodes_line: Option<usize>,
}

/// `open` gets each picture's bytes and path.
pub(super) fn read_parts<P>(
    source: &Source,
    open: impl Fn(&[u8], &str, Role, ColourKey) -> Result<P, PictureError>,
) -> Result<Parts<P>, SkinError> {
    let Parsed { description, pictures, colour_key, nodes_line, mut faults, warnings } = read_text(source);
    let pictures = Role::ALL.map(|role| {
        let (line, path) = pictures[role as usize].as_ref()?;
        let bytes = source.read_beside(path, Picture::max_bytes(role)).map_err(PictureError::Unreadable);
        let problem = |error| Problem::Picture { key: Key::Picture(role), path: path.clone(), error };
        let picture = bytes.and_then(|bytes| open(&bytes, path, role, colour_key));
        picture.map_err(|error| faults.push(Fault::at(*line, problem(error)))).ok()
    });
    match (description, pictures) {
        (Some(description), [Some(grid), Some(one), Some(two), Some(none)]) if faults.is_empty() => {
            Ok(Parts { description, colour_key, pictures: [grid, one, two, none], warnings, nodes_line })
        }
        // A misspelt key is often the reason for a missing one.
        _ => Err(SkinError::new(source.clone(), faults.into_iter().chain(warnings).collect())),
    }
}

fn read_text(source: &Source) -> Parsed {
    match source.read(MEGABYTE) {
        Ok(bytes) => parser::parse(&files::decode_text(&bytes), &source.stem()),
        Err(error) => Parsed::failure(Problem::Unreadable(error)),
    }
}
