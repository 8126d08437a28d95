//! Keeps the second click of a double click on a dialog or a menu from reaching the window behind it.

use std::cell::Cell;

use glib::Propagation;
use gtk::gdk::{self, EventType};
use gtk::prelude::*;

use super::widgets::children;

#[derive(Clone, Copy)]
struct Click {
    /// As events give it, in milliseconds.
    time: u32,
    /// On the main window. Wayland tells that only once the pointer is over it.
    place: Option<(f64, f64)>,
}

thread_local! {
    static MAIN_WINDOW: glib::WeakRef<gtk::Window> = glib::WeakRef::new();
    static LAST_CLICK_ELSEWHERE: Cell<Option<Click>> = const { Cell::new(None) };
}

/// Guards the window against every dialog that opens from now on.
pub fn install(window: &gtk::Window) {
    MAIN_WINDOW.with(|main| main.set(Some(window)));
    let settings = window.settings();
    capture(window, move |event| {
        let (Some(click), Some((x, y))) = (LAST_CLICK_ELSEWHERE.get(), event.position()) else {
            return Propagation::Proceed;
        };
        let place = click.place.unwrap_or((x, y));
        let is_near = (x - place.0).hypot(y - place.1) <= f64::from(settings.gtk_double_click_distance());
        let is_soon = i64::from(event.time().wrapping_sub(click.time)) <= i64::from(settings.gtk_double_click_time());
        LAST_CLICK_ELSEWHERE.set((is_near && is_soon).then_some(Click { place: Some(place), ..click }));
        (is_near && is_soon && event.event_type() == EventType::ButtonPress).into()
    });
    gtk::Window::toplevels().connect_items_changed(|windows, first, _, added| {
        (first..first + added).filter_map(|index| windows.item(index).and_downcast()).for_each(|it| watch(&it));
    });
}

/// A menu takes its clicks before the window sees them.
pub fn watch_menus_in(widget: &gtk::Widget) {
    if widget.is::<gtk::Popover>() {
        watch(widget);
    }
    children(widget).for_each(|child| watch_menus_in(&child));
}

/// For a dialog that another program has shown for the game, and that has just closed.
pub fn note_foreign_click() {
    // Display servers stamp their events by the monotonic clock.
    note_click((glib::monotonic_time() / 1000) as u32);
}

fn watch(widget: &gtk::Widget) {
    capture(widget, |event| {
        if matches!(event.event_type(), EventType::ButtonPress | EventType::ButtonRelease) {
            note_click(event.time());
        }
        Propagation::Proceed
    });
}

fn note_click(time: u32) {
    let Some(surface) = MAIN_WINDOW.with(glib::WeakRef::upgrade).and_then(|window| window.surface()) else { return };
    let pointer = surface.display().default_seat().and_then(|seat| seat.pointer());
    let place = pointer.and_then(|pointer| surface.device_position(&pointer)).map(|(x, y, _)| (x, y));
    let is_beside_window = place.is_none() && surface.display().backend().is_x11();
    LAST_CLICK_ELSEWHERE.set((!is_beside_window).then_some(Click { time, place }));
}

fn capture(widget: &impl IsA<gtk::Widget>, handle: impl Fn(&gdk::Event) -> Propagation + 'static) {
    let controller = gtk::EventControllerLegacy::builder().propagation_phase(gtk::PropagationPhase::Capture).build();
    controller.connect_event(move |_, event| handle(event));
    widget.add_controller(controller);
}
