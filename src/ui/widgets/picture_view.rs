//! One of a skin's pictures or a sphere of the cube, small.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use gtk::prelude::*;
use ttt3d_app::scene::{PixelGrid, Point};
use ttt3d_skin::Picture;

use super::pixel_grid;
use crate::paint::{self, Rgb, Sphere};

#[derive(Clone)]
pub enum Thumbnail {
    /// With the colour that it was drawn to be seen on: chalk is lost on a light card, and ink on a dark one.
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
    picture: Rc<RefCell<Option<Thumbnail>>>,
}

impl PictureView {
    /// The style sheet sets its size, which grows with the text beside it.
    pub fn new() -> PictureView {
        let area = gtk::DrawingArea::builder().css_classes(["thumbnail"]).valign(gtk::Align::Center);
        let view = PictureView {
            area: area.accessible_role(gtk::AccessibleRole::Presentation).build(),
            picture: Rc::default(),
        };
        pixel_grid::redraw_on_change(&view.area);
        let shown = view.picture.clone();
        view.area.set_draw_func(move |area, cr, width, height| {
            let side = width.min(height);
            super::report_paint_failure(match &*shown.borrow() {
                Some(Thumbnail::Picture(picture, ground)) => {
                    draw(cr, picture, *ground, side.into(), pixel_grid::of(area))
                }
                Some(Thumbnail::Sphere(sphere)) => draw_sphere(cr, *sphere, side.into()),
                None => Ok(()),
            });
        });
        view
    }

    pub fn widget(&self) -> &gtk::DrawingArea {
        &self.area
    }

    pub fn show(&self, picture: Thumbnail) {
        if self.picture.replace(Some(picture.clone())) != Some(picture) {
            self.area.queue_draw();
        }
    }
}

fn draw(cr: &cairo::Context, picture: &Picture, ground: Option<Rgb>, side: f64, grid: PixelGrid) -> paint::Result {
    if let Some(ground) = ground {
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
    paint::sprite::stamp(cr, &surface, Point { x: margin(picture.width()), y: margin(picture.height()) }, grid, 1.0)
}

fn draw_sphere(cr: &cairo::Context, sphere: Sphere, side: f64) -> paint::Result {
    cr.translate(side / 2.0, side / 2.0);
    cr.scale(side * 0.42, side * 0.42);
    sphere.paint(cr)
}
