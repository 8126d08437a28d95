//! The computer player, and the proofs behind it. `docs/engine.md` explains how it works.
//!
//! The window and the protocol use [`Engine`]. The coach also uses [`Analyst`].

mod analyst;
mod belief;
pub mod bench;
mod best_first;
mod board;
pub mod book;
mod budget;
mod chances;
mod depth_limited;
mod draw_detection;
mod experience;
mod full_strength;
mod geometry;
mod goal;
mod heuristic;
mod known;
mod move_values;
pub mod neural;
mod numeric;
pub mod openings;
mod opponent;
mod playout;
mod proof;
mod proof_progress;
mod proved;
mod ranking;
mod request;
mod resistance;
mod resources;
mod skill;
mod solver;
pub mod sparring;
mod tactics;
mod threat_search;
mod value;
mod workspace;

pub use analyst::Analyst;
use board::Board;
use budget::Budget;
pub use budget::{Limits, Stop};
pub use experience::Experience;
use full_strength::FullStrength;
pub use move_values::{MoveSolver, MoveValues};
pub use playout::Playouts;
pub use proof_progress::ProofProgress;
use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;
pub use request::{Answer, Request};
pub use resources::Resources;
use skill::{Memory, Skill};
use ttt3d_core::level::Strength;
use ttt3d_core::rules::{Game, Size};
pub use value::Value;
use workspace::Workspace;

/// Chooses moves, at any strength and on any size of board.
pub struct Engine {
    random: Pcg64Mcg,
    resources: Resources,
    /// The first search at full strength allocates this.
    full_strength: Option<FullStrength>,
    /// The first search at a lower strength allocates this.
    workspace: Option<Workspace>,
}

impl Engine {
    /// With one thread and no time limit, the same seed and questions give the same answers.
    pub fn new(seed: u64, resources: Resources) -> Engine {
        Engine { random: Pcg64Mcg::seed_from_u64(seed), resources, full_strength: None, workspace: None }
    }

    pub fn set_resources(&mut self, resources: Resources) {
        if self.resources != resources {
            self.resources = resources;
            self.forget();
        }
    }

    /// Frees the memory that earlier searches took.
    pub fn forget(&mut self) {
        self.full_strength = None;
        self.workspace = None;
    }

    /// Chooses a move. Returns `None` if the game is over.
    pub fn search(&mut self, request: &Request, stop: &Stop) -> Option<Answer> {
        if request.position.outcome().is_some() {
            return None;
        }
        let board = Board::of(&request.position);
        let budget = Budget::new(request.limits, stop);
        let mut answer = match Skill::at(request.strength) {
            Some(skill) => {
                let workspace = self.workspace.get_or_insert_with(Workspace::new);
                let memory = Memory {
                    own_last_move: request.moves.iter().copied().nth_back(1),
                    watched_planes: request.experience.watched_planes(board.size()),
                };
                let cell = skill.choose(&board, &memory, &budget, workspace, &mut self.random);
                Answer::new(cell, Value::Unknown)
            }
            None => self.search_at_full_strength(&board, request, &budget),
        };
        if board.winning_cells().contains(answer.cell) {
            answer.value = Value::Win;
        }
        answer.nodes = budget.nodes();
        Some(answer)
    }

    fn search_at_full_strength(&mut self, board: &Board, request: &Request, budget: &Budget) -> Answer {
        if self.full_strength.as_ref().is_some_and(|player| player.size() != board.size()) {
            self.full_strength = None;
        }
        let player = self.full_strength.get_or_insert_with(|| FullStrength::new(board.size(), self.resources));
        player.choose(board, request, budget, &mut self.random)
    }

    /// Plays a whole game against itself. It sets no limits, so the strength must be below the full one.
    pub fn self_play(&mut self, size: Size, strength: Strength) -> Game {
        let mut game = Game::new(size);
        while let Some(answer) = self.search(&Request::for_move(&game, strength, Limits::default()), &Stop::default()) {
            game.play(answer.cell).expect("the engine plays legal moves");
        }
        game
    }
}

#[cfg(test)]
mod tests;
