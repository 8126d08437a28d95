//! The computer player, and the proofs behind it. `docs/engine.md` explains how it works.
//!
//! The window and the protocol both go through [`Engine`], and the coach through [`Analyst`] as well.

mod analyst;
pub mod bench;
mod blockade;
mod board;
pub mod book;
mod bounded;
mod budget;
mod forcing;
mod geometry;
mod goal;
mod instinct;
mod judge;
mod levels;
mod master;
pub mod network;
mod numeric;
mod proof;
mod resources;
mod solver;
mod tactics;
mod value;
mod workspace;

use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;

pub use analyst::Analyst;
pub use budget::{Limits, Stop};
pub use resources::Resources;
pub use value::Value;

use crate::level::Level;
use crate::rules::{Cell, Position};
use board::Board;
use budget::Budget;
use master::Master;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Answer {
    /// Keeps a proved win or draw.
    pub cell: Cell,
    pub value: Value,
    pub nodes: u64,
}

pub struct Engine {
    random: Pcg64Mcg,
    resources: Resources,
    /// Made when Very hard first has to think.
    master: Option<Master>,
}

impl Engine {
    /// With one thread and no time limit, the same seed and questions give the same answers.
    pub fn new(seed: u64, resources: Resources) -> Engine {
        Engine { random: Pcg64Mcg::seed_from_u64(seed), resources, master: None }
    }

    pub fn set_resources(&mut self, resources: Resources) {
        if std::mem::replace(&mut self.resources, resources) != resources {
            self.forget();
        }
    }

    /// Gives back the memory that earlier searches took.
    pub fn forget(&mut self) {
        self.master = None;
    }

    /// `None` if the game is over. The limits bind Very hard alone: the other levels do a small,
    /// fixed amount of work.
    pub fn search(&mut self, position: &Position, level: Level, limits: Limits, stop: &Stop) -> Option<Answer> {
        if position.outcome().is_some() {
            return None;
        }
        let (board, budget) = (Board::of(position), Budget::new(limits, stop));
        let (cell, value) = match levels::temperament(level) {
            Some(temperament) => (temperament.choose(&board, &budget, &mut self.random), Value::Unknown),
            None => {
                self.master.take_if(|master| master.size() != position.size());
                let master = self.master.get_or_insert_with(|| Master::new(position.size(), self.resources));
                master.choose(&board, &budget, &mut self.random)
            }
        };
        let value = if board.wins().has(cell) { Value::Win } else { value };
        Some(Answer { cell, value, nodes: budget.nodes() })
    }
}

#[cfg(test)]
mod tests;
