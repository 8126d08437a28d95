//! Plays a position to its end many times, to tell how it goes between players of one strength.

use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;
use ttt3d_core::level::{Level, Strength};
use ttt3d_core::rules::{Cell, Game, Outcome, Side};

use super::board::Board;
use super::budget::Budget;
use super::chances::Chances;
use super::numeric::hash;
use super::skill::{Memory, Skill};
use super::workspace::Workspace;
use super::{Limits, Stop};

/// Above this strength, thousands of moves would take too long.
const STRONGEST: Strength = Level::Hard.strength();
/// How many moves are played out for one position, by size and points of strength. Each number takes about the same
/// time. Unlike a time limit, a number of moves gives the same result on every computer.
const MOVES: [[(usize, f64); 5]; 3] = [
    [(0, 8_000.0), (40, 8_000.0), (60, 8_000.0), (65, 8_000.0), (80, 8_000.0)],
    [(0, 20_000.0), (40, 20_000.0), (60, 18_000.0), (65, 7_000.0), (80, 3_500.0)],
    [(0, 12_000.0), (35, 12_000.0), (45, 4_000.0), (60, 2_500.0), (80, 900.0)],
];
const MOST_GAMES: u32 = 2_000;

pub struct Playouts {
    strength: Strength,
    skill: Skill,
    workspace: Workspace,
}

impl Playouts {
    pub fn new(strength: Strength) -> Playouts {
        let strength = Playouts::strength_for(strength);
        let skill = Skill::at(strength).expect("it is below full strength");
        Playouts { strength, skill, workspace: Workspace::new() }
    }

    /// The strength that stands in for one that is asked for.
    pub fn strength_for(wanted: Strength) -> Strength {
        wanted.min(STRONGEST)
    }

    /// The first player's expected score, from 0 for a loss to 1 for a win. A game always gets the same score.
    pub fn expected_score(&mut self, game: &Game, stop: &Stop) -> f32 {
        let position = game.position();
        match position.outcome() {
            Some(Outcome::Win(winner)) => return f32::from(winner == Side::First),
            Some(Outcome::Draw) => return 0.5,
            None => {}
        }
        let moves = self.strength.interpolate(&MOVES[position.size().rank()], |&moves| moves);
        let limits = Limits { time: None, nodes: Some(moves as u64) };
        let board = Board::of(position);
        let budget = Budget::new(limits, stop);
        let mut random = Pcg64Mcg::seed_from_u64(hash(board.us.cells, board.them.cells));
        let last_moves = [1, 0].map(|back| game.moves().iter().copied().nth_back(back));
        // One imagined draw keeps a few games from looking certain.
        let mut total = Chances::DRAWN.score();
        let mut games = 1;
        while games < MOST_GAMES && !budget.is_exhausted() {
            total += self.play(board, last_moves, &budget, &mut random).score();
            games += 1;
        }
        let score = total / games as f32;
        if position.side_to_move() == Side::First { score } else { 1.0 - score }
    }

    /// Plays one game to its end, and returns the result for the side to move. `last_moves` begin with its own.
    fn play(&mut self, board: Board, last_moves: [Option<Cell>; 2], budget: &Budget, random: &mut Pcg64Mcg) -> Chances {
        if (board.us.open_lines() | board.them.open_lines()).is_empty() {
            return Chances::DRAWN;
        }
        let [own_last_move, others_last_move] = last_moves;
        let memory = Memory { own_last_move, ..Memory::default() };
        let cell = self.skill.choose(&board, &memory, budget, &mut self.workspace, random);
        if board.winning_cells().contains(cell) {
            return Chances::WON;
        }
        self.play(board.after(cell), [others_last_move, Some(cell)], budget, random).for_opponent()
    }
}
