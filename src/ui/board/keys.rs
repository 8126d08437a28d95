//! The keyboard on the board.

use std::cell::Cell as Slot;
use std::rc::Rc;

use glib::Propagation;
use gtk::gdk::{Key, ModifierType};
use gtk::prelude::*;
use gtk::subclass::prelude::*;
use ttt3d_app::BoardInput;
use ttt3d_app::scene::input::latin_character;
use ttt3d_core::rules::Size;

use super::widget::BoardWidget;

pub fn attach(board: &BoardWidget) {
    let keys = gtk::EventControllerKey::builder().propagation_phase(gtk::PropagationPhase::Capture).build();
    // A held Enter repeats, and would wipe the game that it has just won.
    let held = Rc::new(Slot::new(false));
    let released = held.clone();
    keys.connect_key_released(move |_, _, _, _| released.set(false));
    keys.connect_key_pressed(move |keys, key, code, modifiers| {
        let board = BoardWidget::of_controller(keys);
        let is_shortcut =
            modifiers.intersects(ModifierType::CONTROL_MASK | ModifierType::ALT_MASK | ModifierType::SUPER_MASK);
        let Some(size) = board.board_size().filter(|_| !is_shortcut) else { return Propagation::Proceed };
        let is_digit_due = board.imp().entry.borrow().is_digit_due();
        let character = key.to_unicode().and_then(|typed| latin_character(typed, code, is_digit_due));
        if board.shows_cube() && board.handle_cube_key(key, character, modifiers) {
            return Propagation::Stop;
        }
        if let Some([0, 0, by]) = step_of(key)
            && board.imp().content.borrow().as_ref().is_some_and(|content| content.is_playback)
        {
            board.emit(BoardInput::StepPlayback(by));
            return Propagation::Stop;
        }
        if matches!(key, Key::Return | Key::KP_Enter | Key::ISO_Enter | Key::space) {
            if !held.replace(true) {
                board.play_by_key(size);
            }
        } else if !board.handle_cursor_key(size, key, character) {
            return Propagation::Proceed;
        }
        board.imp().change_pointer(|pointer| pointer.chosen = None);
        board.imp().keyboard_in_use.set(true);
        board.queue_draw();
        Propagation::Stop
    });
    board.add_controller(keys);

    let focus = gtk::EventControllerFocus::new();
    focus.connect_contains_focus_notify(|focus| BoardWidget::of_controller(focus).queue_draw());
    board.add_controller(focus);
}

impl BoardWidget {
    /// Tells whether the key means anything to the cube.
    fn handle_cube_key(&self, key: Key, character: Option<char>, modifiers: ModifierType) -> bool {
        match (key, character, step_of(key).filter(|_| modifiers.contains(ModifierType::SHIFT_MASK))) {
            (.., Some([0, down, right])) => self.turn_by_steps(right, down),
            (Key::Home | Key::KP_Home, ..) => self.go_home(),
            (_, Some('+' | '='), _) => self.zoom_at_cursor(1.0),
            (_, Some('-'), _) => self.zoom_at_cursor(-1.0),
            (_, Some('p'), _) => self.emit(BoardInput::TurnPlanes),
            _ => return false,
        }
        true
    }

    /// Tells whether the key is an arrow, or part of typing a name.
    fn handle_cursor_key(&self, size: Size, key: Key, character: Option<char>) -> bool {
        let (cursor, mut entry) = (self.imp().cursor.get(), self.imp().entry.borrow().clone());
        let (step, is_typing) = (step_of(key), !entry.text().is_empty());
        match (key, character) {
            _ if step.is_some() => entry.clear(),
            (Key::Escape, _) if is_typing => entry.clear(),
            (Key::BackSpace, _) if is_typing => entry.pop(),
            (_, Some(character)) if character.is_ascii_alphanumeric() => entry.push(character, cursor),
            _ => return false,
        }
        self.move_cursor(step.map_or_else(|| entry.cursor(size), |step| size.step(cursor, step).unwrap_or(cursor)));
        self.imp().entry.replace(entry);
        self.imp().is_cursor_pointing.set(true);
        true
    }

    fn play_by_key(&self, size: Size) {
        let cell = self.imp().entry.borrow_mut().finish(size, self.imp().cursor.get());
        match cell {
            Some(cell) => self.emit(BoardInput::Cell(cell)),
            None => self.error_bell(),
        }
    }
}

/// In layers, rows and columns.
fn step_of(key: Key) -> Option<[isize; 3]> {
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
