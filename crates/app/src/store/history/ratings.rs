//! Every person's rating on each size. They are worked out from the history, and stored nowhere else.

use std::collections::BTreeMap;

use ttt3d_core::rating::Rating;
use ttt3d_core::rules::{PerSide, Side, Size};
use ttt3d_core::series::Identity;

use super::HistoryEntry;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct RatedPlayer {
    size: Size,
    player: Identity,
    /// A namesake at another screen is somebody else.
    is_remote: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    pub rating: Rating,
    /// The points won or lost in the last rated game.
    pub change: i32,
}

/// A rating after one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RatingStep {
    /// When the game ended, in seconds since 1970.
    pub time: u64,
    pub size: Size,
    pub points: i32,
}

#[derive(Debug, Default)]
pub struct Ratings {
    standings: BTreeMap<RatedPlayer, Standing>,
    /// Steps are kept only for the people at this screen.
    steps: BTreeMap<Identity, Vec<RatingStep>>,
}

impl Ratings {
    /// Games with undo or hints do not count, nor do those against oneself.
    pub fn of(entries: &[HistoryEntry]) -> Ratings {
        let mut ratings = Ratings::default();
        for entry in entries {
            if !entry.record.assisted && !entry.is_solo() {
                ratings.count(entry);
            }
        }
        ratings
    }

    /// A person at this screen has a standing once they have played a rated game on the size.
    pub fn standing(&self, player: &Identity, size: Size) -> Option<Standing> {
        self.standings.get(&RatedPlayer { size, player: player.clone(), is_remote: false }).copied()
    }

    pub fn rating(&self, player: &Identity, size: Size) -> Rating {
        self.rating_of(&RatedPlayer { size, player: player.clone(), is_remote: false })
    }

    fn rating_of(&self, key: &RatedPlayer) -> Rating {
        self.standings.get(key).map_or(Rating::newcomer(key.size), |standing| standing.rating)
    }

    /// The oldest step comes first.
    pub fn steps(&self, player: &Identity) -> &[RatingStep] {
        self.steps.get(player).map_or(&[], Vec::as_slice)
    }

    fn count(&mut self, entry: &HistoryEntry) {
        let record = &entry.record;
        let size = record.game.size();
        let Some(outcome) = record.outcome() else { return };
        let keys = PerSide::from_fn(|side| {
            let player = entry.local_player(side).unwrap_or(&record.players[side]).clone();
            RatedPlayer { size, player, is_remote: entry.remote == Some(side) }
        });
        let before = PerSide::from_fn(|side| match record.difficulty_on(side) {
            Some(difficulty) => Rating::of_computer(size, difficulty.strength()),
            None => self.rating_of(&keys[side]),
        });
        for side in Side::BOTH {
            let is_computer = record.difficulty_on(side).is_some();
            if is_computer {
                continue;
            }
            let rating = before[side].after(before[side.other()], outcome, side);
            let change = rating.points() - before[side].points();
            self.standings.insert(keys[side].clone(), Standing { rating, change });
            if !keys[side].is_remote {
                let step = RatingStep { time: entry.finished, size, points: rating.points() };
                self.steps.entry(keys[side].player.clone()).or_default().push(step);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use ttt3d_core::level::{Level, Strength};
    use ttt3d_core::rules::samples::game;
    use ttt3d_core::series::GameRecord;

    use super::*;
    use crate::store::history::Venue;

    const ME: Identity = Identity::Numbered(1);
    const EASY: Identity = Identity::Computer(Level::Easy);

    fn won_by(winner: Identity, loser: Identity) -> HistoryEntry {
        let game = game(Size::Four, "Aa1 Ba1 Ab1 Bb1 Ac1 Bc1 Ad1");
        HistoryEntry::new(GameRecord::new(PerSide::new(winner, loser), game), Venue::Classic, 0)
    }

    fn change(entry: HistoryEntry) -> Option<i32> {
        Ratings::of(&[entry]).standing(&ME, Size::Four).map(|standing| standing.change)
    }

    #[test]
    fn a_win_counts_for_more_the_stronger_the_computer_really_was() {
        let mut matched = won_by(ME, EASY);
        matched.record.matched = Strength::from_points(42);
        let loss = change(won_by(EASY, ME)).unwrap();
        let win = change(won_by(ME, EASY)).unwrap();
        let win_against_stronger = change(matched).unwrap();
        assert!(loss < 0, "{loss}");
        assert_eq!(loss, -win);
        assert!(win < win_against_stronger, "{win} {win_against_stronger}");
    }

    #[test]
    fn assisted_and_solo_games_other_sizes_and_remote_namesakes_leave_a_rating_alone() {
        let mut assisted = won_by(ME, EASY);
        assisted.record.assisted = true;
        assert_eq!(change(assisted), None);
        assert_eq!(change(won_by(ME, ME)), None);

        let ann = || Identity::Named("Ann".into());
        let ratings = Ratings::of(&[won_by(ann(), ME).with_remote(Some(Side::First))]);
        assert!(ratings.standing(&ME, Size::Four).unwrap().change < 0);
        assert_eq!(ratings.standing(&ann(), Size::Four), None);
        assert_eq!(ratings.standing(&ME, Size::Five), None);
    }
}
