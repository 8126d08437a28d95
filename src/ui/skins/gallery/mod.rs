//! Options → Change skin: a tile for each look, the selected one large, and what can be done with it.

mod command;
mod commands;
mod editing;
mod listing;
mod loader;
mod preview;
mod tile;
mod tiles;

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use command::GalleryCommand;
use gtk::ResponseType;
use gtk::prelude::*;
use listing::Listing;
use preview::GalleryPreview;
use tiles::Tiles;
use ttt3d_app::{GalleryStart, SkinInput};
use ttt3d_core::rules::Size;
use ttt3d_skin::{Library, Look, Source, default_name};

use crate::i18n::tr;
use crate::ui::dialogs;
use crate::ui::sender::Sender;
use crate::ui::widgets::{
    button, columns, hbox, is_screen_narrow, name_without_mnemonic, on_click, vbox, weak_handler,
};

struct Gallery {
    dialog: glib::WeakRef<gtk::Dialog>,
    library: Library,
    sender: Sender,
    /// Of the game's board.
    size: Size,
    /// The skin in use, which is listed even if it is not installed.
    current: RefCell<Option<Source>>,
    /// The one that was in use when the gallery opened.
    initial: Option<Source>,
    /// Looks that were opened from outside the library.
    outsiders: RefCell<Vec<Look>>,
    defaults: RefCell<[Option<String>; 3]>,
    is_installing: Cell<bool>,
    tiles: Rc<Tiles>,
    preview: Rc<GalleryPreview>,
    menu: gtk::MenuButton,
    buttons: Vec<(GalleryCommand, gtk::Button)>,
}

pub fn show(parent: &impl IsA<gtk::Window>, library: Library, start: GalleryStart, sender: Sender) {
    let GalleryStart { size, current, tried, defaults } = start;
    let commands = [GalleryCommand::ABOVE_TILES, GalleryCommand::BY_PREVIEW, GalleryCommand::IN_MENU].concat();
    let gallery = Rc::new_cyclic(|weak: &Weak<Gallery>| {
        let weak = weak.clone();
        Gallery {
            dialog: glib::WeakRef::new(),
            library,
            sender,
            size,
            current: RefCell::new(current.clone()),
            initial: current.clone(),
            outsiders: RefCell::new(tried.map(|package| package.looks().to_vec()).unwrap_or_default()),
            defaults: RefCell::new(defaults),
            is_installing: Cell::default(),
            tiles: Tiles::new(size),
            preview: GalleryPreview::new(size, move |()| drop(weak.upgrade().inspect(|this| this.show_buttons()))),
            menu: gtk::MenuButton::builder().label(tr!("_More")).use_underline(true).build(),
            buttons: commands.into_iter().map(|command| (command, button(&command.label()))).collect(),
        }
    });

    let dialog = dialogs::frame(parent, &tr!("Change skin"), &gallery.lay_out());
    dialogs::set_size(&dialog, 940, 690);
    gallery.dialog.set(Some(&dialog));
    gallery.connect();
    let owner = gallery.clone();
    dialogs::present_with_ok(&dialog, move || owner.choose());
    gallery.fill(&current.unwrap_or_else(|| Source::Embedded(default_name(size))));
    super::editor::resume(&dialog, gallery.library.clone(), weak_handler(&gallery, Gallery::note_saved));
}

impl Gallery {
    fn lay_out(&self) -> gtk::Box {
        let buttons = |commands: &[GalleryCommand]| -> Vec<&gtk::Widget> {
            self.buttons
                .iter()
                .filter(|(command, _)| commands.contains(command))
                .map(|(_, it)| it.upcast_ref())
                .collect()
        };
        for item in buttons(GalleryCommand::IN_MENU) {
            item.add_css_class("flat");
            item.first_child().inspect(|label| label.set_halign(gtk::Align::Start));
        }
        let items = vbox(0, &buttons(GalleryCommand::IN_MENU));
        items.add_css_class("button-menu");
        self.menu.set_popover(Some(&gtk::Popover::builder().child(&items).has_arrow(false).build()));
        self.menu.set_hexpand(true);
        self.menu.set_halign(gtk::Align::End);
        name_without_mnemonic(&self.menu, &tr!("_More"));
        let general = hbox(6, &buttons(GalleryCommand::ABOVE_TILES));
        general.append(&self.menu);

        let tiles = self.tiles.widget();
        let for_look = columns(6, &buttons(GalleryCommand::BY_PREVIEW));
        buttons(GalleryCommand::BY_PREVIEW).iter().for_each(|button| button.set_visible(false));
        for_look.set_homogeneous(true);
        let preview = self.preview.lay_out(for_look.upcast_ref());
        if is_screen_narrow() {
            let body = vbox(8, &[general.upcast_ref(), tiles.upcast_ref(), preview.upcast_ref()]);
            body.add_css_class("compact");
            return body;
        }
        hbox(18, &[vbox(10, &[general.upcast_ref(), tiles.upcast_ref()]).upcast_ref(), preview.upcast_ref()])
    }

    fn connect(self: &Rc<Self>) {
        for &(command, ref button) in &self.buttons {
            on_click(button, self, move |this| {
                this.menu.popdown();
                this.run(command);
            });
        }
        let preview = weak_handler(self, |this, ()| {
            if let Some(listing) = this.tiles.selected() {
                this.preview.show(&listing.look);
            }
        });
        let accept = weak_handler(self, |this, ()| {
            if !this.preview.is_broken() {
                this.window().response(ResponseType::Ok);
            }
        });
        self.tiles.connect(preview, accept);
        dialogs::files::accept_dropped(&self.window(), weak_handler(self, Gallery::open));
    }

    fn window(&self) -> gtk::Dialog {
        self.dialog.upgrade().expect("the dialog owns the gallery")
    }

    /// Lists the looks anew, and selects a skin's. Their texts are read first, and their pictures afterwards.
    fn fill(self: &Rc<Self>, selected: &Source) {
        let (outsiders, current, selected) =
            (self.outsiders.borrow().clone(), self.current.borrow().clone(), selected.clone());
        self.on_disk(
            move |library| Listing::list(library, &outsiders, current.as_ref()),
            move |this, listings| {
                // GTK would move the focus on from a tile that is removed, and select whichever it arrives at.
                this.menu.grab_focus();
                this.tiles.show(listings, &selected);
                this.show_marks();
            },
        );
    }

    fn show_marks(&self) {
        self.tiles.show_marks(&self.defaults.borrow());
        self.show_buttons();
    }

    fn show_buttons(&self) {
        let Some((dialog, listing)) = self.dialog.upgrade().zip(self.tiles.selected()) else { return };
        dialog.set_response_sensitive(ResponseType::Ok, !self.preview.is_broken());
        for (command, button) in &self.buttons {
            button.set_visible(command.suits(&listing, &self.defaults.borrow()));
            button.set_sensitive(command.takes_broken() || !self.preview.is_broken());
        }
    }

    fn choose(&self) {
        if let Some(member) = self.preview.member() {
            self.sender.send(SkinInput::Choose(member.source));
        }
    }
}
