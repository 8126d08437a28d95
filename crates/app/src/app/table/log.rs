//! What has lately happened at a table.

use std::collections::VecDeque;
use std::rc::Rc;

use ttt3d_core::table::{Announcement, Refusal};

use crate::net::NetError;

const LENGTH: usize = 80;

#[derive(Clone, Debug)]
pub enum LogLine {
    Announced(Announcement),
    Refused(Refusal),
    Lost,
    Ended(Rc<NetError>),
}

#[derive(Clone, Default)]
pub struct Log(VecDeque<LogLine>);

impl Log {
    /// The oldest first.
    pub fn lines(&self) -> impl Iterator<Item = &LogLine> {
        self.0.iter()
    }

    pub fn push(&mut self, line: LogLine) {
        if matches!((self.0.back(), &line), (Some(LogLine::Refused(last)), LogLine::Refused(new)) if last == new) {
            return;
        }
        if self.0.len() == LENGTH {
            self.0.pop_front();
        }
        self.0.push_back(line);
    }
}
