//! The pointer and the keyboard on the board.

use std::cell::Cell as Slot;
use std::rc::Rc;

use glib::Propagation;
use gtk::gdk::{self, Key, ModifierType};
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::widget::Board;
use crate::app::BoardInput;
use crate::scene::Point;
use crate::scene::cube::Press;

pub fn attach(board: &Board) {
    board.add_controller(clicks());
    board.add_controller(motion());
    board.add_controller(keys());
    board.add_controller(focus());
}

fn clicks() -> gtk::GestureClick {
    let clicks = gtk::GestureClick::builder().button(gdk::BUTTON_PRIMARY).build();
    let was_over = Slot::new(false);
    clicks.connect_pressed(move |clicks, presses, x, y| {
        let (board, point) = (Board::of_controller(clicks), Point { x, y });
        // The second half of a double click must not wipe a win, nor play into the next game.
        let is_over = board.proceeds();
        if was_over.replace(is_over) != is_over && presses > 1 {
            return;
        }
        // On the cube, only the release tells a click from a drag.
        if board.shows_cube() { board.imp().press.set(Some(Press::at(point))) } else { board.click(point) }
    });
    clicks
}

fn motion() -> gtk::EventControllerMotion {
    let point_at = |motion: &gtk::EventControllerMotion, point: Option<Point>| {
        let board = Board::of_controller(motion);
        let imp = board.imp();
        let hovered = imp.hovered();
        imp.pointer.set(point);
        if imp.hovered() != hovered {
            imp.keyboard_in_use.set(false);
            board.queue_draw();
        }
    };
    let motion = gtk::EventControllerMotion::new();
    motion.connect_enter(move |motion, x, y| point_at(motion, Some(Point { x, y })));
    motion.connect_motion(move |motion, x, y| point_at(motion, Some(Point { x, y })));
    motion.connect_leave(move |motion| point_at(motion, None));
    motion
}

fn keys() -> gtk::EventControllerKey {
    let keys = gtk::EventControllerKey::builder().propagation_phase(gtk::PropagationPhase::Capture).build();
    // A held Enter repeats, and would wipe the game that it has just won.
    let held = Rc::new(Slot::new(false));
    let released = held.clone();
    keys.connect_key_released(move |_, _, _, _| released.set(false));
    keys.connect_key_pressed(move |keys, key, _, modifiers| {
        if modifiers.intersects(ModifierType::CONTROL_MASK | ModifierType::ALT_MASK) {
            return Propagation::Proceed;
        }
        let board = Board::of_controller(keys);
        let cursor = board.imp().cursor.get();
        if board.turn_by_key(key, modifiers) {
            return Propagation::Stop;
        } else if let Some(step) = step_of(key) {
            let target = board.position().and_then(|position| position.size().step(cursor, step));
            board.move_cursor(target.unwrap_or(cursor));
        } else if matches!(key, Key::Return | Key::KP_Enter | Key::ISO_Enter | Key::space) {
            if !held.replace(true) {
                board.emit(BoardInput::Cell(cursor));
            }
        } else {
            return Propagation::Proceed;
        }
        board.imp().keyboard_in_use.set(true);
        board.queue_draw();
        Propagation::Stop
    });
    keys
}

/// In layers, rows and columns.
pub(super) fn step_of(key: Key) -> Option<[isize; 3]> {
    match key {
        Key::Page_Up | Key::KP_Page_Up => Some([-1, 0, 0]),
        Key::Page_Down | Key::KP_Page_Down => Some([1, 0, 0]),
        Key::Up | Key::KP_Up => Some([0, -1, 0]),
        Key::Down | Key::KP_Down => Some([0, 1, 0]),
        Key::Left | Key::KP_Left => Some([0, 0, -1]),
        Key::Right | Key::KP_Right => Some([0, 0, 1]),
        _ => None,
    }
}

fn focus() -> gtk::EventControllerFocus {
    let focus = gtk::EventControllerFocus::new();
    focus.connect_contains_focus_notify(|focus| Board::of_controller(focus).queue_draw());
    focus
}
