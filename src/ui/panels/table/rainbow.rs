//! The six arcs that players sign up with.
//!
//! A button with the colour's name lies on top of each arc, for the keyboard and for screen readers.

use std::cell::Cell;
use std::f64::consts::{PI, TAU};
use std::rc::Rc;

use gtk::prelude::*;

use crate::paint::{self, Rgb};
use crate::series::table::Colour;
use crate::ui::board::tint;
use crate::ui::widgets::{report_paint_failure, set_button_label, set_class, weak_handler};
use crate::wording::table as words;

/// The rainbow is so many arcs high, counting the hollow under it.
const BANDS: i32 = 9;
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

    /// Half the width, and the height.
    fn radii(&self) -> (f64, f64) {
        (f64::from(self.area.width()) / 2.0, self.area.height().into())
    }

    /// Only one that can be picked.
    fn arc_at(&self, (x, y): (f64, f64)) -> Option<usize> {
        let (across, up) = self.radii();
        let inwards = (1.0 - (x / across - 1.0).hypot(y / up - 1.0)) * f64::from(BANDS);
        (inwards >= 0.0)
            .then_some(inwards as usize)
            .filter(|&arc| self.buttons.get(arc).is_some_and(WidgetExt::is_sensitive))
    }

    fn paint(&self, cr: &cairo::Context) -> paint::Result {
        let ((across, up), band) = (self.radii(), 1.0 / f64::from(BANDS));
        for (arc, colour) in Colour::ALL.into_iter().enumerate() {
            let is_free = self.buttons[arc].is_sensitive();
            let glow = if is_free && self.pointed_at.get() == Some(arc) { 0.25 } else { 0.0 };
            tint(colour).mixed(Rgb::WHITE, glow).set(cr, if is_free { 1.0 } else { 0.16 });
            cr.save()?;
            cr.translate(across, up);
            cr.scale(across, up);
            cr.set_line_width(band * 0.94);
            cr.arc(0.0, 0.0, 1.0 - band * (arc as f64 + 0.5), PI, TAU);
            cr.stroke()?;
            cr.restore()?;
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
                cr.set_line_cap(cairo::LineCap::Butt);
            }
        }
        Ok(())
    }
}
