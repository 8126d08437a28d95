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
    /// A puzzle may have several themes.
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

    /// The difficulty is in rating points. Its weights are judged, not measured on people.
    pub fn difficulty(&self) -> i32 {
        const FORK_POINTS: i32 = 600;
        let threats_before_fork = self.length as i32 - 2;
        let pieces = self.game.moves().len() as i32;

        let mut points = FORK_POINTS + 6 * pieces;
        // Each further threat adds less, once a player has learnt to follow a few.
        points += 250 * threats_before_fork.min(2);
        points += 110 * (threats_before_fork - 2).max(0);
        if self.goal == PuzzleGoal::Defend {
            points += 150;
        }
        if self.has_theme(Theme::AcrossLayers) {
            points += 80;
        }
        if !self.has_theme(Theme::OnePlane) {
            points += 80;
        }
        if self.has_theme(Theme::QuietMove) {
            points += 350;
        }
        points
    }
}
