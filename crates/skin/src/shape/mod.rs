//! The shapes of the designer's pieces, and their glossy rendering.

pub mod glossy;
pub mod skeleton;

use serde::{Deserialize, Serialize};
use strum::EnumIter;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumIter)]
#[serde(rename_all = "snake_case")]
pub enum Shape {
    Cross,
    Ring,
    Stone,
    Star,
    Heart,
    Square,
    Triangle,
}
