//! Rows and columns of widgets.

use gtk::prelude::*;

use super::screen::is_screen_narrow;

pub fn vbox(spacing: i32, widgets: &[&gtk::Widget]) -> gtk::Box {
    let column = hbox(spacing, widgets);
    column.set_orientation(gtk::Orientation::Vertical);
    column
}

pub fn hbox(spacing: i32, widgets: &[&gtk::Widget]) -> gtk::Box {
    let row = gtk::Box::new(gtk::Orientation::Horizontal, spacing);
    for &widget in widgets {
        row.append(widget);
    }
    row
}

/// Puts the widgets side by side or, on a narrow screen, one below the other.
pub fn columns(spacing: i32, widgets: &[&gtk::Widget]) -> gtk::Box {
    const MAX_STACKED_SPACING: i32 = 12;
    if is_screen_narrow() { vbox(spacing.min(MAX_STACKED_SPACING), widgets) } else { hbox(spacing, widgets) }
}
