//! The collections of puzzles, and which of their puzzles suits the player.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use strum::IntoEnumIterator;
use ttt3d_core::rating::Rating;
use ttt3d_core::rules::{Outcome, Side, Size};
use ttt3d_engine::coach::puzzle::{Puzzle, Theme};
use ttt3d_engine::{Analyst, Stop};

use crate::store::history::HistoryEntry;
use crate::store::{FirstTry, Progress, TryResult};

/// Older games give no puzzles.
const GAMES_SEARCHED: usize = 200;
/// The day picks its puzzle from so many that suit the player.
const DAILY_CANDIDATES: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Collection {
    /// All on 4×4×4.
    ForYou,
    Daily,
    /// On 4×4×4.
    Theme(Theme),
    Size(Size),
    Own,
}

#[derive(Clone, Debug)]
pub struct Listed {
    pub puzzle: Puzzle,
    pub key: String,
    pub difficulty: i32,
}

impl From<Puzzle> for Listed {
    fn from(puzzle: Puzzle) -> Listed {
        Listed { key: puzzle.key(), difficulty: puzzle.difficulty(), puzzle }
    }
}

/// The easiest first.
static BUNDLED: LazyLock<Vec<Listed>> = LazyLock::new(|| {
    let mut all: Vec<Listed> = Puzzle::bundled().iter().cloned().map(Listed::from).collect();
    all.sort_by_key(|listed| listed.difficulty);
    all
});

impl Collection {
    pub fn all() -> Vec<Collection> {
        use Collection::{Daily, ForYou, Own};
        let others = [Collection::Size(Size::Three), Collection::Size(Size::Five), Own];
        [ForYou, Daily].into_iter().chain(Theme::iter().map(Collection::Theme)).chain(others).collect()
    }

    pub(super) fn puzzles(self, progress: &Progress, today: i64, own: &[Listed]) -> Vec<Listed> {
        let on = |size| BUNDLED.iter().filter(move |listed| listed.puzzle.game.size() == size);
        match self {
            Collection::ForYou => on(Size::Four).cloned().collect(),
            Collection::Daily => vec![daily(on(Size::Four).collect(), progress, today).clone()],
            Collection::Theme(theme) => on(Size::Four).filter(|it| it.puzzle.has_theme(theme)).cloned().collect(),
            Collection::Size(size) => on(size).cloned().collect(),
            Collection::Own => own.to_vec(),
        }
    }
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
            rating: rating(progress, |_| true),
            solved: BUNDLED.iter().filter(|listed| progress.solved.contains(&listed.key)).count(),
            count: BUNDLED.len(),
            streak: progress.streak(today),
        }
    }
}

/// A puzzle that is solved without a first try on record counts as a win, before all others.
pub(super) fn rating(progress: &Progress, counts: impl Fn(&FirstTry) -> bool) -> i32 {
    let by_key: HashMap<_, _> = BUNDLED.iter().map(|listed| (&listed.key, listed.difficulty)).collect();
    let tried: HashSet<_> = progress.first_tries.iter().map(|it| &it.puzzle).collect();
    let untried = BUNDLED.iter().filter(|it| progress.solved.contains(&it.key) && !tried.contains(&it.key));
    let tries = progress.first_tries.iter().filter(|it| counts(it));
    let results = (untried.map(|listed| (listed.difficulty, TryResult::Solved)))
        .chain(tries.filter_map(|it| Some((*by_key.get(&it.puzzle)?, it.result))));
    let after = |rating: Rating, (difficulty, result)| {
        let outcome = match result {
            TryResult::Solved => Outcome::Win(Side::First),
            TryResult::Hinted => Outcome::Draw,
            TryResult::Failed => Outcome::Win(Side::Second),
        };
        rating.after(Rating::of_puzzle(difficulty), outcome, Side::First)
    };
    results.fold(Rating::newcomer_to_puzzles(), after).points()
}

/// It goes by how things stood in the morning, so that it stays the same all day.
fn daily<'a>(mut puzzles: Vec<&'a Listed>, progress: &Progress, today: i64) -> &'a Listed {
    let rating = rating(progress, |it| it.day < today);
    let is_todays = |key: &str| progress.first_tries.iter().any(|it| it.puzzle == key && it.day >= today);
    // One that is known comes again only if no new one is anywhere near the player's rating.
    let penalty = |key: &str| if progress.is_new(key) || is_todays(key) { 0 } else { 300 };
    puzzles.sort_by_cached_key(|listed| listed.difficulty.abs_diff(rating) + penalty(&listed.key));
    puzzles[today.rem_euclid(DAILY_CANDIDATES as i64) as usize]
}

/// The wins that were missed and the games that were lost, the latest first. Only people at this screen count.
pub(super) fn own_puzzles(entries: &[HistoryEntry], stop: &Stop) -> Vec<Listed> {
    let (mut analyst, mut keys) = (Analyst::default(), HashSet::new());
    let games = entries.iter().rev().take(GAMES_SEARCHED).take_while(|_| !stop.is_raised());
    let sides = games
        .flat_map(|entry| Side::BOTH.into_iter().filter(|&side| entry.is_own(side)).map(move |side| (entry, side)));
    let puzzles = sides.flat_map(|(entry, side)| {
        let (game, has_lost) = (&entry.record.game, entry.record.outcome() == Some(Outcome::Win(side.other())));
        [
            Puzzle::missed_in(game, side, &mut analyst),
            has_lost.then(|| Puzzle::lost_in(game, side, &mut analyst)).flatten(),
        ]
    });
    puzzles.flatten().map(Listed::from).filter(|listed| keys.insert(listed.key.clone())).collect()
}
