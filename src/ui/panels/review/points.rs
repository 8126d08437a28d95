//! The list of a game's turning points.

use std::cell::RefCell;
use std::rc::Rc;

use gtk::prelude::*;
use ttt3d_app::ReviewInput;
use ttt3d_engine::coach::study::Study;
use ttt3d_engine::coach::turning_point::MOST_TURNING_POINTS;

use crate::ui::sender::Sender;
use crate::ui::widgets::{name_without_mnemonic, panel_button, set_class, show_text, text, vbox};
use crate::wording::coach::review as words;

pub struct Points {
    pub widget: gtk::Box,
    rows: [(gtk::Button, gtk::Label); MOST_TURNING_POINTS],
    /// Where each row leads.
    indices: Rc<RefCell<Vec<usize>>>,
}

impl Points {
    pub fn new(sender: &Sender) -> Points {
        let (widget, indices) = (vbox(4, &[]), Rc::new(RefCell::new(Vec::new())));
        let rows = std::array::from_fn(|place| {
            let (row, label, sender, indices) = (panel_button(), text("body"), sender.clone(), indices.clone());
            row.set_child(Some(&label));
            row.add_css_class("turning-point");
            row.connect_clicked(move |_| {
                let index = indices.borrow().get(place).copied();
                sender.send_all(index.map(|index| ReviewInput::GoTo(index).into()));
            });
            widget.append(&row);
            (row, label)
        });
        Points { widget, rows, indices }
    }

    pub fn draw(&self, study: &Study) {
        let mut points = Vec::from_iter(study.turning_points());
        points.sort_by_key(|point| point.index());
        self.indices.replace(points.iter().map(|point| point.index()).collect());
        self.widget.set_visible(points.iter().any(|&point| Some(point) != study.turning_point()));
        for (place, (row, label)) in self.rows.iter().enumerate() {
            let point = points.get(place).copied();
            let headline = point.map(words::headline).unwrap_or_default();
            if label.text() != headline {
                name_without_mnemonic(row, &headline);
            }
            show_text(label, &headline);
            row.set_visible(point.is_some());
            set_class(row, "current", point == study.turning_point());
        }
    }
}
