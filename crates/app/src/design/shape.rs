//! The built-in pieces' shapes.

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
