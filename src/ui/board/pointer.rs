//! The mouse, the touchpad and a finger on the board.

use std::cell::RefCell;

use glib::Propagation;
use gtk::gdk::{self, EventType, ModifierType};
use gtk::graphene;
use gtk::prelude::*;
use gtk::subclass::prelude::*;
use ttt3d_app::BoardInput;
use ttt3d_app::scene::Point;
use ttt3d_app::scene::cube::Press;
use ttt3d_app::scene::input::DoubleClickGuard;

use super::widget::BoardWidget;

pub fn attach(board: &BoardWidget) {
    board.add_controller(presses());
    board.add_controller(motion());
}

/// Reads the events themselves, because a gesture loses taps. After a relayout GTK makes up a motion from
/// the pointer's present state; if a tap's release is still queued, that has no button, and cancels a gesture.
fn presses() -> gtk::EventControllerLegacy {
    let (presses, guard) = (gtk::EventControllerLegacy::new(), RefCell::new(DoubleClickGuard::default()));
    presses.connect_event(move |presses, event| {
        let board = BoardWidget::of_controller(presses);
        let is_primary = event.downcast_ref::<gdk::ButtonEvent>().is_some_and(|it| it.button() == gdk::BUTTON_PRIMARY)
            || event.downcast_ref::<gdk::TouchEvent>().is_some_and(gdk::TouchEvent::is_emulating_pointer);
        // A made-up motion has no time. It may already be at the next tap, and would turn this one into a drag.
        let is_held = event.modifier_state().contains(ModifierType::BUTTON1_MASK) && event.time() != gdk::CURRENT_TIME;
        match (event.event_type(), board.place_of(event)) {
            (EventType::ButtonPress | EventType::TouchBegin, Some(point)) if is_primary => {
                let settings = board.settings();
                let limits = (settings.gtk_double_click_distance().into(), settings.gtk_double_click_time() as u32);
                board.imp().press.set(None);
                if guard.borrow_mut().admits(point, event.time(), board.proceeds(), limits) {
                    board.press(point);
                }
            }
            (EventType::MotionNotify, Some(point)) if is_held => board.drag(point),
            (EventType::TouchUpdate, Some(point)) if is_primary => board.drag(point),
            (EventType::ButtonRelease | EventType::TouchEnd, Some(point)) if is_primary => board.release(point),
            (EventType::TouchCancel | EventType::GrabBroken, _) => board.imp().press.set(None),
            _ => {}
        }
        Propagation::Proceed
    });
    presses
}

fn motion() -> gtk::EventControllerMotion {
    let point_at = |motion: &gtk::EventControllerMotion, point: Option<Point>| {
        let board = BoardWidget::of_controller(motion);
        let imp = board.imp();
        // GTK also reports a pointer that lies still, as when a key moves the focus.
        let has_moved = imp.pointer.get().place.zip(point).is_some_and(|(old, new)| old != new);
        let hovered = imp.hovered();
        imp.change_pointer(|pointer| pointer.move_to(point));
        if imp.hovered() != hovered {
            // A nudge of the mouse must not cut a name in two.
            if has_moved && imp.entry.borrow().text().is_empty() {
                imp.keyboard_in_use.set(false);
            }
            board.queue_draw();
        }
    };
    let motion = gtk::EventControllerMotion::new();
    motion.connect_enter(move |motion, x, y| point_at(motion, Some(Point { x, y })));
    motion.connect_motion(move |motion, x, y| point_at(motion, Some(Point { x, y })));
    motion.connect_leave(move |motion| point_at(motion, None));
    motion
}

impl BoardWidget {
    fn place_of(&self, event: &gdk::Event) -> Option<Point> {
        let (native, (x, y)) = (self.native()?, event.position()?);
        let (left, top) = native.surface_transform();
        let point = native.compute_point(self, &graphene::Point::new((x - left) as f32, (y - top) as f32))?;
        Some(Point { x: point.x().into(), y: point.y().into() })
    }

    fn press(&self, point: Point) {
        // On the cube, only the release tells a click from a drag.
        if self.shows_cube() { self.imp().press.set(Some(Press::at(point))) } else { self.click(point) }
    }

    fn drag(&self, point: Point) {
        if let Some(mut press) = self.imp().press.get() {
            self.set_camera(press.follow(point, self.imp().camera.get()));
            self.imp().press.set(Some(press));
        }
    }

    fn release(&self, point: Point) {
        self.drag(point);
        match self.imp().press.take().and_then(Press::click) {
            Some(point) => self.click(point),
            None => self.queue_draw(),
        }
    }

    fn click(&self, point: Point) {
        let imp = self.imp();
        let cell = imp.cell_at(point);
        imp.keyboard_in_use.set(false);
        imp.entry.take();
        self.move_cursor(cell.unwrap_or(imp.cursor.get()));
        let to_confirm = cell.filter(|&cell| {
            imp.content.borrow().as_ref().is_some_and(|content| content.confirms_moves && content.is_playable(cell))
        });
        if imp.change_pointer(|pointer| pointer.click(point, to_confirm)) {
            let is_on_plane = imp.renderer.borrow().as_ref().is_some_and(|it| it.painter().has_plane_at(point));
            let elsewhere = if is_on_plane { BoardInput::Plane } else { BoardInput::Background };
            self.emit(cell.map_or(elsewhere, BoardInput::Cell));
        }
    }
}
