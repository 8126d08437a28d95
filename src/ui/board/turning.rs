//! Turning and zooming the cube, and swinging its planes.

use std::time::Instant;

use glib::{ControlFlow, Propagation};
use gtk::gdk::{self, Key, ModifierType};
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::input::step_of;
use super::surface::Look;
use super::widget::Board;
use crate::app::BoardInput;
use crate::rules::Size;
use crate::scene::cube::{Arrangement, Camera, Press, Transition};
use crate::scene::{Extent, Point};

const ZOOM_STEP: f64 = 1.15;
/// A key turns the cube as a drag of this length does.
const KEY_DRAG: f64 = 16.0;

pub fn attach(board: &Board) {
    let drag = gtk::GestureDrag::builder().button(gdk::BUTTON_PRIMARY).build();
    drag.connect_drag_update(follow);
    drag.connect_drag_end(|drag, x, y| {
        follow(drag, x, y);
        let board = Board::of_controller(drag);
        match board.imp().press.take().and_then(Press::click) {
            Some(point) => board.click(point),
            None => board.queue_draw(),
        }
    });
    drag.connect_cancel(|drag, _| Board::of_controller(drag).imp().press.set(None));
    board.add_controller(drag);

    let scroll = gtk::EventControllerScroll::new(gtk::EventControllerScrollFlags::VERTICAL);
    scroll.connect_scroll(|scroll, _, steps| {
        // A touchpad counts in pixels, and a wheel in notches.
        let notches = if scroll.unit() == gdk::ScrollUnit::Wheel { steps } else { steps / 25.0 };
        let board = Board::of_controller(scroll);
        board.zoom(ZOOM_STEP.powf(-notches), board.imp().pointer.get());
        Propagation::Stop
    });
    board.add_controller(scroll);
}

fn follow(drag: &gtk::GestureDrag, x: f64, y: f64) {
    let board = Board::of_controller(drag);
    if let Some((mut press, (start_x, start_y))) = board.imp().press.get().zip(drag.start_point()) {
        board.set_camera(press.follow(Point { x: start_x + x, y: start_y + y }, board.imp().camera.get()));
        board.imp().press.set(Some(press));
    }
}

impl Board {
    pub(super) fn go_home(&self) {
        self.set_camera(Camera::default());
    }

    pub(super) fn shows_cube(&self) -> bool {
        self.imp().content.borrow().as_ref().is_some_and(|content| matches!(content.look, Look::Cube(..)))
    }

    /// Tells whether the key means anything to the cube.
    pub(super) fn turn_by_key(&self, key: Key, modifiers: ModifierType) -> bool {
        let step = step_of(key).filter(|_| modifiers.contains(ModifierType::SHIFT_MASK));
        match (key, step) {
            _ if !self.shows_cube() => return false,
            (_, Some([0, down, right])) => {
                let by = Point { x: right as f64 * KEY_DRAG, y: down as f64 * KEY_DRAG };
                self.set_camera(self.imp().camera.get().turned(by));
            }
            (Key::Home | Key::KP_Home, _) => self.go_home(),
            (Key::plus | Key::equal | Key::KP_Add, _) => self.zoom(ZOOM_STEP, self.cursor_place()),
            (Key::minus | Key::KP_Subtract, _) => self.zoom(1.0 / ZOOM_STEP, self.cursor_place()),
            (Key::p | Key::P, _) => self.emit(BoardInput::TurnPlanes),
            _ => return false,
        }
        true
    }

    /// Sets the planes moving if they differ between two looks, unless the desktop has animations off.
    pub(super) fn animate_planes(&self, old: Option<&Look>, new: &Look, size: Size) {
        let interrupted = self.imp().transition.take().map(|(arrangement, ticks)| {
            ticks.remove();
            arrangement
        });
        let (Some(&Look::Cube(_, old)), &Look::Cube(_, new)) = (old, new) else { return };
        if old == new || !self.settings().is_gtk_enable_animations() {
            return;
        }
        let from = interrupted.unwrap_or_else(|| Arrangement::of(size, old));
        let (transition, start) = (Transition { from, to: Arrangement::of(size, new) }, Instant::now());
        let ticks = self.add_tick_callback(move |board, _| {
            let (elapsed, mut in_transition) = (start.elapsed(), board.imp().transition.borrow_mut());
            *in_transition = in_transition
                .take()
                .filter(|_| elapsed < Transition::LENGTH)
                .map(|(_, ticks)| (transition.at(elapsed), ticks));
            board.queue_allocate();
            board.queue_draw();
            if in_transition.is_some() { ControlFlow::Continue } else { ControlFlow::Break }
        });
        self.imp().transition.replace(Some((from, ticks)));
    }

    fn cursor_place(&self) -> Option<Point> {
        Some(self.imp().surface.borrow().as_ref()?.cells().spot(self.imp().cursor.get())?.centre)
    }

    fn zoom(&self, factor: f64, fixed: Option<Point>) {
        let area = Extent { width: self.width().into(), height: self.height().into() };
        let middle = Point { x: area.width / 2.0, y: area.height / 2.0 };
        self.set_camera(self.imp().camera.get().zoomed(factor, fixed.unwrap_or(middle), area));
    }

    fn set_camera(&self, camera: Camera) {
        if self.shows_cube() && self.imp().camera.replace(camera) != camera {
            self.queue_allocate();
            self.queue_draw();
        }
    }
}
