//! Options → Change skin: a tile for each look, the selected one large, and what can be done with it.

mod command;
mod commands;
mod editing;
mod entry;
mod loader;
mod preview;
mod tile;

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use gtk::ResponseType;
use gtk::accessible::Property;
use gtk::prelude::*;

use crate::app::{GalleryStart, SkinInput};
use crate::i18n::tr;
use crate::rules::Size;
use crate::skin::{Library, Look, Pixel, Source, default_name};
use crate::ui::background::{Task, Worker};
use crate::ui::dialogs;
use crate::ui::sender::Sender;
use crate::ui::widgets::{
    button, columns, hbox, is_screen_narrow, name_without_mnemonic, on_click, vbox, weak_handler,
};
use crate::wording;
use command::Command;
use entry::Entry;
use preview::Preview;
use tile::Tile;

struct Gallery {
    dialog: glib::WeakRef<gtk::Dialog>,
    library: Library,
    sender: Sender,
    /// Of the game's board.
    size: Size,
    /// The skin in use, which is listed even if it is not installed.
    current: RefCell<Option<Source>>,
    /// Looks that were opened from outside the library.
    outsiders: RefCell<Vec<Look>>,
    defaults: RefCell<[Option<String>; 3]>,
    is_installing: Cell<bool>,
    worker: Worker,
    loading: Cell<Option<Task>>,
    tiles: RefCell<Vec<Rc<Tile>>>,
    grid: gtk::FlowBox,
    preview: Rc<Preview>,
    menu: gtk::MenuButton,
    buttons: Vec<(Command, gtk::Button)>,
}

pub fn show(parent: &impl IsA<gtk::Window>, library: Library, start: GalleryStart, sender: Sender) {
    let GalleryStart { size, current, tried, defaults } = start;
    let grid = gtk::FlowBox::builder()
        .selection_mode(gtk::SelectionMode::Browse)
        .activate_on_single_click(false)
        .homogeneous(true)
        .min_children_per_line(2)
        .max_children_per_line(12)
        .valign(gtk::Align::Start)
        .css_classes(["gallery"])
        .build();
    grid.update_property(&[Property::Label(&tr!("Skins"))]);
    let commands = [Command::ABOVE_TILES, Command::BY_PREVIEW, Command::IN_MENU].concat();
    let gallery = Rc::new_cyclic(|weak: &Weak<Gallery>| {
        let weak = weak.clone();
        Gallery {
            dialog: glib::WeakRef::new(),
            library,
            sender,
            size,
            current: RefCell::new(current.clone()),
            outsiders: RefCell::new(tried.map(|package| package.looks().to_vec()).unwrap_or_default()),
            defaults: RefCell::new(defaults),
            is_installing: Cell::default(),
            worker: Worker::default(),
            loading: Cell::default(),
            tiles: RefCell::default(),
            grid,
            preview: Preview::new(size, move |()| drop(weak.upgrade().inspect(|this| this.show_buttons()))),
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
        let buttons = |commands: &[Command]| -> Vec<&gtk::Widget> {
            self.buttons
                .iter()
                .filter(|(command, _)| commands.contains(command))
                .map(|(_, it)| it.upcast_ref())
                .collect()
        };
        for item in buttons(Command::IN_MENU) {
            item.add_css_class("flat");
            item.first_child().inspect(|label| label.set_halign(gtk::Align::Start));
        }
        let items = vbox(0, &buttons(Command::IN_MENU));
        items.add_css_class("button-menu");
        self.menu.set_popover(Some(&gtk::Popover::builder().child(&items).build()));
        self.menu.set_hexpand(true);
        self.menu.set_halign(gtk::Align::End);
        name_without_mnemonic(&self.menu, &tr!("_More"));
        let general = hbox(6, &buttons(Command::ABOVE_TILES));
        general.append(&self.menu);

        let viewport = gtk::Viewport::builder().child(&self.grid).scroll_to_focus(true).build();
        let tiles = gtk::ScrolledWindow::builder()
            .child(&viewport)
            .hscrollbar_policy(gtk::PolicyType::Never)
            // A bar that hides would not tell that there is more.
            .overlay_scrolling(false)
            .hexpand(true)
            .vexpand(true)
            .min_content_height(100)
            .css_classes(["view", "frame", "gallery-frame"])
            .build();
        let for_look = columns(6, &buttons(Command::BY_PREVIEW));
        for_look.set_homogeneous(true);
        let preview = self.preview.lay_out(for_look.upcast_ref());
        if is_screen_narrow() {
            let body = vbox(8, &[general.upcast_ref(), tiles.upcast_ref(), preview.upcast_ref()]);
            body.add_css_class("narrow-gallery");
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
        let preview =
            weak_handler(self, |this, ()| drop(this.selected().inspect(|tile| this.preview.show(&tile.entry.look))));
        self.grid.connect_selected_children_changed(move |_| preview(()));
        let accept = weak_handler(self, |this, ()| {
            if !this.preview.is_broken() {
                this.window().response(ResponseType::Ok);
            }
        });
        self.grid.connect_child_activated(move |_, _| accept(()));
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
            move |library| Entry::list(library, &outsiders, current.as_ref()),
            move |this, entries| this.show_tiles(entries, &selected),
        );
    }

    fn show_tiles(self: &Rc<Self>, mut entries: Vec<Entry>, selected: &Source) {
        entries.sort_by_cached_key(|entry| entry.sort_key(&wording::sharing::name(&entry.look)));
        let tiles: Vec<_> = entries.into_iter().map(|entry| Rc::new(Tile::new(entry))).collect();
        // GTK would move the focus on from a tile that is removed, and select whichever it arrives at.
        self.menu.grab_focus();
        for old in self.tiles.replace(tiles.clone()) {
            self.grid.remove(old.widget());
        }
        tiles.iter().for_each(|tile| self.grid.insert(tile.widget(), -1));
        self.show_marks();
        if let Some(tile) = tiles.iter().find(|tile| tile.entry.look.contains(selected)).or(tiles.first()) {
            self.select(tile);
        }

        let sources = tiles.iter().map(|tile| tile.entry.look.nearest(self.size).source.clone()).collect();
        let (Pixel { x, y }, scale) = (Tile::thumbnail_extent(), self.grid.scale_factor());
        let show = move |index: usize, drawn| tiles[index].show_drawn(drawn);
        self.loading.set(Some(loader::load(&self.worker, sources, Pixel { x: x * scale, y: y * scale }, show)));
    }

    fn select(&self, tile: &Tile) {
        self.grid.select_child(tile.widget());
        // Only a tile that has been laid out can be scrolled to. The user may have gone on by then.
        tile.widget().add_tick_callback(|tile, _| {
            if tile.width() == 0 {
                return glib::ControlFlow::Continue;
            }
            // Unlike `grab_focus`, this also makes it the place that the arrow keys start from.
            if tile.is_selected() && !tile.is_focus() {
                tile.child_focus(gtk::DirectionType::TabForward);
            }
            glib::ControlFlow::Break
        });
    }

    fn selected(&self) -> Option<Rc<Tile>> {
        self.tiles.borrow().iter().find(|tile| tile.widget().is_selected()).cloned()
    }

    fn show_marks(&self) {
        self.tiles.borrow().iter().for_each(|tile| tile.show_mark(&self.defaults.borrow()));
        self.show_buttons();
    }

    fn show_buttons(&self) {
        let Some((dialog, tile)) = self.dialog.upgrade().zip(self.selected()) else { return };
        dialog.set_response_sensitive(ResponseType::Ok, !self.preview.is_broken());
        for (command, button) in &self.buttons {
            button.set_visible(command.suits(&tile.entry, &self.defaults.borrow()));
            button.set_sensitive(command.takes_broken() || !self.preview.is_broken());
        }
    }

    fn choose(&self) {
        if let Some(member) = self.preview.member() {
            self.sender.send(SkinInput::Choose(member.source));
        }
    }
}
