//! Stands in for the window.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use tempfile::TempDir;
use ttt3d_core::rules::Size;
use ttt3d_core::series::{Opponent, Options, Seat, SeriesState};
use ttt3d_engine::Stop;
use ttt3d_skin::{default_name, samples};

use crate::app::classic::LoadRatings;
use crate::app::computer_move::FindMove;
use crate::app::history::LoadHistory;
use crate::app::job::JobOutput;
use crate::app::open_file::OpenFile;
use crate::app::skins::{FindSkin, ReadSkin};
use crate::app::*;
use crate::net::Outgoing;
use crate::store::history::{History, HistoryEntry};
use crate::store::{Autosave, SavedGame, Settings, SettingsFile, StoredSeries};

/// On 4×4×4.
pub const FIRST_WINS: &str = "Aa1 Ba1 Ab1 Bb1 Ac1 Bc1 Ad1";

pub struct Home {
    _folder: Option<TempDir>,
    pub path: PathBuf,
    pub dirs: Dirs,
}

impl Home {
    /// With small default skins, which load at once.
    pub fn new() -> Home {
        let home = Home::without_skins();
        for size in Size::ALL {
            home.add_skin(&default_name(size), size);
        }
        home
    }

    pub fn without_skins() -> Home {
        let folder = tempfile::tempdir().unwrap();
        let home = Home::at(folder.path());
        Home { _folder: Some(folder), ..home }
    }

    pub fn at(path: &Path) -> Home {
        let [settings, autosave, data, cache, skins] =
            ["config", "state", "data", "cache", "skins"].map(|it| path.join(it));
        let dirs = Dirs {
            settings,
            autosave,
            data,
            cache,
            downloads: path.to_owned(),
            skins: vec![skins],
            installed_skins: None,
        };
        Home { _folder: None, path: path.to_owned(), dirs }
    }

    pub fn add_skin(&self, name: &str, size: Size) -> PathBuf {
        samples::write(&self.dirs.skins[0], &format!("{name}.skin"), skin_text(size))
    }

    pub fn start(&self) -> Driver {
        self.launch(Launch::default())
    }

    pub fn start_between_friends(&self) -> Driver {
        self.launch(Launch { opponent: Some(Seat::Person), ..Launch::default() })
    }

    pub fn launch(&self, launch: Launch) -> Driver {
        let (data, storage) = StartupData::load(&self.dirs, launch);
        let unix = SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_secs();
        let now = Time { instant: Instant::now(), suspended: Duration::ZERO, unix, utc_offset: 0 };
        let (app, effects) = App::start(data, now);
        let mut driver = Driver {
            app,
            storage,
            job_context: JobContext::new(self.dirs.clone(), 1),
            now,
            writes: VecDeque::new(),
            jobs: Vec::new(),
            sent: Vec::new(),
            effects: Vec::new(),
        };
        driver.take_in(effects);
        driver.settle();
        driver
    }

    pub fn write_game(&self, name: &str, series: SeriesState) -> PathBuf {
        let path = self.path.join(name);
        SavedGame { skin: default_name(series.size()), series, id: None }.write(&path).unwrap();
        path
    }

    pub fn history(&self) -> Vec<HistoryEntry> {
        let contents = History::in_folder(&self.dirs.data).load(|| true).unwrap();
        assert_eq!(contents.damaged, 0);
        contents.entries
    }

    pub fn unfinished(&self) -> Vec<StoredSeries> {
        Autosave::in_folder(&self.dirs.autosave).unfinished()
    }

    pub fn settings(&self) -> Settings {
        SettingsFile::in_folder(&self.dirs.settings).peek().unwrap()
    }
}

pub fn skin_text(size: Size) -> String {
    let more_nodes = format!("nodes={}", "1,1 ".repeat(size.cell_count() - 27));
    samples::text().replace("dimension=3", &format!("dimension={}", size.edge())).replace("nodes=", &more_nodes)
}

pub fn is<J: Job>(job: &AnyJob) -> bool {
    job.downcast_ref::<J>().is_some()
}

/// Makes up the output of a [`FindMove`] job.
pub fn found_move(id: JobId, cell: ttt3d_core::rules::Cell) -> Input {
    Input::Job(id, JobOutput(Ok(Box::new(cell))))
}

pub fn friends() -> Options {
    Options { opponent: Opponent::Human, ..Options::default() }
}

/// Dropping it is a kill.
pub struct Driver {
    pub app: App,
    storage: Storage,
    job_context: JobContext,
    pub now: Time,
    /// Asked for, and not yet on the disk.
    pub writes: VecDeque<StoreRequest>,
    /// Started, and neither done nor cancelled.
    pub jobs: Vec<(JobId, AnyJob)>,
    pub sent: Vec<Outgoing>,
    /// All others, since they were last taken.
    pub effects: Vec<Effect>,
}

impl Driver {
    /// Lets the disk catch up as well.
    pub fn send(&mut self, input: impl Into<Input>) -> &mut Driver {
        self.send_only(input);
        self.settle()
    }

    pub fn send_only(&mut self, input: impl Into<Input>) {
        let effects = self.app.update(input.into(), self.now);
        self.take_in(effects);
    }

    pub fn settle(&mut self) -> &mut Driver {
        let reads_files = |job: &AnyJob| {
            is::<FindSkin>(job)
                || is::<ReadSkin>(job)
                || is::<OpenFile>(job)
                || is::<LoadHistory>(job)
                || is::<LoadRatings>(job)
        };
        while self.write_one() || self.run_one(reads_files) {}
        self
    }

    pub fn write_one(&mut self) -> bool {
        let Some(request) = self.writes.pop_front() else { return false };
        let reply = self.storage.handle(request);
        self.send_only(Input::Stored(reply));
        true
    }

    pub fn run_one(&mut self, is_meant: impl Fn(&AnyJob) -> bool) -> bool {
        let Some((id, job)) = self.jobs.extract_if(.., |(_, job)| is_meant(job)).next() else { return false };
        let outputs = RefCell::new(Vec::new());
        job.run(&self.job_context, &Stop::default(), &|output| outputs.borrow_mut().push(output));
        outputs.take().into_iter().for_each(|output| self.send_only(Input::Job(id, output)));
        true
    }

    /// Really does the engine's work.
    pub fn think(&mut self) -> &mut Driver {
        while self.run_one(|_| true) {}
        self.wait(250)
    }

    /// Wakes the program whenever it asks to be woken.
    pub fn wait(&mut self, milliseconds: u64) -> &mut Driver {
        let end = self.now.instant + Duration::from_millis(milliseconds);
        while let Some(at) = self.app.next_change().filter(|&at| at <= end) {
            self.now.instant = at;
            self.send(Input::Tick);
        }
        self.now.instant = end;
        self.settle()
    }

    /// Each by whoever is to move, the computer included.
    pub fn play(&mut self, moves: &str) -> &mut Driver {
        for name in moves.split_whitespace() {
            let input = self.move_input(self.board().game.size().parse_cell(name).unwrap());
            self.send(input);
        }
        self
    }

    /// If it is the computer's, it has had its time to think.
    pub fn move_input(&mut self, cell: ttt3d_core::rules::Cell) -> Input {
        let position = *self.board().game.position();
        let is_asked =
            |job: &AnyJob| job.downcast_ref::<FindMove>().is_some_and(|job| *job.game.position() == position);
        match self.jobs.iter().rfind(|(_, job)| is_asked(job)) {
            Some(&(id, _)) => {
                self.now.instant += Duration::from_millis(250);
                found_move(id, cell)
            }
            None => BoardInput::Cell(cell).into(),
        }
    }

    pub fn configure(&mut self, change: impl FnOnce(&mut Options)) -> &mut Driver {
        let mut options = self.series().options.clone();
        change(&mut options);
        self.send(ClassicInput::Configure(options))
    }

    pub fn board(&self) -> BoardView {
        self.app.board().unwrap()
    }

    pub fn moves(&self) -> String {
        self.board().game.notation()
    }

    pub fn classic(&self) -> &Classic {
        &self.app.modes.classic
    }

    pub fn series(&self) -> &SeriesState {
        self.classic().state()
    }

    pub fn score(&self) -> [u32; 2] {
        [self.series().score().wins.player1, self.series().score().wins.player2]
    }

    pub fn take_dialog(&mut self) -> Option<Dialog> {
        self.effects
            .drain(..)
            .filter_map(|it| if let Effect::ShowDialog(dialog) = it { Some(dialog) } else { None })
            .next_back()
    }

    #[track_caller]
    pub fn say_yes(&mut self) -> &mut Driver {
        let Some(Dialog::Question(question)) = self.take_dialog() else { panic!("nothing was asked") };
        self.send(Input::Confirmed(question))
    }

    pub fn take_sounds(&mut self) -> Vec<Sound> {
        self.effects.drain(..).filter_map(|it| if let Effect::Sound(sound) = it { Some(sound) } else { None }).collect()
    }

    pub fn has_quit(&self) -> bool {
        self.effects.iter().any(|effect| matches!(effect, Effect::Quit))
    }

    fn take_in(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::StartJob(id, job) => self.jobs.push((id, job)),
                Effect::CancelJob(id) => self.jobs.retain(|(started, _)| *started != id),
                Effect::Store(request) => self.writes.push_back(request),
                Effect::Send(message) => self.sent.push(message),
                other => self.effects.push(other),
            }
        }
    }
}
