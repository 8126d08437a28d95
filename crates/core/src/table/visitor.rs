//! The people at a table, and the colours that they sit down with.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::series::Identity;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct VisitorId(pub u32);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Visitor {
    pub id: VisitorId,
    pub identity: Identity,
    /// Their connection is down, and their seat is kept for them.
    pub away: bool,
    /// They have been away for [`WAITING_TIME`](super::WAITING_TIME).
    #[serde(default, rename = "overdue", skip_serializing_if = "std::ops::Not::not")]
    pub is_overdue: bool,
    /// Their program knows only the protocol's first revision.
    #[serde(default, rename = "legacy", skip_serializing_if = "std::ops::Not::not")]
    pub is_legacy: bool,
}

/// The rainbow's arcs, from the outside in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "lowercase")]
pub enum Colour {
    Red,
    Orange,
    Yellow,
    Green,
    Blue,
    Violet,
}

impl Colour {
    pub const ALL: [Colour; Colour::VARIANTS.len()] = *Colour::VARIANTS.first_chunk().unwrap();

    /// A colour that is easy to tell from this one, also for the colour-blind.
    pub fn rival(self) -> Colour {
        match self {
            Colour::Red | Colour::Orange | Colour::Yellow => Colour::Blue,
            Colour::Green => Colour::Violet,
            Colour::Blue | Colour::Violet => Colour::Yellow,
        }
    }
}

/// Somebody who has picked a colour.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatedPlayer {
    /// The computer is no visitor.
    pub visitor: Option<VisitorId>,
    pub identity: Identity,
    pub colour: Colour,
}
