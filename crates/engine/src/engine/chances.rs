//! How likely a win and a loss are, and how a good player chooses by that.

use super::numeric::softmax_weight;

/// This is added to the variance, so that tiny differences count for little even where the result is certain.
const LEAST_SPREAD: f32 = 0.004;

/// The probabilities of a win and of a loss. What they leave is that of a draw.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Chances {
    pub win: f32,
    pub loss: f32,
}

impl Chances {
    pub const WON: Chances = Chances { win: 1.0, loss: 0.0 };
    pub const DRAWN: Chances = Chances { win: 0.0, loss: 0.0 };
    pub const LOST: Chances = Chances { win: 0.0, loss: 1.0 };

    /// The expected score, from 0 for a loss to 1 for a win.
    pub fn score(self) -> f32 {
        0.5 + 0.5 * self.lead()
    }

    pub fn for_opponent(self) -> Chances {
        Chances { win: self.loss, loss: self.win }
    }

    /// Tells how much more likely a win is than a loss.
    pub fn lead(self) -> f32 {
        self.win - self.loss
    }
}

/// The best of a position's moves, as the measure of the others.
#[derive(Clone, Copy, Debug)]
pub struct Best {
    lead: f32,
    per_spread: f32,
}

impl Best {
    pub fn of(moves: impl Iterator<Item = Chances>) -> Best {
        let best = moves.fold(Chances::LOST, |best, next| if next.lead() > best.lead() { next } else { best });
        let variance = best.win + best.loss - best.lead() * best.lead();
        Best { lead: best.lead(), per_spread: 1.0 / (LEAST_SPREAD + variance) }
    }

    /// What a move gives away, relative to how open the result is. So it tells moves apart in a
    /// game that is nearly drawn or nearly decided, where the scores hardly differ.
    pub fn regret(self, chances: Chances) -> f32 {
        (self.lead - chances.lead()) * self.per_spread
    }

    /// A softmax weight, which is 1 for the best move.
    pub fn weight(self, chances: Chances, inverse_temperature: f32) -> f32 {
        softmax_weight(-inverse_temperature * self.regret(chances))
    }
}

/// A weighted mean of chances.
#[derive(Clone, Copy, Debug, Default)]
pub struct Mean {
    sum: Chances,
    weight: f32,
}

impl Mean {
    #[must_use]
    pub fn with(self, weight: f32, chances: Chances) -> Mean {
        let sum = Chances { win: self.sum.win + weight * chances.win, loss: self.sum.loss + weight * chances.loss };
        Mean { sum, weight: self.weight + weight }
    }

    pub fn weight(self) -> f32 {
        self.weight
    }

    /// Returns `None` if the total weight is zero.
    pub fn value(self) -> Option<Chances> {
        (self.weight > 0.0).then(|| Chances { win: self.sum.win / self.weight, loss: self.sum.loss / self.weight })
    }
}
