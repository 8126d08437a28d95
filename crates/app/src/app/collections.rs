//! The collections of puzzles, and which of their puzzles suits the player.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use strum::IntoEnumIterator;
use ttt3d_core::rating::Rating;
use ttt3d_core::rules::{Outcome, Side, Size};
use ttt3d_core::series::Identity;
use ttt3d_engine::coach::puzzle::{Puzzle, Theme};
use ttt3d_engine::{Analyst, Stop};

use crate::store::history::HistoryEntry;
use crate::store::{FirstTry, Progress, TryResult};

/// Only so many of the latest games are searched for puzzles.
const GAMES_SEARCHED: usize = 200;
/// The day picks its puzzle from so many that suit the player.
const DAILY_CANDIDATES: usize = 12;
/// A puzzle that the player knows counts as this much further from their rating, so it is the puzzle of the day again
/// only if no new one is anywhere near.
const KNOWN_PUZZLE_PENALTY: u32 = 300;
/// A defence with a second danger behind the one that it names is kept for players who are so much better.
const SECOND_DANGER_PENALTY: i32 = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Collection {
    /// All the puzzles on 4×4×4.
    ForYou,
    Daily,
    /// The puzzles on 4×4×4 that have this theme.
    Theme(Theme),
    Size(Size),
    /// The puzzles from the player's own games.
    Own,
}

/// A puzzle with what is worked out for it once.
#[derive(Clone, Debug)]
pub struct Listed {
    pub puzzle: Puzzle,
    pub key: String,
    /// The puzzle's own rating.
    pub difficulty: i32,
    /// The rating of the players that it is chosen for.
    pub suited_rating: i32,
}

impl Listed {
    fn new(puzzle: Puzzle, analyst: &mut Analyst) -> Listed {
        let difficulty = puzzle.difficulty();
        let penalty = if puzzle.has_second_danger(analyst) { SECOND_DANGER_PENALTY } else { 0 };
        Listed { key: puzzle.key(), difficulty, suited_rating: difficulty + penalty, puzzle }
    }
}

/// The bundled puzzles, with the easiest first.
static BUNDLED: LazyLock<Vec<Listed>> = LazyLock::new(|| {
    let mut analyst = Analyst::default();
    let mut all: Vec<_> = Puzzle::bundled().iter().map(|puzzle| Listed::new(puzzle.clone(), &mut analyst)).collect();
    all.sort_by_key(|listed| listed.suited_rating);
    all
});

impl Collection {
    pub fn all() -> Vec<Collection> {
        let mut all = vec![Collection::ForYou, Collection::Own, Collection::Daily];
        all.extend(Theme::iter().map(Collection::Theme));
        all.extend([Collection::Size(Size::Three), Collection::Size(Size::Five)]);
        all
    }

    /// The player's own puzzles are not among these: a job looks for them.
    pub(super) fn puzzles(self, progress: &Progress, today: i64) -> Vec<Listed> {
        match self {
            Collection::ForYou => bundled_on(Size::Four).cloned().collect(),
            Collection::Daily => vec![daily(progress, today).clone()],
            Collection::Theme(theme) => {
                bundled_on(Size::Four).filter(|listed| listed.puzzle.has_theme(theme)).cloned().collect()
            }
            Collection::Size(size) => bundled_on(size).cloned().collect(),
            Collection::Own => Vec::new(),
        }
    }
}

fn bundled_on(size: Size) -> impl Iterator<Item = &'static Listed> {
    BUNDLED.iter().filter(move |listed| listed.puzzle.game.size() == size)
}

/// How far the player has got with the bundled puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleStanding {
    pub rating: i32,
    pub solved: usize,
    pub count: usize,
    pub streak: usize,
}

impl PuzzleStanding {
    pub fn of(progress: &Progress, today: i64) -> PuzzleStanding {
        PuzzleStanding {
            rating: rating(progress),
            solved: BUNDLED.iter().filter(|listed| progress.solved.contains(&listed.key)).count(),
            count: BUNDLED.len(),
            streak: progress.streak(today),
        }
    }
}

/// Gives the player's rating at puzzles.
pub(super) fn rating(progress: &Progress) -> i32 {
    rating_from_tries(progress, |_| true)
}

/// Gives the rating from the first tries that `counts` picks. A puzzle that is solved without a first try on record
/// counts as a win, before all others.
fn rating_from_tries(progress: &Progress, counts: impl Fn(&FirstTry) -> bool) -> i32 {
    let mut rating = Rating::newcomer_to_puzzles();

    let tried: HashSet<_> = progress.first_tries.iter().map(|first_try| &first_try.puzzle).collect();
    let untried = BUNDLED.iter().filter(|listed| progress.solved.contains(&listed.key) && !tried.contains(&listed.key));
    let mut solved_difficulties: Vec<i32> = untried.map(|listed| listed.difficulty).collect();
    solved_difficulties.sort();
    for difficulty in solved_difficulties {
        rating = rating_after(rating, difficulty, TryResult::Solved);
    }

    let difficulties: HashMap<_, _> = BUNDLED.iter().map(|listed| (&listed.key, listed.difficulty)).collect();
    for first_try in &progress.first_tries {
        if counts(first_try)
            && let Some(&difficulty) = difficulties.get(&first_try.puzzle)
        {
            rating = rating_after(rating, difficulty, first_try.result);
        }
    }
    rating.points()
}

/// A try is rated as a game against the puzzle, in which the player has the first side.
fn rating_after(rating: Rating, difficulty: i32, result: TryResult) -> Rating {
    let outcome = match result {
        TryResult::Solved => Outcome::Win(Side::First),
        TryResult::Hinted => Outcome::Draw,
        TryResult::Failed => Outcome::Win(Side::Second),
    };
    rating.after(Rating::of_puzzle(difficulty), outcome, Side::First)
}

/// Picks the puzzle of the day. It goes by how things stood in the morning, so that it stays the same all day.
fn daily(progress: &Progress, today: i64) -> &'static Listed {
    let rating = rating_from_tries(progress, |first_try| first_try.day < today);
    let was_tried_today =
        |key: &str| progress.first_tries.iter().any(|first_try| first_try.puzzle == key && first_try.day >= today);
    let mut puzzles: Vec<&Listed> = bundled_on(Size::Four).collect();
    puzzles.sort_by_cached_key(|listed| {
        let was_new = progress.is_new(&listed.key) || was_tried_today(&listed.key);
        let penalty = if was_new { 0 } else { KNOWN_PUZZLE_PENALTY };
        listed.suited_rating.abs_diff(rating) + penalty
    });
    puzzles[today.rem_euclid(DAILY_CANDIDATES as i64) as usize]
}

/// Reports puzzles of the games that a person has lost and the wins that they have missed, the latest first.
pub(super) fn find_own_puzzles(person: &Identity, entries: &[HistoryEntry], stop: &Stop, report: impl Fn(Listed)) {
    let mut analyst = Analyst::default();
    // Two games may give the same puzzle.
    let mut keys = HashSet::new();
    for entry in entries.iter().rev().filter(|entry| entry.side_of(person).is_some()).take(GAMES_SEARCHED) {
        let game = &entry.record.game;
        let is_own = |&side: &Side| entry.local_player(side).is_some_and(|player| player.is_same(person));
        let own_sides = || Side::BOTH.into_iter().filter(is_own);
        let loser = own_sides().find(|side| entry.record.outcome() == Some(Outcome::Win(side.other())));
        let mut puzzles = Vec::new();
        puzzles.extend(loser.and_then(|loser| Puzzle::lost_in(game, loser, stop)));
        puzzles.extend(own_sides().filter_map(|side| Puzzle::missed_in(game, side, &mut analyst)));
        if stop.is_raised() {
            return;
        }
        for puzzle in puzzles {
            if keys.insert(puzzle.key()) {
                report(Listed::new(puzzle, &mut analyst));
            }
        }
    }
}
