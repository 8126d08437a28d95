//! The switch that shows what each cell leads to, with the legend of its signs.

use gtk::prelude::*;
use ttt3d_app::{ReviewInput, ReviewMode};
use ttt3d_core::rules::{MoveValue, PerSide};

use crate::i18n::tr;
use crate::paint;
use crate::ui::sender::Sender;
use crate::ui::widgets::{chart, hbox, set_check_label, show_text, text, vbox};
use crate::wording::coach::values as words;

const PROVED: [MoveValue; 3] = [MoveValue::Win, MoveValue::Draw, MoveValue::Loss];
const SIGN_SIZE: i32 = 18;

pub struct ValuesSwitch {
    pub widget: gtk::Box,
    switch: gtk::CheckButton,
    legend: gtk::Box,
    counts: [gtk::Label; PROVED.len()],
    summary: gtk::Label,
}

impl ValuesSwitch {
    pub fn new(sender: &Sender) -> ValuesSwitch {
        let switch = gtk::CheckButton::builder().use_underline(true).focus_on_click(false).build();
        let show_values = sender.handler(ReviewInput::ShowValues);
        switch.connect_toggled(move |switch| show_values(switch.is_active()));

        let legend = hbox(3, &[]);
        let counts = PROVED.map(|value| {
            let count = text("caption");
            let sign = chart::icon(move |cr, area, _| paint::values::legend_sign(cr, area, value));
            sign.set_size_request(SIGN_SIZE, SIGN_SIZE);
            legend.append(&sign);
            legend.append(&count);
            count
        });
        let summary = text("body");
        let widget = vbox(4, &[switch.upcast_ref(), legend.upcast_ref(), summary.upcast_ref()]);
        ValuesSwitch { widget, switch, legend, counts, summary }
    }

    pub fn draw(&self, review: &ReviewMode, names: &PerSide<String>) {
        self.widget.set_visible(review.study().shows_review());
        set_check_label(&self.switch, &tr!("_Show what each cell leads to"));
        self.switch.set_active(review.wants_values());
        let solved = review.solved_moves();
        self.legend.set_visible(solved.is_some());
        show_text(&self.summary, &solved.map(|solved| words::summary(solved, names)).unwrap_or_default());
        if let Some(solved) = solved {
            for (count, value) in self.counts.iter().zip(PROVED) {
                show_text(count, &words::legend(value, solved.count(value)));
            }
        }
    }
}
