//! Players' ratings, by Glicko-2, and the strength of the computer that gives a rating an even game.

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use crate::level::{Level, Strength};
use crate::rules::{Outcome, Side, Size};

/// The computer's rating by points of strength, for each size. `build-aux/bench-strength ladder` gives the steps.
/// A step that it finds to be tiny is raised, so that one result does not skip several.
const COMPUTER: [[(usize, f64); 11]; 3] = [
    ladder([80.0, 115.0, 155.0, 155.0, 165.0, 40.0, 25.0, 25.0, 20.0, 20.0]),
    ladder([85.0, 290.0, 290.0, 210.0, 290.0, 140.0, 220.0, 240.0, 155.0, 165.0]),
    ladder([200.0, 480.0, 480.0, 200.0, 160.0, 160.0, 160.0, 160.0, 160.0, 165.0]),
];
/// Games against itself exaggerate a step: other players notice only this much of it.
const SELF_PLAY_SHARE: f64 = 0.5;
/// The computer's rating at strength 0.
const LOWEST: f64 = 600.0;
const COMPUTER_DEVIATION: f64 = 50.0;
/// The volatility is higher than Glicko-2's default, since people learn this game quickly.
const VOLATILITY: f64 = 0.2;
/// A result shows at most so many points of strength more than the opponent had, which is about one level.
const MOST_SHOWN_ABOVE_OPPONENT: usize = 25;

/// Adds up the steps between strengths that are ten points apart.
const fn ladder(steps: [f64; 10]) -> [(usize, f64); 11] {
    let mut rungs = [(0, LOWEST); 11];
    let mut index = 0;
    while index < steps.len() {
        let (points, rating) = rungs[index];
        rungs[index + 1] = (points + 10, rating + SELF_PLAY_SHARE * steps[index]);
        index += 1;
    }
    rungs
}

/// A rating on one size of board, or at puzzles.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating(Glicko2Rating);

impl Rating {
    /// A newcomer is as good as the default level, and so uncertain that a few games lead to either end of the scale.
    pub fn newcomer(size: Size) -> Rating {
        let Rating(strongest) = Rating::of_computer(size, Strength::FULL);
        let Rating(default_level) = Rating::of_computer(size, Level::default().strength());
        let deviation = (strongest.rating - LOWEST) / 2.0;
        Rating(Glicko2Rating { deviation, ..default_level })
    }

    pub fn of_computer(size: Size, strength: Strength) -> Rating {
        let rating = strength.interpolate(&COMPUTER[size.rank()], |&rating| rating);
        Rating(Glicko2Rating { rating, deviation: COMPUTER_DEVIATION, volatility: VOLATILITY })
    }

    /// Somebody who has tried no puzzle is rated so that the plainest ones suit them.
    pub fn newcomer_to_puzzles() -> Rating {
        Rating(Glicko2Rating { rating: 700.0, deviation: 200.0, volatility: VOLATILITY })
    }

    pub fn of_puzzle(difficulty: i32) -> Rating {
        Rating(Glicko2Rating { rating: difficulty.into(), deviation: COMPUTER_DEVIATION, volatility: VOLATILITY })
    }

    pub fn points(self) -> i32 {
        self.0.rating.round() as i32
    }

    /// The new rating of somebody who has played a game on `side`.
    #[must_use]
    pub fn after(self, opponent: Rating, outcome: Outcome, side: Side) -> Rating {
        let outcome = match outcome {
            Outcome::Win(winner) if winner == side => Outcomes::WIN,
            Outcome::Win(_) => Outcomes::LOSS,
            Outcome::Draw => Outcomes::DRAW,
        };
        let (rating, _) = glicko2(&self.0, &opponent.0, &outcome, &Glicko2Config::new());
        Rating(Glicko2Rating { rating: rating.rating.max(0.0), ..rating })
    }

    /// The new rating of somebody who has played the computer. However often they beat a weak one, that does not show
    /// them to be strong.
    #[must_use]
    pub fn after_computer(self, size: Size, strength: Strength, outcome: Outcome, side: Side) -> Rating {
        let Rating(new) = self.after(Rating::of_computer(size, strength), outcome, side);
        let Some(most_shown) = Strength::from_points(strength.points() + MOST_SHOWN_ABOVE_OPPONENT) else {
            return Rating(new);
        };
        let Rating(shown) = Rating::of_computer(size, most_shown);
        let ceiling = shown.rating.max(self.0.rating);
        Rating(Glicko2Rating { rating: new.rating.min(ceiling), ..new })
    }

    /// The strength that gives this rating an even game.
    pub fn matching_strength(self, size: Size) -> Strength {
        let distance = |&strength: &Strength| Rating::of_computer(size, strength).points().abs_diff(self.points());
        Strength::all().min_by_key(distance).expect("there are strengths")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_strength_is_the_match_of_its_own_rating() {
        for size in Size::ALL {
            for strength in Strength::all() {
                assert_eq!(Rating::of_computer(size, strength).matching_strength(size), strength, "{size}");
            }
        }
    }

    #[test]
    fn one_win_takes_a_newcomer_less_than_half_way_to_the_top() {
        for size in Size::ALL {
            let easy = Rating::of_computer(size, Level::default().strength());
            let after_a_win = Rating::newcomer(size).after(easy, Outcome::Win(Side::First), Side::First);
            let strength = after_a_win.matching_strength(size);
            assert!((40..=70).contains(&strength.points()), "{size} {strength:?}");
        }
    }

    #[test]
    fn wins_over_one_level_lead_no_further_than_the_next() {
        for size in Size::ALL {
            for levels in Level::ALL.windows(2) {
                let mut rating = Rating::newcomer(size);
                for _ in 0..40 {
                    rating = rating.after_computer(size, levels[0].strength(), Outcome::Win(Side::First), Side::First);
                }
                assert_eq!(rating.matching_strength(size).nearest_level(), levels[1], "{size}");
            }
        }
    }

    #[test]
    fn ten_games_take_a_newcomer_to_either_end_of_the_scale() {
        for (winner, range) in [(Side::First, 85..=100), (Side::Second, 0..=0)] {
            let mut rating = Rating::newcomer(Size::Four);
            for _ in 0..10 {
                let strength = rating.matching_strength(Size::Four);
                rating = rating.after_computer(Size::Four, strength, Outcome::Win(winner), Side::First);
            }
            let strength = rating.matching_strength(Size::Four);
            assert!(range.contains(&strength.points()), "{strength:?}");
        }
    }
}
