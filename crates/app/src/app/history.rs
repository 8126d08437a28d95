//! The history, for as long as somebody looks at it.

use std::rc::Rc;

use super::job::{Job, LoadedHistory};

#[derive(Default)]
pub struct HistoryBrowser {
    loaded: Option<Rc<LoadedHistory>>,
    is_current: bool,
}

impl HistoryBrowser {
    /// Nothing until it has been read. After a change, the old contents stay until it has been read again.
    pub fn loaded(&self) -> Option<&Rc<LoadedHistory>> {
        self.loaded.as_ref()
    }

    pub(super) fn set(&mut self, loaded: LoadedHistory) {
        (self.loaded, self.is_current) = (Some(Rc::new(loaded)), true);
    }

    pub(super) fn invalidate(&mut self) {
        self.is_current = false;
    }

    pub(super) fn job(&self) -> Option<Job> {
        (!self.is_current).then_some(Job::LoadHistory)
    }
}
