//! One person's statistics and games, for as long as somebody looks at them.

use std::cmp::Reverse;
use std::path::PathBuf;
use std::rc::Rc;

use ttt3d_core::series::{Identity, Player, Rename};
use ttt3d_engine::Stop;
use ttt3d_files::FileError;

use super::collections::PuzzleStanding;
use super::context::{Context, HistoryRevision};
use super::job::Job;
use super::job_context::JobContext;
use super::lessons::Lessons;
use super::people::People;
use super::recovery::catch_up;
use super::scheduler::Jobs;
use crate::store::history::{Contents, HistoryEntry, Statistics};
use crate::store::{Autosave, Progress, StoredSeries};

pub struct HistoryBrowser {
    person: Identity,
    /// After a change, the old contents stay until they have been read again.
    loaded: Option<Rc<LoadedHistory>>,
    loaded_for: Option<LoadHistory>,
    /// The index of the first row in sight.
    first_row: usize,
}

impl HistoryBrowser {
    /// The list is shown a page at a time, so that drawing it takes no longer for a long history.
    pub const ROWS_ON_PAGE: usize = 10;

    pub(super) fn new(person: Identity) -> HistoryBrowser {
        HistoryBrowser { person, loaded: None, loaded_for: None, first_row: 0 }
    }

    pub fn loaded(&self) -> Option<&Rc<LoadedHistory>> {
        self.loaded.as_ref()
    }

    pub fn first_row(&self) -> usize {
        self.first_row
    }

    pub(super) fn show(&mut self, person: Identity) {
        self.person = person;
        self.first_row = 0;
    }

    pub(super) fn turn_page(&mut self, by: isize) {
        let row_count = self.loaded.as_ref().map_or(0, |loaded| loaded.rows.len());
        let last_page = row_count.saturating_sub(1) / Self::ROWS_ON_PAGE;
        let page = (self.first_row / Self::ROWS_ON_PAGE).saturating_add_signed(by);
        self.first_row = page.min(last_page) * Self::ROWS_ON_PAGE;
    }

    pub(super) fn rename(&mut self, name: String, cx: &mut Context) {
        if !name.is_empty() && name != self.person.given_name() {
            cx.rename(Rename { from: self.person.clone(), to: name.clone() });
            self.show(Identity::Named(name));
        }
    }

    pub(super) fn poll_jobs(&mut self, jobs: &mut Jobs, cx: &Context) {
        let job = LoadHistory {
            revision: cx.history_revision,
            person: self.person.clone(),
            people: People::of([cx.person()].into_iter().chain(cx.all_progress.people())),
            progress: cx.all_progress.of(&self.person).clone(),
            today: cx.now.day(),
        };
        if self.loaded_for.as_ref() != Some(&job)
            && cx.is_disk_up_to_date()
            && let Some(loaded) = jobs.poll(job.clone())
        {
            self.loaded = Some(Rc::new(loaded));
            self.loaded_for = Some(job);
            self.turn_page(0);
        }
    }
}

#[derive(Clone, Debug)]
pub enum HistoryRow {
    Finished(Box<HistoryEntry>),
    Unfinished(Box<StoredSeries>),
}

impl HistoryRow {
    /// Says when the game was last played, in seconds since 1970.
    pub fn time(&self) -> u64 {
        match self {
            HistoryRow::Finished(entry) => entry.finished,
            HistoryRow::Unfinished(stored) => stored.written,
        }
    }
}

#[derive(Debug)]
pub struct LoadedHistory {
    pub person: Identity,
    /// Everybody whose statistics can be shown.
    pub people: People,
    pub statistics: Statistics,
    pub lessons_done: usize,
    pub puzzles: PuzzleStanding,
    /// The latest comes first.
    pub rows: Vec<HistoryRow>,
    pub damaged: usize,
    pub newer: usize,
    /// The history's file, and why it could not be read.
    pub fault: Option<(PathBuf, FileError)>,
    pub has_anything_to_clear: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LoadHistory {
    revision: HistoryRevision,
    person: Identity,
    /// The people who are known from elsewhere than the history.
    people: People,
    progress: Progress,
    today: i64,
}

impl LoadHistory {
    /// A series of people whom nobody knows is listed for everybody, or it could not be found.
    fn lists(&self, stored: &StoredSeries, people: &People) -> bool {
        let players = Player::BOTH.map(|player| stored.game.series.options.identity(player));
        players.iter().any(|player| player.is_same(&self.person))
            || !players.iter().any(|player| people.contains(player))
    }
}

impl Job for LoadHistory {
    type Output = LoadedHistory;

    fn run(&self, context: &JobContext, stop: &Stop, report: &dyn Fn(LoadedHistory)) {
        let history = context.history();
        let (contents, fault) = match history.load(|| !stop.is_raised()) {
            Ok(contents) => (contents, None),
            Err(error) => (Contents::default(), Some((history.path().to_owned(), error))),
        };
        let unfinished = Autosave::in_folder(&context.dirs.autosave).unfinished();
        // A history that is too large to read can still be cleared.
        let has_anything_to_clear = fault.is_some() || !unfinished.is_empty() || contents != Contents::default();
        let known = self.people.all().iter().cloned().chain(contents.people());
        let people = People::of(known.chain([self.person.clone()]));
        let statistics = Statistics::of(&self.person, &contents.entries);

        let mut rows = Vec::new();
        let recent = history.recent();
        for mut stored in unfinished.into_iter().filter(|stored| self.lists(stored, &people)) {
            catch_up(&mut stored, &recent);
            rows.push(HistoryRow::Unfinished(Box::new(stored)));
        }
        let own_games = contents.entries.into_iter().rev().filter(|entry| entry.side_of(&self.person).is_some());
        rows.extend(own_games.map(|entry| HistoryRow::Finished(Box::new(entry))));
        rows.sort_by_key(|row| Reverse(row.time()));
        report(LoadedHistory {
            person: self.person.clone(),
            people,
            statistics,
            lessons_done: Lessons::count_done(&self.progress),
            puzzles: PuzzleStanding::of(&self.progress, self.today),
            rows,
            damaged: contents.damaged,
            newer: contents.newer,
            fault,
            has_anything_to_clear,
        });
    }
}
