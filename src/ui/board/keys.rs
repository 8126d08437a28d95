//! The keyboard on the board.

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
    keys.connect_key_pressed(|keys, key, code, modifiers| {
        BoardWidget::of_controller(keys).handle_key(key, code, modifiers)
    });
    keys.connect_key_released(|keys, key, _, _| {
        if is_play_key(key) {
            BoardWidget::of_controller(keys).imp().is_play_key_held.set(false);
        }
    });
    board.add_controller(keys);

    let focus = gtk::EventControllerFocus::new();
    focus.connect_contains_focus_notify(|focus| BoardWidget::of_controller(focus).queue_draw());
    // The key's release then goes to another widget.
    focus.connect_leave(|focus| BoardWidget::of_controller(focus).imp().is_play_key_held.set(false));
    board.add_controller(focus);
}

impl BoardWidget {
    fn handle_key(&self, key: Key, code: u32, modifiers: ModifierType) -> Propagation {
        let imp = self.imp();
        let shortcut_modifiers = ModifierType::CONTROL_MASK | ModifierType::ALT_MASK | ModifierType::SUPER_MASK;
        if modifiers.intersects(shortcut_modifiers) {
            return Propagation::Proceed;
        }
        let Some(size) = self.board_size() else { return Propagation::Proceed };
        let is_digit_due = imp.entry.borrow().is_digit_due();
        let character = key.to_unicode().and_then(|typed| latin_character(typed, code, is_digit_due));
        if self.shows_cube() && self.handle_cube_key(key, character, modifiers) {
            return Propagation::Stop;
        }
        if let Some([0, 0, right]) = step_of(key)
            && self.content_satisfies(|content| content.is_playback)
        {
            self.emit(BoardInput::StepPlayback(right));
            return Propagation::Stop;
        }

        if is_play_key(key) {
            self.handle_play_key(size);
        } else if !self.handle_cursor_key(size, key, character) {
            return Propagation::Proceed;
        }
        imp.pointer.borrow_mut().chosen = None;
        imp.keyboard_in_use.set(true);
        self.queue_draw();
        Propagation::Stop
    }

    /// Tells whether the key means anything to the cube.
    fn handle_cube_key(&self, key: Key, character: Option<char>, modifiers: ModifierType) -> bool {
        if modifiers.contains(ModifierType::SHIFT_MASK)
            && let Some([0, down, right]) = step_of(key)
        {
            self.turn_by_steps(right, down);
            return true;
        }
        match (key, character) {
            (Key::Home | Key::KP_Home, _) => self.go_home(),
            (_, Some('+' | '=')) => self.zoom_at_cursor(1.0),
            (_, Some('-')) => self.zoom_at_cursor(-1.0),
            (_, Some('p')) => self.emit(BoardInput::TurnPlanes),
            _ => return false,
        }
        true
    }

    /// Tells whether the key is an arrow, or part of typing a name.
    fn handle_cursor_key(&self, size: Size, key: Key, character: Option<char>) -> bool {
        let imp = self.imp();
        let cursor = imp.cursor.get();
        let mut entry = imp.entry.borrow().clone();
        if let Some(step) = step_of(key) {
            entry.clear();
            self.move_cursor(size.step(cursor, step).unwrap_or(cursor));
        } else {
            let is_typing = !entry.text().is_empty();
            match (key, character) {
                (Key::Escape, _) if is_typing => entry.clear(),
                (Key::BackSpace, _) if is_typing => entry.pop(),
                (_, Some(character)) if character.is_ascii_alphanumeric() => entry.push(character, cursor),
                _ => return false,
            }
            self.move_cursor(entry.cursor(size));
        }
        imp.entry.replace(entry);
        imp.is_cursor_pointing.set(true);
        true
    }

    fn handle_play_key(&self, size: Size) {
        let imp = self.imp();
        // A held Enter repeats, and would wipe the game that it has just won.
        let is_repeat = imp.is_play_key_held.replace(true);
        if is_repeat {
            return;
        }
        let cell = imp.entry.borrow_mut().finish(size, imp.cursor.get());
        match cell {
            Some(cell) => self.emit(BoardInput::Cell(cell)),
            None => self.error_bell(),
        }
    }
}

fn is_play_key(key: Key) -> bool {
    matches!(key, Key::Return | Key::KP_Enter | Key::ISO_Enter | Key::space)
}

/// How far a key moves the cursor, in layers, rows and columns.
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
