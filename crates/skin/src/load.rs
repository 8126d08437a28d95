//! Reads a skin file and its pictures.

use std::path::PathBuf;
use std::sync::Arc;

use ttt3d_core::rules::Size;
use ttt3d_files::{self as files, MEGABYTE};

use super::naming::sized_stem;
use super::parser::{self, Parsed};
use super::syntax::Located;
use super::{
    ColourKey, Description, Fault, Picture, PictureError, Problem, Role, SkinError, SkinKey, Source, picture, warning,
};

pub fn default_name(size: Size) -> String {
    sized_stem(size, "perspective")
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
        let ValidParts { description, pictures, parsed } = read_parts(&source, decode).complete(&source)?;
        let mut skin = Skin { source, ..Skin::new(description, pictures) };
        for warning in &mut skin.warnings {
            let line_of_key = warning.problem.key_to_change().and_then(|key| parsed.line_of(key));
            let cell = warning.problem.cell_name().and_then(|name| skin.description.size.parse_cell(name).ok());
            warning.line = cell.and_then(|cell| parsed.values.node_lines.get(cell.index()).copied()).or(line_of_key);
        }
        // The warnings about the text come first.
        skin.warnings.splice(..0, parsed.warnings);
        Ok(skin)
    }

    /// A skin that is in no file, with the warnings that it would have there. The pictures are by [`Role`].
    pub fn new(description: Description, pictures: [impl Into<Arc<Picture>>; 4]) -> Skin {
        let mut pictures = pictures.map(Into::into);
        if picture::is_empty_cell_erased(pictures.each_ref()) {
            pictures[Role::None as usize] = pictures[Role::None as usize].erased().into();
        }
        let problems = warning::in_skin(&description, pictures.each_ref().map(Arc::as_ref));
        let warnings = problems.into_iter().map(Fault::in_file).collect();
        Skin { source: Source::File(description.name.clone().into()), description, warnings, pictures }
    }

    /// The copy of a size's default skin that is built into the program.
    pub fn embedded_default(size: Size) -> Skin {
        Skin::load(Source::Embedded(default_name(size))).expect("the embedded skins are tested")
    }

    /// Gives each player's piece the colour, where it is a piece that can take one.
    pub fn with_colours(&self, colours: [[u8; 3]; 2]) -> Skin {
        let mut pictures = self.pictures.clone();
        for (role, colour) in [Role::Player1, Role::Player2].into_iter().zip(colours) {
            if let Some(recoloured) = self.picture(role).recoloured(colour) {
                pictures[role as usize] = recoloured.into();
            }
        }
        Skin { source: self.source.clone(), description: self.description.clone(), warnings: Vec::new(), pictures }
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
    read_text(source).values.description()
}

/// The pictures on disk that a skin file names, as far as it can be read.
pub fn picture_paths(source: &Source) -> Vec<PathBuf> {
    let parsed = read_text(source);
    parsed.pictures.iter().flatten().filter_map(|path| source.path_beside(&path.value)).collect()
}

/// As much as could be read of a skin, with its pictures in whatever form the reader wants them.
pub(super) struct Parts<P> {
    pub parsed: Parsed,
    pub pictures: [Option<P>; 4],
}

/// All the parts of a skin that has no faults.
pub(super) struct ValidParts<P> {
    pub description: Description,
    pub pictures: [P; 4],
    pub parsed: Parsed,
}

impl<P> Parts<P> {
    /// Fails unless the skin is valid.
    pub fn complete(self, source: &Source) -> Result<ValidParts<P>, SkinError> {
        let Parts { parsed, pictures } = self;
        if parsed.faults.is_empty()
            && let Some(description) = parsed.values.description()
            && let [Some(grid), Some(player1), Some(player2), Some(none)] = pictures
        {
            return Ok(ValidParts { description, pictures: [grid, player1, player2, none], parsed });
        }
        // The warnings are listed too, since a misspelt key is often the reason for a missing one.
        let mut faults = parsed.faults;
        faults.extend(parsed.warnings);
        Err(SkinError::new(source.clone(), faults))
    }
}

/// `open` gets each picture's bytes and path.
pub(super) fn read_parts<P>(
    source: &Source,
    open: impl Fn(&[u8], &str, Role, ColourKey) -> Result<P, PictureError>,
) -> Parts<P> {
    let mut parsed = read_text(source);
    let pictures = Role::ALL.map(|role| {
        let Located { line, value: path } = parsed.pictures[role as usize].as_ref()?;
        let bytes = source.read_beside(path, Picture::max_bytes(role)).map_err(PictureError::Unreadable);
        match bytes.and_then(|bytes| open(&bytes, path, role, parsed.colour_key)) {
            Ok(picture) => Some(picture),
            Err(error) => {
                let problem = Problem::Picture { key: SkinKey::Picture(role), path: path.clone(), error };
                parsed.faults.push(Fault::at(*line, problem));
                None
            }
        }
    });
    Parts { parsed, pictures }
}

fn read_text(source: &Source) -> Parsed {
    let mut parsed = match source.read(MEGABYTE) {
        Ok(bytes) => parser::parse(&files::decode_text(&bytes), &source.stem()),
        Err(error) => Parsed::failure(Problem::Unreadable(error)),
    };
    for (role, picture) in Role::ALL.into_iter().zip(&mut parsed.pictures) {
        if let Some(Located { line, value: path }) = picture
            && let Some(found) = moved_picture(source, path)
        {
            *path = found.clone();
            parsed.warnings.push(Fault::at(*line, Problem::MovedPicture { role, found }));
        }
    }
    parsed
}

/// A path from its author's computer leads nowhere here, but its last steps may, from the skin's folder.
fn moved_picture(source: &Source, path: &str) -> Option<String> {
    const MOST_STEPS: usize = 4;
    if source.has_beside(path) {
        return None;
    }
    let tails = path.rmatch_indices(['/', ':']).take(MOST_STEPS).map(|(at, _)| &path[at + 1..]);
    let tails_below = tails.take_while(|tail| !tail.starts_with("../") && !tail.starts_with('/'));
    let longest_found = tails_below.filter(|tail| source.has_beside(tail)).last()?;
    Some(longest_found.to_owned())
}
