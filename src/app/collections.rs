//! The collections of puzzles, one of which comes from the player's own games.

use std::collections::HashSet;

use crate::coach::puzzle::Puzzle;
use crate::engine::{Analyst, Stop};
use crate::level::Level;
use crate::rules::{Side, Size};
use crate::store::history::Entry;

/// Older games are not searched for missed wins.
const GAMES_SEARCHED: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Collection {
    /// On 4×4×4.
    Grade(Level),
    Size(Size),
    Daily,
    Own,
}

impl Collection {
    pub const ALL: [Collection; 8] = {
        use {Collection::Grade, Level::*};
        let [small, large] = [Collection::Size(Size::Three), Collection::Size(Size::Five)];
        [Grade(Easy), Grade(Medium), Grade(Hard), Grade(VeryHard), small, large, Collection::Daily, Collection::Own]
    };

    /// `day` is counted from 1970.
    pub fn puzzles(self, day: i64, own: &[Puzzle]) -> Vec<Puzzle> {
        let bundled =
            |keep: &dyn Fn(&Puzzle) -> bool| Puzzle::bundled().iter().filter(|it| keep(it)).cloned().collect();
        match self {
            Collection::Grade(grade) => bundled(&|puzzle| puzzle.game.size() == Size::Four && puzzle.grade == grade),
            Collection::Size(size) => bundled(&|puzzle| puzzle.game.size() == size),
            Collection::Daily => vec![Puzzle::of_the_day(day).clone()],
            Collection::Own => own.to_vec(),
        }
    }
}

/// From the latest games first. Only people at this screen count.
pub fn missed_wins(entries: &[Entry], stop: &Stop) -> Vec<Puzzle> {
    let (mut analyst, mut keys) = (Analyst::default(), HashSet::new());
    let games = entries.iter().rev().take(GAMES_SEARCHED).take_while(|_| !stop.is_raised());
    let sides = games
        .flat_map(|entry| Side::BOTH.into_iter().filter(|&side| entry.is_own(side)).map(move |side| (entry, side)));
    let puzzles = sides.filter_map(|(entry, side)| Puzzle::missed_in(&entry.record.game, side, &mut analyst));
    puzzles.filter(|puzzle| keys.insert(puzzle.key())).collect()
}
