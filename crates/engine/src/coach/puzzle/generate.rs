//! Finds puzzles in games that the lower levels play against each other.

use std::collections::{BTreeMap, HashSet};

use ttt3d_core::level::Level;
use ttt3d_core::rules::{Cell, Game, Position, Size};

use super::theme::Theme;
use super::{Puzzle, PuzzleGoal};
use crate::coach::attack::length_of;
use crate::coach::tactics::parries;
use crate::engine::{Analyst, Engine, Limits, Resources, Stop, Value};

/// For making sure that no quiet move wins sooner.
const VERIFY_NODES: u64 = 300_000;
const MAX_QUIET_WIN_LENGTH: usize = 8;
/// With more first moves than this that win, a position is no puzzle.
const MAX_SOLUTIONS: usize = 2;
/// A fork can be stopped in three cells.
const MAX_DEFENCES: usize = 3;
const PROOF: Limits = Limits { time: None, nodes: Some(3_000) };
/// All longer forced wins share a quota.
const MAX_QUOTA_LENGTH: usize = 9;
/// Ends the search for a kind of puzzle that a size does not have.
const MAX_GAMES: usize = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum PuzzleKind {
    /// By threats alone, in so many moves.
    Forced(usize),
    /// No sequence of threats is found, but after one quiet move every reply meets one.
    Quiet,
    /// Against a forced win of this length.
    Defence(usize),
}

fn quotas(size: Size, goal: PuzzleGoal) -> BTreeMap<PuzzleKind, usize> {
    if goal == PuzzleGoal::Defend {
        // The smallest board has hardly a defence that holds, and on the largest none can be proved.
        let counts: &[usize] = if size == Size::Four { &[30, 25, 15, 10] } else { &[] };
        return (2..).map(PuzzleKind::Defence).zip(counts.iter().copied()).collect();
    }
    let (forced, quiet): (&[usize], _) = match size {
        Size::Three => (&[12, 7], None),
        Size::Four => (&[45, 50, 45, 40, 30, 25, 20, 25], Some(40)),
        Size::Five => (&[8, 8, 8, 6, 4, 4], None),
    };
    (2..)
        .map(PuzzleKind::Forced)
        .zip(forced.iter().copied())
        .chain(quiet.map(|count| (PuzzleKind::Quiet, count)))
        .collect()
}

pub fn total_count(goal: PuzzleGoal) -> usize {
    Size::ALL.into_iter().flat_map(|size| quotas(size, goal).into_values()).sum()
}

/// The easiest first within each size. The same seed gives the same puzzles.
pub fn generate(goal: PuzzleGoal, seed: u64, mut on_found: impl FnMut()) -> Vec<Puzzle> {
    let mut puzzles = Vec::new();
    for size in Size::ALL {
        let (mut engine, mut analyst) = (Engine::new(seed, Resources::default()), Analyst::default());
        let (mut quotas, mut keys) = (quotas(size, goal), HashSet::new());
        for number in 0..MAX_GAMES {
            if quotas.is_empty() {
                break;
            }
            let game = engine.self_play(size, [Level::VeryEasy, Level::Easy, Level::Medium][number % 3].strength());
            let find = if goal == PuzzleGoal::Win { win_in } else { defence_in };
            let mut candidates =
                (4..game.moves().len()).filter_map(|length| find(game.up_to(length), &quotas, &mut analyst));
            // One from each game, so that no puzzle is another's ending.
            let Some((kind, puzzle)) = candidates.find(|(_, puzzle)| keys.insert(puzzle.key())) else { continue };
            quotas.entry(kind).and_modify(|left| *left -= 1);
            quotas.retain(|_, left| *left > 0);
            puzzles.push(puzzle);
            on_found();
        }
    }
    puzzles.sort_by_key(|puzzle| (puzzle.game.size(), puzzle.grade(), puzzle.length, puzzle.game.moves().len()));
    puzzles
}

fn win_in(game: Game, quotas: &BTreeMap<PuzzleKind, usize>, analyst: &mut Analyst) -> Option<(PuzzleKind, Puzzle)> {
    let (position, mover) = (*game.position(), game.position().side_to_move());
    if !(position.threats(mover) | position.threats(mover.other())).is_empty() {
        return None;
    }
    let (kind, solution) = match analyst.forced_win(&position, mover) {
        Some(sequence) => (PuzzleKind::Forced(length_of(&sequence).min(MAX_QUOTA_LENGTH)), sequence),
        None if quotas.contains_key(&PuzzleKind::Quiet) => (PuzzleKind::Quiet, quiet_win(&position, analyst)?),
        None => return None,
    };
    let length = length_of(&solution);
    let is_suitable = quotas.contains_key(&kind)
        && !matches!(analyst.win_within(&position, length - 1, VERIFY_NODES), Ok(Some(_)))
        && count_solutions(&position, length, analyst) <= MAX_SOLUTIONS;
    is_suitable.then(|| (kind, Puzzle::to_win(game, solution)))
}

/// Every move that stops the attack is proved not to lose.
fn defence_in(game: Game, quotas: &BTreeMap<PuzzleKind, usize>, analyst: &mut Analyst) -> Option<(PuzzleKind, Puzzle)> {
    let (position, mover) = (*game.position(), game.position().side_to_move());
    let length = length_of(&analyst.forced_win(&position, mover.other())?);
    if !quotas.contains_key(&PuzzleKind::Defence(length)) || analyst.forced_win(&position, mover).is_some() {
        return None;
    }
    let defences = parries(analyst, &position);
    let holds = |cell| {
        let value = position.after(cell).map(|after| analyst.prove(&after, PROOF, &Stop::default()).0);
        matches!(value, Ok(Value::Draw | Value::Loss))
    };
    let is_suitable = (1..=MAX_DEFENCES).contains(&defences.len()) && defences.iter().all(holds);
    is_suitable.then(|| (PuzzleKind::Defence(length), Puzzle::to_defend(game, length, defences)))
}

/// The shortest, with the reply that holds out longest.
fn quiet_win(position: &Position, analyst: &mut Analyst) -> Option<Vec<Cell>> {
    let mover = position.side_to_move();
    let win_after = |cell| {
        let after = position.after(cell).ok().filter(|it| it.outcome().is_none() && it.threats(mover).is_empty())?;
        analyst.defences(&after).is_empty().then_some(())?;
        let win_against =
            |reply| Some([vec![cell, reply], analyst.forced_win(&after.after(reply).ok()?, mover)?].concat());
        after.empty_cells().iter().map(win_against).collect::<Option<Vec<_>>>()?.into_iter().max_by_key(Vec::len)
    };
    let shortest = position.empty_cells().iter().filter_map(win_after).min_by_key(Vec::len);
    shortest.filter(|win| length_of(win) <= MAX_QUIET_WIN_LENGTH)
}

/// How many first moves are quickly seen to win in time.
fn count_solutions(position: &Position, length: usize, analyst: &mut Analyst) -> usize {
    let mut wins = |cell| {
        let after = position.after(cell).ok().filter(|after| after.outcome().is_none())?;
        let next = after
            .after(analyst.resistance(&after, length - 1, VERIFY_NODES / 10))
            .ok()
            .filter(|it| it.outcome().is_none())?;
        analyst.win_within(&next, length - 1, VERIFY_NODES / 10).ok()?
    };
    position.empty_cells().iter().filter(|&cell| wins(cell).is_some()).take(MAX_SOLUTIONS + 1).count()
}

impl Puzzle {
    pub fn to_line(&self) -> String {
        let size = self.game.size();
        let solution = size.notation(self.solution.iter().copied());
        let (moves, grade) = (self.game.notation(), self.grade().number());
        format!("{}\t{moves}\t{}\t{grade}\t{solution}\n", size.edge(), self.length)
    }

    fn grade(&self) -> Level {
        match (self.length, self.has_theme(Theme::QuietMove)) {
            (..=3, false) => Level::Easy,
            (..=5, false) => Level::Medium,
            (..=8, false) => Level::Hard,
            _ => Level::VeryHard,
        }
    }
}
