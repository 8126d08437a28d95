//! A rematch or a take-back that awaits an answer. It is shown wherever the player is.

use gtk::prelude::*;
use ttt3d_app::{TableInput, TableSession};
use ttt3d_core::table::view::{TableControl, TableView};

use super::{hbox, panel_button, show_button, show_text, text, vbox};
use crate::ui::sender::Sender;
use crate::wording::table as words;

pub struct OfferCard {
    pub widget: gtk::Box,
    text: gtk::Label,
    agree: gtk::Button,
    decline: gtk::Button,
}

impl OfferCard {
    pub fn new(sender: &Sender) -> OfferCard {
        let text = text("heading");
        let agree = panel_button();
        agree.add_css_class("suggested-action");
        sender.on_click(&agree, || TableInput::Agree);
        let decline = panel_button();
        sender.on_click(&decline, || TableInput::Decline);
        let buttons = hbox(6, &[agree.upcast_ref(), decline.upcast_ref()]);
        buttons.set_homogeneous(true);
        let widget = vbox(6, &[text.upcast_ref(), buttons.upcast_ref()]);
        widget.set_css_classes(&["card", "table-offer"]);
        widget.set_visible(false);
        OfferCard { widget, text, agree, decline }
    }

    pub fn draw(&self, table: Option<&TableSession>) {
        let view = table.map(TableSession::view);
        let offer = view.as_ref().and_then(TableView::open_offer);
        self.widget.set_visible(offer.is_some());
        let (Some(view), Some(offer)) = (view, offer) else { return };
        show_text(&self.text, &words::offer(&offer));
        show_button(&self.agree, offer.is_to_answer.then(|| words::control(TableControl::Agree, &view)));
        show_button(&self.decline, Some(words::control(TableControl::Decline, &view)));
    }
}
