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
        let (backup, on_written) = (Arc::new(Mutex::new(backup)), Box::new(on_written));
        Rc::new(BackupWriter { backup, wanted: RefCell::new(held), is_writing: Cell::new(false), on_written })
    }

    /// `None` when nothing is unsaved.
    pub fn set(self: &Rc<Self>, unsaved: Option<Draft>) {
        if self.wanted.replace(unsaved.clone()) != unsaved && !self.is_writing.get() {
            self.write();
        }
    }

    /// One write at a time, so that a drag does not queue up hundreds.
    fn write(self: &Rc<Self>) {
        let (this, backup, draft) = (self.clone(), self.backup.clone(), self.wanted.borrow().clone());
        self.is_writing.set(true);
        on_disk(
            move || {
                let mut backup = backup.lock().expect("only the disk's thread takes it");
                (if let Some(draft) = &draft { backup.keep(draft) } else { backup.clear() }, draft)
            },
            move |(result, written)| {
                this.is_writing.set(false);
                (this.on_written)(result);
                if written != *this.wanted.borrow() {
                    this.write();
                }
            },
        );
    }
}
