//! Connects the pointer, the fingers and the keys to the canvas.

use std::cell::Cell;
use std::rc::Rc;

use glam::dvec2;
use glib::Propagation;
use gtk::gdk;
use gtk::prelude::*;

use super::canvas::{Canvas, CanvasEvent};
use crate::ui::widgets::{notches, report_paint_failure, weak_handler};

/// For each notch of the wheel.
const WHEEL_ZOOM: f64 = 1.25;

pub fn connect(canvas: &Rc<Canvas>, on_event: impl Fn(CanvasEvent) + 'static) {
    let draw = weak_handler(canvas, |canvas, cr: cairo::Context| report_paint_failure(canvas.paint(&cr)));
    canvas.area.set_draw_func(move |_, cr, _, _| draw(cr.clone()));

    let weak = Rc::downgrade(canvas);
    // Says whether the input has meant anything.
    let handle = Rc::new(move |act: &dyn Fn(&Canvas) -> Option<CanvasEvent>| {
        Propagation::from(weak.upgrade().and_then(|canvas| act(&canvas)).map(&on_event).is_some())
    });

    for button in [gdk::BUTTON_PRIMARY, gdk::BUTTON_MIDDLE] {
        let (drag, on_press, on_drag) =
            (gtk::GestureDrag::builder().button(button).build(), handle.clone(), handle.clone());
        drag.connect_drag_begin(move |drag, x, y| {
            // Otherwise a finger would scroll the dialog instead.
            drag.set_state(gtk::EventSequenceState::Claimed);
            on_press(&|canvas| {
                canvas.hold_view();
                (button == gdk::BUTTON_PRIMARY).then(|| canvas.press(dvec2(x, y)))
            });
        });
        drag.connect_drag_update(move |_, x, y| _ = on_drag(&|canvas| canvas.dragged(dvec2(x, y))));
        canvas.area.add_controller(drag);
    }

    // A scroll event does not say where it is.
    let (motion, pointer) = (gtk::EventControllerMotion::new(), Rc::new(Cell::new(None)));
    let (entered, moved) = (pointer.clone(), pointer.clone());
    motion.connect_enter(move |_, x, y| entered.set(Some(dvec2(x, y))));
    motion.connect_motion(move |_, x, y| moved.set(Some(dvec2(x, y))));
    canvas.area.add_controller(motion);

    let (wheel, on_wheel) =
        (gtk::EventControllerScroll::new(gtk::EventControllerScrollFlags::VERTICAL), handle.clone());
    wheel.connect_scroll(move |wheel, _, down| {
        let factor = WHEEL_ZOOM.powf(-notches(wheel, down));
        on_wheel(&|canvas| Some(canvas.show(canvas.viewport().zoomed(factor, pointer.get()))))
    });
    canvas.area.add_controller(wheel);

    let keys = gtk::EventControllerKey::new();
    keys.connect_key_pressed(move |_, key, _, modifiers| handle(&|canvas| canvas.key_pressed(key, modifiers)));
    canvas.area.add_controller(keys);
}
