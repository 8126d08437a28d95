//! The running score.

use super::{PerPlayer, Player};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameResult {
    Win(Player),
    Draw,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub wins: PerPlayer<u32>,
    pub draws: u32,
}

impl Score {
    /// The score with one more game counted, if that game has ended.
    pub fn with(mut self, result: Option<GameResult>) -> Score {
        if let Some(result) = result {
            let count = self.count_mut(result);
            *count = count.saturating_add(1);
        }
        self
    }

    /// Reverses [`Score::with`]. Gives `None` if the score holds no such game.
    pub fn without(mut self, result: Option<GameResult>) -> Option<Score> {
        if let Some(result) = result {
            let count = self.count_mut(result);
            *count = count.checked_sub(1)?;
        }
        Some(self)
    }

    fn count_mut(&mut self, result: GameResult) -> &mut u32 {
        match result {
            GameResult::Win(player) => &mut self.wins[player],
            GameResult::Draw => &mut self.draws,
        }
    }
}
