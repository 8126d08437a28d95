//! Drives the swing of the planes and the arrival of a move. Nothing runs once they are over.

use std::time::{Duration, Instant};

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
        let content = self.imp().content.borrow();
        let old = content.as_ref().filter(|old| old.size() == new.size());
        self.animate_planes(old, new);
        self.animate_move(old, new);
    }

    fn animate_planes(&self, old: Option<&Content>, new: &Content) {
        if let Some(BoardLook::Cube(old_cube)) = old.map(|old| &old.look)
            && let BoardLook::Cube(new_cube) = &new.look
        {
            if old_cube.arrangement != new_cube.arrangement {
                let from = self.imp().swing.stop().unwrap_or(old_cube.arrangement);
                if new.has_animations {
                    self.start_swing(from, new_cube.arrangement);
                }
            }
        } else {
            self.imp().swing.stop();
        }
    }

    fn animate_move(&self, old: Option<&Content>, new: &Content) {
        if old.is_some_and(|old| old.scene.position == new.scene.position) {
            return;
        }
        self.imp().arrival.stop();
        // Coming back from an earlier position is no new move.
        let is_new_move = old.is_some_and(|old| !old.proceeds);
        if is_new_move && let Some(arrival) = new.arrival {
            self.start_arrival(arrival);
        }
    }

    fn start_swing(&self, from: Arrangement, to: Arrangement) {
        let transition = Transition { from, to };
        let start = Instant::now();
        let ticks = self.add_tick_callback(move |board, _| {
            let elapsed = start.elapsed();
            board.queue_allocate();
            board.queue_draw();
            let swing = &board.imp().swing;
            if elapsed < Transition::LENGTH { swing.advance(transition.at(elapsed)) } else { swing.finish() }
        });
        self.imp().swing.start(from, ticks);
    }

    fn start_arrival(&self, arrival: Arrival) {
        let is_reply = arrival == Arrival::Reply;
        let start = Instant::now();
        let ticks = self.add_tick_callback(move |board, _| {
            let arriving = Arriving { elapsed: start.elapsed(), is_reply };
            board.queue_draw();
            let arrival = &board.imp().arrival;
            if arriving.is_over() { arrival.finish() } else { arrival.advance(arriving) }
        });
        self.imp().arrival.start(Arriving { elapsed: Duration::ZERO, is_reply }, ticks);
    }
}
