//! Drives the swing of the planes and the arrival of a move. Nothing runs once they are over.

use std::time::{Duration, Instant};

use glib::ControlFlow;
use gtk::prelude::*;
use gtk::subclass::prelude::*;
use ttt3d_app::Arrival;
use ttt3d_app::scene::Arriving;
use ttt3d_app::scene::cube::{Arrangement, Transition};

use super::content::Content;
use super::look::BoardLook;
use super::widget::BoardWidget;

impl BoardWidget {
    /// Starts and stops what the change from the present content to `new` calls for.
    pub(super) fn animate_towards(&self, new: &Content) {
        let old = self.imp().content.borrow();
        let old = old.as_ref().filter(|old| old.scene.position.size() == new.scene.position.size());
        match (old.map(|old| &old.look), &new.look) {
            (Some(BoardLook::Cube(old)), BoardLook::Cube(new)) if old.arrangement == new.arrangement => {}
            (Some(BoardLook::Cube(old)), BoardLook::Cube(new)) => {
                self.swing(self.stop_swing().unwrap_or(old.arrangement), new.arrangement);
            }
            _ => drop(self.stop_swing()),
        }
        if old.is_none_or(|old| old.scene.position != new.scene.position) {
            if let Some((_, ticks)) = self.imp().arriving.take() {
                ticks.remove();
            }
            // Coming back from an earlier position is no new move.
            if let Some(arrival) = new.arrival.filter(|_| old.is_some_and(|old| !old.proceeds)) {
                self.settle(arrival);
            }
        }
    }

    /// Gives where the planes had got to.
    fn stop_swing(&self) -> Option<Arrangement> {
        let (arrangement, ticks) = self.imp().transition.take()?;
        ticks.remove();
        Some(arrangement)
    }

    fn swing(&self, from: Arrangement, to: Arrangement) {
        if !self.settings().is_gtk_enable_animations() {
            return;
        }
        let (transition, start) = (Transition { from, to }, Instant::now());
        let ticks = self.add_tick_callback(move |board, _| {
            let elapsed = start.elapsed();
            board.queue_allocate();
            board.queue_draw();
            advance(
                &mut board.imp().transition.borrow_mut(),
                (elapsed < Transition::LENGTH).then(|| transition.at(elapsed)),
            )
        });
        self.imp().transition.replace(Some((from, ticks)));
    }

    fn settle(&self, arrival: Arrival) {
        let (first, start) =
            (Arriving { elapsed: Duration::ZERO, is_reply: arrival == Arrival::Reply }, Instant::now());
        let ticks = self.add_tick_callback(move |board, _| {
            let now = Arriving { elapsed: start.elapsed(), ..first };
            board.queue_draw();
            advance(&mut board.imp().arriving.borrow_mut(), (!now.is_over()).then_some(now))
        });
        self.imp().arriving.replace(Some((first, ticks)));
    }
}

fn advance<T>(animation: &mut Option<(T, gtk::TickCallbackId)>, state: Option<T>) -> ControlFlow {
    *animation = state.zip(animation.take().map(|(_, ticks)| ticks));
    if animation.is_some() { ControlFlow::Continue } else { ControlFlow::Break }
}
