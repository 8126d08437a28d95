//! The six arcs that players sign up with.
//!
//! A button with the colour's name lies on top of each arc, for the keyboard and for screen readers.

use std::cell::Cell;
use std::rc::Rc;

use glib::clone;
use gtk::prelude::*;
use ttt3d_app::TableInput;
use ttt3d_app::scene::{Extent, Point};
use ttt3d_core::table::Colour;
use ttt3d_core::table::view::{TableControl, TableView};

use crate::paint::rainbow::{Band, HEIGHT_IN_BANDS};
use crate::paint::{self, CairoSource, rainbow, tint};
use crate::ui::sender::Sender;
use crate::ui::widgets::{report_paint_failure, set_button_label, set_class};
use crate::wording::table as words;

const ARCS: usize = Colour::ALL.len();
/// In text of ordinary size, a colour's name is at most so many pixels high.
const ORDINARY_NAME_HEIGHT: f32 = 17.0;
/// The plate behind a name takes this share of the name's height.
const PLATE_SHARE: f32 = 0.94;

pub struct Rainbow {
    overlay: gtk::Overlay,
    area: gtk::DrawingArea,
    buttons: [gtk::Button; ARCS],
    pointed_at: Cell<Option<usize>>,
}

impl Rainbow {
    pub fn new(sender: &Sender) -> Rc<Rainbow> {
        let buttons = Colour::ALL.map(|colour| {
            let button = gtk::Button::builder().css_classes(["arc"]).halign(gtk::Align::Center).build();
            sender.on_click(&button, move || TableInput::Pick(colour));
            button
        });
        let names = gtk::Grid::builder().row_homogeneous(true).halign(gtk::Align::Center).can_target(false).build();
        for row in 0..HEIGHT_IN_BANDS {
            match buttons.get(row as usize) {
                Some(button) => names.attach(button, 0, row, 1, 1),
                // Empty rows stand for the hollow under the arcs.
                None => names.attach(&gtk::Box::default(), 0, row, 1, 1),
            }
        }
        let area = gtk::DrawingArea::builder().accessible_role(gtk::AccessibleRole::Presentation).build();
        let overlay = gtk::Overlay::builder().child(&area).build();
        overlay.add_overlay(&names);
        overlay.set_measure_overlay(&names, true);

        let rainbow = Rc::new(Rainbow { overlay, area, buttons, pointed_at: Cell::default() });
        rainbow.area.set_draw_func(clone!(
            #[weak]
            rainbow,
            move |_, cr, _, _| report_paint_failure(rainbow.paint(cr))
        ));
        Rainbow::follow_pointer(&rainbow);
        rainbow
    }

    fn follow_pointer(rainbow: &Rc<Rainbow>) {
        let motion = gtk::EventControllerMotion::new();
        motion.connect_motion(clone!(
            #[weak]
            rainbow,
            move |_, x, y| rainbow.point_at(rainbow.free_arc_at(Point { x, y }))
        ));
        motion.connect_leave(clone!(
            #[weak]
            rainbow,
            move |_| rainbow.point_at(None)
        ));
        rainbow.area.add_controller(motion);

        let click = gtk::GestureClick::new();
        click.connect_pressed(clone!(
            #[weak]
            rainbow,
            move |_, _, x, y| {
                if let Some(arc) = rainbow.free_arc_at(Point { x, y }) {
                    rainbow.buttons[arc].emit_clicked();
                }
            }
        ));
        rainbow.area.add_controller(click);
    }

    pub fn widget(&self) -> &gtk::Widget {
        self.overlay.upcast_ref()
    }

    pub fn draw(&self, view: &TableView) {
        self.overlay.set_visible(view.shows_rainbow());
        let had_focus = self.buttons.iter().any(WidgetExt::is_focus);
        for (button, colour) in self.buttons.iter().zip(Colour::ALL) {
            set_button_label(button, &words::colour(colour));
            set_class(button, "on-light", tint(colour).is_light());
            button.set_sensitive(view.allows(TableControl::Colour(colour)));
        }
        let has_focus = self.buttons.iter().any(|button| button.is_focus() && button.is_sensitive());
        if had_focus
            && !has_focus
            && let Some(first_free) = self.buttons.iter().find(|button| button.is_sensitive())
        {
            first_free.grab_focus();
        }
        self.area.queue_draw();
    }

    fn point_at(&self, arc: Option<usize>) {
        if self.pointed_at.replace(arc) != arc {
            self.area.set_cursor_from_name(arc.map(|_| "pointer"));
            self.area.queue_draw();
        }
    }

    fn extent(&self) -> Extent {
        Extent { width: self.area.width().into(), height: self.area.height().into() }
    }

    fn free_arc_at(&self, point: Point) -> Option<usize> {
        let arc = rainbow::band_at(self.extent(), point)?;
        let button = self.buttons.get(arc)?;
        button.is_sensitive().then_some(arc)
    }

    fn paint(&self, cr: &cairo::Context) -> paint::Result {
        let bands: [Band; ARCS] = std::array::from_fn(|arc| self.band(arc));
        rainbow::paint(cr, self.extent(), &bands)?;
        for (button, band) in self.buttons.iter().zip(bands) {
            // In large text a name outgrows its arc, and gets a plate of its colour.
            if band.is_free
                && let Some(name) = button.compute_bounds(&self.area)
                && name.height() > ORDINARY_NAME_HEIGHT
            {
                band.colour.set(cr, 1.0);
                paint_plate(cr, name)?;
            }
        }
        Ok(())
    }

    fn band(&self, arc: usize) -> Band {
        let is_free = self.buttons[arc].is_sensitive();
        let is_pointed_at = is_free && self.pointed_at.get() == Some(arc);
        Band { colour: tint(Colour::ALL[arc]), is_free, is_pointed_at }
    }
}

/// Paints a bar with round ends behind a name.
fn paint_plate(cr: &cairo::Context, name: gtk::graphene::Rect) -> paint::Result {
    let left = f64::from(name.x());
    let middle = f64::from(name.center().y());
    let width = f64::from(name.width());
    let height = f64::from(name.height() * PLATE_SHARE);
    cr.move_to(left + height / 2.0, middle);
    cr.line_to(left + width - height / 2.0, middle);
    cr.set_line_width(height);
    cr.set_line_cap(cairo::LineCap::Round);
    cr.stroke()
}
