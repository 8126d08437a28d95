//! What the window can be used for. Each mode supplies the board's content, and answers what is done on it.

use std::any::Any;
use std::fmt::Debug;
use std::time::Instant;

use ttt3d_core::rules::Cell;
use ttt3d_core::series::{Rename, SeriesState};

use super::action::Action;
use super::board::{BoardState, GameToReview};
use super::context::Context;
use super::dialog::{LeavingCost, ManualSection};
use super::scheduler::Jobs;
use crate::store::Progress;

/// Only the first two methods are needed. The others are for a mode that has something to say on their subject.
pub trait Mode: Any {
    fn board(&self) -> BoardState;

    /// Answers a click on a cell.
    fn play(&mut self, cell: Cell, cx: &mut Context);

    /// Leads on from a result. It is called only where [`BoardState::proceeds`] is set.
    fn proceed(&mut self, _cx: &mut Context) {}

    /// Turns the cube's planes. It is called only where [`BoardState::planes`] is given.
    fn turn_planes(&mut self, _cx: &mut Context) {}

    /// Shows the position of a row in the move list. It is called only where [`BoardState::replay`] is given.
    fn go_to_row(&mut self, _index: usize, _cx: &mut Context) {}

    /// Gives up on the puzzle on the board.
    fn show_answer(&mut self, _cx: &mut Context) {}

    /// Says whether the mode offers Undo, Redo, Hint, Review or the time that is left.
    fn allows(&self, _action: Action) -> bool {
        false
    }

    /// Says whether one of the other actions, which work in every mode, must not be used now.
    fn forbids(&self, _action: Action) -> bool {
        false
    }

    /// Carries out an action that the mode allows. Of a hint or a review, it does only the mode's own part.
    fn activate(&mut self, _action: Action, _cx: &mut Context) {}

    /// Gives the game as Save would write it.
    fn series(&self) -> Option<SeriesState> {
        None
    }

    /// Gives the game that Review would open.
    fn game_to_review(&self) -> Option<GameToReview> {
        None
    }

    fn manual_section(&self) -> ManualSection {
        ManualSection::Rules
    }

    /// Polls the background work that the mode wants now, and takes in its outputs. What is not polled is stopped.
    fn poll_jobs(&mut self, _jobs: &mut Jobs, _cx: &mut Context) {}

    /// Does what follows from the state. It is called after every change, also of another mode.
    fn after_change(&mut self, _cx: &mut Context) {}

    /// Takes note of the progress as it is on disk, where another window may have added to it.
    fn follow_progress(&mut self, _progress: &Progress) {}

    /// Gives a person their new name. It may be called twice for one rename.
    fn rename(&mut self, _rename: &Rename, _cx: &mut Context) {}

    /// Lets the time that has passed take effect. It is called before every input.
    fn tick(&mut self, _cx: &mut Context) {}

    /// Says when [`Mode::tick`] will next change something.
    fn next_change(&self, _now: Instant) -> Option<Instant> {
        None
    }

    /// While this holds, neither a review nor the history may cover the mode.
    fn must_stay_in_sight(&self) -> bool {
        false
    }

    /// A mode that has finished is left without a question, and a classic game follows.
    fn is_finished(&self) -> bool {
        false
    }

    /// Says what the user would lose by leaving, so that they can be asked first.
    fn leaving_cost(&self) -> Option<LeavingCost> {
        None
    }

    /// Lets an activity tidy up before it is dropped. A review does not get this call.
    fn leave(&mut self, _cx: &mut Context) {}
}

/// What a mode's own panel sends. It converts into an [`Input`](super::Input), and is dropped if its mode is not open.
pub trait ModeInput: Debug + 'static {
    type Mode: Mode;

    fn apply(self, mode: &mut Self::Mode, cx: &mut Context);
}
