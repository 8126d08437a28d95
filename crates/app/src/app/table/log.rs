//! What has lately happened at a table.

use std::collections::VecDeque;

use ttt3d_core::rules::Cell;
use ttt3d_core::table::{Announcement, Refusal};

const MAX_LINES: usize = 3;

#[derive(Clone, Debug)]
pub enum LogLine {
    Announced(Announcement),
    Refused(Refusal),
    /// The move was made without a connection, and will be sent once there is one.
    MoveWaits(Cell),
    /// The move never reached the table, and it is too late for it now.
    MoveDropped(Cell),
}

impl LogLine {
    /// Whether a player must not miss the line.
    pub fn is_warning(&self) -> bool {
        match self {
            LogLine::Announced(announcement) => matches!(
                announcement,
                Announcement::TimeIsShort(_)
                    | Announcement::Dropped(_)
                    | Announcement::Declined(_)
                    | Announcement::Reset
            ),
            LogLine::Refused(_) | LogLine::MoveWaits(_) | LogLine::MoveDropped(_) => true,
        }
    }
}

#[derive(Default)]
pub struct Log(VecDeque<LogLine>);

impl Log {
    /// The oldest line comes first.
    pub fn lines(&self) -> impl Iterator<Item = &LogLine> {
        self.0.iter()
    }

    /// A refusal is not repeated.
    pub fn push(&mut self, line: LogLine) {
        if let LogLine::Refused(refusal) = &line
            && let Some(LogLine::Refused(last_refusal)) = self.0.back()
            && refusal == last_refusal
        {
            return;
        }
        if self.0.len() == MAX_LINES {
            self.0.pop_front();
        }
        self.0.push_back(line);
    }
}
