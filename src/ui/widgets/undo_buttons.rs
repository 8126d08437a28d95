//! Undo and Redo for a dialog, as buttons and as keys.

use gtk::prelude::*;

use super::{hbox, icon_button, name_icon_button};
use crate::i18n::trc;

pub struct UndoButtons {
    pub row: gtk::Box,
    undo: gtk::Button,
    redo: gtk::Button,
}

impl UndoButtons {
    pub fn new() -> UndoButtons {
        let undo = icon_button("edit-undo-symbolic");
        name_icon_button(&undo, &trc!("an edit", "Undo"));
        let redo = icon_button("edit-redo-symbolic");
        name_icon_button(&redo, &trc!("an edit", "Redo"));
        let row = hbox(0, &[undo.upcast_ref(), redo.upcast_ref()]);
        row.add_css_class("linked");
        UndoButtons { row, undo, redo }
    }

    pub fn connect(&self, dialog: &gtk::Dialog, undo: impl Fn() + 'static, redo: impl Fn() + 'static) {
        self.undo.connect_clicked(move |_| undo());
        self.redo.connect_clicked(move |_| redo());
        let shortcuts = gtk::ShortcutController::new();
        // The shortcuts come ahead of the entries, whose own undo would not know of the dialog's.
        shortcuts.set_propagation_phase(gtk::PropagationPhase::Capture);
        for (keys, button) in [("<Control>z", &self.undo), ("<Control><Shift>z|<Control>y", &self.redo)] {
            let button = button.clone();
            let action = gtk::CallbackAction::new(move |_, _| {
                button.emit_clicked();
                glib::Propagation::Stop
            });
            shortcuts.add_shortcut(gtk::Shortcut::new(gtk::ShortcutTrigger::parse_string(keys), Some(action)));
        }
        dialog.add_controller(shortcuts);
    }

    pub fn draw(&self, can_undo: bool, can_redo: bool) {
        self.undo.set_sensitive(can_undo);
        self.redo.set_sensitive(can_redo);
    }
}
