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
use crate::engine::{Analyst, Engine, Experience, Limits, Request, Resources, Stop};
use crate::level::Strength;
use crate::rules::{Cell, Game, Outcome, Size};
use crate::skin::{Package, Skin};
use crate::store::history::{Entry, History, Ratings};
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
            Job::Move(game, strength) => self.search(&game, strength, &history, stop).map(JobOutput::Move),
            Job::Hint(position) => Hint::find(&position, HINT_LIMITS, stop).map(JobOutput::Hint),
            Job::PuzzleReply { position, moves_left } => {
                Some(JobOutput::PuzzleReply(Reply::to(&position, moves_left, stop)))
            }
            Job::Analyse(position) => {
                Some(JobOutput::Analysis(position, Analysis::thorough(&mut Analyst::default(), &position, PROOF, stop)))
            }
            Job::FindMissedWins => Some(JobOutput::MissedWins(missed_wins(&history.recent(), stop))),
            Job::LoadHistory => Some(JobOutput::History(Box::new(self.load_history(&history, stop)))),
            Job::LoadRatings => {
                let contents = history.load(|| !stop.is_raised()).unwrap_or_default();
                Some(JobOutput::Ratings(Ratings::of(&contents.entries)))
            }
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

    fn search(&self, game: &Game, strength: Strength, history: &History, stop: &Stop) -> Option<Cell> {
        let mut request = Request::for_move(game, strength, MOVE_LIMITS);
        if strength == Strength::FULL {
            request.experience = experience(&history.recent(), game.size());
        }
        let mut engine = self.engine.lock().unwrap_or_else(PoisonError::into_inner);
        // One game's proofs are of no use in the next, so their memory goes back.
        if game.moves().len() < 2 {
            engine.forget();
        }
        Some(engine.search(&request, stop)?.cell)
    }

    fn load_history(&self, history: &History, stop: &Stop) -> LoadedHistory {
        let (mut unfinished, recent) = (Autosave::in_folder(&self.dirs.autosave).unfinished(), history.recent());
        unfinished.iter_mut().for_each(|stored| catch_up(stored, &recent));
        let games = history.load(|| !stop.is_raised());
        let ratings = games.as_ref().map(|contents| Ratings::of(&contents.entries)).unwrap_or_default();
        LoadedHistory { path: history.path().to_owned(), games, ratings, unfinished }
    }
}

/// The games that the computer has won and lost at full strength.
fn experience(entries: &[Entry], size: Size) -> Experience {
    let mut experience = Experience::default();
    for record in entries.iter().map(|entry| &entry.record).filter(|record| record.game.size() == size) {
        if let Some(Outcome::Win(winner)) = record.game.position().outcome()
            && record.difficulty().is_some_and(|it| it.strength() == Strength::FULL)
        {
            experience.add(record.game.position(), record.game.moves(), record.difficulty_on(winner).is_some());
        }
    }
    experience
}
