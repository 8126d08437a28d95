//! The cube's colours, other than the pieces'.

use ttt3d_app::ColourScheme;

use super::Rgb;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Palette {
    pub backdrop: Rgb,
    pub(super) plane: Rgb,
    pub(super) strut: Rgb,
    pub(super) label: Rgb,
    /// The colour that lights what is pointed at.
    pub(super) accent: Rgb,
}

impl Palette {
    const LIGHT: Palette = Palette {
        backdrop: Rgb(0xf5_f7fb),
        plane: Rgb(0x5f_86d4),
        strut: Rgb(0x46_5f96),
        label: Rgb(0x44_5478),
        accent: Rgb(0x0a_8f9c),
    };
    pub(super) const DARK: Palette = Palette {
        backdrop: Rgb(0x1b_2130),
        plane: Rgb(0x7f_a0f0),
        strut: Rgb(0x9d_b6ea),
        label: Rgb(0xb4_c4e8),
        accent: Rgb(0x5f_dde0),
    };

    pub fn of(style: ColourScheme) -> Palette {
        let in_ink = |ink, backdrop, accent| Palette { backdrop, plane: ink, strut: ink, label: ink, accent };
        match (style.is_high_contrast, style.is_dark) {
            (true, true) => in_ink(Rgb::WHITE, Rgb(0x00_0000), Rgb(0x00_ffff)),
            (true, false) => in_ink(Rgb(0x00_0000), Rgb::WHITE, Rgb(0x00_5a64)),
            (false, true) => Palette::DARK,
            (false, false) => Palette::LIGHT,
        }
    }
}
