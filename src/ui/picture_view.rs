//! One of a skin's pictures, small.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use gtk::prelude::*;

use crate::paint;
use crate::skin::Picture;

pub struct PictureView {
    area: gtk::DrawingArea,
    picture: Rc<RefCell<Option<Arc<Picture>>>>,
}

impl PictureView {
    pub fn new(side: i32) -> PictureView {
        let area = gtk::DrawingArea::builder().content_width(side).content_height(side).valign(gtk::Align::Center);
        let view = PictureView {
            area: area.accessible_role(gtk::AccessibleRole::Presentation).build(),
            picture: Rc::default(),
        };
        let shown = view.picture.clone();
        view.area.set_draw_func(move |area, cr, _, _| {
            if let Some(picture) = &*shown.borrow() {
                super::report_paint_failure(draw(cr, picture, side.into(), area.scale_factor().into()));
            }
        });
        view
    }

    pub fn widget(&self) -> &gtk::DrawingArea {
        &self.area
    }

    pub fn show(&self, picture: &Arc<Picture>) {
        if !self.picture.replace(Some(picture.clone())).is_some_and(|old| Arc::ptr_eq(&old, picture)) {
            self.area.queue_draw();
        }
    }
}

fn draw(cr: &cairo::Context, picture: &Picture, side: f64, density: f64) -> paint::Result {
    let scale = side / f64::from(picture.width().max(picture.height()));
    let margin = |pixels: u32| ((side - f64::from(pixels) * scale) / 2.0).round();
    let surface = paint::scaled_surface(picture, scale, density)?;
    cr.set_source_surface(surface, margin(picture.width()), margin(picture.height()))?;
    cr.paint()
}
