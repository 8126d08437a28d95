//! What the window can be used for: each mode supplies the board's content, and answers what is done on it.

use ttt3d_core::rules::Cell;
use ttt3d_core::series::SeriesState;

use super::action::Action;
use super::board::{BoardState, GameToReview};
use super::context::Context;
use super::job::{Job, JobOutput};

pub trait Mode {
    fn board(&self) -> BoardState;

    fn play(&mut self, cell: Cell, cx: &mut Context);

    /// Leads on from a result, where [`BoardState::proceeds`].
    fn proceed(&mut self, _cx: &mut Context) {}

    /// Asked only of New, Undo, Redo, Hint, Review and the game options.
    fn allows(&self, _action: Action) -> bool {
        false
    }

    /// Undo, Redo, or the mode's part in a hint or a review.
    fn activate(&mut self, _action: Action, _cx: &mut Context) {}

    /// Of a puzzle.
    fn show_answer(&mut self, _cx: &mut Context) {}

    /// The background work that it wants now. What is no longer listed is stopped.
    fn jobs(&self) -> Vec<Job>;

    /// Only ever of a job that is still wanted.
    fn receive(&mut self, output: JobOutput, cx: &mut Context);

    /// The game as Save would write it.
    fn series(&self) -> Option<SeriesState> {
        None
    }

    /// The game that Review would open.
    fn game_to_review(&self) -> Option<GameToReview> {
        None
    }
}
