//! From a design to a look in all three sizes, and back.

use ttt3d_app::store::LoadError;
use ttt3d_core::rules::Size;
use ttt3d_skin::{Draft, Look, LookDraft, Picture, Problem, Skin};

use super::drawing::Drawing;
use super::model::Design;
use super::{bundled, file};

/// Drawing fails only when memory runs out.
#[derive(Debug)]
pub struct DrawError;

impl Design {
    /// What a look was drawn from, if it was.
    pub fn of(look: &Look) -> Result<Option<Design>, LoadError> {
        if look.is_bundled() {
            return Ok(bundled::of(look));
        }
        let Some(bytes) = look.design()? else { return Ok(None) };
        // Installing may have given it a number.
        Ok(Some(Design { name: look.name(), ..file::decode(&bytes)? }))
    }

    pub fn draw_look(&self) -> Result<LookDraft, DrawError> {
        let [three, four, five] = Size::ALL.map(|size| self.draw_draft(size));
        Ok(LookDraft::new([three?, four?, five?], Some(file::encode(self))))
    }

    pub fn draw_draft(&self, size: Size) -> Result<Draft, DrawError> {
        let drawing = Drawing::new(self, size, None).map_err(|_| DrawError)?;
        Draft::from_pictures(drawing.description.clone(), drawing.files()).map_err(|_| DrawError)
    }

    /// `skin` is drawn from this design. The same picture twice counts, whatever its rims.
    pub fn has_alike_players(&self, skin: &Skin) -> bool {
        const SIDE: u32 = 64;
        let bare = self
            .pieces
            .each_ref()
            .map(|piece| Some(Picture::from_straight(piece.picture.as_ref()?.photo().fitted(piece.crop, SIDE, SIDE))));
        skin.warnings.iter().any(|warning| matches!(warning.problem, Problem::AlikePieces))
            || matches!(bare, [Some(one), Some(two)] if one.looks_like(&two))
    }
}
