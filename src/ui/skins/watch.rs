//! Notices when a skin's file or pictures change on disk.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use glib::clone;
use gtk::gio;
use gtk::prelude::*;
use ttt3d_skin::{self as skin, Source};

use crate::ui::background::{Task, Worker};

/// Saving is several events. This delay lets them end before the skin is read.
const SETTLING: Duration = Duration::from_millis(120);

/// What a skin's files were like at one moment.
struct FileSurvey {
    stamps: Vec<Stamp>,
    /// Folders are watched rather than files, since programs save by replacing a file, and a picture may be yet to come.
    folders: BTreeSet<PathBuf>,
}

#[derive(PartialEq)]
struct Stamp {
    path: PathBuf,
    /// A file that does not exist has no version.
    version: Option<FileVersion>,
}

#[derive(PartialEq)]
struct FileVersion {
    inode: u64,
    length: u64,
    changed_seconds: i64,
    changed_nanoseconds: i64,
}

pub struct SkinWatch {
    on_change: Box<dyn Fn()>,
    source: RefCell<Option<Source>>,
    /// There are no stamps until the files have first been surveyed.
    stamps: RefCell<Option<Vec<Stamp>>>,
    monitors: RefCell<Vec<gio::FileMonitor>>,
    worker: Worker,
    settling: RefCell<Option<Task>>,
    surveying: Cell<Option<Task>>,
}

impl SkinWatch {
    pub fn new(on_change: impl Fn() + 'static) -> Rc<SkinWatch> {
        Rc::new(SkinWatch {
            on_change: Box::new(on_change),
            source: RefCell::default(),
            stamps: RefCell::default(),
            monitors: RefCell::default(),
            worker: Worker::default(),
            settling: RefCell::default(),
            surveying: Cell::default(),
        })
    }

    pub fn follow(self: &Rc<Self>, source: Option<Source>) {
        let source = source.filter(|source| source.path().is_some());
        if *self.source.borrow() != source {
            self.source.replace(source);
            self.stamps.replace(None);
            self.monitors.borrow_mut().clear();
            self.survey();
        }
    }

    fn survey_soon(self: &Rc<Self>) {
        let survey = clone!(
            #[weak(rename_to = this)]
            self,
            move || this.survey()
        );
        self.settling.borrow_mut().get_or_insert_with(|| Task::after(SETTLING, survey));
    }

    fn survey(self: &Rc<Self>) {
        self.settling.replace(None);
        self.surveying.set(None);
        let Some(source) = self.source.borrow().clone() else { return };
        let compare = clone!(
            #[weak(rename_to = this)]
            self,
            move |surveys| {
                for survey in surveys {
                    this.compare(survey);
                }
            }
        );
        self.surveying.set(Some(self.worker.start(move |_, report| report(FileSurvey::of(&source)), compare)));
    }

    /// Most events in a folder are about other files, and change no stamp.
    fn compare(self: &Rc<Self>, FileSurvey { stamps, folders }: FileSurvey) {
        if self.stamps.borrow().as_ref() == Some(&stamps) {
            return;
        }
        let is_first_survey = self.stamps.replace(Some(stamps)).is_none();
        self.monitors.replace(folders.iter().filter_map(|folder| self.monitor(folder)).collect());
        if !is_first_survey {
            (self.on_change)();
        }
    }

    fn monitor(self: &Rc<Self>, folder: &Path) -> Option<gio::FileMonitor> {
        let folder = gio::File::for_path(folder);
        let monitor = folder.monitor_directory(gio::FileMonitorFlags::NONE, gio::Cancellable::NONE).ok()?;
        monitor.connect_changed(clone!(
            #[weak(rename_to = this)]
            self,
            move |_, _, _, _| this.survey_soon()
        ));
        Some(monitor)
    }
}

impl FileSurvey {
    fn of(source: &Source) -> FileSurvey {
        let skin_file = source.path().map(PathBuf::from);
        let paths: Vec<PathBuf> = skin_file.into_iter().chain(skin::picture_paths(source)).collect();
        // A link changes where it lies, and its file where that lies.
        let real_paths: Vec<PathBuf> = paths.iter().flat_map(fs::canonicalize).collect();
        let folders = paths.iter().chain(&real_paths).filter_map(|path| path.parent()).map(Path::to_owned).collect();
        FileSurvey { stamps: paths.into_iter().map(Stamp::of).collect(), folders }
    }
}

impl Stamp {
    fn of(path: PathBuf) -> Stamp {
        let version = fs::metadata(&path).ok().map(|metadata| FileVersion {
            inode: metadata.ino(),
            length: metadata.len(),
            changed_seconds: metadata.ctime(),
            changed_nanoseconds: metadata.ctime_nsec(),
        });
        Stamp { path, version }
    }
}
