//! The card that suggests what to do next.

use std::cell::Cell;
use std::rc::Rc;

use glib::clone;
use gtk::prelude::*;
use ttt3d_app::NextStep;

use crate::ui::sender::Sender;
use crate::ui::widgets::{panel_button, show_button, show_text, text, vbox};
use crate::wording::coach::next_step as words;

pub struct NextStepCard {
    pub widget: gtk::Box,
    reason: gtk::Label,
    button: gtk::Button,
    step: Rc<Cell<Option<NextStep>>>,
}

impl NextStepCard {
    pub fn new(sender: &Sender) -> NextStepCard {
        let reason = text("body");
        let button = panel_button();
        let step = Rc::new(Cell::new(None::<NextStep>));
        button.connect_clicked(clone!(
            #[strong]
            sender,
            #[strong]
            step,
            move |_| {
                if let Some(step) = step.get() {
                    sender.send(step);
                }
            }
        ));
        let widget = vbox(8, &[reason.upcast_ref(), button.upcast_ref()]);
        widget.set_css_classes(&["card", "next-step"]);
        NextStepCard { widget, reason, button, step }
    }

    pub fn draw(&self, step: Option<NextStep>) {
        self.step.set(step);
        self.widget.set_visible(step.is_some());
        let reason = step.map(words::reason);
        let label = step.map(words::button_label);
        show_text(&self.reason, &reason.unwrap_or_default());
        show_button(&self.button, label);
    }
}
