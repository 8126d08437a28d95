//! The panel beside pieces that are being set up.

use gtk::prelude::*;
use ttt3d_app::ReviewInput;
use ttt3d_core::rules::{PerSide, Placement};

use crate::i18n::tr;
use crate::ui::sender::Sender;
use crate::ui::widgets::{hbox, panel_button, set_button_label, show_text, text, vbox};
use crate::wording::coach::set_up as words;

pub struct SetUpPanel {
    pub widget: gtk::Box,
    title: gtk::Label,
    instructions: gtk::Label,
    status: gtk::Label,
    finish: gtk::Button,
    clear: gtk::Button,
    cancel: gtk::Button,
}

impl SetUpPanel {
    pub fn new(sender: &Sender) -> SetUpPanel {
        let [finish, clear, cancel] = [ReviewInput::FinishSetUp, ReviewInput::ClearSetUp, ReviewInput::CancelSetUp]
            .map(|input| {
                let button = panel_button();
                sender.on_click(&button, move || input);
                button
            });
        finish.add_css_class("suggested-action");
        let others = hbox(6, &[clear.upcast_ref(), cancel.upcast_ref()]);
        others.set_homogeneous(true);
        let title = text("mode-title");
        let instructions = text("body");
        let status = text("card");
        status.add_css_class("body");
        // The status changes its height with each click, so it stands below the buttons.
        let parts = [
            title.upcast_ref(),
            instructions.upcast_ref(),
            finish.upcast_ref(),
            others.upcast_ref(),
            status.upcast_ref(),
        ];
        SetUpPanel { widget: vbox(8, &parts), title, instructions, status, finish, clear, cancel }
    }

    pub fn draw(&self, placement: &Placement, names: &PerSide<String>) {
        show_text(&self.title, &tr!("Set up a position"));
        show_text(&self.instructions, &words::instructions());
        show_text(&self.status, &words::status(placement, names));
        set_button_label(&self.finish, &tr!("_Done"));
        self.finish.set_sensitive(placement.game().is_ok());
        set_button_label(&self.clear, &tr!("C_lear the board"));
        set_button_label(&self.cancel, &tr!("_Cancel"));
    }
}
