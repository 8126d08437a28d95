//! The background work of a review.

use ttt3d_core::level::Strength;
use ttt3d_core::rules::{Game, GoodMoves, Position};
use ttt3d_core::series::GameRecord;
use ttt3d_engine::coach::review::{Review, estimate_chances, perfect_play};
use ttt3d_engine::coach::study::Analysis;
use ttt3d_engine::coach::tactics::good_moves;
use ttt3d_engine::{Analyst, Stop, Value};

use crate::app::job::Job;
use crate::app::job_context::JobContext;
use crate::app::strengths::strengths;

#[derive(Debug, PartialEq)]
pub struct ReviewGame {
    pub record: GameRecord,
    /// The strength to assume if that of the players is not known.
    pub strength: Strength,
}

/// The review comes first, and then a chance for each length of the game.
pub enum ReviewPart {
    Review(Box<Review>),
    Chance { length: usize, chance: f32 },
}

impl Job for ReviewGame {
    type Output = ReviewPart;

    fn run(&self, context: &JobContext, stop: &Stop, report: &dyn Fn(ReviewPart)) {
        let game = &self.record.game;
        let strengths = strengths(&self.record, &context.history().recent(), self.strength);
        let Some(review) = Review::of(game, self.record.outcome(), strengths, stop) else { return };
        report(ReviewPart::Review(Box::new(review)));
        estimate_chances(game, strengths.game, stop, |length, chance| report(ReviewPart::Chance { length, chance }));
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
    type Output = Option<GoodMoves>;

    fn run(&self, _: &JobContext, _: &Stop, report: &dyn Fn(Option<GoodMoves>)) {
        report(good_moves(&mut Analyst::default(), &self.0));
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
