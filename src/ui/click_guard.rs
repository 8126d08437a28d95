//! Keeps the second click of a double click on a dialog or a menu from reaching the window behind it.

use std::cell::Cell;

use glib::Propagation;
use gtk::gdk::{self, EventType};
use gtk::prelude::*;

use super::widgets::children;

#[derive(Clone, Copy)]
struct Click {
    /// The time is in milliseconds, as events give it.
    time: u32,
    /// The place is on the main window. Wayland tells it only once the pointer is over it.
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
    capture(window, move |event| filter_event(event, &settings));
    gtk::Window::toplevels().connect_items_changed(|windows, first, _, added| {
        for index in first..first + added {
            if let Some(dialog) = windows.item(index).and_downcast() {
                watch(&dialog);
            }
        }
    });
}

/// Stops a press on the main window that makes a double click with the last click elsewhere.
fn filter_event(event: &gdk::Event, settings: &gtk::Settings) -> Propagation {
    let Some(click) = LAST_CLICK_ELSEWHERE.get() else { return Propagation::Proceed };
    let Some((x, y)) = event.position() else { return Propagation::Proceed };
    let (click_x, click_y) = click.place.unwrap_or((x, y));
    let distance = (x - click_x).hypot(y - click_y);
    let delay = event.time().wrapping_sub(click.time);
    let is_near = distance <= f64::from(settings.gtk_double_click_distance());
    let is_soon = i64::from(delay) <= i64::from(settings.gtk_double_click_time());
    if !is_near || !is_soon {
        LAST_CLICK_ELSEWHERE.set(None);
        return Propagation::Proceed;
    }
    LAST_CLICK_ELSEWHERE.set(Some(Click { place: Some((click_x, click_y)), ..click }));
    if event.event_type() == EventType::ButtonPress { Propagation::Stop } else { Propagation::Proceed }
}

/// Guards the window against the menus in a widget, which take their clicks before the window sees them.
pub fn watch_menus_in(widget: &gtk::Widget) {
    if widget.is::<gtk::Popover>() {
        watch(widget);
    }
    for child in children(widget) {
        watch_menus_in(&child);
    }
}

/// Notes the click that has just closed a dialog which another program has shown for the game.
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
    // X11 always tells the place of a pointer that is over the window.
    let is_beside_window = place.is_none() && surface.display().backend().is_x11();
    LAST_CLICK_ELSEWHERE.set(if is_beside_window { None } else { Some(Click { time, place }) });
}

fn capture(widget: &impl IsA<gtk::Widget>, handle: impl Fn(&gdk::Event) -> Propagation + 'static) {
    let controller = gtk::EventControllerLegacy::builder().propagation_phase(gtk::PropagationPhase::Capture).build();
    controller.connect_event(move |_, event| handle(event));
    widget.add_controller(controller);
}
