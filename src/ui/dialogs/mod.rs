//! The dialogs, and the frame that they share. Each is built anew, in the current language.

pub mod about;
pub mod files;
mod message;
pub mod options;
pub mod shortcuts;

use gtk::ResponseType;
use gtk::prelude::*;

pub use message::{Complaint, Question};

use super::name_without_mnemonic;
use crate::i18n::tr;

pub fn frame(parent: &impl IsA<gtk::Window>, title: &str, body: &impl IsA<gtk::Widget>) -> gtk::Dialog {
    let dialog =
        gtk::Dialog::builder().title(title).transient_for(parent).modal(true).destroy_with_parent(true).build();
    body.add_css_class("dialog-body");
    dialog.content_area().append(body);
    dialog
}

pub fn add_button(dialog: &impl IsA<gtk::Dialog>, label: &str, response: ResponseType) -> gtk::Widget {
    let button = dialog.add_button(label, response);
    name_without_mnemonic(&button, label);
    if let Some(row) = button.parent().filter(|_| !dialog.is::<gtk::MessageDialog>()) {
        row.add_css_class("dialog-buttons");
    }
    button
}

/// Ends a dialog. GTK 4.8 would keep a pointer to its parent, which may be freed before it is.
pub fn dismiss(dialog: &impl IsA<gtk::Window>) {
    dialog.as_ref().set_visible(false);
    dialog.set_transient_for(gtk::Window::NONE);
    dialog.destroy();
}

/// Shows a dialog that only informs.
fn present_with_close(dialog: &gtk::Dialog) {
    add_button(dialog, &tr!("_Close"), ResponseType::Close).grab_focus();
    dialog.connect_response(|dialog, _| dismiss(dialog));
    dialog.present();
}

/// Shows a dialog with Cancel and OK. `accept` runs once the dialog is out of the way.
pub fn present_with_ok(dialog: &gtk::Dialog, accept: impl Fn() + 'static) {
    add_button(dialog, &tr!("_Cancel"), ResponseType::Cancel);
    add_button(dialog, &tr!("_OK"), ResponseType::Ok).add_css_class("suggested-action");
    dialog.set_default_response(ResponseType::Ok);
    dialog.connect_response(move |dialog, response| {
        dialog.set_visible(false);
        if response == ResponseType::Ok {
            accept();
        }
        dismiss(dialog);
    });
    dialog.present();
}
