//! What a puzzle is about, and how hard that makes it.

use strum::EnumIter;

use super::{Puzzle, PuzzleGoal};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter)]
pub enum Theme {
    Fork,
    OnePlane,
    AcrossLayers,
    QuietMove,
    Defence,
}

impl Puzzle {
    /// A puzzle may have several.
    pub fn has_theme(&self, theme: Theme) -> bool {
        let Some(attack) = self.attack() else { return theme == Theme::Defence };
        match theme {
            Theme::Fork => self.length == 2,
            Theme::OnePlane => attack.plane().is_some(),
            Theme::AcrossLayers => attack.lines().iter().any(|line| line.crosses_layers()),
            Theme::QuietMove => attack.starts_quietly(),
            Theme::Defence => false,
        }
    }

    /// In rating points. The weights are judged, not measured on people.
    pub fn difficulty(&self) -> i32 {
        let points_if = |is_so: bool, points: i32| if is_so { points } else { 0 };
        let (further, pieces) = (self.length as i32 - 2, self.game.moves().len() as i32);
        // Each further threat adds less, once a player has learnt to follow a few.
        let for_length = 250 * further.min(2) + 110 * (further - 2).max(0);
        600 + for_length
            + 6 * pieces
            + points_if(self.goal == PuzzleGoal::Defend, 150)
            + points_if(self.has_theme(Theme::AcrossLayers), 80)
            + points_if(!self.has_theme(Theme::OnePlane), 80)
            + points_if(self.has_theme(Theme::QuietMove), 350)
    }
}
