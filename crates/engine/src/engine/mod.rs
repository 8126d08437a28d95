//! The computer player, and the proofs behind it. `docs/engine.md` explains how it works.
//!
//! The window and the protocol both go through [`Engine`], and the coach through [`Analyst`] as well.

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
pub mod neural;
mod numeric;
mod opponent;
mod playout;
mod proof;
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
pub use playout::Playouts;
use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;
pub use request::{Answer, Request};
pub use resources::Resources;
use skill::Skill;
pub use skill::longest_win_in_sight;
use ttt3d_core::level::Strength;
use ttt3d_core::rules::{Game, Size};
pub use value::Value;
use workspace::Workspace;

pub struct Engine {
    random: Pcg64Mcg,
    resources: Resources,
    /// Allocated by Very hard's first search.
    full_strength: Option<FullStrength>,
    /// Allocated by the first search of a lower strength.
    workspace: Option<Workspace>,
}

impl Engine {
    /// With one thread and no time limit, the same seed and questions give the same answers.
    pub fn new(seed: u64, resources: Resources) -> Engine {
        Engine { random: Pcg64Mcg::seed_from_u64(seed), resources, full_strength: None, workspace: None }
    }

    pub fn set_resources(&mut self, resources: Resources) {
        if std::mem::replace(&mut self.resources, resources) != resources {
            self.forget();
        }
    }

    /// Frees the memory that earlier searches took.
    pub fn forget(&mut self) {
        (self.full_strength, self.workspace) = (None, None);
    }

    /// `None` if the game is over.
    pub fn search(&mut self, request: &Request, stop: &Stop) -> Option<Answer> {
        let position = &request.position;
        if position.outcome().is_some() {
            return None;
        }
        let (board, budget) = (Board::of(position), Budget::new(request.limits, stop));
        let answer = match Skill::at(request.strength) {
            Some(skill) => {
                let workspace = self.workspace.get_or_insert_with(Workspace::new);
                Answer::new(skill.choose(&board, &budget, workspace, &mut self.random), Value::Unknown)
            }
            None => {
                self.full_strength.take_if(|player| player.size() != position.size());
                let player =
                    self.full_strength.get_or_insert_with(|| FullStrength::new(position.size(), self.resources));
                player.choose(&board, request, &budget, &mut self.random)
            }
        };
        let value = if board.winning_cells().contains(answer.cell) { Value::Win } else { answer.value };
        Some(Answer { value, nodes: budget.nodes(), ..answer })
    }

    /// A whole game against itself, below full strength.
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
