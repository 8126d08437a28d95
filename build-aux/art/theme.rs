//! The colours of the skins with stacked layers.

use crate::canvas::Colour;
use crate::solid::{CROSS_RED, RING_BLUE};

/// A colour at the back of a layer, and at its front.
pub type Shade = [u32; 2];

pub enum Pieces {
    /// The cross's colour and the ring's.
    Glossy(Colour, Colour),
    /// A black cross and a white disc, which differ however colours are seen.
    Stark,
}

pub struct Theme {
    pub name: &'static str,
    /// Without one, the desktop's light or dark background shows through.
    pub background: Option<Colour>,
    pub label: Colour,
    pub side: Shade,
    /// Between the tiles.
    pub top: Shade,
    pub tiles: [Shade; 2],
    /// Half of the gap between tiles, in cells.
    pub grout: f64,
    pub dimple: Shade,
    pub pieces: Pieces,
}

pub const PERSPECTIVE: Theme = Theme {
    name: "Perspective",
    background: None,
    label: Colour(0x7683a0),
    side: [0x4f6394, 0x7b90c0],
    top: [0xa9badc, 0xc2d0ea],
    tiles: [[0xe6edf9, 0xfbfdff], [0xd8e2f4, 0xebf1fb]],
    grout: 0.022,
    dimple: [0xa3b3d5, 0xd0daee],
    pieces: Pieces::Glossy(CROSS_RED, RING_BLUE),
};

pub const DARK: Theme = Theme {
    name: "Dark",
    background: Some(Colour(0x11141d)),
    label: Colour(0x8c98b8),
    side: [0x222a42, 0x39466e],
    top: [0x46557f, 0x5a6c9e],
    tiles: [[0x232a3f, 0x2d3652], [0x1c2234, 0x252d45]],
    grout: 0.02,
    dimple: [0x4a5884, 0x3a466b],
    pieces: Pieces::Glossy(Colour(0xff8a5c), Colour(0x3fe0e8)),
};

pub const HIGH_CONTRAST: Theme = Theme {
    name: "High contrast",
    background: Some(Colour(0xffffff)),
    label: Colour(0x000000),
    side: [0x000000; 2],
    top: [0x000000; 2],
    tiles: [[0xc4c4c4; 2]; 2],
    grout: 0.02,
    dimple: [0x555555; 2],
    pieces: Pieces::Stark,
};
