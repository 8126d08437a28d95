//! What the history adds to the classic game: the player's rating, and the step that is suggested after a game.

use ttt3d_core::series::{GameRecord, SeriesState};
use ttt3d_engine::Stop;

use crate::app::context::{Context, HistoryRevision};
use crate::app::job::Job;
use crate::app::job_context::JobContext;
use crate::app::next_step::NextStep;
use crate::app::scheduler::Jobs;
use crate::store::history::Ratings;
use crate::store::{Progress, Switch};

#[derive(Default)]
pub struct Advice {
    /// The ratings are read only while the computer matches the player, and again whenever the history changes.
    ratings: Option<(HistoryRevision, Ratings)>,
    after_game: Option<(GameRecord, NextStep)>,
}

impl Advice {
    pub fn ratings(&self, cx: &Context) -> Option<&Ratings> {
        let (revision, ratings) = self.ratings.as_ref()?;
        (*revision == cx.history_revision).then_some(ratings)
    }

    /// Gives the step after the finished game, once it has been worked out. A game without a move has none.
    pub fn step_after_game(&self) -> Option<NextStep> {
        let (record, step) = self.after_game.as_ref()?;
        (!record.game.moves().is_empty()).then_some(*step)
    }

    /// Drops the step that was meant for another game.
    pub fn follow(&mut self, series: &SeriesState) {
        self.after_game.take_if(|(record, _)| *record != series.record());
    }

    pub fn poll_jobs(&mut self, series: &SeriesState, jobs: &mut Jobs, cx: &Context) {
        if !cx.is_disk_up_to_date() {
            return;
        }
        let needs_ratings = series.options.is_matching() && self.ratings(cx).is_none();
        if needs_ratings && let Some(ratings) = jobs.poll(LoadRatings) {
            self.ratings = Some((cx.history_revision, ratings));
        }
        let needs_step = series.result().is_some() && self.after_game.is_none() && cx.settings.is_on(Switch::NextStep);
        if needs_step
            && let Some(step) = jobs.poll(FindNextStep { series: series.clone(), progress: cx.progress.clone() })
        {
            self.after_game = Some((series.record(), step));
        }
    }
}

#[derive(Debug, PartialEq)]
pub struct LoadRatings;

impl Job for LoadRatings {
    type Output = Ratings;

    fn run(&self, context: &JobContext, stop: &Stop, report: &dyn Fn(Ratings)) {
        let contents = context.history().load(|| !stop.is_raised()).unwrap_or_default();
        report(Ratings::of(&contents.entries));
    }
}

#[derive(Debug, PartialEq)]
struct FindNextStep {
    series: SeriesState,
    progress: Progress,
}

impl Job for FindNextStep {
    type Output = NextStep;

    fn run(&self, context: &JobContext, stop: &Stop, report: &dyn Fn(NextStep)) {
        report(NextStep::after_game(&self.series, &context.history().recent(), &self.progress, stop));
    }
}
