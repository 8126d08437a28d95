//! The whole program without its window: an input and the time go in, and effects and a state to draw come out.
//!
//! [`App`] never waits. Whatever takes time is a [`Job`] or a [`StoreRequest`], which [`JobRunner`] and
//! [`Storage`] carry out on other threads.

mod action;
mod attempt;
mod board;
mod classic;
mod collections;
mod commands;
mod context;
mod dialog;
mod dirs;
mod effect;
mod history;
mod input;
mod job;
mod lessons;
mod mode;
mod modes;
mod next_step;
mod notice;
mod puzzles;
mod recovery;
mod review;
mod runner;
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

pub use action::Action;
pub use board::{GameToReview, Lineup, PlayerName, piece_of};
pub use classic::Classic;
pub use collections::{Collection, PuzzleStanding};
pub use dialog::{Dialog, GalleryStart, ManualSection, Question, TableSetup};
pub use dirs::Dirs;
pub use effect::{Effect, Notification, Sound};
pub use input::{
    BoardInput, ClassicInput, Connected, HistoryInput, Input, LessonsInput, PuzzlesInput, ReviewInput, SkinInput,
    TableInput,
};
pub use job::{Job, JobId, LoadedHistory};
pub use lessons::{Exercise, Lessons};
pub use modes::Screen;
pub use next_step::{NextStep, ReviewSubject};
pub use notice::{Failure, Notice};
pub use puzzles::Puzzles;
pub use review::ReviewMode;
pub use runner::JobRunner;
pub use startup::{Launch, StartupData};
pub use state::App;
pub use storage::{Storage, StoreReply, StoreRequest};
pub use strengths::strengths;
pub use table::{Connection, LogLine, OpenOffer, SeatView, TableSession};
pub use time::Time;
pub use trial::{Trial, TrialStage};
pub use viewer::{Arrival, BoardKind, BoardView, HintState};

#[cfg(test)]
mod tests;
