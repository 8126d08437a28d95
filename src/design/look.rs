//! From a design to a look in all three sizes.

use ttt3d_core::rules::Size;
use ttt3d_skin::{Draft, LookDraft};

use super::drawing::Drawing;
use super::file;
use super::model::Design;

/// Drawing fails only when memory runs out.
#[derive(Debug)]
pub struct DrawError;

impl Design {
    pub fn draw_look(&self) -> Result<LookDraft, DrawError> {
        let [three, four, five] = Size::ALL.map(|size| self.draw_draft(size));
        Ok(LookDraft::new([three?, four?, five?], Some(file::encode(self))))
    }

    pub fn draw_draft(&self, size: Size) -> Result<Draft, DrawError> {
        let drawing = Drawing::new(self, size, None).map_err(|_| DrawError)?;
        Draft::from_pictures(drawing.description.clone(), drawing.files()).map_err(|_| DrawError)
    }
}
