//! The job that finds the computer's move, in any mode.

use std::time::Duration;

use ttt3d_core::level::Strength;
use ttt3d_core::rules::{Cell, Game, Outcome, Size};
use ttt3d_engine::{Experience, Limits, Request, Stop};

use super::job::Job;
use super::job_context::JobContext;
use crate::store::history::HistoryEntry;

/// A reply in the same instant as the player's own move is easy to miss.
pub const SHORTEST_REPLY_TIME: Duration = Duration::from_millis(250);
const LIMITS: Limits = Limits { time: Some(Duration::from_millis(1500)), nodes: None };

#[derive(Debug, PartialEq)]
pub struct FindMove {
    pub game: Game,
    pub strength: Strength,
}

impl Job for FindMove {
    type Output = Cell;

    const SHORTEST_TIME: Duration = SHORTEST_REPLY_TIME;

    fn run(&self, context: &JobContext, stop: &Stop, report: &dyn Fn(Cell)) {
        let mut request = Request::for_move(&self.game, self.strength, LIMITS);
        request.experience = experience(&context.history().recent(), self.game.size());
        let mut engine = context.engine();
        // One game's proofs are of no use in the next, so their memory goes back.
        if self.game.moves().len() < 2 {
            engine.forget();
        }
        if let Some(answer) = engine.search(&request, stop) {
            report(answer.cell);
        }
    }
}

/// Collects the games that the computer has won and lost.
fn experience(entries: &[HistoryEntry], size: Size) -> Experience {
    let mut experience = Experience::default();
    for HistoryEntry { record, .. } in entries {
        if let Some(difficulty) = record.difficulty()
            && record.game.size() == size
            && let Some(Outcome::Win(winner)) = record.game.position().outcome()
        {
            let has_computer_won = record.difficulty_on(winner).is_some();
            experience.add(record.game.position(), record.game.moves(), difficulty.strength(), has_computer_won);
        }
    }
    experience
}
