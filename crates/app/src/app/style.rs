//! The colours that the board goes with.

use ttt3d_core::rules::Size;
use ttt3d_skin::sized_stem;

use crate::store::Appearance;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ColourScheme {
    pub is_dark: bool,
    pub is_high_contrast: bool,
}

impl ColourScheme {
    /// The user's own choice of light or dark comes before the desktop's.
    pub(super) fn with(self, appearance: Appearance) -> ColourScheme {
        ColourScheme { is_dark: appearance.wants_dark().unwrap_or(self.is_dark), ..self }
    }

    /// Names the bundled skin that stands in for the default in this style, if one does.
    pub(super) fn skin_name(self, size: Size) -> Option<String> {
        let look = match (self.is_high_contrast, self.is_dark) {
            (true, true) => "high_contrast_dark",
            (true, false) => "high_contrast",
            (false, true) => "dark",
            (false, false) => return None,
        };
        Some(sized_stem(size, look))
    }
}
