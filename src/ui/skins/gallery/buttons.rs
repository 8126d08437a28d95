//! The gallery's buttons, and its menu.

use gtk::prelude::*;
use strum::IntoEnumIterator;
use ttt3d_app::{DefaultSkins, Gallery, GalleryCommand, GalleryInput};

use crate::i18n::tr;
use crate::ui::sender::Sender;
use crate::ui::widgets::{button, columns, hbox, menu_button, name_without_mnemonic, set_button_label};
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

        let mut buttons = Vec::new();
        let mut menu_items = Vec::new();
        for command in GalleryCommand::iter() {
            let button = button(&label(command));
            match command {
                GalleryCommand::New | GalleryCommand::OpenFile => above_tiles.append(&button),
                GalleryCommand::Install | GalleryCommand::Edit | GalleryCommand::Export | GalleryCommand::Remove => {
                    button.set_visible(false);
                    by_preview.append(&button);
                }
                _ => menu_items.push(button.clone()),
            }
            buttons.push((command, button));
        }
        let menu = more_menu(&menu_items);
        above_tiles.append(&menu);
        for &(command, ref button) in &buttons {
            sender.on_click(button, move || GalleryInput::Run { command, default_name: tr!("My skin") });
        }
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

fn more_menu(items: &[gtk::Button]) -> gtk::MenuButton {
    let menu = menu_button(items);
    menu.set_label(&tr!("_More"));
    menu.set_use_underline(true);
    menu.set_hexpand(true);
    menu.set_halign(gtk::Align::End);
    name_without_mnemonic(&menu, &tr!("_More"));
    menu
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
