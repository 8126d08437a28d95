//! Notices when a skin's file or pictures change on disk.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use gtk::gio;
use gtk::prelude::*;
use ttt3d_skin::{self as skin, Source};

use crate::ui::background::{Task, Worker};
use crate::ui::widgets::weak_handler;

/// Saving is several events; this lets them end before the skin is read.
const SETTLING: Duration = Duration::from_millis(120);

/// A file, with its inode, length and time of change if it exists.
type Stamp = (PathBuf, Option<(u64, u64, i64, i64)>);

pub struct SkinWatch {
    on_change: Box<dyn Fn(())>,
    source: RefCell<Option<Source>>,
    /// Nothing until the files have first been looked at.
    stamps: RefCell<Option<Vec<Stamp>>>,
    monitors: RefCell<Vec<gio::FileMonitor>>,
    worker: Worker,
    settling: RefCell<Option<Task>>,
    looking: Cell<Option<Task>>,
}

impl SkinWatch {
    pub fn new(on_change: impl Fn(()) + 'static) -> Rc<SkinWatch> {
        let (source, stamps, monitors, worker, settling, looking) = Default::default();
        Rc::new(SkinWatch { on_change: Box::new(on_change), source, stamps, monitors, worker, settling, looking })
    }

    pub fn follow(self: &Rc<Self>, source: Option<Source>) {
        let source = source.filter(|source| source.path().is_some());
        if self.source.replace(source.clone()) != source {
            self.stamps.take();
            self.monitors.take();
            self.look();
        }
    }

    fn look_soon(self: &Rc<Self>) {
        let look = weak_handler(self, |this, ()| this.look());
        self.settling.borrow_mut().get_or_insert_with(|| Task::after(SETTLING, move || look(())));
    }

    fn look(self: &Rc<Self>) {
        self.settling.take();
        let compare = weak_handler(self, |this, looks: Vec<_>| looks.into_iter().for_each(|look| this.compare(look)));
        let start = |source: Source| {
            let work = move |_: &_, report: &dyn Fn(_)| {
                let stamps = stamps(&source);
                report((folders(&stamps), stamps));
            };
            self.worker.start(work, compare)
        };
        self.looking.set(self.source.borrow().clone().map(start));
    }

    /// Most events in a folder are about other files.
    fn compare(self: &Rc<Self>, (folders, stamps): (BTreeSet<PathBuf>, Vec<Stamp>)) {
        let before = self.stamps.replace(Some(stamps.clone()));
        if before.as_ref() != Some(&stamps) {
            self.monitors.replace(folders.iter().filter_map(|folder| self.monitor(folder)).collect());
            if before.is_some() {
                (self.on_change)(());
            }
        }
    }

    fn monitor(self: &Rc<Self>, folder: &Path) -> Option<gio::FileMonitor> {
        let monitor =
            gio::File::for_path(folder).monitor_directory(gio::FileMonitorFlags::NONE, gio::Cancellable::NONE).ok()?;
        let look_soon = weak_handler(self, |this, ()| this.look_soon());
        monitor.connect_changed(move |_, _, _, _| look_soon(()));
        Some(monitor)
    }
}

/// Folders are watched rather than files, since programs save by replacing a file, and a picture may be yet to come.
fn folders(stamps: &[Stamp]) -> BTreeSet<PathBuf> {
    let files = stamps.iter().flat_map(|(path, _)| [Some(path.clone()), fs::canonicalize(path).ok()]).flatten();
    files.filter_map(|file| Some(file.parent()?.to_owned())).collect()
}

fn stamps(source: &Source) -> Vec<Stamp> {
    let stamp = |path: PathBuf| {
        let metadata = fs::metadata(&path).ok();
        (path, metadata.map(|it| (it.ino(), it.len(), it.ctime(), it.ctime_nsec())))
    };
    source.path().map(PathBuf::from).into_iter().chain(skin::picture_paths(source)).map(stamp).collect()
}
