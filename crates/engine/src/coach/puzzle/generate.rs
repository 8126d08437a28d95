//! Finds puzzles in games that the lower levels play against each other.

use std::collections::{BTreeMap, HashSet};

use ttt3d_core::level::Level;
use ttt3d_core::rules::{Cell, CellSet, Game, Position, Size};

use super::theme::Theme;
use super::{Puzzle, PuzzleGoal};
use crate::coach::attack::length_of;
use crate::coach::tactics::{is_parry, unfinished_after};
use crate::engine::{Analyst, Engine, Limits, Resources, Stop, Value};

/// So many nodes go into making sure that no quiet move wins sooner.
const VERIFY_NODES: u64 = 300_000;
/// So many nodes go into each search for another solution.
const QUICK_NODES: u64 = VERIFY_NODES / 10;
const MAX_QUIET_WIN_LENGTH: usize = 8;
/// With more first moves than this that win, a position is no puzzle.
const MAX_SOLUTIONS: usize = 2;
/// A fork can be stopped in three cells.
const MAX_DEFENCES: usize = 3;
const PROOF: Limits = Limits { time: None, nodes: Some(3_000) };
/// All longer forced wins share a quota.
const MAX_QUOTA_LENGTH: usize = 9;
/// This limit ends the search for a kind of puzzle that a size does not have.
const MAX_GAMES: usize = 20_000;
/// The levels take turns to play the games.
const LEVELS: [Level; 3] = [Level::VeryEasy, Level::Easy, Level::Medium];
const MIN_PIECES: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum PuzzleKind {
    /// A win by threats alone, in so many moves.
    Forced(usize),
    /// No sequence of threats is found, but after one quiet move every reply meets one.
    Quiet,
    /// A defence against a forced win of this length.
    Defence(usize),
}

/// How many puzzles of each kind are still wanted.
type Quotas = BTreeMap<PuzzleKind, usize>;

fn quotas(size: Size, goal: PuzzleGoal) -> Quotas {
    match (goal, size) {
        (PuzzleGoal::Win, Size::Three) => from_length_two(PuzzleKind::Forced, &[12, 7]),
        (PuzzleGoal::Win, Size::Four) => {
            let mut quotas = from_length_two(PuzzleKind::Forced, &[45, 50, 45, 40, 30, 25, 20, 25]);
            quotas.insert(PuzzleKind::Quiet, 40);
            quotas
        }
        (PuzzleGoal::Win, Size::Five) => from_length_two(PuzzleKind::Forced, &[8, 8, 8, 6, 4, 4]),
        (PuzzleGoal::Defend, Size::Four) => from_length_two(PuzzleKind::Defence, &[30, 25, 15, 10]),
        // The smallest board has hardly a defence that holds, and on the largest none can be proved.
        (PuzzleGoal::Defend, Size::Three | Size::Five) | (PuzzleGoal::Improve { .. }, _) => Quotas::new(),
    }
}

/// The counts are for the lengths 2, 3, and so on.
fn from_length_two(kind_of_length: fn(usize) -> PuzzleKind, counts: &[usize]) -> Quotas {
    (2..).map(kind_of_length).zip(counts.iter().copied()).collect()
}

pub fn total_count(goal: PuzzleGoal) -> usize {
    Size::ALL.into_iter().flat_map(|size| quotas(size, goal).into_values()).sum()
}

/// Within each size, the easiest puzzle comes first. The same seed gives the same puzzles.
pub fn generate(goal: PuzzleGoal, seed: u64, mut on_found: impl FnMut()) -> Vec<Puzzle> {
    let mut puzzles = Vec::new();
    for size in Size::ALL {
        puzzles.extend(generate_for_size(size, goal, seed, &mut on_found));
    }
    puzzles.sort_by_key(|puzzle| (puzzle.game.size(), puzzle.grade(), puzzle.length, puzzle.game.moves().len()));
    puzzles
}

fn generate_for_size(size: Size, goal: PuzzleGoal, seed: u64, mut on_found: impl FnMut()) -> Vec<Puzzle> {
    let mut engine = Engine::new(seed, Resources::default());
    let mut analyst = Analyst::default();
    let mut quotas = quotas(size, goal);
    let mut keys = HashSet::new();
    let mut puzzles = Vec::new();
    let find = if goal == PuzzleGoal::Win { win_in } else { defence_in };
    for level in LEVELS.into_iter().cycle().take(MAX_GAMES) {
        if quotas.is_empty() {
            break;
        }
        let game = engine.self_play(size, level.strength());
        let mut candidates =
            (MIN_PIECES..game.moves().len()).filter_map(|length| find(game.up_to(length), &quotas, &mut analyst));
        // Each game gives only one puzzle, so that no puzzle is another's ending.
        let Some((kind, puzzle)) = candidates.find(|(_, puzzle)| !keys.contains(&puzzle.key())) else { continue };
        keys.insert(puzzle.key());
        quotas.entry(kind).and_modify(|left| *left -= 1);
        quotas.retain(|_, left| *left > 0);
        puzzles.push(puzzle);
        on_found();
    }
    puzzles
}

fn win_in(game: Game, quotas: &Quotas, analyst: &mut Analyst) -> Option<(PuzzleKind, Puzzle)> {
    let position = *game.position();
    let mover = position.side_to_move();
    let threats = position.threats(mover) | position.threats(mover.other());
    if !threats.is_empty() {
        return None;
    }
    let (kind, solution) = match analyst.forced_win(&position, mover) {
        Some(sequence) => (PuzzleKind::Forced(length_of(&sequence).min(MAX_QUOTA_LENGTH)), sequence),
        None if quotas.contains_key(&PuzzleKind::Quiet) => (PuzzleKind::Quiet, quiet_win(&position, analyst)?),
        None => return None,
    };
    if !quotas.contains_key(&kind) {
        return None;
    }
    let length = length_of(&solution);
    let has_shorter_win = matches!(analyst.win_within(&position, length - 1, VERIFY_NODES), Ok(Some(_)));
    if has_shorter_win || has_too_many_solutions(&position, length, analyst) {
        return None;
    }
    Some((kind, Puzzle::to_win(game, solution)))
}

/// A position makes a defence only if every move that stops the attack is proved not to lose.
fn defence_in(game: Game, quotas: &Quotas, analyst: &mut Analyst) -> Option<(PuzzleKind, Puzzle)> {
    let position = *game.position();
    let mover = position.side_to_move();
    let length = length_of(&analyst.forced_win(&position, mover.other())?);
    let kind = PuzzleKind::Defence(length);
    if !quotas.contains_key(&kind) || analyst.forced_win(&position, mover).is_some() {
        return None;
    }
    let defences: CellSet =
        analyst.defences(&position).iter().filter(|&cell| is_parry(analyst, &position, cell)).collect();
    let holds = |cell| {
        let Ok(after) = position.after(cell) else { return false };
        let (value_for_attacker, _) = analyst.prove(&after, PROOF, &Stop::default());
        matches!(value_for_attacker, Value::Draw | Value::Loss)
    };
    let is_suitable = (1..=MAX_DEFENCES).contains(&defences.len()) && defences.iter().all(holds);
    is_suitable.then(|| (kind, Puzzle::to_defend(game, length, defences)))
}

/// Finds the shortest win that begins with a quiet move.
fn quiet_win(position: &Position, analyst: &mut Analyst) -> Option<Vec<Cell>> {
    let wins = position.empty_cells().iter().filter_map(|cell| quiet_win_with(position, cell, analyst));
    let shortest = wins.min_by_key(Vec::len)?;
    (length_of(&shortest) <= MAX_QUIET_WIN_LENGTH).then_some(shortest)
}

/// If `cell` is a quiet move that wins against every reply, gives the win against the reply that holds out longest.
fn quiet_win_with(position: &Position, cell: Cell, analyst: &mut Analyst) -> Option<Vec<Cell>> {
    let mover = position.side_to_move();
    let after = unfinished_after(position, cell)?;
    let is_quiet = after.threats(mover).is_empty();
    if !is_quiet || !analyst.defences(&after).is_empty() {
        return None;
    }
    let mut wins = Vec::new();
    for reply in after.empty_cells().iter() {
        let after_reply = after.after(reply).ok()?;
        let threats = analyst.forced_win(&after_reply, mover)?;
        wins.push([vec![cell, reply], threats].concat());
    }
    wins.into_iter().max_by_key(Vec::len)
}

fn has_too_many_solutions(position: &Position, length: usize, analyst: &mut Analyst) -> bool {
    let solutions =
        position.empty_cells().iter().filter(|&cell| is_quickly_seen_to_win(position, cell, length, analyst));
    solutions.take(MAX_SOLUTIONS + 1).count() > MAX_SOLUTIONS
}

fn is_quickly_seen_to_win(position: &Position, cell: Cell, length: usize, analyst: &mut Analyst) -> bool {
    let moves_left = length - 1;
    let Some(after) = unfinished_after(position, cell) else { return false };
    let reply = analyst.resistance(&after, moves_left, QUICK_NODES);
    let Some(after_reply) = unfinished_after(&after, reply) else { return false };
    matches!(analyst.win_within(&after_reply, moves_left, QUICK_NODES), Ok(Some(_)))
}

impl Puzzle {
    /// Writes the puzzle as a line of `data/puzzles.tsv` or `data/defences.tsv`.
    pub fn to_line(&self) -> String {
        let size = self.game.size();
        let solution = size.notation(self.solution.iter().copied());
        let moves = self.game.notation();
        let grade = self.grade().number();
        format!("{}\t{moves}\t{}\t{grade}\t{solution}\n", size.edge(), self.length)
    }

    fn grade(&self) -> Level {
        if self.has_theme(Theme::QuietMove) {
            return Level::VeryHard;
        }
        match self.length {
            0..=3 => Level::Easy,
            4..=5 => Level::Medium,
            6..=8 => Level::Hard,
            _ => Level::VeryHard,
        }
    }
}
