//! What the dialogs share: their frame, buttons and forms.

use gtk::ResponseType;
use gtk::prelude::*;

use crate::i18n::tr;
use crate::ui::widgets::{is_screen_narrow, largest_screen, name_without_mnemonic, scroller};

pub fn frame(parent: &impl IsA<gtk::Window>, title: &str, body: &impl IsA<gtk::Widget>) -> gtk::Dialog {
    let dialog =
        gtk::Dialog::builder().title(title).transient_for(parent).modal(true).destroy_with_parent(true).build();
    body.add_css_class("dialog-body");
    dialog.content_area().append(&fitted(body));
    dialog
}

/// Scrolls only where a small screen or large text leaves too little room for a dialog's body.
fn fitted(body: &impl IsA<gtk::Widget>) -> gtk::ScrolledWindow {
    /// So many pixels are left for the title bar, the buttons and the desktop's panels.
    const MARGIN: i32 = 130;
    let screen = largest_screen();
    let sideways = if is_screen_narrow() { gtk::PolicyType::Automatic } else { gtk::PolicyType::Never };
    scroller(body)
        .hscrollbar_policy(sideways)
        .vexpand(true)
        .propagate_natural_height(true)
        .propagate_natural_width(true)
        .max_content_height(screen.map_or(-1, |screen| (screen.height() - MARGIN).max(MARGIN)))
        .max_content_width(screen.map_or(-1, |screen| screen.width()))
        .build()
}

/// Makes a dialog this large, or as large as the screen allows.
pub fn set_size(dialog: &gtk::Dialog, width: i32, height: i32) {
    /// So many pixels are left for the title bar and the desktop's panels.
    const MARGIN: i32 = 60;
    let screen = largest_screen();
    dialog.set_default_size(
        screen.map_or(width, |screen| width.min(screen.width())),
        screen.map_or(height, |screen| height.min(screen.height() - MARGIN)),
    );
}

pub fn add_button(dialog: &impl IsA<gtk::Dialog>, label: &str, response: ResponseType) -> gtk::Widget {
    let button = dialog.add_button(label, response);
    name_without_mnemonic(&button, label);
    if let Some(row) = button.parent()
        && !dialog.is::<gtk::MessageDialog>()
    {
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
pub fn present_with_close(dialog: &gtk::Dialog) {
    add_button(dialog, &tr!("_Close"), ResponseType::Close).grab_focus();
    dialog.connect_response(|dialog, _| dismiss(dialog));
    dialog.present();
}

pub fn add_cancel_and(dialog: &gtk::Dialog, agreement: &str) {
    add_button(dialog, &tr!("_Cancel"), ResponseType::Cancel);
    add_button(dialog, agreement, ResponseType::Ok).add_css_class("suggested-action");
    dialog.set_default_response(ResponseType::Ok);
}

/// Shows a dialog with Cancel and OK. `accept` runs once the dialog is out of the way.
pub fn present_with_ok(dialog: &gtk::Dialog, accept: impl Fn() + 'static) {
    add_cancel_and(dialog, &tr!("_OK"));
    dialog.connect_response(move |dialog, response| {
        dialog.set_visible(false);
        if response == ResponseType::Ok {
            accept();
        }
        dismiss(dialog);
    });
    dialog.present();
}

/// Lays out labelled fields, one below the other.
pub fn form(fields: &[(String, &gtk::Widget)]) -> gtk::Grid {
    let grid = gtk::Grid::builder().row_spacing(6).column_spacing(12).build();
    for (row, (text, field)) in (0..).zip(fields) {
        // The label of an entry with a button beside it belongs to the entry.
        let entry = field.first_child().filter(ObjectExt::is::<gtk::Entry>);
        let target = entry.as_ref().unwrap_or(field);
        let label = gtk::Label::builder().label(text).use_underline(true).mnemonic_widget(target).xalign(0.0).build();
        name_without_mnemonic(target, text);
        field.set_hexpand(true);
        grid.attach(&label, 0, row, 1, 1);
        grid.attach(*field, 1, row, 1, 1);
    }
    grid
}

/// Gives the dialog that the user is in, if any.
pub fn frontmost() -> Option<gtk::Window> {
    open_dialogs().pop()
}

/// A message stays, because it is small and waits for an answer.
pub fn close_all_but_messages() {
    for dialog in open_dialogs().iter().rev() {
        if !dialog.is::<gtk::MessageDialog>() {
            dialog.close();
        }
    }
}

/// Lists the windows that are visible, the oldest first.
pub(super) fn open_windows() -> Vec<gtk::Window> {
    let toplevels = gtk::Window::toplevels();
    let windows = toplevels.into_iter().flatten().filter_map(|object| object.downcast::<gtk::Window>().ok());
    windows.filter(WidgetExt::is_visible).collect()
}

fn open_dialogs() -> Vec<gtk::Window> {
    open_windows().into_iter().filter(GtkWindowExt::is_modal).collect()
}
