//! The puzzles that have been solved.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::document::Document;
use super::json_file::Persistent;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    /// By a key that is made from the position, so that the collection may change.
    pub solved: BTreeSet<String>,
}

impl Document for Progress {
    const FORMAT: &str = "ttt3d-progress";
    const VERSION: u64 = 1;
}

impl Persistent for Progress {
    const FILE_NAME: &str = "progress.json";
}
