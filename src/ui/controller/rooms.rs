//! Entering and leaving rooms. Closing the window leaves them all.

use std::rc::Rc;

use gtk::prelude::*;

use super::Controller;
use crate::i18n::tr;
use crate::ui::board::Gesture;
use crate::ui::dialogs::Question;
use crate::ui::room::Room;

impl Controller {
    /// None once the window has closed.
    pub(super) fn room(&self) -> Option<Rc<dyn Room>> {
        self.rooms.borrow().last().cloned()
    }

    /// Leaving it returns to the room that is shown now.
    pub fn enter(self: &Rc<Self>, room: Rc<dyn Room>) {
        let passing = self.rooms.borrow_mut().pop_if(|shown| shown.is_passing());
        drop(passing);
        self.rooms.borrow_mut().push(room);
        self.shown_game.take();
        self.refresh();
    }

    pub fn leave_room(self: &Rc<Self>) {
        let depth = self.rooms.borrow().len().saturating_sub(1).max(1);
        self.ask_to_leave(depth, |_| ());
    }

    /// `then` runs in the classic room, unless the user would rather stay.
    pub fn return_to_classic(self: &Rc<Self>, then: impl FnOnce(&Rc<Controller>) + 'static) {
        self.ask_to_leave(1, then);
    }

    /// Leaves the rooms that were entered from the one with this panel.
    pub fn return_to(self: &Rc<Self>, panel: &gtk::Widget) {
        let place = self.rooms.borrow().iter().position(|room| room.panel() == *panel);
        place.into_iter().for_each(|place| self.leave_down_to(place + 1));
    }

    pub(super) fn keeps_open(self: &Rc<Self>) -> bool {
        if self.rooms.borrow().iter().any(|room| room.farewell().is_some()) {
            self.return_to_classic(|this| this.window().close());
            return true;
        }
        if self.session.borrow_mut().has_unkept_games() {
            let this = self.clone();
            let detail = tr!(
                "A game could not be written to disk, and will be lost. Game → Save can put the one on the board elsewhere."
            );
            Question { heading: tr!("Quit all the same?"), detail, agreement: tr!("_Quit") }.ask(
                self.window(),
                move || {
                    this.shut();
                    this.window().destroy();
                },
            );
            return true;
        }
        self.shut();
        false
    }

    fn shut(self: &Rc<Self>) {
        self.thinker.cancel();
        let size = self.view.size();
        self.session.borrow_mut().remember(|settings| settings.window = Some(size));
        self.leave_down_to(0);
    }

    pub(super) fn on_gesture(self: &Rc<Self>, gesture: Gesture) {
        let Some(room) = self.room() else { return };
        if matches!(gesture, Gesture::TurnPlanes) && room.stage().planes.is_none() {
            self.planes.set(self.planes.get().next());
            self.refresh();
        } else if !matches!(gesture, Gesture::TurnPlanes) && self.looking_back.take().is_some() {
            self.refresh();
        } else {
            room.on_gesture(gesture);
        }
    }

    fn ask_to_leave(self: &Rc<Self>, depth: usize, then: impl FnOnce(&Rc<Controller>) + 'static) {
        let question = self.rooms.borrow().iter().skip(depth).find_map(|room| room.farewell());
        let this = self.clone();
        let leave = move || {
            this.leave_down_to(depth);
            then(&this);
        };
        match question {
            Some(question) => question.ask(self.window(), leave),
            None => leave(),
        }
    }

    fn leave_down_to(self: &Rc<Self>, depth: usize) {
        let kept = depth.min(self.rooms.borrow().len());
        let left = self.rooms.borrow_mut().split_off(kept);
        if !left.is_empty() {
            self.shown_game.take();
        }
        left.into_iter().rev().for_each(|room| room.leave());
        self.refresh();
    }
}
