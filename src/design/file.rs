//! The file that lets a look be opened in the designer again. `docs/formats.md` specifies it.

use ttt3d_app::store::{self, Document, LoadError};

use super::model::Design;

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
