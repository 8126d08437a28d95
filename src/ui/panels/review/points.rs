//! The list of a game's turning points.

use std::cell::Cell;
use std::rc::Rc;

use glib::clone;
use gtk::prelude::*;
use ttt3d_app::ReviewInput;
use ttt3d_engine::coach::study::Study;
use ttt3d_engine::coach::turning_point::{MOST_TURNING_POINTS, TurningPoint};

use crate::ui::sender::Sender;
use crate::ui::widgets::{name_without_mnemonic, panel_button, set_class, show_text, text, vbox};
use crate::wording::coach::review as words;

pub struct Points {
    pub widget: gtk::Box,
    rows: [PointRow; MOST_TURNING_POINTS],
}

impl Points {
    pub fn new(sender: &Sender) -> Points {
        let rows: [PointRow; MOST_TURNING_POINTS] = std::array::from_fn(|_| PointRow::new(sender));
        let widget = vbox(4, &[]);
        for row in &rows {
            widget.append(&row.button);
        }
        Points { widget, rows }
    }

    pub fn draw(&self, study: &Study) {
        let mut points: Vec<&TurningPoint> = study.turning_points().iter().collect();
        points.sort_by_key(|point| point.index());
        let current = study.turning_point();
        self.widget.set_visible(points.iter().any(|&point| Some(point) != current));
        for (place, row) in self.rows.iter().enumerate() {
            let point = points.get(place).copied();
            row.draw(point, point == current);
        }
    }
}

struct PointRow {
    button: gtk::Button,
    label: gtk::Label,
    /// The index of the move that the row leads to.
    target: Rc<Cell<Option<usize>>>,
}

impl PointRow {
    fn new(sender: &Sender) -> PointRow {
        let label = text("body");
        let button = panel_button();
        button.set_child(Some(&label));
        button.add_css_class("turning-point");
        let target = Rc::new(Cell::new(None));
        button.connect_clicked(clone!(
            #[strong]
            sender,
            #[strong]
            target,
            move |_| {
                if let Some(index) = target.get() {
                    sender.send(ReviewInput::GoTo(index));
                }
            }
        ));
        PointRow { button, label, target }
    }

    /// Hides the row if it has no turning point.
    fn draw(&self, point: Option<&TurningPoint>, is_current: bool) {
        self.target.set(point.map(TurningPoint::index));
        let headline = point.map(words::headline).unwrap_or_default();
        if self.label.text() != headline {
            name_without_mnemonic(&self.button, &headline);
        }
        show_text(&self.label, &headline);
        self.button.set_visible(point.is_some());
        set_class(&self.button, "current", is_current);
    }
}
