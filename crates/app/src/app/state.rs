//! The program's state, and what the window may read of it.

use std::path::PathBuf;
use std::time::Instant;

use ttt3d_core::series::GameRecord;
use ttt3d_core::table::TableOptions;
use ttt3d_skin::Source;

use super::action::Action;
use super::context::Context;
use super::history::HistoryBrowser;
use super::lessons::Lessons;
use super::modes::{ModeId, Modes, Screen};
use super::next_step::{NextStep, ReviewSubject};
use super::notice::Notice;
use super::scheduler::Scheduler;
use super::skin_change;
use super::table::TableSession;
use super::time::Time;
use super::trial::Trial;
use super::viewer::{BoardView, Viewer};
use crate::store::history::Ratings;
use crate::store::{Appearance, Progress, Switch};

pub struct App {
    pub(super) cx: Context,
    pub(super) modes: Modes,
    pub(super) viewer: Viewer,
    pub(super) history: Option<HistoryBrowser>,
    /// Read only while the computer matches the player, and again whenever the history changes.
    pub(super) ratings: Option<Ratings>,
    /// What is suggested after the classic game, once that has been worked out.
    pub(super) after_game: Option<(GameRecord, NextStep)>,
    pub(super) scheduler: Scheduler<Owner>,
    /// The saved game or the skins that are being read.
    pub(super) opening: Option<PathBuf>,
    /// Where the file dialogs start.
    pub(super) last_folder: Option<PathBuf>,
    /// Store requests that have not been answered.
    pub(super) writes_pending: usize,
    /// The user has asked to quit, and the last writes are awaited.
    pub(super) is_quitting: bool,
}

/// Who gets a job's outputs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    Mode(ModeId),
    Skins,
    App,
}

impl App {
    pub fn screen(&self) -> Screen<'_> {
        self.modes.screen()
    }

    /// Nothing for the moment in which its skin is being loaded.
    pub fn board(&self) -> Option<BoardView> {
        self.viewer.view(&self.modes, &self.cx)
    }

    pub fn history(&self) -> Option<&HistoryBrowser> {
        self.history.as_ref()
    }

    pub fn ratings(&self) -> Option<&Ratings> {
        self.ratings.as_ref()
    }

    pub fn progress(&self) -> &Progress {
        &self.cx.progress
    }

    pub fn next_step(&self) -> Option<NextStep> {
        let after_game = self.after_game.as_ref().filter(|(record, _)| !record.game.moves().is_empty());
        let step = after_game.map(|&(_, step)| step).or_else(|| self.step_before_play());
        step.filter(|_| self.cx.settings.is_on(Switch::NextStep))
    }

    /// Nothing while the card offers the review, or is about to.
    pub fn review_button(&self) -> Option<ReviewSubject> {
        let (classic, series) = (&self.modes.classic, self.modes.classic.state());
        let is_on_card = self.is_on(Switch::NextStep) && matches!(self.next_step(), None | Some(NextStep::Review(_)));
        if series.result().is_some() && !series.game.moves().is_empty() && !is_on_card {
            return Some(ReviewSubject::ThisGame);
        }
        (classic.reviews_last_game() && !series.is_blank()).then_some(ReviewSubject::LastGame)
    }

    /// While nobody has played in the series.
    fn step_before_play(&self) -> Option<NextStep> {
        let (classic, progress, today) = (&self.modes.classic, &self.cx.progress, self.cx.now.day());
        match Lessons::first_not_done(progress) {
            _ if !classic.state().is_blank() || classic.replaced().is_some() => None,
            _ if progress.lessons.is_empty() && classic.offers_lessons() => Some(NextStep::BeginLessons),
            // Whoever has taken to the puzzles is not called back.
            Some(topic) if !progress.lessons.is_empty() && progress.first_tries.is_empty() => {
                Some(NextStep::GoOnWithLessons(topic))
            }
            _ => (!progress.daily.contains(&today)).then(|| NextStep::Daily { streak: progress.streak(today) }),
        }
    }

    pub fn notices(&self) -> &[Notice] {
        &self.cx.notices
    }

    pub fn trial(&self) -> Option<&Trial> {
        self.cx.skins.trial.as_ref()
    }

    /// Of the last input.
    pub fn now(&self) -> Time {
        self.cx.now
    }

    pub fn allows(&self, action: Action) -> bool {
        match (action, self.viewer.playback()) {
            (Action::Undo, Some(playback)) => playback.shown() > 0,
            (Action::Redo, Some(playback)) => !playback.is_at_end(),
            _ => self.modes.allows(action),
        }
    }

    pub fn allows_switch(&self, switch: Switch) -> bool {
        switch != Switch::Threats || self.modes.allows_threat_marks()
    }

    /// As the menu shows it in this mode.
    pub fn is_on(&self, switch: Switch) -> bool {
        match switch {
            // The other modes' panels are full without it.
            Switch::MoveList => self.cx.settings.choice(switch).unwrap_or(matches!(self.screen(), Screen::Classic(_))),
            _ => self.allows_switch(switch) && self.cx.settings.is_on(self.as_meant_here(switch)),
        }
    }

    pub fn appearance(&self) -> Appearance {
        self.cx.settings.appearance
    }

    pub fn is_dark(&self) -> bool {
        self.cx.is_dark()
    }

    /// The skin whose files are to be watched for changes.
    pub fn series_skin(&self) -> Option<Source> {
        skin_change::source_for(self.modes.classic.state().size(), &self.cx)
    }

    /// What to call the user at a network table, unless they say otherwise.
    pub fn network_name(&self) -> String {
        self.cx.settings.name_on_network()
    }

    pub fn table_options(&self) -> TableOptions {
        self.cx.settings.table.unwrap_or_default()
    }

    /// Also one that is covered.
    pub fn table(&self) -> Option<&TableSession> {
        self.modes.table()
    }

    /// When [`Input::Tick`](super::Input::Tick) will next change something.
    pub fn next_change(&self) -> Option<Instant> {
        let table = self.modes.table().and_then(|table| table.next_change(self.cx.now.instant));
        [table, self.viewer.next_change(), self.scheduler.next_due()].into_iter().flatten().min()
    }

    pub(super) fn as_meant_here(&self, switch: Switch) -> Switch {
        if switch == Switch::Cube { self.modes.shown().board().lineup.cube_switch } else { switch }
    }
}
