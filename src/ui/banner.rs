//! A strip under the menu bar for notices, which do not interrupt the game.

use std::cell::RefCell;
use std::rc::Rc;

use gtk::prelude::*;

use crate::i18n::tr;
use crate::session::Notice;
use crate::wording;

pub struct Banner {
    bar: gtk::InfoBar,
    text: gtk::Label,
    dismiss: gtk::Button,
    /// Kept unworded, to follow a change of language.
    notices: Rc<RefCell<Vec<Notice>>>,
}

impl Banner {
    pub fn new() -> Banner {
        let text = super::paragraph();
        let bar = gtk::InfoBar::builder().message_type(gtk::MessageType::Warning).visible(false).build();
        bar.add_child(&super::scrolling(&text, 110));
        let dismiss = bar.add_button("", gtk::ResponseType::Close);
        dismiss.set_valign(gtk::Align::Center);

        let notices = Rc::new(RefCell::new(Vec::new()));
        let shown = notices.clone();
        bar.connect_response(move |bar, _| {
            shown.borrow_mut().clear();
            bar.set_visible(false);
        });
        Banner { bar, text, dismiss, notices }
    }

    pub fn widget(&self) -> &gtk::InfoBar {
        &self.bar
    }

    /// Takes back what was said of the skin's last reload. [`Banner::add`] shows that.
    pub fn forget_reload(&self) {
        self.notices.borrow_mut().retain(|notice| !matches!(notice, Notice::SkinNotReloaded(_)));
    }

    pub fn add(&self, notices: Vec<Notice>) {
        self.notices.borrow_mut().extend(notices);
        let mut texts: Vec<String> = self.notices.borrow().iter().map(wording::notice).collect();
        texts.dedup();
        self.text.set_text(&texts.join("\n"));
        super::set_button_label(&self.dismiss, &tr!("_Dismiss"));
        self.bar.set_visible(!texts.is_empty());
    }
}
