//! Stands in for the window.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use image::buffer::ConvertBuffer;
use image::{Rgb, RgbImage};
use tempfile::TempDir;
use ttt3d_core::rules::{Cell, Size};
use ttt3d_core::series::{Opponent, Options, Seat, SeriesState};
use ttt3d_engine::Stop;
use ttt3d_skin::{Description, Draft, Package, Skin, Source, default_name, pixels, samples};

use crate::app::classic::LoadRatings;
use crate::app::computer_move::FindMove;
use crate::app::designer::{DrawOwnBoard, ReadPicture};
use crate::app::gallery::{ListLooks, OpenForEditing, OpenPackage};
use crate::app::history::LoadHistory;
use crate::app::installer::{CopyPackage, FindRivals};
use crate::app::job::JobOutput;
use crate::app::look_writes::{ExportLook, RemoveLook, SaveDesign};
use crate::app::open_file::OpenFile;
use crate::app::skin_choice::{FindSkin, ReadSkin};
use crate::app::*;
use crate::design::{Design, DrawError};
use crate::net::Outgoing;
use crate::store::history::{History, HistoryEntry};
use crate::store::{Autosave, SavedGame, Settings, SettingsFile, StoredSeries};

/// A game on 4×4×4 that the first player wins.
pub const FIRST_WINS: &str = "Aa1 Ba1 Ab1 Bb1 Ac1 Bc1 Ad1";

/// A design of this name cannot be drawn.
pub const TOO_LARGE_TO_DRAW: &str = "too large";
/// Drawing a design of this name panics.
pub const PANICS_WHEN_DRAWN: &str = "buggy";

pub struct Home {
    _folder: Option<TempDir>,
    pub path: PathBuf,
    pub dirs: Dirs,
}

impl Home {
    /// Makes a home with small default skins, which load at once.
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
        let dirs = Dirs {
            settings: path.join("config"),
            autosave: path.join("state"),
            data: path.join("data"),
            cache: path.join("cache"),
            downloads: path.to_owned(),
            skins: vec![path.join("skins")],
            installed_skins: None,
        };
        Home { _folder: None, path: path.to_owned(), dirs }
    }

    pub fn add_skin(&self, name: &str, size: Size) -> PathBuf {
        samples::write(&self.dirs.skins[0], &format!("{name}.skin"), skin_text(size))
    }

    /// Writes an archive with the look `wood` in these sizes, as `wood3.skin` and so on.
    pub fn write_archive(&self, sizes: &[Size]) -> PathBuf {
        let folder = self.path.join("made");
        for &size in sizes {
            samples::write(&folder, &format!("wood{}.skin", size.edge()), named_skin_text("Wooden", size));
        }
        let archive = self.path.join("wood.zip");
        assert!(Package::open(&folder).unwrap().export(&archive, crate::design::file::for_export).is_written);
        archive
    }

    /// Adds a skin that is a look by itself, with the name of its file.
    pub fn add_look(&self, name: &str, size: Size) -> Source {
        Source::File(samples::write(&self.dirs.skins[0], &format!("{name}.skin"), named_skin_text(name, size)))
    }

    pub fn start_with_skin(&self, reference: &str) -> Driver {
        let skin = self.dirs.library().load(reference).unwrap();
        self.launch(Launch { skin: Some(skin), ..Launch::default() })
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
            job_context: JobContext::new(self.dirs.clone(), 1, draw_design, |_, _| {
                Err(ttt3d_skin::PictureError::UnknownFormat)
            }),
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
        let skin = default_name(series.size());
        SavedGame::new(series, skin).write(&path).unwrap();
        path
    }

    pub fn fill_disk(&self) -> [Blocked; 3] {
        [&self.dirs.settings, &self.dirs.autosave, &self.dirs.data].map(|folder| Blocked::folder(folder))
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

/// Makes every write below a folder fail, until it is dropped. Permissions would not stop root.
pub struct Blocked(PathBuf);

impl Blocked {
    pub fn folder(path: &Path) -> Blocked {
        fs::create_dir_all(path).unwrap();
        fs::rename(path, path.with_extension("away")).unwrap();
        fs::write(path, "in the way").unwrap();
        Blocked(path.to_owned())
    }
}

impl Drop for Blocked {
    fn drop(&mut self) {
        fs::remove_file(&self.0).unwrap();
        fs::rename(self.0.with_extension("away"), &self.0).unwrap();
    }
}

pub fn skin_text(size: Size) -> String {
    let more_nodes = format!("nodes={}", "1,1 ".repeat(size.cell_count() - 27));
    samples::text().replace("dimension=3", &format!("dimension={}", size.edge())).replace("nodes=", &more_nodes)
}

pub fn named_skin_text(name: &str, size: Size) -> String {
    skin_text(size).replace("Žltá doska #1", name)
}

/// Stands in for the drawing, which needs cairo.
fn draw_design(design: &Design, size: Size) -> Result<Draft, DrawError> {
    assert_ne!(design.name, PANICS_WHEN_DRAWN);
    if design.name == TOO_LARGE_TO_DRAW {
        return Err(DrawError);
    }
    let skin = samples::load(skin_text(size)).unwrap();
    let description = Description { name: design.name.clone(), author: design.author.clone(), ..skin.description };
    let png = |picture: RgbImage| pixels::png(&picture.convert());
    let grid = RgbImage::from_pixel(200, 60, Rgb([255; 3]));
    let pictures = [grid, samples::piece([0, 200, 0]), samples::piece([0; 3]), samples::piece([200; 3])];
    Ok(Draft::from_pictures(description, pictures.map(png)).unwrap())
}

/// Says whether a job is done without the engine.
fn uses_only_files(job: &AnyJob) -> bool {
    let kinds = [
        is::<FindSkin>,
        is::<ReadSkin>,
        is::<OpenFile>,
        is::<LoadHistory>,
        is::<LoadRatings>,
        is::<ListLooks>,
        is::<OpenPackage>,
        is::<OpenForEditing>,
        is::<FindRivals>,
        is::<CopyPackage>,
        is::<SaveDesign>,
        is::<RemoveLook>,
        is::<ExportLook>,
        is::<ReadPicture>,
        is::<DrawOwnBoard>,
    ];
    kinds.iter().any(|is_of_kind| is_of_kind(job))
}

pub fn is<J: Job>(job: &AnyJob) -> bool {
    job.downcast_ref::<J>().is_some()
}

/// Makes up the output of a [`FindMove`] job.
pub fn found_move(id: JobId, cell: Cell) -> Input {
    Input::Job(id, JobOutput(Ok(Box::new(cell))))
}

/// Makes up the output of a job that has panicked.
pub fn panicked(id: JobId) -> Input {
    Input::Job(id, JobOutput(Err(Panic("on purpose".into()))))
}

/// Makes the input of one of the gallery's buttons.
pub fn button(command: GalleryCommand) -> GalleryInput {
    GalleryInput::Run { command, default_name: "My skin".into() }
}

pub fn friends() -> Options {
    Options { opponent: Opponent::Human, ..Options::default() }
}

/// A running program. Dropping the driver is like killing the program.
pub struct Driver {
    pub app: App,
    storage: Storage,
    job_context: JobContext,
    pub now: Time,
    /// The requests that are not yet on the disk.
    pub writes: VecDeque<StoreRequest>,
    /// The jobs that have been started, and are neither done nor cancelled.
    pub jobs: Vec<(JobId, AnyJob)>,
    pub sent: Vec<Outgoing>,
    /// All other effects since they were last taken.
    pub effects: Vec<Effect>,
}

impl Driver {
    /// Sends an input, and lets the disk catch up.
    pub fn send(&mut self, input: impl Into<Input>) -> &mut Driver {
        self.send_only(input);
        self.settle()
    }

    pub fn send_only(&mut self, input: impl Into<Input>) {
        let effects = self.app.update(input.into(), self.now);
        self.take_in(effects);
    }

    pub fn settle(&mut self) -> &mut Driver {
        while self.write_one() || self.run_one(uses_only_files) {}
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
        for output in outputs.take() {
            self.send_only(Input::Job(id, output));
        }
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

    /// Makes each move for whoever is to move, the computer included.
    pub fn play(&mut self, moves: &str) -> &mut Driver {
        for name in moves.split_whitespace() {
            let input = self.move_input(self.board().game.size().parse_cell(name).unwrap());
            self.send(input);
        }
        self
    }

    /// Gives the input that makes a move. For the computer's move, it also lets the time for thinking pass.
    pub fn move_input(&mut self, cell: Cell) -> Input {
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

    /// Notes a lesson of any name as done.
    pub fn learn(&mut self, lesson: &str) -> &mut Driver {
        self.app.cx.change_progress(|progress| {
            progress.lessons.insert(lesson.to_owned());
        });
        self.send(Input::Tick)
    }

    /// Chooses a skin as the gallery's OK does, without opening the gallery.
    pub fn choose_skin(&mut self, source: Source) -> &mut Driver {
        self.app.cx.skins.choose(source);
        self.send(Input::Tick)
    }

    /// Selects the gallery's look of this name.
    #[track_caller]
    pub fn select_look(&mut self, name: &str) -> &mut Driver {
        let index = self.gallery().listings().iter().position(|listing| listing.look.name() == name);
        self.send(GalleryInput::Select(index.expect("no such look is listed")))
    }

    pub fn press(&mut self, command: GalleryCommand) -> &mut Driver {
        self.send(button(command))
    }

    #[track_caller]
    pub fn gallery(&self) -> &Gallery {
        self.app.gallery().expect("the gallery is closed")
    }

    pub fn selected_look(&self) -> String {
        self.gallery().selected().unwrap().look.name()
    }

    /// Gives the names of the gallery's looks in one group.
    pub fn looks_in(&self, group: ListingGroup) -> Vec<String> {
        let listings = self.gallery().listings().iter().filter(|listing| listing.group == group);
        listings.map(|listing| listing.look.name()).collect()
    }

    /// Gives the skin of the board that is shown.
    #[track_caller]
    pub fn skin(&self) -> Rc<Skin> {
        let BoardKind::Skin(skin) = self.board().kind else { panic!("the cube is shown") };
        skin
    }

    #[track_caller]
    pub fn skin_stem(&self) -> String {
        self.skin().source.stem()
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
        let mut last = None;
        for effect in self.effects.drain(..) {
            if let Effect::ShowDialog(dialog) = effect {
                last = Some(dialog);
            }
        }
        last
    }

    #[track_caller]
    pub fn take_failure(&mut self) -> Failure {
        let Some(Dialog::Error(failure)) = self.take_dialog() else { panic!("nothing has failed") };
        failure
    }

    #[track_caller]
    pub fn take_question(&mut self) -> Question {
        let Some(Dialog::Question(question)) = self.take_dialog() else { panic!("nothing was asked") };
        question
    }

    #[track_caller]
    pub fn say_yes(&mut self) -> &mut Driver {
        let question = self.take_question();
        self.send(Input::Confirmed(question))
    }

    pub fn take_sounds(&mut self) -> Vec<Sound> {
        let mut sounds = Vec::new();
        for effect in self.effects.drain(..) {
            if let Effect::Sound(sound) = effect {
                sounds.push(sound);
            }
        }
        sounds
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
