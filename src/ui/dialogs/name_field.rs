//! A field for a person's name, which offers the people who are known already.

use glib::clone;
use gtk::prelude::*;
use ttt3d_app::People;
use ttt3d_core::series::{MAX_NAME_LENGTH, PerPlayer, tidy_name};

use crate::i18n::{isolate, tr};
use crate::ui::widgets::{button, hbox, menu_button, name_icon_button};

/// So many people are offered, those who have played last.
const MOST_OFFERED: usize = 12;

pub struct NameField {
    row: gtk::Box,
    pub entry: gtk::Entry,
}

impl NameField {
    pub fn new(name: &str, people: &People) -> NameField {
        let entry = gtk::Entry::builder()
            .max_length(MAX_NAME_LENGTH as i32)
            .activates_default(true)
            .hexpand(true)
            .text(name)
            .build();
        let row = hbox(0, &[entry.upcast_ref()]);
        row.add_css_class("linked");
        let names: Vec<&str> = people.names().take(MOST_OFFERED).collect();
        if !names.is_empty() {
            row.append(&offer(&names, &entry));
        }
        NameField { row, entry }
    }

    pub fn widget(&self) -> &gtk::Widget {
        self.row.upcast_ref()
    }

    /// The computer's name is not chosen from among people.
    pub fn set_offers_people(&self, offers_people: bool) {
        if let Some(menu) = self.entry.next_sibling() {
            menu.set_sensitive(offers_people);
        }
    }

    pub fn name(&self) -> String {
        tidy_name(&self.entry.text())
    }

    /// Labels the fields of two players, for a form.
    pub fn labelled(fields: &PerPlayer<NameField>) -> [(String, &gtk::Widget); 2] {
        [(tr!("Player _1"), fields.player1.widget()), (tr!("Player _2"), fields.player2.widget())]
    }
}

fn offer(names: &[&str], entry: &gtk::Entry) -> gtk::MenuButton {
    let items: Vec<_> = names.iter().map(|name| button(&isolate(name).replace('_', "__"))).collect();
    let menu = menu_button(&items);
    name_icon_button(&menu, &tr!("Choose a person"));
    for (item, name) in items.iter().zip(names) {
        let name = name.to_string();
        item.connect_clicked(clone!(
            #[weak]
            entry,
            move |_| {
                entry.set_text(&name);
                entry.grab_focus();
            }
        ));
    }
    menu
}
