//! The games that the engine has lost and won, so that nobody wins again by repeating one.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

use ttt3d_core::rules::{Cell, CellSet, Position, Size};

use super::board::{Board, BoardKey};

const MAX_GAMES: usize = 500;
/// No game that gets this far is met again unless its start is.
const MAX_PIECES: usize = 24;

#[derive(Debug)]
struct PastGame {
    size: Size,
    is_won: bool,
    /// What the engine's moves led to, in canonical orientation.
    positions: Vec<BoardKey>,
}

/// How the games ended in which a move was played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Results {
    pub wins: u32,
    pub losses: u32,
    /// Since the last win.
    losing_streak: u32,
}

impl Results {
    /// One loss among wins may be chance. A second in a row shows that the opponent has seen how to win.
    pub fn is_known_loss(self) -> bool {
        self.losing_streak > u32::from(self.wins > 0)
    }
}

/// The latest game first.
#[derive(Clone, Debug, Default)]
pub struct Experience(VecDeque<Arc<PastGame>>);

impl Experience {
    /// `moves` lead to `position`, in which the loser is to move.
    pub fn add(&mut self, position: &Position, moves: &[Cell], is_won: bool) {
        let earlier = Board::of(position).earlier(moves).skip(usize::from(is_won)).step_by(2).map(|(board, _)| board);
        let positions = earlier.filter(|board| board.piece_count() <= MAX_PIECES).map(|board| board.canonical_key());
        self.0.push_front(Arc::new(PastGame { size: position.size(), is_won, positions: positions.collect() }));
        self.0.truncate(MAX_GAMES);
    }

    /// For an engine that is never told a result, and is to move: adds the game if it can fill a line, or cannot stop one.
    pub fn add_if_decided(&mut self, position: &Position, moves: &[Cell]) {
        let board = Board::of(position);
        if let Some((cell, end)) = board.winning_cells().first().and_then(|it| Some((it, position.after(it).ok()?))) {
            self.add(&end, &[moves, &[cell]].concat(), true);
        } else if board.cells_to_block().len() > 1 {
            self.add(position, moves, false);
        }
    }

    /// Of those of the moves that have been played before.
    pub(super) fn results(&self, board: &Board, moves: CellSet) -> HashMap<Cell, Results> {
        let mut by_position = HashMap::<BoardKey, Results>::new();
        for game in self.0.iter().filter(|game| game.size == board.size()) {
            if let Some(&key) = game.positions.iter().find(|(us, them)| (*us | *them).len() == board.piece_count() + 1)
            {
                let results = by_position.entry(key).or_default();
                results.losing_streak += u32::from(!game.is_won && results.wins == 0);
                results.wins += u32::from(game.is_won);
                results.losses += u32::from(!game.is_won);
            }
        }
        let moves = moves.iter().filter(|_| !by_position.is_empty());
        moves.filter_map(|cell| Some((cell, *by_position.get(&board.after(cell).canonical_key())?))).collect()
    }
}
