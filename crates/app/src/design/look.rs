//! From a design to a look in all three sizes.

use ttt3d_core::rules::Size;
use ttt3d_skin::{Draft, LookDraft};

use super::file;
use super::model::Design;

/// Draws a design in one size. That takes cairo, so the function is handed to this crate from outside.
pub type DrawDesign = fn(&Design, Size) -> Result<Draft, DrawError>;

/// Drawing fails only when memory runs out.
#[derive(Debug)]
pub struct DrawError;

impl Design {
    pub fn draw_look(&self, draw: DrawDesign) -> Result<LookDraft, DrawError> {
        let [three, four, five] = Size::ALL.map(|size| draw(self, size));
        Ok(LookDraft::new([three?, four?, five?], Some(file::encode(self))))
    }
}
