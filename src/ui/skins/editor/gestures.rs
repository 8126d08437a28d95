//! Connects the pointer, the fingers and the keys to the canvas.

use std::cell::Cell;
use std::rc::Rc;

use glam::dvec2;
use glib::{Propagation, clone};
use gtk::gdk;
use gtk::prelude::*;

use super::canvas::{Canvas, CanvasEvent};
use crate::ui::widgets::{notches, report_paint_failure};

/// Each notch of the wheel zooms by this factor.
const WHEEL_ZOOM: f64 = 1.25;

/// The handlers hold the canvas weakly, because its widget owns them.
pub fn connect(canvas: &Rc<Canvas>, on_event: impl Fn(CanvasEvent) + Clone + 'static) {
    canvas.area.set_draw_func(clone!(
        #[weak]
        canvas,
        move |_, cr, _, _| report_paint_failure(canvas.paint(cr))
    ));
    connect_drag(canvas, gdk::BUTTON_PRIMARY, on_event.clone());
    connect_drag(canvas, gdk::BUTTON_MIDDLE, on_event.clone());
    connect_wheel(canvas, on_event.clone());
    connect_keys(canvas, on_event);
}

/// Only the primary button takes hold of cells. Any other drags the view.
fn connect_drag(canvas: &Rc<Canvas>, button: u32, on_event: impl Fn(CanvasEvent) + Clone + 'static) {
    let drag = gtk::GestureDrag::builder().button(button).build();
    drag.connect_drag_begin(clone!(
        #[weak]
        canvas,
        #[strong]
        on_event,
        move |drag, x, y| {
            // Otherwise a finger would scroll the dialog instead.
            drag.set_state(gtk::EventSequenceState::Claimed);
            canvas.hold_view();
            if button == gdk::BUTTON_PRIMARY {
                on_event(canvas.press(dvec2(x, y)));
            }
        }
    ));
    drag.connect_drag_update(clone!(
        #[weak]
        canvas,
        move |_, x, y| {
            if let Some(event) = canvas.dragged(dvec2(x, y)) {
                on_event(event);
            }
        }
    ));
    canvas.area.add_controller(drag);
}

fn connect_wheel(canvas: &Rc<Canvas>, on_event: impl Fn(CanvasEvent) + 'static) {
    // A scroll event does not say where it is, so the pointer is followed.
    let pointer = Rc::new(Cell::new(None));
    let note_pointer = clone!(
        #[strong]
        pointer,
        move |_: &gtk::EventControllerMotion, x: f64, y: f64| pointer.set(Some(dvec2(x, y)))
    );
    let motion = gtk::EventControllerMotion::new();
    motion.connect_enter(note_pointer.clone());
    motion.connect_motion(note_pointer);
    canvas.area.add_controller(motion);

    let wheel = gtk::EventControllerScroll::new(gtk::EventControllerScrollFlags::VERTICAL);
    wheel.connect_scroll(clone!(
        #[weak]
        canvas,
        #[upgrade_or]
        Propagation::Proceed,
        move |wheel, _, down| {
            let factor = WHEEL_ZOOM.powf(-notches(wheel, down));
            let zoomed = canvas.viewport().zoomed(factor, pointer.get());
            on_event(canvas.show(zoomed));
            Propagation::Stop
        }
    ));
    canvas.area.add_controller(wheel);
}

fn connect_keys(canvas: &Rc<Canvas>, on_event: impl Fn(CanvasEvent) + 'static) {
    let keys = gtk::EventControllerKey::new();
    keys.connect_key_pressed(clone!(
        #[weak]
        canvas,
        #[upgrade_or]
        Propagation::Proceed,
        move |_, key, _, modifiers| {
            let Some(event) = canvas.key_pressed(key, modifiers) else { return Propagation::Proceed };
            on_event(event);
            Propagation::Stop
        }
    ));
    canvas.area.add_controller(keys);
}
