//! Does a job, on whatever thread it is called from.

use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use super::collections::missed_wins;
use super::dirs::Dirs;
use super::job::{Job, JobOutput, LoadedHistory, LoadedSkin};
use super::recovery::catch_up;
use crate::coach::analysis::{self, Analysis, PROOF};
use crate::coach::attempt::Reply;
use crate::coach::hint::Hint;
use crate::coach::review;
use crate::engine::{Analyst, Engine, Limits, Resources, Stop};
use crate::level::Level;
use crate::rules::{Cell, Position, Size};
use crate::skin::{Package, Skin};
use crate::store::history::History;
use crate::store::{Autosave, SavedGame};

const MOVE_LIMITS: Limits = Limits { time: Some(Duration::from_millis(1500)), nodes: None };
const HINT_LIMITS: Limits = Limits { time: Some(Duration::from_secs(1)), nodes: None };

pub struct JobRunner {
    dirs: Dirs,
    engine: Mutex<Engine>,
}

impl JobRunner {
    pub fn new(dirs: Dirs, seed: u64) -> JobRunner {
        // Leaves a processor to the window, and does not heat up a large computer for a game.
        let threads = thread::available_parallelism().map_or(1, |count| (count.get() - 1).clamp(1, 4));
        JobRunner { dirs, engine: Mutex::new(Engine::new(seed, Resources { threads, ..Resources::default() })) }
    }

    pub fn run(&self, job: Job, stop: &Stop, report: &dyn Fn(JobOutput)) {
        let history = History::in_folder(&self.dirs.data);
        let output = match job {
            Job::Review(game) => return review::analyse_game(&game, PROOF, stop, |it| report(JobOutput::Review(it))),
            Job::EvaluateMoves(position) => {
                let moves = analysis::evaluate_moves(position, stop);
                return moves.for_each(|(cell, value)| report(JobOutput::Evaluation(position, cell, value)));
            }
            Job::Move(position, level) => self.search(&position, level, stop).map(JobOutput::Move),
            Job::Hint(position) => Hint::find(&position, HINT_LIMITS, stop).map(JobOutput::Hint),
            Job::PuzzleReply { position, moves_left } => {
                Some(JobOutput::PuzzleReply(Reply::to(&position, moves_left, stop)))
            }
            Job::Analyse(position) => {
                Some(JobOutput::Analysis(position, Analysis::thorough(&mut Analyst::default(), &position, PROOF, stop)))
            }
            Job::FindMissedWins => Some(JobOutput::MissedWins(missed_wins(&history.recent(), stop))),
            Job::LoadHistory => Some(JobOutput::History(Box::new(self.load_history(&history, stop)))),
            Job::Open(path, size) => Some(self.open(path, size)),
            Job::FindSkin(query) => Some(JobOutput::FoundSkin(Box::new(self.dirs.find_skin(&query)))),
            Job::ReadSkin { source, serial } => {
                let skin = Skin::load(source).map(|skin| {
                    let package = self.dirs.library().package_to_install(&skin.source);
                    Box::new(LoadedSkin { package, ..self.dirs.describe_skin(skin.into()) })
                });
                Some(JobOutput::ReadSkin { serial, skin })
            }
        };
        if let Some(output) = output {
            report(output);
        }
    }

    /// A game may be saved under any name, so that is tried first.
    fn open(&self, path: PathBuf, size: Size) -> JobOutput {
        match SavedGame::read(&path) {
            Err(_) if Package::is_at(&path) => JobOutput::TriedSkin(
                self.dirs
                    .library()
                    .try_out(&path, size)
                    .map(|(skin, package)| Box::new(LoadedSkin { package, ..self.dirs.describe_skin(skin.into()) })),
            ),
            game => JobOutput::Game(path, game.map(Box::new)),
        }
    }

    fn search(&self, position: &Position, level: Level, stop: &Stop) -> Option<Cell> {
        let mut engine = self.engine.lock().unwrap_or_else(PoisonError::into_inner);
        // What one game taught is of no use in the next, so its memory goes back.
        if position.occupied().len() < 2 {
            engine.forget();
        }
        Some(engine.search(position, level, MOVE_LIMITS, stop)?.cell)
    }

    fn load_history(&self, history: &History, stop: &Stop) -> LoadedHistory {
        let (mut unfinished, recent) = (Autosave::in_folder(&self.dirs.autosave).unfinished(), history.recent());
        unfinished.iter_mut().for_each(|stored| catch_up(stored, &recent));
        LoadedHistory { path: history.path().to_owned(), games: history.load(|| !stop.is_raised()), unfinished }
    }
}
