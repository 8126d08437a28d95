//! A drawing area that follows the theme's text colour.

use gtk::prelude::*;
use ttt3d_app::scene::Extent;

use super::{from_rgba, report_paint_failure};
use crate::paint::{self, Rgb};

pub fn new(height: i32) -> gtk::DrawingArea {
    gtk::DrawingArea::builder()
        .content_height(height)
        .hexpand(true)
        .css_classes(["well"])
        .accessible_role(gtk::AccessibleRole::Img)
        .build()
}

/// Makes an icon for a button. The button gives it its size and its name.
pub fn icon(paint: impl Fn(&cairo::Context, Extent, Rgb) -> paint::Result + 'static) -> gtk::DrawingArea {
    let area = gtk::DrawingArea::builder().accessible_role(gtk::AccessibleRole::Presentation).build();
    draw(&area, paint);
    area
}

/// Has the area drawn by `paint`, which is given the area's extent and the theme's text colour.
pub fn draw(area: &gtk::DrawingArea, paint: impl Fn(&cairo::Context, Extent, Rgb) -> paint::Result + 'static) {
    area.set_draw_func(move |area, cr, width, height| {
        let ink = from_rgba(area.style_context().color());
        let extent = Extent { width: width.into(), height: height.into() };
        report_paint_failure(paint(cr, extent, ink));
    });
}
