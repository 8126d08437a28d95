//! The six arcs that players sign up with.
//!
//! A button with the colour's name lies on top of each arc, for the keyboard and for screen readers.

use std::cell::Cell;
use std::rc::Rc;

use gtk::prelude::*;
use ttt3d_app::scene::{Extent, Point};
use ttt3d_core::table::Colour;

use crate::paint::rainbow::{BANDS, Band};
use crate::paint::{self, rainbow};
use crate::ui::board::tint;
use crate::ui::widgets::{report_paint_failure, set_button_label, set_class, weak_handler};
use crate::wording::table as words;

/// The most that an arc measures in ordinary text.
const PLAIN_BAND: f32 = 17.0;

pub struct Rainbow {
    overlay: gtk::Overlay,
    area: gtk::DrawingArea,
    buttons: [gtk::Button; 6],
    pointed_at: Cell<Option<usize>>,
}

impl Rainbow {
    pub fn new() -> Rc<Rainbow> {
        let buttons =
            Colour::ALL.map(|_| gtk::Button::builder().css_classes(["arc"]).halign(gtk::Align::Center).build());
        let names = gtk::Grid::builder().row_homogeneous(true).halign(gtk::Align::Center).can_target(false).build();
        (0..).zip(&buttons).for_each(|(row, button)| names.attach(button, 0, row, 1, 1));
        (6..BANDS).for_each(|row| names.attach(&gtk::Box::default(), 0, row, 1, 1));
        let area = gtk::DrawingArea::builder().accessible_role(gtk::AccessibleRole::Presentation).build();
        let overlay = gtk::Overlay::builder().child(&area).build();
        overlay.add_overlay(&names);
        overlay.set_measure_overlay(&names, true);
        let this = Rc::new(Rainbow { overlay, area, buttons, pointed_at: Cell::default() });

        let weak = Rc::downgrade(&this);
        this.area.set_draw_func(move |_, cr, _, _| {
            if let Some(this) = weak.upgrade() {
                report_paint_failure(this.paint(cr));
            }
        });
        let point = Rc::new(weak_handler(&this, |this, place: Option<(f64, f64)>| {
            let arc = place.and_then(|place| this.arc_at(place));
            if this.pointed_at.replace(arc) != arc {
                this.area.set_cursor_from_name(arc.map(|_| "pointer"));
                this.area.queue_draw();
            }
        }));
        let (motion, leave) = (gtk::EventControllerMotion::new(), point.clone());
        motion.connect_motion(move |_, x, y| point(Some((x, y))));
        motion.connect_leave(move |_| leave(None));
        this.area.add_controller(motion);
        let click = gtk::GestureClick::new();
        let press = weak_handler(&this, |this, place| {
            if let Some(arc) = this.arc_at(place) {
                this.buttons[arc].emit_clicked();
            }
        });
        click.connect_pressed(move |_, _, x, y| press((x, y)));
        this.area.add_controller(click);
        this
    }

    pub fn widget(&self) -> &gtk::Widget {
        self.overlay.upcast_ref()
    }

    pub fn connect_pick(&self, pick: impl Fn(Colour) + 'static) {
        let pick = Rc::new(pick);
        for (button, colour) in self.buttons.iter().zip(Colour::ALL) {
            let pick = pick.clone();
            button.connect_clicked(move |_| pick(colour));
        }
    }

    pub fn draw(&self, may_pick: impl Fn(Colour) -> bool) {
        let had_focus = self.buttons.iter().any(WidgetExt::is_focus);
        for (button, colour) in self.buttons.iter().zip(Colour::ALL) {
            set_button_label(button, &words::colour(colour));
            set_class(button, "on-light", tint(colour).is_light());
            button.set_sensitive(may_pick(colour));
        }
        if had_focus && !self.buttons.iter().any(|button| button.is_focus() && button.is_sensitive()) {
            self.buttons.iter().find(|button| button.is_sensitive()).map(WidgetExt::grab_focus);
        }
        self.area.queue_draw();
    }

    fn extent(&self) -> Extent {
        Extent { width: self.area.width().into(), height: self.area.height().into() }
    }

    /// Only one that can be picked.
    fn arc_at(&self, (x, y): (f64, f64)) -> Option<usize> {
        rainbow::band_at(self.extent(), Point { x, y })
            .filter(|&arc| self.buttons.get(arc).is_some_and(WidgetExt::is_sensitive))
    }

    fn paint(&self, cr: &cairo::Context) -> paint::Result {
        let bands: [Band; 6] = std::array::from_fn(|arc| {
            let is_free = self.buttons[arc].is_sensitive();
            Band {
                colour: tint(Colour::ALL[arc]),
                is_free,
                is_pointed_at: is_free && self.pointed_at.get() == Some(arc),
            }
        });
        rainbow::paint(cr, self.extent(), &bands)?;
        for (arc, Band { colour, is_free, .. }) in bands.into_iter().enumerate() {
            colour.set(cr, 1.0);
            // In large text a name outgrows its arc, and gets a plate of its colour.
            if let Some(name) =
                self.buttons[arc].compute_bounds(&self.area).filter(|name| is_free && name.height() > PLAIN_BAND)
            {
                let [left, middle, width, height] =
                    [name.x(), name.center().y(), name.width(), name.height() * 0.94].map(f64::from);
                cr.move_to(left + height / 2.0, middle);
                cr.line_to(left + width - height / 2.0, middle);
                cr.set_line_width(height);
                cr.set_line_cap(cairo::LineCap::Round);
                cr.stroke()?;
            }
        }
        Ok(())
    }
}
