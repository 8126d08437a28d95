//! What the history adds to the classic game: the player's rating, who else plays here, and the step that is suggested.

use ttt3d_core::series::{GameRecord, Identity, Player, SeriesState};
use ttt3d_engine::Stop;

use crate::app::context::{Context, HistoryRevision};
use crate::app::job::Job;
use crate::app::job_context::JobContext;
use crate::app::lessons::Lessons;
use crate::app::next_step::NextStep;
use crate::app::people::People;
use crate::app::scheduler::Jobs;
use crate::store::history::Ratings;
use crate::store::{Progress, Switch};

#[derive(Default)]
pub struct Advice {
    ratings: Option<(LoadRatings, Ratings)>,
    after_game: Option<(GameRecord, NextStep)>,
}

impl Advice {
    /// Gives the ratings of the series' player 1, unless they have to be read again.
    pub fn ratings(&self, series: &SeriesState, cx: &Context) -> Option<&Ratings> {
        let (job, ratings) = self.ratings.as_ref()?;
        (*job == LoadRatings::of(series, cx)).then_some(ratings)
    }

    pub fn next_step(&self, series: &SeriesState, cx: &Context) -> Option<NextStep> {
        if !cx.settings.is_on(Switch::NextStep) {
            return None;
        }
        if series.is_blank() { step_before_play(cx) } else { self.step_after_game() }
    }

    /// Gives the step after the finished game, once it has been worked out. A game without a move has none.
    fn step_after_game(&self) -> Option<NextStep> {
        let (record, step) = self.after_game.as_ref()?;
        (!record.game.moves().is_empty()).then_some(*step)
    }

    /// Drops the step that was meant for another game.
    pub fn follow(&mut self, series: &SeriesState) {
        self.after_game.take_if(|(record, _)| *record != series.record());
    }

    pub fn poll_jobs(&mut self, series: &SeriesState, jobs: &mut Jobs, cx: &mut Context) {
        if !cx.is_disk_up_to_date() {
            return;
        }
        if self.ratings(series, cx).is_none()
            && let Some((ratings, people)) = jobs.poll(LoadRatings::of(series, cx))
        {
            self.ratings = Some((LoadRatings::of(series, cx), ratings));
            cx.people_in_history = Some(people);
        }
        let needs_step = series.result().is_some() && self.after_game.is_none() && cx.settings.is_on(Switch::NextStep);
        if needs_step
            && let Some(step) =
                jobs.poll(FindNextStep { series: series.clone(), person: cx.person(), progress: cx.progress().clone() })
        {
            self.after_game = Some((series.record(), step));
        }
    }
}

/// Suggests something while nobody has played in the series.
fn step_before_play(cx: &Context) -> Option<NextStep> {
    let progress = cx.progress();
    let has_played = cx.people_in_history.as_ref()?.contains(&cx.person());
    if progress.is_empty() && !has_played {
        return Some(NextStep::BeginLessons);
    }
    // Whoever has taken to the puzzles is not called back.
    if !progress.lessons.is_empty()
        && progress.first_tries.is_empty()
        && let Some(topic) = Lessons::first_not_done(progress)
    {
        return Some(NextStep::GoOnWithLessons(topic));
    }
    let today = cx.now.day();
    (!progress.daily.contains(&today)).then(|| NextStep::Daily { streak: progress.streak(today) })
}

#[derive(Debug, PartialEq)]
pub struct LoadRatings {
    revision: HistoryRevision,
    person: Identity,
}

impl LoadRatings {
    fn of(series: &SeriesState, cx: &Context) -> LoadRatings {
        LoadRatings { revision: cx.history_revision, person: series.options.identity(Player::One) }
    }
}

impl Job for LoadRatings {
    /// The same reading of the history tells who is in it.
    type Output = (Ratings, People);

    fn run(&self, context: &JobContext, stop: &Stop, report: &dyn Fn((Ratings, People))) {
        let contents = context.history().load(|| !stop.is_raised()).unwrap_or_default();
        report((Ratings::of(&self.person, &contents.entries), People::of(contents.people())));
    }
}

#[derive(Debug, PartialEq)]
struct FindNextStep {
    series: SeriesState,
    person: Identity,
    progress: Progress,
}

impl Job for FindNextStep {
    type Output = NextStep;

    fn run(&self, context: &JobContext, stop: &Stop, report: &dyn Fn(NextStep)) {
        report(NextStep::after_game(&self.series, &self.person, &context.history().recent(), &self.progress, stop));
    }
}
