//! A strip under the menu bar for notices, which do not interrupt the game.

use gtk::prelude::*;
use ttt3d_app::{Input, Notice};

use super::sender::Sender;
use super::widgets::{scrolling, set_button_label, show_text, wrapping_label};
use crate::i18n::tr;
use crate::wording::notice::notice;

pub struct Banner {
    bar: gtk::InfoBar,
    text: gtk::Label,
    dismiss: gtk::Button,
}

impl Banner {
    pub fn new(sender: &Sender) -> Banner {
        let text = wrapping_label();
        let bar = gtk::InfoBar::builder().message_type(gtk::MessageType::Warning).visible(false).build();
        bar.add_child(&scrolling(&text, 110));
        let dismiss = bar.add_button("", gtk::ResponseType::Close);
        dismiss.set_valign(gtk::Align::Center);
        let sender = sender.clone();
        bar.connect_response(move |_, _| sender.send(Input::DismissNotices));
        Banner { bar, text, dismiss }
    }

    pub fn widget(&self) -> &gtk::InfoBar {
        &self.bar
    }

    pub fn draw(&self, notices: &[Notice]) {
        let lines: Vec<String> = notices.iter().map(notice).collect();
        show_text(&self.text, &lines.join("\n"));
        set_button_label(&self.dismiss, &tr!("_Dismiss"));
        self.bar.set_visible(!notices.is_empty());
    }
}
