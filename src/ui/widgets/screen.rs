//! How much room the screen has.

use gtk::gdk;
use gtk::prelude::*;

/// A screen is narrow below this width.
const NARROW_WIDTH: i32 = 700;
/// The number of characters that a line on a narrow screen has room for.
const NARROW_LINE_LENGTH: i32 = 28;

pub fn largest_screen() -> Option<gdk::Rectangle> {
    let monitors = gdk::Display::default()?.monitors();
    let screens = monitors.iter::<gdk::Monitor>().flatten().map(|monitor| monitor.geometry());
    screens.max_by_key(gdk::Rectangle::height)
}

/// Says whether the screen is like a phone's, where a dialog must do with one column.
pub fn is_screen_narrow() -> bool {
    largest_screen().is_some_and(|screen| screen.width() < NARROW_WIDTH)
}

/// Limits a number of characters to what a line on this screen has room for.
pub fn line_length(characters: i32) -> i32 {
    if is_screen_narrow() { characters.min(NARROW_LINE_LENGTH) } else { characters }
}
