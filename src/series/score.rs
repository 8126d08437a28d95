//! The running score.

use super::{PerPlayer, Player};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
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
    pub fn with(mut self, verdict: Option<Verdict>) -> Score {
        if let Some(count) = verdict.map(|verdict| self.count_mut(verdict)) {
            *count = count.saturating_add(1);
        }
        self
    }

    /// The reverse of [`Score::with`]; `None` if the score holds no such game.
    pub fn without(mut self, verdict: Option<Verdict>) -> Option<Score> {
        if let Some(count) = verdict.map(|verdict| self.count_mut(verdict)) {
            *count = count.checked_sub(1)?;
        }
        Some(self)
    }

    fn count_mut(&mut self, verdict: Verdict) -> &mut u32 {
        match verdict {
            Verdict::Win(player) => &mut self.wins[player],
            Verdict::Draw => &mut self.draws,
        }
    }
}
