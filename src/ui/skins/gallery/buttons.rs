//! The gallery's buttons, and its menu.

use glib::clone;
use gtk::prelude::*;
use strum::IntoEnumIterator;
use ttt3d_app::{DefaultSkins, Gallery, GalleryCommand, GalleryInput};

use crate::i18n::tr;
use crate::ui::sender::Sender;
use crate::ui::widgets::{button, columns, hbox, name_without_mnemonic, set_button_label, vbox};
use crate::wording;

pub struct GalleryButtons {
    /// This row ends with the menu.
    pub above_tiles: gtk::Box,
    pub by_preview: gtk::Box,
    pub menu: gtk::MenuButton,
    buttons: Vec<(GalleryCommand, gtk::Button)>,
}

impl GalleryButtons {
    pub fn new(sender: &Sender) -> GalleryButtons {
        let above_tiles = hbox(6, &[]);
        let by_preview = columns(6, &[]);
        by_preview.set_homogeneous(true);
        let menu_items = vbox(0, &[]);
        let menu = more_menu(&menu_items);

        let mut buttons = Vec::new();
        for command in GalleryCommand::iter() {
            let button = button(&label(command));
            match command {
                GalleryCommand::New | GalleryCommand::OpenFile => above_tiles.append(&button),
                GalleryCommand::Install | GalleryCommand::Edit | GalleryCommand::Export | GalleryCommand::Remove => {
                    button.set_visible(false);
                    by_preview.append(&button);
                }
                _ => {
                    style_as_menu_item(&button);
                    menu_items.append(&button);
                }
            }
            button.connect_clicked(clone!(
                #[weak]
                menu,
                #[strong]
                sender,
                move |_| {
                    menu.popdown();
                    sender.send(GalleryInput::Run { command, default_name: tr!("My skin") });
                }
            ));
            buttons.push((command, button));
        }
        above_tiles.append(&menu);
        GalleryButtons { above_tiles, by_preview, menu, buttons }
    }

    pub fn draw(&self, gallery: &Gallery, defaults: &DefaultSkins) {
        for (command, button) in &self.buttons {
            button.set_visible(gallery.offers(*command, defaults));
            button.set_sensitive(gallery.allows(*command));
            if *command == GalleryCommand::Install
                && let Some(listing) = gallery.selected()
            {
                set_button_label(button, &wording::sharing::install_button(listing.version));
            }
        }
    }
}

fn more_menu(items: &gtk::Box) -> gtk::MenuButton {
    items.add_css_class("button-menu");
    let menu = gtk::MenuButton::builder()
        .label(tr!("_More"))
        .use_underline(true)
        .popover(&gtk::Popover::builder().child(items).has_arrow(false).build())
        .hexpand(true)
        .halign(gtk::Align::End)
        .build();
    name_without_mnemonic(&menu, &tr!("_More"));
    menu
}

fn style_as_menu_item(button: &gtk::Button) {
    button.add_css_class("flat");
    if let Some(label) = button.first_child() {
        label.set_halign(gtk::Align::Start);
    }
}

fn label(command: GalleryCommand) -> String {
    match command {
        GalleryCommand::New => tr!("_New skin…"),
        GalleryCommand::OpenFile => tr!("Open _file…"),
        GalleryCommand::Install => tr!("_Install"),
        GalleryCommand::Edit => tr!("_Edit…"),
        GalleryCommand::Export => tr!("E_xport…"),
        GalleryCommand::Remove => tr!("_Remove"),
        GalleryCommand::EditNodes => tr!("Open in the node editor…"),
        GalleryCommand::MakeDefault => tr!("Make this the default…"),
        GalleryCommand::RestoreDefault => tr!("Restore the game’s default"),
        GalleryCommand::OpenFolder => tr!("Open a folder of skins…"),
        GalleryCommand::ShowOwnFolder => tr!("Show my skins folder"),
    }
}
