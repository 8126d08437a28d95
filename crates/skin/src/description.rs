//! What a skin file says, and the keys that it says it with.

use glam::IVec2;
use strum::{EnumIter, IntoEnumIterator, VariantArray};
use ttt3d_core::rules::Size;

/// A place in a picture, from its upper left corner.
pub type Pixel = IVec2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Description {
    pub name: String,
    pub author: String,
    pub size: Size,
    /// The radius of the circle that takes a cell's clicks.
    pub radius: i32,
    /// The offset from a node to the middle of that circle.
    pub center: Pixel,
    /// For each cell, where the upper left corner of its picture goes.
    pub nodes: Vec<Pixel>,
}

impl Description {
    /// The median distance from a node to the nearest other.
    pub(super) fn spacing(&self) -> f64 {
        let mut distances: Vec<f64> = self.nodes.iter().filter_map(|&node| self.distance_to_nearest(node)).collect();
        distances.sort_by(f64::total_cmp);
        distances.get(distances.len() / 2).copied().unwrap_or_default()
    }

    fn distance_to_nearest(&self, node: Pixel) -> Option<f64> {
        let others = self.nodes.iter().filter(|&&other| other != node);
        others.map(|other| other.as_dvec2().distance(node.as_dvec2())).reduce(f64::min)
    }
}

/// The pictures of a skin, by the key that names each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
pub enum Role {
    // `EnumIter` on `SkinKey` needs a default, whichever it is.
    #[default]
    Grid,
    Player1,
    Player2,
    None,
}

impl Role {
    pub const ALL: [Role; Role::VARIANTS.len()] = *Role::VARIANTS.first_chunk().unwrap();
    /// The pictures that are drawn at a node.
    pub const PIECES: [Role; 3] = [Role::Player1, Role::Player2, Role::None];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter)]
pub enum SkinKey {
    Name,
    Version,
    Author,
    Dimension,
    Radius,
    Center,
    Nodes,
    Picture(Role),
    Transparent,
}

impl SkinKey {
    /// Lists every key, with one picture key for each role.
    pub(super) fn all() -> impl Iterator<Item = SkinKey> {
        SkinKey::iter().flat_map(|key| match key {
            SkinKey::Picture(_) => Role::ALL.map(SkinKey::Picture).to_vec(),
            other => vec![other],
        })
    }

    /// Whether the format has a section of this name.
    pub(super) fn is_section(name: &str) -> bool {
        SkinKey::iter().any(|key| key.section() == name)
    }

    pub fn name(self) -> &'static str {
        match self {
            SkinKey::Name => "name",
            SkinKey::Version => "version",
            SkinKey::Author => "author",
            SkinKey::Dimension => "dimension",
            SkinKey::Radius => "radius",
            SkinKey::Center => "center",
            SkinKey::Nodes => "nodes",
            SkinKey::Picture(Role::Grid) => "grid",
            SkinKey::Picture(Role::Player1) => "player1",
            SkinKey::Picture(Role::Player2) => "player2",
            SkinKey::Picture(Role::None) => "none",
            SkinKey::Transparent => "transparent",
        }
    }

    pub(super) fn is_optional(self) -> bool {
        matches!(self, SkinKey::Name | SkinKey::Author | SkinKey::Transparent)
    }

    pub fn section(self) -> &'static str {
        match self {
            SkinKey::Name | SkinKey::Version | SkinKey::Author => "skin",
            SkinKey::Dimension | SkinKey::Radius | SkinKey::Center | SkinKey::Nodes => "data",
            SkinKey::Picture(_) | SkinKey::Transparent => "files",
        }
    }
}
