//! The file that lets a look be opened in the designer again. `docs/formats.md` specifies it.

use ttt3d_skin::{Look, Pixel};

use super::bundled;
use super::model::Design;
use crate::store::{self, Document, LoadError};

impl Document for Design {
    const FORMAT: &str = "ttt3d-design";
    const VERSION: u64 = 1;
}

pub fn encode(design: &Design) -> Vec<u8> {
    store::encode(design)
}

pub fn decode(bytes: &[u8]) -> Result<Design, LoadError> {
    store::decode(bytes)
}

/// Only what the look shows of its pictures leaves the computer.
pub fn for_export(bytes: &[u8], grids: &[Pixel]) -> Option<Vec<u8>> {
    let mut design = decode(bytes).ok()?;
    for piece in &mut design.pieces {
        piece.trim_picture();
    }
    design.board.picture = design.board.picture.map(|picture| picture.covering(grids));
    Some(encode(&design))
}

impl Design {
    /// Reads the design that a look was drawn from, if there is one.
    pub fn of(look: &Look) -> Result<Option<Design>, LoadError> {
        if look.is_bundled() {
            return Ok(bundled::of(look));
        }
        let Some(bytes) = look.design()? else { return Ok(None) };
        // Installing may have added a number to the look's name.
        Ok(Some(Design { name: look.name(), ..decode(&bytes)? }))
    }
}
