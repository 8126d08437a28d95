//! The games that the engine has lost and won, so that nobody wins again by repeating one.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

use ttt3d_core::level::Strength;
use ttt3d_core::rules::{Cell, CellSet, Outcome, Plane, Position, Size};

use super::board::{Board, BoardKey};

const MAX_GAMES: usize = 500;
/// Positions with more pieces are not kept, since they come up again only if the game's start does.
const MAX_PIECES: usize = 24;
/// The lower strengths remember where they were beaten in so many of their latest losses.
const LOSSES_REMEMBERED: usize = 10;

#[derive(Debug)]
struct PastGame {
    size: Size,
    is_won: bool,
    /// The plane that the game was won in.
    plane: Option<Plane>,
    /// The positions after the engine's moves, in canonical orientation. Only games at full strength have any.
    positions: Vec<BoardKey>,
}

/// How the games ended in which a move was played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Results {
    pub wins: u32,
    pub losses: u32,
    /// The number of losses since the last win.
    losing_streak: u32,
}

impl Results {
    /// One loss among wins may be chance. A second in a row shows that the opponent has seen how to win.
    pub fn is_known_loss(self) -> bool {
        let losses_forgiven = if self.wins > 0 { 1 } else { 0 };
        self.losing_streak > losses_forgiven
    }

    /// Counts a game that is older than all those counted so far.
    fn add_older(&mut self, is_won: bool) {
        if is_won {
            self.wins += 1;
            return;
        }
        self.losses += 1;
        if self.wins == 0 {
            self.losing_streak += 1;
        }
    }
}

/// The engine's past games, the latest first.
#[derive(Clone, Debug, Default)]
pub struct Experience(VecDeque<Arc<PastGame>>);

impl Experience {
    /// `moves` lead to `end`, in which a line is full.
    pub fn add(&mut self, end: &Position, moves: &[Cell], strength: Strength, is_won: bool) {
        // The board before the last move follows a move of the loser, and the one before that a move of the winner.
        let skipped = if is_won { 1 } else { 0 };
        let boards = Board::of(end).earlier(moves).map(|(board, _)| board);
        let after_own_moves = boards.skip(skipped).step_by(2);
        let positions = after_own_moves
            .filter(|board| strength == Strength::FULL && board.piece_count() <= MAX_PIECES)
            .map(|board| board.canonical_key())
            .collect();
        self.0.push_front(Arc::new(PastGame { size: end.size(), is_won, plane: plane_of_win(end), positions }));
        self.0.truncate(MAX_GAMES);
    }

    /// Adds the game if the engine's answer fills a line, or lets the opponent fill one. This serves an engine that is
    /// never told a result.
    pub fn add_if_decided(&mut self, position: &Position, moves: &[Cell], strength: Strength, answer: Cell) {
        let Ok(position) = position.after(answer) else { return };
        let moves = [moves, &[answer]].concat();
        if let Some(Outcome::Win(_)) = position.outcome() {
            self.add(&position, &moves, strength, true);
        } else if let Some(reply) = position.threats(position.side_to_move()).first()
            && let Ok(end) = position.after(reply)
        {
            self.add(&end, &[&moves[..], &[reply]].concat(), strength, false);
        }
    }

    /// Lists the planes in which the engine has lately been beaten twice.
    pub(super) fn watched_planes(&self, size: Size) -> Vec<Plane> {
        let losses = self.0.iter().filter(|game| game.size == size && !game.is_won).take(LOSSES_REMEMBERED);
        let lost_in: Vec<Plane> = losses.filter_map(|game| game.plane).collect();
        let is_repeated = |plane: &Plane| lost_in.iter().filter(|&other| other == plane).count() >= 2;
        size.planes().iter().copied().filter(is_repeated).collect()
    }

    /// Returns the results of those `moves` that have been played before.
    pub(super) fn results(&self, board: &Board, moves: CellSet) -> HashMap<Cell, Results> {
        let pieces_after_move = board.piece_count() + 1;
        let mut by_position = HashMap::<BoardKey, Results>::new();
        for game in self.0.iter().filter(|game| game.size == board.size()) {
            if let Some(&key) = game.positions.iter().find(|key| key.piece_count() == pieces_after_move) {
                by_position.entry(key).or_default().add_older(game.is_won);
            }
        }
        if by_position.is_empty() {
            return HashMap::new();
        }
        let results_of = |cell| {
            let results = by_position.get(&board.after(cell).canonical_key())?;
            Some((cell, *results))
        };
        moves.iter().filter_map(results_of).collect()
    }
}

/// Of the planes that hold a full line, finds the one in which the winner has the most pieces.
fn plane_of_win(end: &Position) -> Option<Plane> {
    let line = end.winning_lines().next()?;
    let winners_pieces = end.pieces(end.side_to_move().other());
    let planes = end.size().planes().iter().filter(|plane| plane.cells.is_superset(line.cells));
    planes.max_by_key(|plane| (plane.cells & winners_pieces).len()).copied()
}
