//! The mouse, the touchpad and a finger on the board.

use glib::Propagation;
use gtk::gdk::{self, EventType, ModifierType};
use gtk::graphene;
use gtk::prelude::*;
use gtk::subclass::prelude::*;
use ttt3d_app::BoardInput;
use ttt3d_app::scene::Point;
use ttt3d_app::scene::cube::Press;
use ttt3d_app::scene::input::DoubleClickLimits;

use super::widget::BoardWidget;

pub fn attach(board: &BoardWidget) {
    board.add_controller(presses());
    board.add_controller(motion());
}

/// Reads the events themselves, because a gesture loses taps. After a relayout GTK makes up a motion from
/// the pointer's present state; if a tap's release is still queued, that has no button, and cancels a gesture.
fn presses() -> gtk::EventControllerLegacy {
    let presses = gtk::EventControllerLegacy::new();
    presses.connect_event(|presses, event| {
        BoardWidget::of_controller(presses).handle_event(event);
        Propagation::Proceed
    });
    presses
}

fn motion() -> gtk::EventControllerMotion {
    let motion = gtk::EventControllerMotion::new();
    motion.connect_enter(|motion, x, y| BoardWidget::of_controller(motion).point_at(Some(Point { x, y })));
    motion.connect_motion(|motion, x, y| BoardWidget::of_controller(motion).point_at(Some(Point { x, y })));
    motion.connect_leave(|motion| BoardWidget::of_controller(motion).point_at(None));
    motion
}

/// Whether the event is of the main button, or of the finger that stands in for the pointer.
fn is_primary(event: &gdk::Event) -> bool {
    if let Some(button_event) = event.downcast_ref::<gdk::ButtonEvent>() {
        return button_event.button() == gdk::BUTTON_PRIMARY;
    }
    event.downcast_ref::<gdk::TouchEvent>().is_some_and(gdk::TouchEvent::is_emulating_pointer)
}

fn is_dragging(motion: &gdk::Event) -> bool {
    // A made-up motion has no time. It may already be at the next tap, and would turn this one into a drag.
    let is_made_up = motion.time() == gdk::CURRENT_TIME;
    motion.modifier_state().contains(ModifierType::BUTTON1_MASK) && !is_made_up
}

impl BoardWidget {
    fn handle_event(&self, event: &gdk::Event) {
        let kind = event.event_type();
        if matches!(kind, EventType::TouchCancel | EventType::GrabBroken) {
            self.imp().press.set(None);
            return;
        }
        let Some(point) = self.place_of(event) else { return };
        match kind {
            EventType::ButtonPress | EventType::TouchBegin if is_primary(event) => self.press(point, event.time()),
            EventType::MotionNotify if is_dragging(event) => self.drag(point),
            EventType::TouchUpdate if is_primary(event) => self.drag(point),
            EventType::ButtonRelease | EventType::TouchEnd if is_primary(event) => self.release(point),
            _ => {}
        }
    }

    fn place_of(&self, event: &gdk::Event) -> Option<Point> {
        let native = self.native()?;
        let (x, y) = event.position()?;
        let (left, top) = native.surface_transform();
        let in_window = graphene::Point::new((x - left) as f32, (y - top) as f32);
        let on_board = native.compute_point(self, &in_window)?;
        Some(Point { x: on_board.x().into(), y: on_board.y().into() })
    }

    fn point_at(&self, point: Option<Point>) {
        let imp = self.imp();
        let old_point = imp.pointer.borrow().place;
        let old_cell = imp.hovered();
        imp.pointer.borrow_mut().move_to(point);
        if imp.hovered() == old_cell {
            return;
        }
        // GTK also reports a pointer that lies still, as when a key moves the focus.
        let has_moved = old_point.zip(point).is_some_and(|(old, new)| old != new);
        // A nudge of the mouse must not cut a name in two.
        if has_moved && imp.entry.borrow().text().is_empty() {
            imp.keyboard_in_use.set(false);
        }
        self.queue_draw();
    }

    fn press(&self, point: Point, time: u32) {
        let imp = self.imp();
        imp.press.set(None);
        let settings = self.settings();
        let limits = DoubleClickLimits {
            distance: settings.gtk_double_click_distance().into(),
            milliseconds: settings.gtk_double_click_time() as u32,
        };
        let proceeds = self.content_satisfies(|content| content.proceeds);
        if !imp.double_click_guard.borrow_mut().admits(point, time, proceeds, limits) {
            return;
        }
        if self.shows_cube() {
            // On the cube, only the release tells a click from a drag.
            imp.press.set(Some(Press::at(point)));
        } else {
            self.click(point);
        }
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

        let to_confirm =
            cell.filter(|&cell| self.content_satisfies(|content| content.confirms_moves && content.is_playable(cell)));
        let takes_effect = imp.pointer.borrow_mut().click(point, to_confirm);
        if !takes_effect {
            return;
        }
        let input = match cell {
            Some(cell) => BoardInput::Cell(cell),
            None if imp.has_plane_at(point) => BoardInput::Plane,
            None => BoardInput::Background,
        };
        self.emit(input);
    }
}
