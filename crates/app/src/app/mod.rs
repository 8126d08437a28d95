//! The game's state, and the one function that changes it: an input and the time go in, and effects come out.
//!
//! [`App`] never waits. Whatever takes time is a [`Job`] or a [`StoreRequest`], which other threads carry out.

mod action;
mod attempt;
mod board;
mod classic;
mod collections;
mod commands;
mod computer_move;
mod connecting;
mod context;
mod dialog;
mod dirs;
mod effect;
mod file_commands;
mod hint;
mod history;
mod input;
mod job;
mod job_context;
mod lessons;
mod mode;
mod modes;
mod next_step;
mod notice;
mod open_file;
mod puzzles;
mod recovery;
mod result_pause;
mod review;
mod scheduler;
mod skin_change;
mod skins;
mod startup;
mod state;
mod storage;
mod strengths;
mod table;
mod time;
mod trial;
mod update;
mod viewer;

pub use action::{Action, Destination};
pub use board::{GameToReview, Lineup, PlayerName, piece_of};
pub use classic::{Classic, ClassicInput, ReviewSubject};
pub use collections::{Collection, PuzzleStanding};
pub use dialog::{Dialog, GalleryStart, ManualSection, Question, TableSetup};
pub use dirs::Dirs;
pub use effect::{Effect, Notification, Sound};
pub use hint::HintState;
pub use history::LoadedHistory;
pub use input::{BoardInput, ConnectInput, ConnectRequest, HistoryInput, Input, SkinInput};
pub use job::{AnyJob, Job, JobId, Panic, catch_panic};
pub use job_context::JobContext;
pub use lessons::{Exercise, Lessons, LessonsInput};
pub use mode::Mode;
pub use next_step::NextStep;
pub use notice::{Failure, Notice};
pub use puzzles::{Puzzles, PuzzlesInput};
pub use review::{ReviewInput, ReviewMode};
pub use startup::{Launch, StartupData};
pub use state::App;
pub use storage::{Storage, StoreReply, StoreRequest};
pub use strengths::strengths;
pub use table::*;
pub use time::Time;
pub use trial::{Trial, TrialStage};
pub use viewer::{Arrival, BoardKind, BoardView};

#[cfg(test)]
mod tests;
