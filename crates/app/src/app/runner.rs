//! Does a job, on whatever thread it is called from.

use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use ttt3d_core::level::Strength;
use ttt3d_core::rules::{Cell, Game, Outcome, Size};
use ttt3d_engine::coach::hint::Hint;
use ttt3d_engine::coach::review::{Review, estimate_chances, perfect_play};
use ttt3d_engine::coach::study::Analysis;
use ttt3d_engine::coach::tactics::good_moves;
use ttt3d_engine::{Analyst, Engine, Experience, Limits, Request, Resources, Stop};
use ttt3d_skin::{Package, Skin};

use super::collections::own_puzzles;
use super::dirs::Dirs;
use super::job::{Job, JobOutput, LoadedHistory, LoadedSkin};
use super::next_step::NextStep;
use super::recovery::catch_up;
use super::strengths::strengths;
use crate::store::history::{History, HistoryEntry, Ratings};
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
            Job::Review(record, otherwise) => {
                let strengths = strengths(&record, &history.recent(), otherwise);
                let Some(review) = Review::of(&record.game, record.outcome(), strengths, stop) else { return };
                report(JobOutput::Review(Box::new(review)));
                return estimate_chances(&record.game, strengths.game, stop, |at, it| {
                    report(JobOutput::Chance(at, it))
                });
            }
            Job::Move(game, strength) => self.search(&game, strength, &history, stop).map(JobOutput::Move),
            Job::Hint(game, known) => Hint::find(&game, &known, HINT_LIMITS, stop).map(Box::new).map(JobOutput::Hint),
            Job::PuzzleReply(pending) => Some(JobOutput::PuzzleReply(pending.reply(stop))),
            Job::Analyse(game, strength) => Some(JobOutput::Analysis(Box::new(Analysis::of(game, strength, stop)))),
            Job::FindGoodMoves(game) => Some(JobOutput::GoodMoves(good_moves(&mut Analyst::default(), &game))),
            Job::Prove(position) => Some(JobOutput::Proof(perfect_play(&mut Analyst::default(), &position, stop))),
            Job::FindOwnPuzzles => Some(JobOutput::OwnPuzzles(own_puzzles(&history.recent(), stop))),
            Job::FindNextStep(state) => {
                Some(JobOutput::NextStep(NextStep::after_game(&state.0, &history.recent(), &state.1, stop)))
            }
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
fn experience(entries: &[HistoryEntry], size: Size) -> Experience {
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
