//! Which mode is shown, and what may be done from where.
//!
//! The classic game is always there. One activity may lie on top of it, and one review on top of either.

use super::action::Action;
use super::classic::Classic;
use super::context::Context;
use super::job::Job;
use super::lessons::Lessons;
use super::mode::Mode;
use super::puzzles::Puzzles;
use super::review::ReviewMode;
use super::table::TableSession;

pub enum Activity {
    Table(Box<TableSession>),
    Puzzles(Box<Puzzles>),
    Lessons(Box<Lessons>),
}

/// The mode that is shown, to be drawn.
#[derive(Clone, Copy)]
pub enum Screen<'a> {
    Classic(&'a Classic),
    Table(&'a TableSession),
    Puzzles(&'a Puzzles),
    Lessons(&'a Lessons),
    Review(&'a ReviewMode),
}

/// New with every entry, so that a mode never gets the outputs of one that it has replaced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ModeId(u64);

const CLASSIC: ModeId = ModeId(0);

pub struct Modes {
    pub classic: Classic,
    activity: Option<(ModeId, Activity)>,
    review: Option<(ModeId, ReviewMode)>,
    last_id: u64,
}

impl Modes {
    pub fn new(classic: Classic) -> Modes {
        Modes { classic, activity: None, review: None, last_id: CLASSIC.0 }
    }

    pub fn screen(&self) -> Screen<'_> {
        self.stack().last().map_or(Screen::Classic(&self.classic), |(_, screen)| screen)
    }

    pub fn shown_id(&self) -> ModeId {
        self.stack().last().map_or(CLASSIC, |(id, _)| id)
    }

    pub fn shown(&self) -> &dyn Mode {
        self.screen().mode()
    }

    pub fn shown_mut(&mut self) -> &mut dyn Mode {
        self.get_mut(self.shown_id()).expect("the mode that is shown is on the stack")
    }

    pub fn get_mut(&mut self, id: ModeId) -> Option<&mut dyn Mode> {
        match (&mut self.review, &mut self.activity) {
            (Some((own, review)), _) if *own == id => Some(review),
            (_, Some((own, activity))) if *own == id => Some(match activity {
                Activity::Table(table) => &mut **table,
                Activity::Puzzles(puzzles) => &mut **puzzles,
                Activity::Lessons(lessons) => &mut **lessons,
            }),
            _ => (id == CLASSIC).then_some(&mut self.classic),
        }
    }

    pub fn activity(&self) -> Option<&Activity> {
        self.activity.as_ref().map(|(_, activity)| activity)
    }

    pub fn activity_mut(&mut self) -> Option<&mut Activity> {
        self.activity.as_mut().map(|(_, activity)| activity)
    }

    pub fn review_mut(&mut self) -> Option<&mut ReviewMode> {
        self.review.as_mut().map(|(_, review)| review)
    }

    pub fn table(&self) -> Option<&TableSession> {
        if let Some(Activity::Table(table)) = self.activity() { Some(table) } else { None }
    }

    pub fn table_mut(&mut self) -> Option<&mut TableSession> {
        if let Some(Activity::Table(table)) = self.activity_mut() { Some(table) } else { None }
    }

    /// Nothing may then cover the table, or lead to the engine's help.
    pub fn is_seated(&self) -> bool {
        self.table().is_some_and(TableSession::is_seated)
    }

    pub fn allows(&self, action: Action) -> bool {
        use Action::*;
        match action {
            New | Undo | Redo | Hint | Review | GameOptions => self.shown().allows(action),
            // Either would carry the position to another window, and to its engine.
            Save | Copy if self.table().is_some_and(|table| table.is_network() && table.is_seated()) => false,
            Save => self.shown().series().is_some(),
            Copy => !self.shown().board().game.moves().is_empty(),
            History | ChangeSkin => !self.is_seated(),
            Open | Paste | Puzzles | Table | Host | Join | Quit | Help | Lessons | Shortcuts | About => true,
        }
    }

    pub fn allows_threat_marks(&self) -> bool {
        !matches!(self.screen(), Screen::Table(table) if table.is_network())
    }

    /// Modes that are covered go on as well.
    pub fn jobs(&self) -> impl Iterator<Item = (ModeId, Job)> {
        self.stack().flat_map(|(id, screen)| screen.mode().jobs().into_iter().map(move |job| (id, job)))
    }

    pub fn enter(&mut self, activity: Activity) {
        self.activity = Some((self.next_id(), activity));
    }

    pub fn enter_review(&mut self, review: ReviewMode) {
        self.review = Some((self.next_id(), review));
    }

    /// Tells whether there was one.
    pub fn leave_review(&mut self) -> bool {
        self.review.take().is_some()
    }

    /// Without asking.
    pub fn return_to_classic(&mut self, cx: &mut Context) {
        self.leave_review();
        if let Some((_, Activity::Table(table))) = self.activity.take() {
            table.leave(cx);
        }
    }

    /// From the bottom up.
    fn stack(&self) -> impl Iterator<Item = (ModeId, Screen<'_>)> {
        let activity = self.activity.as_ref().map(|(id, activity)| match activity {
            Activity::Table(table) => (*id, Screen::Table(table)),
            Activity::Puzzles(puzzles) => (*id, Screen::Puzzles(puzzles)),
            Activity::Lessons(lessons) => (*id, Screen::Lessons(lessons)),
        });
        let review = self.review.as_ref().map(|(id, review)| (*id, Screen::Review(review)));
        [Some((CLASSIC, Screen::Classic(&self.classic))), activity, review].into_iter().flatten()
    }

    fn next_id(&mut self) -> ModeId {
        self.last_id += 1;
        ModeId(self.last_id)
    }
}

impl<'a> Screen<'a> {
    fn mode(self) -> &'a dyn Mode {
        match self {
            Screen::Classic(mode) => mode,
            Screen::Table(mode) => mode,
            Screen::Puzzles(mode) => mode,
            Screen::Lessons(mode) => mode,
            Screen::Review(mode) => mode,
        }
    }
}
