//! Which modes are open, and which of them is shown.
//!
//! The classic game is always open. One activity may lie on top of it, and one review on top of either.
//! A mode that is covered goes on as before, but its moves are neither heard nor seen.

use std::any::Any;
use std::fmt::Debug;

use super::action::Action;
use super::classic::{Classic, ClassicInput};
use super::context::Context;
use super::mode::{Mode, ModeInput};
use super::scheduler::OwnerId;

const CLASSIC: OwnerId = OwnerId(1);

pub struct Modes {
    pub classic: Classic,
    activity: Option<OpenMode>,
    review: Option<OpenMode>,
    last_id: u64,
}

struct OpenMode {
    id: OwnerId,
    mode: Box<dyn Mode>,
}

impl Modes {
    pub fn new(classic: Classic) -> Modes {
        Modes { classic, activity: None, review: None, last_id: CLASSIC.0 }
    }

    pub fn shown_id(&self) -> OwnerId {
        let top = self.review.as_ref().or(self.activity.as_ref());
        top.map_or(CLASSIC, |open| open.id)
    }

    pub fn shown(&self) -> &dyn Mode {
        match self.review.as_ref().or(self.activity.as_ref()) {
            Some(open) => &*open.mode,
            None => &self.classic,
        }
    }

    pub fn shown_mut(&mut self) -> &mut dyn Mode {
        match self.review.as_mut().or(self.activity.as_mut()) {
            Some(open) => &mut *open.mode,
            None => &mut self.classic,
        }
    }

    /// Gives the mode that is shown, if it has this type.
    pub fn shown_as<M: Mode>(&self) -> Option<&M> {
        (self.shown() as &dyn Any).downcast_ref()
    }

    /// Lists the open modes from the bottom up.
    pub fn iter(&self) -> impl Iterator<Item = &dyn Mode> {
        let above = self.activity.iter().chain(&self.review).map(|open| &*open.mode);
        [&self.classic as &dyn Mode].into_iter().chain(above)
    }

    /// Finds the open mode of this type, even if it is covered.
    pub fn find<M: Mode>(&self) -> Option<&M> {
        self.iter().find_map(|mode| (mode as &dyn Any).downcast_ref())
    }

    /// Changes each open mode, from the bottom up.
    pub fn change_each(&mut self, cx: &mut Context, mut change: impl FnMut(OwnerId, &mut dyn Mode, &mut Context)) {
        let shown = self.shown_id();
        let above = self.activity.iter_mut().chain(&mut self.review).map(|open| (open.id, &mut *open.mode));
        for (id, mode) in [(CLASSIC, &mut self.classic as &mut dyn Mode)].into_iter().chain(above) {
            let earlier_event = cx.game_event;
            change(id, mode, cx);
            if id != shown {
                cx.game_event = earlier_event;
            }
        }
    }

    /// Changes the mode of this type, if it is open.
    pub fn change<M: Mode>(&mut self, cx: &mut Context, change: impl FnOnce(&mut M, &mut Context)) {
        let mut change = Some(change);
        self.change_each(cx, |_, mode, cx| {
            if let Some(mode) = (mode as &mut dyn Any).downcast_mut()
                && let Some(change) = change.take()
            {
                change(mode, cx);
            }
        });
    }

    pub fn allows(&self, action: Action) -> bool {
        let mode = self.shown();
        match action {
            Action::Undo | Action::Redo | Action::Hint | Action::Review | Action::TellTime => mode.allows(action),
            // The options are those of a table even while a review covers it.
            Action::GameOptions => !self.iter().any(|mode| mode.forbids(action)),
            Action::Explore => !self.must_stay_in_sight(),
            _ if mode.forbids(action) => false,
            Action::Save => mode.series().is_some(),
            Action::Copy => !mode.board().game.moves().is_empty(),
            _ => true,
        }
    }

    pub fn must_stay_in_sight(&self) -> bool {
        self.iter().any(Mode::must_stay_in_sight)
    }

    /// Closes the modes that have to go, and lets the others do what follows from their state.
    pub fn after_change(&mut self, cx: &mut Context) {
        for rename in std::mem::take(&mut cx.renames) {
            self.change_each(cx, |_, mode, cx| mode.rename(&rename, cx));
        }
        if self.iter().any(Mode::is_finished) {
            self.return_to_classic(cx);
            self.classic.update(ClassicInput::NextGame, cx);
        }
        if self.must_stay_in_sight() {
            self.leave_review();
        }
        if let Some(review) = &self.review {
            self.classic.follow_review(&*review.mode, cx);
        }
        self.change_each(cx, |_, mode, cx| mode.after_change(cx));
    }

    pub fn enter(&mut self, activity: impl Mode) {
        self.activity = Some(self.open(Box::new(activity)));
    }

    pub fn enter_review(&mut self, review: impl Mode) {
        self.review = Some(self.open(Box::new(review)));
    }

    /// Tells whether there was a review to leave.
    pub fn leave_review(&mut self) -> bool {
        self.review.take().is_some()
    }

    /// Leaves whatever covers the classic game, without a question.
    pub fn return_to_classic(&mut self, cx: &mut Context) {
        self.leave_review();
        if let Some(mut activity) = self.activity.take() {
            activity.mode.leave(cx);
        }
    }

    fn open(&mut self, mode: Box<dyn Mode>) -> OpenMode {
        self.last_id += 1;
        OpenMode { id: OwnerId(self.last_id), mode }
    }
}

/// A [`ModeInput`] of any type.
pub trait AnyModeInput: Debug {
    fn deliver(self: Box<Self>, modes: &mut Modes, cx: &mut Context);
}

impl<I: ModeInput> AnyModeInput for I {
    fn deliver(self: Box<Self>, modes: &mut Modes, cx: &mut Context) {
        modes.change(cx, |mode, cx| (*self).apply(mode, cx));
    }
}
