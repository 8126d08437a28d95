//! The file that lets a look be opened in the designer again. `docs/formats.md` specifies it.

use ttt3d_skin::Look;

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
