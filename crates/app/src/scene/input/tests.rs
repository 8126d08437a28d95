use ttt3d_core::rules::{Cell, Size};

use super::*;
use crate::scene::Point;

const HERE: Point = Point { x: 50.0, y: 50.0 };
const THERE: Point = Point { x: 90.0, y: 50.0 };

fn cell(name: &str) -> Cell {
    Size::Four.parse_cell(name).unwrap()
}

fn typed(text: &str) -> NameEntry {
    let mut entry = NameEntry::default();
    for character in text.chars() {
        entry.push(character, cell("Dd4"));
    }
    entry
}

#[test]
fn the_cursor_follows_a_name_as_it_is_typed_and_taken_back() {
    for (text, cursor) in [("b", "Bd4"), ("bC", "Bc4"), ("Bc2", "Bc2"), ("bx", "Bd4"), ("bc5", "Bc4"), ("2", "Dd4")] {
        assert_eq!(typed(text).cursor(Size::Four), cell(cursor), "{text}");
    }
    let mut entry = typed("bC2");
    entry.pop();
    assert_eq!(entry.text(), "Bc");
    assert_eq!(entry.cursor(Size::Four), cell("Bc4"));
    entry.clear();
    assert_eq!(entry.cursor(Size::Four), cell("Dd4"));
}

#[test]
fn enter_plays_a_whole_name_or_the_cursor_and_nothing_else() {
    let played = |text| typed(text).finish(Size::Four, cell("Aa1"));
    for (text, name) in [("", "Aa1"), ("BC2", "Bc2"), ("xyzbc2", "Bc2")] {
        assert_eq!(played(text), Some(cell(name)), "{text}");
    }
    for text in ["b", "bc", "bc5", "ec2", "bc22", "2bc"] {
        assert_eq!(played(text), None, "{text}");
    }
}

#[test]
fn keys_are_read_on_slovak_cyrillic_and_rearranged_layouts() {
    for (typed, code, is_digit_due, meant) in [
        ('B', 56, false, Some('b')),
        ('и', 56, false, Some('b')),
        ('З', 33, false, Some('p')),
        ('ľ', 11, true, Some('2')),
        ('+', 10, true, Some('1')),
        ('+', 10, false, Some('+')),
        ('-', 61, true, Some('-')),
        ('z', 29, false, Some('z')),
        ('e', 40, false, Some('e')),
        ('ô', 47, false, None),
        ('\r', 36, true, None),
    ] {
        assert_eq!(latin_character(typed, code, is_digit_due), meant, "{typed}");
    }
}

#[test]
fn after_a_click_nothing_is_pointed_at_until_the_pointer_moves() {
    let mut pointer = Pointer::default();
    assert!(pointer.click(HERE, None));
    pointer.move_to(Some(Point { x: 51.0, ..HERE }));
    assert_eq!(pointer.pointing_at(), None);
    pointer.move_to(Some(THERE));
    pointer.move_to(Some(HERE));
    assert_eq!(pointer.pointing_at(), Some(HERE));
}

#[test]
fn a_move_to_confirm_takes_two_clicks_in_a_row_on_one_cell() {
    let mut pointer = Pointer::default();
    assert!(!pointer.click(HERE, Some(cell("Aa1"))));
    assert!(!pointer.click(HERE, Some(cell("Ab1"))));
    assert!(pointer.click(HERE, None));
    assert!(!pointer.click(HERE, Some(cell("Ab1"))));
    assert!(pointer.click(HERE, Some(cell("Ab1"))));
    assert_eq!(pointer.chosen, None);
}

#[test]
fn only_a_double_click_across_the_end_or_start_of_a_game_is_dropped() {
    let limits = DoubleClickLimits { distance: 5.0, milliseconds: 400 };
    let second_counts = |place, time, was_over, is_over| {
        let mut guard = DoubleClickGuard::default();
        assert!(guard.admits(HERE, u32::MAX, was_over, limits));
        guard.admits(place, time, is_over, limits)
    };
    assert!(!second_counts(HERE, 100, false, true));
    assert!(!second_counts(HERE, 100, true, false));
    assert!(second_counts(HERE, 100, false, false));
    assert!(second_counts(THERE, 100, true, false));
    assert!(second_counts(HERE, 500, true, false));
}
