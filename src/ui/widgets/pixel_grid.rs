//! Finds how a widget lies on the screen's pixels.
//!
//! `scale_factor` is rounded up, while GTK draws at the surface's own scale. That is a property
//! from GTK 4.12 on, and is looked up at run time.

use std::cell::Cell;
use std::rc::Rc;

use gtk::prelude::*;
use gtk::{gdk, graphene};
use ttt3d_app::scene::{PixelGrid, Point};

const SCALE: &str = "scale";

pub fn of(widget: &impl IsA<gtk::Widget>) -> PixelGrid {
    let density = fractional_surface(widget).map_or(widget.scale_factor().into(), |surface| surface.property(SCALE));
    let origin = widget.native().and_then(|native| {
        let (corner, (x, y)) = (widget.compute_point(&native, &graphene::Point::zero())?, native.surface_transform());
        Some(Point { x: x + f64::from(corner.x()), y: y + f64::from(corner.y()) })
    });
    PixelGrid { density, origin: origin.unwrap_or_default() }
}

/// From 1.25 to 1.5 the scale factor stays 2, and GTK would keep the widget's old picture.
pub fn redraw_on_change(widget: &impl IsA<gtk::Widget>) {
    let watch = Rc::new(Cell::new(None));
    let started = watch.clone();
    widget.as_ref().connect_realize(move |widget| {
        let Some(surface) = fractional_surface(widget) else { return };
        let widget = widget.downgrade();
        let handler = surface.connect_notify_local(Some(SCALE), move |_, _| {
            if let Some(widget) = widget.upgrade() {
                widget.queue_draw();
            }
        });
        started.set(Some((surface, handler)));
    });
    widget.as_ref().connect_unrealize(move |_| {
        if let Some((surface, handler)) = watch.take() {
            surface.disconnect(handler);
        }
    });
}

fn fractional_surface(widget: &impl IsA<gtk::Widget>) -> Option<gdk::Surface> {
    widget.native()?.surface().filter(|surface| surface.find_property(SCALE).is_some())
}
