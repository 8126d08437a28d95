//! The changes to one file that have not been written yet.

use std::collections::VecDeque;

use crate::store::StoreError;

/// The oldest change comes first.
pub struct Backlog<C> {
    pub changes: VecDeque<C>,
    /// A failure is reported when it begins, not at every try.
    pub is_failing: bool,
}

impl<C> Default for Backlog<C> {
    fn default() -> Backlog<C> {
        Backlog { changes: VecDeque::new(), is_failing: false }
    }
}

impl<C> Backlog<C> {
    pub fn is_empty(&self) -> bool {
        self.changes.is_empty()
    }

    /// Stops at a failure that may pass, because a later change may rely on an earlier one. Any other failure costs
    /// its change. Gives the failure, if it is news.
    pub fn write(&mut self, mut write: impl FnMut(&C) -> Result<(), StoreError>) -> Option<StoreError> {
        let mut news = None;
        while let Some(change) = self.changes.front() {
            let error = write(change).err();
            let must_wait = error.as_ref().is_some_and(StoreError::may_pass);
            let was_failing = std::mem::replace(&mut self.is_failing, error.is_some());
            if !was_failing {
                news = news.or(error);
            }
            if must_wait {
                break;
            }
            self.changes.pop_front();
        }
        news
    }
}
