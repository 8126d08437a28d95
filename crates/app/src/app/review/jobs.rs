//! The background work of a review.

use ttt3d_core::level::Strength;
use ttt3d_core::rules::{Game, Position};
use ttt3d_core::series::GameRecord;
use ttt3d_engine::coach::good_moves::GoodMoves;
use ttt3d_engine::coach::review::{Review, perfect_play};
use ttt3d_engine::coach::study::Analysis;
use ttt3d_engine::{Analyst, Stop, Value};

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

#[derive(Debug, PartialEq)]
pub struct FindGoodMoves(pub Game);

impl Job for FindGoodMoves {
    type Output = GoodMoves;

    fn run(&self, _: &JobContext, stop: &Stop, report: &dyn Fn(GoodMoves)) {
        report(GoodMoves::find(&self.0, stop));
    }
}

/// Finds the position's value for the side to move.
#[derive(Debug, PartialEq)]
pub struct Prove(pub Position);

impl Job for Prove {
    type Output = Value;

    fn run(&self, _: &JobContext, stop: &Stop, report: &dyn Fn(Value)) {
        report(perfect_play(&mut Analyst::default(), &self.0, stop));
    }
}
