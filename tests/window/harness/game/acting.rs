//! What a person can do to the game.

use std::path::Path;

use super::Game;
use crate::harness::{Node, State, wait_for, wait_for_value, wait_until};

impl Game<'_> {
    /// Runs xdotool with the words of a script.
    pub fn perform(&self, script: &str) {
        let words: Vec<&str> = script.split_whitespace().collect();
        self.desktop.xdotool(&words);
    }

    pub fn point_at(&self, (x, y): (i32, i32)) {
        self.perform(&format!("mousemove {x} {y}"));
    }

    /// Moves the pointer off the window.
    pub fn point_away(&self) {
        self.point_at((0, 0));
    }

    pub fn click_at(&self, (x, y): (i32, i32)) {
        self.perform(&format!("mousemove {x} {y} click 1"));
    }

    pub fn drag(&self, (from_x, from_y): (i32, i32), (to_x, to_y): (i32, i32)) {
        self.perform(&format!("mousemove {from_x} {from_y} mousedown 1 mousemove {to_x} {to_y} mouseup 1"));
    }

    pub fn turn_wheel_up(&self, notches: usize) {
        self.perform(&"click 4 ".repeat(notches));
    }

    pub fn click_cell(&self, name: &str) {
        self.click_at(self.middle_of_cell(name));
    }

    #[track_caller]
    pub fn click(&self, name: &str) {
        self.click_at(self.middle_of(&self.find(name)));
    }

    /// Clicks each cell, and waits for its piece.
    pub fn play(&self, moves: &str) {
        for name in moves.split_whitespace() {
            let cell = self.cell(name);
            let before = cell.name();
            self.click_at(self.middle_of(&cell));
            wait_until(&format!("a piece on {name}"), || cell.name() != before);
        }
    }

    /// Waits until a result has been shown for long enough, and the board takes a click again.
    pub fn wait_for_board(&self) {
        let board = self.board();
        wait_until("the board to come to rest", || !board.is(State::Busy));
    }

    pub fn press(&self, keys: &str) {
        self.perform(&format!("key {keys}"));
    }

    /// The game gets the keys all together, so its clocks do not run between them.
    pub fn press_at_once(&self, keys: &str) {
        self.signal("STOP");
        self.press(keys);
        self.signal("CONT");
    }

    pub fn type_text(&self, text: &str) {
        assert!(text.is_ascii(), "xdotool maps other letters to a spare key for a moment, which a busy game misses");
        self.desktop.xdotool(&["type", "--delay", "5", text]);
    }

    /// Opens a menu with its mnemonic, waits for an item of it, and presses more keys.
    pub fn use_menu(&self, mnemonic: &str, item: &str, keys: &str) {
        self.press(mnemonic);
        self.find(item);
        self.press(keys);
    }

    /// Does something that opens or closes a dialog, and waits until another window, the front one, has the focus.
    #[track_caller]
    pub fn switch_window(&self, act: impl FnOnce()) {
        let active = || self.desktop.xdotool(&["getactivewindow"]);
        let before = active();
        act();
        wait_until("another window", || {
            let window = active();
            !window.is_empty() && window != before
        });
        // On its way there, the focus may pass through a window behind it.
        wait_until("the front window's focus", || {
            let title = self.desktop.active_title();
            title.is_empty() || title == self.front_window().name()
        });
    }

    #[track_caller]
    pub fn open_dialog(&self, keys: &str) {
        self.switch_window(|| self.press(keys));
    }

    #[track_caller]
    pub fn close_dialog(&self, button: &str) {
        self.switch_window(|| self.click(button));
    }

    /// Messages are the only windows without a title.
    pub fn wait_for_message_focus(&self) {
        wait_until("a message to take the focus", || {
            let title_and_id = self.desktop.xdotool(&["getactivewindow", "getwindowname", "getactivewindow"]);
            title_and_id.parse::<u64>().is_ok()
        });
    }

    /// Presses a key in the message that is open, which closes it.
    pub fn answer_message(&self, key: &str) {
        self.wait_for_message_focus();
        self.switch_window(|| self.press(key));
    }

    pub fn dismiss_message(&self) {
        self.answer_message("Return");
    }

    /// Enters a path in the file chooser that is open.
    pub fn choose_file(&self, path: &Path) {
        // Typed letter by letter, the path would race with the chooser's completion.
        self.press("ctrl+l ctrl+a question");
        // The question mark tells which entry has the keys.
        let fill = |node: &Node| node.first_character() == "?" && node.set_text(path.to_str().unwrap());
        wait_until("the chooser's entry", || self.front_window().descendants().iter().any(fill));
        // The chooser ignores Enter until it has looked at the name.
        wait_until("the name to be accepted", || {
            self.accept_button().is_some_and(|button| button.is(State::Sensitive))
        });
        self.switch_window(|| self.press("Return"));
    }

    fn accept_button(&self) -> Option<Node> {
        let is_accept = |node: &Node| ["Open", "Save", "Export"].iter().any(|word| node.name().ends_with(word));
        self.front_window().descendants().into_iter().rfind(|node| is_accept(node) && !node.is_label())
    }

    pub fn move_front_window(&self, (right, down): (i32, i32)) {
        let corner = || self.on_screen((0.0, 0.0));
        let move_to = |x: i32, y: i32| self.perform(&format!("getactivewindow windowmove {x} {y}"));
        let (left, top) = corner();
        // The window manager places the frame, so a first move shows how wide that is.
        move_to(0, 0);
        let (frame_width, frame_height) =
            wait_for("the window to move", || Some(corner()).filter(|&place| place != (left, top)));
        move_to(left + right - frame_width, top + down - frame_height);
        wait_for_value((left + right, top + down), corner);
    }

    pub fn resize(&self, width: i32, height: i32) {
        let window = &self.window;
        let device_width = width * self.scale;
        let device_height = height * self.scale;
        self.perform(&format!("windowmove {window} 0 0 windowsize {window} {device_width} {device_height}"));
        wait_for_value((width, height), || self.window_size());
    }
}
