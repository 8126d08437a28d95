//! Scrolled windows, and the scroll wheel.

use gtk::gdk;
use gtk::prelude::*;

/// Wraps a paragraph so that it scrolls once it is taller than `max_height`.
pub fn scrolling(label: &gtk::Label, max_height: i32) -> gtk::ScrolledWindow {
    // The height is worked out for this width, not for the one that the paragraph gets.
    label.set_max_width_chars(80);
    gtk::ScrolledWindow::builder()
        .hscrollbar_policy(gtk::PolicyType::Never)
        .child(label)
        .max_content_height(max_height)
        .propagate_natural_height(true)
        .hexpand(true)
        .build()
}

/// Begins a window that scrolls up and down, and keeps whatever has the focus in sight.
pub fn scroller(child: &impl IsA<gtk::Widget>) -> gtk::builders::ScrolledWindowBuilder {
    let viewport = gtk::Viewport::builder().child(child).scroll_to_focus(true).build();
    gtk::ScrolledWindow::builder().child(&viewport).hscrollbar_policy(gtk::PolicyType::Never)
}

/// Gives a scrolled distance in notches of the wheel. A touchpad reports it in pixels.
pub fn notches(scroll: &gtk::EventControllerScroll, distance: f64) -> f64 {
    const PIXELS_PER_NOTCH: f64 = 25.0;
    if scroll.unit() == gdk::ScrollUnit::Wheel { distance } else { distance / PIXELS_PER_NOTCH }
}
