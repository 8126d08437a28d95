//! The background work of a review.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;
use std::{fmt, thread};

use ttt3d_core::level::Strength;
use ttt3d_core::rules::{Cell, Game, MoveValue, Position};
use ttt3d_core::series::GameRecord;
use ttt3d_engine::coach::review::Review;
use ttt3d_engine::coach::study::Analysis;
use ttt3d_engine::{Limits, MoveSolver, MoveValues, Resources, Stop};

use crate::app::game_strength::game_strength;
use crate::app::job::Job;
use crate::app::job_context::JobContext;

#[derive(Debug, PartialEq)]
pub struct ReviewGame {
    pub record: GameRecord,
    /// The strength to assume if that of the players is not known.
    pub strength: Strength,
}

impl Job for ReviewGame {
    /// Each review that is reported is more complete than the one before.
    type Output = Review;

    fn run(&self, context: &JobContext, stop: &Stop, report: &dyn Fn(Review)) {
        let record = &self.record;
        let strength = game_strength(record, &context.history().recent(), self.strength);
        if let Some(review) = Review::of(&record.game, record.outcome(), strength, stop, |part| report(part.clone())) {
            report(review);
        }
    }
}

/// Analyses a position that the player has reached by leaving the record.
#[derive(Debug, PartialEq)]
pub struct Analyse {
    pub game: Game,
    pub strength: Strength,
}

impl Job for Analyse {
    type Output = Analysis;

    fn run(&self, _: &JobContext, stop: &Stop, report: &dyn Fn(Analysis)) {
        report(Analysis::of(self.game.clone(), self.strength, stop));
    }
}

/// The search for the moves' values ends after this time, so that a forgotten window does not keep the computer busy.
const VALUES_LIMITS: Limits = Limits { time: Some(Duration::from_secs(120)), nodes: None };
const MOST_VALUES_THREADS: usize = 4;

/// The solver that one review uses for all its positions. Its memory is freed with the review.
#[derive(Clone, Default)]
pub struct SharedSolver(Arc<Mutex<Option<MoveSolver>>>);

impl fmt::Debug for SharedSolver {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("SharedSolver")
    }
}

impl PartialEq for SharedSolver {
    fn eq(&self, other: &SharedSolver) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

#[derive(Debug, PartialEq)]
pub struct SolveMoves {
    pub position: Position,
    pub solver: SharedSolver,
}

/// What each move of a position leads to, as far as the search has got.
pub struct SolvedMoves {
    pub position: Position,
    pub values: MoveValues,
    pub is_final: bool,
}

impl SolvedMoves {
    pub fn count(&self, wanted: MoveValue) -> usize {
        self.values.iter().filter(|&&(_, value)| value == wanted).count()
    }

    /// Finds the most promising move with this value.
    pub fn best(&self, wanted: MoveValue) -> Option<Cell> {
        self.values.iter().find(|&&(_, value)| value == wanted).map(|&(cell, _)| cell)
    }

    /// Counts the moves that have only an estimate.
    pub fn open_count(&self) -> usize {
        self.values.iter().filter(|(_, value)| matches!(value, MoveValue::Estimate(_))).count()
    }
}

impl Job for SolveMoves {
    type Output = SolvedMoves;

    fn run(&self, _: &JobContext, stop: &Stop, report: &dyn Fn(SolvedMoves)) {
        let threads = thread::available_parallelism().map_or(1, usize::from).min(MOST_VALUES_THREADS);
        let mut shared = self.solver.0.lock().unwrap_or_else(PoisonError::into_inner);
        let solver = shared.get_or_insert_with(|| MoveSolver::new(Resources { threads, ..Resources::FOR_MOVE_VALUES }));
        let position = self.position;
        let report_part = |values| report(SolvedMoves { position, values, is_final: false });
        let values = solver.solve(&position, VALUES_LIMITS, stop, report_part);
        report(SolvedMoves { position, values, is_final: true });
    }
}
