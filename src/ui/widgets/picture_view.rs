//! A small view of one of a skin's pictures, or of a sphere of the cube.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use glib::clone;
use gtk::prelude::*;
use ttt3d_app::scene::{PixelGrid, Point};
use ttt3d_skin::Picture;

use super::{pixel_grid, report_paint_failure};
use crate::paint::{self, CairoSource, Rgb, Sphere};

#[derive(Clone)]
pub enum Thumbnail {
    /// The colour is the background that the picture was drawn for: chalk is lost on a light card, and ink on a
    /// dark one.
    Picture(Arc<Picture>, Option<Rgb>),
    Sphere(Sphere),
}

impl PartialEq for Thumbnail {
    fn eq(&self, other: &Thumbnail) -> bool {
        match (self, other) {
            (Thumbnail::Picture(own, _), Thumbnail::Picture(others, _)) => Arc::ptr_eq(own, others),
            (Thumbnail::Sphere(own), Thumbnail::Sphere(others)) => own == others,
            _ => false,
        }
    }
}

pub struct PictureView {
    area: gtk::DrawingArea,
    shown: Rc<RefCell<Option<Thumbnail>>>,
}

impl PictureView {
    /// The style sheet sets the view's size, which grows with the text beside it.
    pub fn new() -> PictureView {
        let area = gtk::DrawingArea::builder()
            .css_classes(["thumbnail"])
            .valign(gtk::Align::Center)
            .accessible_role(gtk::AccessibleRole::Presentation)
            .build();
        pixel_grid::redraw_on_change(&area);
        let shown = Rc::new(RefCell::new(None));
        area.set_draw_func(clone!(
            #[strong]
            shown,
            move |area, cr, width, height| {
                let side = f64::from(width.min(height));
                let result = match &*shown.borrow() {
                    Some(Thumbnail::Picture(picture, ground)) => {
                        draw_picture(cr, picture, *ground, side, pixel_grid::of(area))
                    }
                    Some(Thumbnail::Sphere(sphere)) => draw_sphere(cr, *sphere, side),
                    None => Ok(()),
                };
                report_paint_failure(result);
            }
        ));
        PictureView { area, shown }
    }

    pub fn widget(&self) -> &gtk::DrawingArea {
        &self.area
    }

    pub fn show(&self, thumbnail: Thumbnail) {
        let previous = self.shown.replace(Some(thumbnail.clone()));
        if previous != Some(thumbnail) {
            self.area.queue_draw();
        }
    }
}

fn draw_picture(
    cr: &cairo::Context,
    picture: &Picture,
    ground: Option<Rgb>,
    side: f64,
    grid: PixelGrid,
) -> paint::Result {
    if let Some(ground) = ground {
        // A thick outline with round joins makes a square with round corners.
        let inset = side / 5.0;
        cr.rectangle(inset, inset, side - 2.0 * inset, side - 2.0 * inset);
        ground.set(cr, 1.0);
        cr.set_line_join(cairo::LineJoin::Round);
        cr.set_line_width(2.0 * inset);
        cr.fill_preserve()?;
        cr.stroke()?;
    }
    let scale = side / f64::from(picture.width().max(picture.height()));
    let margin = |pixels: u32| ((side - f64::from(pixels) * scale) / 2.0).round();
    let surface = paint::scaled_surface(picture, scale, grid.density)?;
    let corner = Point { x: margin(picture.width()), y: margin(picture.height()) };
    paint::sprite::stamp(cr, &surface, corner, grid, 1.0)
}

fn draw_sphere(cr: &cairo::Context, sphere: Sphere, side: f64) -> paint::Result {
    let radius = side * 0.42;
    cr.translate(side / 2.0, side / 2.0);
    cr.scale(radius, radius);
    sphere.paint(cr)
}
