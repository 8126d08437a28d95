//! Finds how a widget lies on the screen's pixels.
//!
//! `scale_factor` is rounded up, while GTK draws at the surface's own scale. That is a property
//! from GTK 4.12 on, and is looked up at run time.

use std::cell::Cell;
use std::rc::Rc;

use glib::clone;
use gtk::prelude::*;
use gtk::{gdk, graphene};
use ttt3d_app::scene::{PixelGrid, Point};

const SCALE: &str = "scale";

pub fn of(widget: &impl IsA<gtk::Widget>) -> PixelGrid {
    let density = match fractional_surface(widget) {
        Some(surface) => surface.property(SCALE),
        None => widget.scale_factor().into(),
    };
    PixelGrid { density, origin: origin_on_surface(widget).unwrap_or_default() }
}

fn origin_on_surface(widget: &impl IsA<gtk::Widget>) -> Option<Point> {
    let native = widget.native()?;
    let corner = widget.compute_point(&native, &graphene::Point::zero())?;
    let (x, y) = native.surface_transform();
    Some(Point { x: x + f64::from(corner.x()), y: y + f64::from(corner.y()) })
}

/// Redraws the widget whenever its surface's scale changes. From 1.25 to 1.5 the scale factor stays 2, so GTK would
/// keep the widget's old picture.
pub fn redraw_on_change(widget: &impl IsA<gtk::Widget>) {
    let widget = widget.as_ref();
    let connection = Rc::new(Cell::new(None));
    widget.connect_realize(clone!(
        #[strong]
        connection,
        move |widget| {
            let Some(surface) = fractional_surface(widget) else { return };
            let handler = surface.connect_notify_local(
                Some(SCALE),
                clone!(
                    #[weak]
                    widget,
                    move |_, _| widget.queue_draw()
                ),
            );
            connection.set(Some((surface, handler)));
        }
    ));
    widget.connect_unrealize(move |_| {
        if let Some((surface, handler)) = connection.take() {
            surface.disconnect(handler);
        }
    });
}

/// Gives the widget's surface, if this version of GTK tells its exact scale.
fn fractional_surface(widget: &impl IsA<gtk::Widget>) -> Option<gdk::Surface> {
    widget.native()?.surface().filter(|surface| surface.find_property(SCALE).is_some())
}
