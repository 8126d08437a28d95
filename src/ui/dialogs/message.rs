//! Errors and questions. Their texts are never read as markup.

use std::cell::Cell;

use gtk::prelude::*;
use gtk::{MessageType, ResponseType};

use super::add_button;
use crate::i18n::tr;

/// What could not be done, and why.
pub struct Complaint {
    pub heading: String,
    pub cause: String,
}

impl Complaint {
    pub fn show(&self, parent: &impl IsA<gtk::Window>) {
        let dialog = message(parent, MessageType::Error, &self.heading, &self.cause);
        add_button(&dialog, &tr!("_Close"), ResponseType::Close);
        dialog.set_default_response(ResponseType::Close);
        dialog.connect_response(|dialog, _| dialog.destroy());
        dialog.present();
    }
}

/// Asks before something is lost.
pub struct Question {
    pub heading: String,
    pub detail: String,
    /// The label of the button that goes ahead.
    pub agreement: String,
}

impl Question {
    pub fn ask(&self, parent: &impl IsA<gtk::Window>, go_ahead: impl FnOnce() + 'static) {
        let dialog = message(parent, MessageType::Question, &self.heading, &self.detail);
        add_button(&dialog, &tr!("_Cancel"), ResponseType::Cancel);
        add_button(&dialog, &self.agreement, ResponseType::Accept).add_css_class("destructive-action");
        dialog.set_default_response(ResponseType::Cancel);
        let go_ahead = Cell::new(Some(go_ahead));
        dialog.connect_response(move |dialog, response| {
            let go_ahead = go_ahead.take().filter(|_| response == ResponseType::Accept);
            dialog.destroy();
            if let Some(go_ahead) = go_ahead {
                go_ahead();
            }
        });
        dialog.present();
    }
}

fn message(parent: &impl IsA<gtk::Window>, kind: MessageType, heading: &str, detail: &str) -> gtk::MessageDialog {
    let dialog = gtk::MessageDialog::builder()
        .transient_for(parent)
        .modal(true)
        .destroy_with_parent(true)
        .message_type(kind)
        .text(heading)
        .secondary_text(detail)
        .build();
    dialog.update_property(&[gtk::accessible::Property::Label(heading)]);
    // A long path has no space to break at.
    let labels = crate::ui::children(&dialog.message_area());
    for label in labels.filter_map(|child| child.downcast::<gtk::Label>().ok()) {
        label.set_wrap_mode(gtk::pango::WrapMode::WordChar);
    }
    dialog
}
