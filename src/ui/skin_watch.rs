//! Notices when a skin's file or pictures change on disk.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::PathBuf;
use std::rc::Rc;
use std::time::Duration;

use gtk::gio;
use gtk::prelude::*;

use super::weakly;
use crate::skin::{self, Source};

/// Saving is several events; this lets them end before the skin is read.
const SETTLING: Duration = Duration::from_millis(120);

/// A file, with its inode, length and time of change if it exists.
type Stamp = (PathBuf, Option<(u64, u64, i64, i64)>);

/// Watches until it is dropped.
pub struct SkinWatch {
    pub source: Source,
    on_change: Box<dyn Fn(())>,
    stamps: RefCell<Vec<Stamp>>,
    monitors: RefCell<Vec<gio::FileMonitor>>,
    is_settling: Cell<bool>,
}

impl SkinWatch {
    pub fn new(source: Source, on_change: impl Fn(()) + 'static) -> Rc<SkinWatch> {
        let watch = Rc::new(SkinWatch {
            stamps: RefCell::new(stamps(&source)),
            source,
            on_change: Box::new(on_change),
            monitors: RefCell::default(),
            is_settling: Cell::new(false),
        });
        watch.monitor_folders();
        watch
    }

    /// Folders rather than files, since programs save by replacing a file, and a picture may be yet to come.
    fn monitor_folders(self: &Rc<Self>) {
        let files: Vec<PathBuf> = self.stamps.borrow().iter().map(|(path, _)| path.clone()).collect();
        let link_targets = files.iter().flat_map(fs::canonicalize).collect::<Vec<_>>();
        let folders: BTreeSet<_> = files.iter().chain(&link_targets).filter_map(|path| path.parent()).collect();
        let monitor = |folder| {
            let monitor = gio::File::for_path(folder)
                .monitor_directory(gio::FileMonitorFlags::NONE, gio::Cancellable::NONE)
                .ok()?;
            let stirred = weakly(self, |this, ()| this.look_soon());
            monitor.connect_changed(move |_, _, _, _| stirred(()));
            Some(monitor)
        };
        self.monitors.replace(folders.into_iter().filter_map(monitor).collect());
    }

    fn look_soon(self: &Rc<Self>) {
        if !self.is_settling.replace(true) {
            let look = weakly(self, |this, ()| this.look());
            glib::timeout_add_local_once(SETTLING, move || look(()));
        }
    }

    /// Most events in a folder are about other files.
    fn look(self: &Rc<Self>) {
        self.is_settling.set(false);
        let now = stamps(&self.source);
        if self.stamps.replace(now.clone()) != now {
            self.monitor_folders();
            (self.on_change)(());
        }
    }
}

fn stamps(source: &Source) -> Vec<Stamp> {
    let stamp = |path: PathBuf| {
        let metadata = fs::metadata(&path).ok();
        (path, metadata.map(|it| (it.ino(), it.len(), it.ctime(), it.ctime_nsec())))
    };
    source.path().map(PathBuf::from).into_iter().chain(skin::picture_paths(source)).map(stamp).collect()
}
