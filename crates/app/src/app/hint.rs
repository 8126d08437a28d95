//! A hint that the user has asked for, in any mode.

use ttt3d_core::rules::{Cell, Diagram, Game};
use ttt3d_engine::Stop;
use ttt3d_engine::coach::hint::{Hint, Stage};
use ttt3d_engine::coach::playback::Playback;

use super::job::Job;
use super::job_context::JobContext;
use super::scheduler::Jobs;

#[derive(Clone, Debug)]
pub struct HintState {
    search: FindHint,
    /// There is none while the engine thinks.
    pub hint: Option<Hint>,
    pub stage: Stage,
}

impl HintState {
    pub(super) fn new(game: Game, solution: Vec<Cell>) -> HintState {
        HintState { search: FindHint { game, solution }, hint: None, stage: Stage::Plane }
    }

    pub(super) fn game(&self) -> &Game {
        &self.search.game
    }

    pub(super) fn tell_more(&mut self) {
        self.stage = self.stage.next().unwrap_or(self.stage);
    }

    pub(super) fn diagram(&self) -> Option<Diagram> {
        Some(self.hint.as_ref()?.diagram(self.stage))
    }

    /// Gives the hint's forced win, once the hint has named its cell.
    pub fn playback(&self) -> Option<Playback> {
        if self.stage != Stage::Cell {
            return None;
        }
        let hint = self.hint.as_ref()?;
        Some(Playback::new(hint.attack()?.clone(), hint.player()))
    }

    pub(super) fn poll_jobs(&mut self, jobs: &mut Jobs) {
        if let Some(hint) = jobs.poll(self.search.clone()) {
            self.hint = Some(hint);
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
struct FindHint {
    game: Game,
    /// The moves that the hint is to lead to, if they are known.
    solution: Vec<Cell>,
}

impl Job for FindHint {
    type Output = Hint;

    fn run(&self, _: &JobContext, stop: &Stop, report: &dyn Fn(Hint)) {
        if let Some(hint) = Hint::find(&self.game, &self.solution, stop) {
            report(hint);
        }
    }
}
