//! Keeps the editor's backup up to date, off the main thread.

use std::cell::{Cell, RefCell};
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::{Arc, Mutex};

use ttt3d_files::FileError;
use ttt3d_skin::{Backup, Draft};

use crate::ui::background::on_disk;

pub fn folder() -> PathBuf {
    glib::user_state_dir().join("ttt3d/unsaved-skins")
}

pub struct BackupWriter {
    backup: Arc<Mutex<Backup>>,
    /// What the backup should hold.
    wanted: RefCell<Option<Draft>>,
    is_writing: Cell<bool>,
    on_written: Box<dyn Fn(Result<(), FileError>)>,
}

impl BackupWriter {
    /// `held` is what the backup holds already.
    pub fn new(
        backup: Backup,
        held: Option<Draft>,
        on_written: impl Fn(Result<(), FileError>) + 'static,
    ) -> Rc<BackupWriter> {
        Rc::new(BackupWriter {
            backup: Arc::new(Mutex::new(backup)),
            wanted: RefCell::new(held),
            is_writing: Cell::new(false),
            on_written: Box::new(on_written),
        })
    }

    /// `unsaved` is `None` when there is no unsaved work.
    pub fn set(self: &Rc<Self>, unsaved: Option<Draft>) {
        let has_changed = *self.wanted.borrow() != unsaved;
        self.wanted.replace(unsaved);
        if has_changed && !self.is_writing.get() {
            self.write();
        }
    }

    /// Only one write runs at a time, so that a drag does not queue up hundreds.
    fn write(self: &Rc<Self>) {
        let writer = self.clone();
        let backup = self.backup.clone();
        let draft = self.wanted.borrow().clone();
        self.is_writing.set(true);
        on_disk(
            move || {
                let mut backup = backup.lock().expect("only the disk's thread takes it");
                let result = match &draft {
                    Some(draft) => backup.keep(draft),
                    None => backup.clear(),
                };
                (result, draft)
            },
            move |(result, written)| {
                writer.is_writing.set(false);
                (writer.on_written)(result);
                if written != *writer.wanted.borrow() {
                    writer.write();
                }
            },
        );
    }
}
