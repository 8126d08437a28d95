//! All that can happen to the program.

use std::path::PathBuf;

use ttt3d_core::level::Level;
use ttt3d_core::rules::{Cell, Side, Size};
use ttt3d_core::series::{Options, PerPlayer};
use ttt3d_core::table::message::Update;
use ttt3d_core::table::{Colour, TableOptions, VisitorId};
use ttt3d_engine::coach::lesson::Topic;
use ttt3d_skin::{Look, Source};

use super::action::Action;
use super::collections::Collection;
use super::dialog::Question;
use super::job::{JobId, JobOutput};
use super::next_step::NextStep;
use super::storage::StoreReply;
use crate::net::{Address, Code, NetEvent};
use crate::store::history::HistoryEntry;
use crate::store::{SavedGame, Setting, StoredSeries, Switch};

#[derive(Debug)]
pub enum Input {
    Action(Action),
    Board(BoardInput),
    Classic(ClassicInput),
    Table(TableInput),
    Review(ReviewInput),
    Puzzles(PuzzlesInput),
    Lessons(LessonsInput),
    /// Of the puzzle on the board, in the puzzles or a lesson.
    ShowAnswer,
    History(HistoryInput),
    Skin(SkinInput),
    /// Leaves the mode that is shown.
    Back,
    /// The user has said yes.
    Confirmed(Question),
    /// A saved game, or a skin file, folder or archive.
    Open(PathBuf),
    SaveAs(PathBuf, Box<SavedGame>),
    Toggle(Switch),
    /// The user has chosen the language with this code.
    Language(&'static str),
    Remember(Setting),
    DismissNotices,
    /// Whether the desktop has them on.
    Animations(bool),
    /// Whether the desktop asks for a dark style.
    DesktopDark(bool),
    /// What the clipboard holds.
    Paste(String),
    Connected(Connected),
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
    /// Shows the game after so many moves.
    StepTo(usize),
    /// Begins to play out the forced win that the hint or the mode offers.
    PlayOut,
    StepPlayback(isize),
    /// Escape: closes whatever lies on top of the game.
    Dismiss,
}

#[derive(Clone, Debug)]
pub enum ClassicInput {
    NextGame,
    /// Starts the next game at this level.
    MoveUpTo(Level),
    /// Asks first.
    Resign,
    Configure(Options),
    Resize(Size),
    /// Returns to the series that was replaced.
    BringBack,
    DismissOffer,
}

#[derive(Clone, Debug)]
pub enum TableInput {
    Pick(Colour),
    SeatComputer(Level),
    PlayBoth,
    FreeSeat,
    /// Lets somebody else pick the next colour.
    PassPick,
    Rematch,
    /// To the offer that stands.
    Agree,
    Decline,
    /// Asks first.
    Resign,
    /// With the names of the two people at a local table.
    Configure(TableOptions, Option<PerPlayer<String>>),
    CopyInvitation,
    ShowRules,
}

#[derive(Clone, Copy, Debug)]
pub enum ReviewInput {
    /// To the record after so many moves, or its end.
    GoTo(usize),
    ReturnToRecord,
    SpeakTo(Side),
    GoodMoves(bool),
    PerfectPlay(bool),
    PlayOn(bool),
}

#[derive(Clone, Copy, Debug)]
pub enum PuzzlesInput {
    /// From any mode.
    Choose(Collection),
    Step(isize),
    Next,
}

#[derive(Clone, Copy, Debug)]
pub enum LessonsInput {
    /// From any mode.
    Open(Topic),
    /// Past the last lesson is the way out.
    Step(isize),
}

#[derive(Clone, Debug)]
pub enum HistoryInput {
    Replay(Box<HistoryEntry>),
    Review(Box<HistoryEntry>),
    Save(Box<HistoryEntry>),
    Resume(Box<StoredSeries>),
    Discard(Box<StoredSeries>),
    Clear,
    Close,
}

#[derive(Clone, Debug)]
pub enum SkinInput {
    Choose(Source),
    /// The files of the skin in use have changed.
    Reload,
    /// The user has edited, moved or removed one of their skins.
    Replaced {
        old: Source,
        new: Option<Source>,
    },
    /// Takes up the offer to install what is being tried.
    Install,
    /// Looks from outside, each with its copy in the user's folder. None if installing was called off.
    Installed(Vec<(Look, Look)>),
    /// Returns to the skin from before the trial.
    EndTrial,
    DismissTrial,
}

impl SkinInput {
    /// For a look whose files have been written anew.
    pub fn replacements(old: &Look, new: &Look) -> Vec<Input> {
        let input = |(old, new): (&Source, &Source)| SkinInput::Replaced { old: old.clone(), new: Some(new.clone()) };
        old.counterparts(new).map(input).map(Input::from).collect()
    }
}

/// A network table has been opened or joined.
#[derive(Clone, Debug)]
pub enum Connected {
    Host { addresses: Vec<Address>, code: Code, options: TableOptions, name: String },
    Guest { address: Address, you: VisitorId, update: Box<Update> },
}

impl From<NextStep> for Input {
    fn from(step: NextStep) -> Input {
        match step {
            NextStep::Review(_) => Action::Review.into(),
            NextStep::BeginLessons => Action::Lessons.into(),
            NextStep::Lesson(topic) | NextStep::GoOnWithLessons(topic) => LessonsInput::Open(topic).into(),
            NextStep::MoveUp { to, .. } => ClassicInput::MoveUpTo(to).into(),
            NextStep::Daily { .. } => PuzzlesInput::Choose(Collection::Daily).into(),
        }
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
    Board(BoardInput),
    Classic(ClassicInput),
    Table(TableInput),
    Review(ReviewInput),
    Puzzles(PuzzlesInput),
    Lessons(LessonsInput),
    History(HistoryInput),
    Skin(SkinInput)
);
