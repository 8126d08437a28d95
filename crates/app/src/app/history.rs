//! The history, for as long as somebody looks at it.

use std::path::PathBuf;
use std::rc::Rc;

use ttt3d_engine::Stop;
use ttt3d_engine::coach::oversights::Oversights;
use ttt3d_files::FileError;

use super::context::{Context, HistoryRevision};
use super::job::Job;
use super::job_context::JobContext;
use super::recovery::catch_up;
use super::scheduler::Jobs;
use crate::store::history::statistics::Filter;
use crate::store::history::{Contents, HistoryEntry, Ratings};
use crate::store::{Autosave, StoredSeries};

/// Oversights are counted in so many of the latest games.
const GAMES_WITH_OVERSIGHTS: usize = 100;

#[derive(Default)]
pub struct HistoryBrowser {
    loaded: Option<Rc<LoadedHistory>>,
    loaded_revision: Option<HistoryRevision>,
}

impl HistoryBrowser {
    /// Gives nothing until the history has been read. After a change, the old contents stay until it is read again.
    pub fn loaded(&self) -> Option<&Rc<LoadedHistory>> {
        self.loaded.as_ref()
    }

    pub(super) fn poll_jobs(&mut self, jobs: &mut Jobs, cx: &Context) {
        if self.loaded_revision != Some(cx.history_revision)
            && cx.is_disk_up_to_date()
            && let Some(loaded) = jobs.poll(LoadHistory)
        {
            self.loaded = Some(Rc::new(loaded));
            self.loaded_revision = Some(cx.history_revision);
        }
    }
}

#[derive(Debug)]
pub struct LoadedHistory {
    pub path: PathBuf,
    pub games: Result<Contents, FileError>,
    pub ratings: Ratings,
    pub unfinished: Vec<StoredSeries>,
}

impl LoadedHistory {
    /// Gives the games, the oldest first.
    pub fn entries(&self) -> &[HistoryEntry] {
        self.games.as_ref().map_or(&[], |contents| &contents.entries)
    }

    /// Counts the oversights in the latest of the games that pass the filter.
    pub fn oversights(&self, filter: &Filter) -> Oversights {
        let latest_first = self.entries().iter().rev();
        let games = latest_first.filter_map(|entry| Some((&entry.record.game, filter.side_in(entry).ok()?)));
        let mut oversights = Oversights::default();
        for (game, side) in games.take(GAMES_WITH_OVERSIGHTS) {
            oversights.add(game, side);
        }
        oversights
    }

    /// A history that is too large to read can still be cleared.
    pub fn has_anything_to_clear(&self) -> bool {
        let is_empty = self.games.as_ref().is_ok_and(|games| games.entries.is_empty() && games.damaged == 0);
        !is_empty || !self.unfinished.is_empty()
    }
}

#[derive(Debug, PartialEq)]
pub struct LoadHistory;

impl Job for LoadHistory {
    type Output = LoadedHistory;

    fn run(&self, context: &JobContext, stop: &Stop, report: &dyn Fn(LoadedHistory)) {
        let history = context.history();
        let mut unfinished = Autosave::in_folder(&context.dirs.autosave).unfinished();
        let recent = history.recent();
        for stored in &mut unfinished {
            catch_up(stored, &recent);
        }
        let games = history.load(|| !stop.is_raised());
        let ratings = games.as_ref().map(|contents| Ratings::of(&contents.entries)).unwrap_or_default();
        report(LoadedHistory { path: history.path().to_owned(), games, ratings, unfinished });
    }
}
