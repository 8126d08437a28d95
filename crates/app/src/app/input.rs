//! All that can happen to the program.

use std::path::PathBuf;

use ttt3d_core::rules::Cell;
use ttt3d_core::series::Identity;

use super::action::{Action, Destination};
use super::classic::ClassicInput;
use super::collections::Collection;
use super::designer::DesignerInput;
use super::dialog::Question;
use super::gallery::GalleryInput;
use super::job::{JobId, JobOutput};
use super::mode::ModeInput;
use super::modes::AnyModeInput;
use super::next_step::NextStep;
use super::storage::StoreReply;
use super::style::ColourScheme;
use crate::design::Edit;
use crate::net::{LinkInfo, NetError, NetEvent, TableRole};
use crate::store::history::HistoryEntry;
use crate::store::{SavedGame, Setting, StoredSeries, Switch};

#[derive(Debug)]
pub enum Input {
    Action(Action),
    Go(Destination),
    Board(BoardInput),
    Mode(Box<dyn AnyModeInput>),
    /// Gives up on the puzzle on the board, in the puzzles, a lesson or a review.
    ShowAnswer,
    History(HistoryInput),
    Skin(SkinInput),
    Gallery(GalleryInput),
    Designer(DesignerInput),
    /// Leaves the mode that is shown.
    Back,
    /// The user has said yes.
    Confirmed(Question),
    /// Opens a saved game, or a skin file, folder or archive.
    Open(PathBuf),
    SaveAs(PathBuf, Box<SavedGame>),
    Toggle(Switch),
    /// The user has chosen the language with this code.
    Language(&'static str),
    Remember(Setting),
    DismissNotices,
    /// Whether the desktop has animations on.
    Animations(bool),
    /// The colours that the window has now.
    Colours(ColourScheme),
    /// What the clipboard holds.
    Paste(String),
    Connect(ConnectInput),
    Net(NetEvent),
    Job(JobId, JobOutput),
    Stored(StoreReply),
    /// Nothing has happened, except that time has passed.
    Tick,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardInput {
    /// A click, Enter or a screen reader's press.
    Cell(Cell),
    /// A click on one of the cube's planes.
    Plane,
    /// A click on nothing.
    Background,
    TurnPlanes,
    /// Shows the position of a row in the move list.
    GoToRow(usize),
    /// Begins to play out the forced win that the hint or the mode offers.
    PlayOut,
    StepPlayback(isize),
    /// Closes whatever lies on top of the game, as Escape does.
    Dismiss,
}

#[derive(Clone, Debug)]
pub enum HistoryInput {
    /// Shows another person's statistics.
    Show(Identity),
    /// Goes so many pages towards the older games.
    Turn(isize),
    /// Gives the person who is shown this name.
    Rename(String),
    Review(Box<HistoryEntry>),
    Resume(Box<StoredSeries>),
    Discard(Box<StoredSeries>),
    Clear,
    Close,
}

#[derive(Clone, Debug)]
pub enum SkinInput {
    /// The files of the skin in use have changed.
    Reload,
    /// Takes up the offer to install what is being tried.
    Install,
    /// Returns to the skin from before the trial.
    EndTrial,
    DismissTrial,
}

#[derive(Debug)]
pub enum ConnectInput {
    Start(ConnectRequest),
    /// Goes back to the seat that a network table may still be keeping, without a word if there is none.
    ReturnToSeat,
    Cancel,
    /// Answers [`Effect::Connect`](super::Effect::Connect).
    Finished(Result<LinkInfo, NetError>),
}

/// The wish to host or join a network table.
#[derive(Clone, Debug)]
pub struct ConnectRequest {
    pub role: TableRole,
    /// What the user is to be called there.
    pub name: String,
    /// What was typed into a dialog is remembered, and what the command line gave is not.
    pub is_from_dialog: bool,
}

impl From<NextStep> for Input {
    fn from(step: NextStep) -> Input {
        match step {
            NextStep::Review(_) => Action::Review.into(),
            NextStep::BeginLessons => Action::Lessons.into(),
            NextStep::Lesson(topic) | NextStep::GoOnWithLessons(topic) => Destination::Lessons(topic).into(),
            NextStep::MoveUp { to, .. } | NextStep::MoveDown { to, .. } => ClassicInput::NextGameAt(to).into(),
            NextStep::PuzzleOfLoss(_) => Destination::Puzzles(Collection::Own).into(),
            NextStep::Daily { .. } => Destination::Puzzles(Collection::Daily).into(),
        }
    }
}

impl From<Edit> for Input {
    fn from(edit: Edit) -> Input {
        DesignerInput::Edit(edit).into()
    }
}

impl<I: ModeInput> From<I> for Input {
    fn from(input: I) -> Input {
        Input::Mode(Box::new(input))
    }
}

macro_rules! wrap {
    ($($variant:ident($inner:ty)),*) => {$(
        impl From<$inner> for Input {
            fn from(inner: $inner) -> Input {
                Input::$variant(inner)
            }
        }
    )*};
}

wrap!(
    Action(Action),
    Go(Destination),
    Board(BoardInput),
    History(HistoryInput),
    Skin(SkinInput),
    Gallery(GalleryInput),
    Designer(DesignerInput),
    Connect(ConnectInput)
);
