//! Options → Change skin: every skin as a thumbnail, and what can be done with them.

mod command;
mod commands;
mod loader;
mod tile;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gtk::accessible::Property;
use gtk::prelude::*;
use gtk::{Orientation, ResponseType};

use crate::app::SkinInput;
use crate::i18n::tr;
use crate::rules::Size;
use crate::skin::{self, Description, Library, Source};
use crate::ui::background::{Task, Worker};
use crate::ui::dialogs;
use crate::ui::sender::Sender;
use crate::ui::widgets::{button, button_row, columns, scrolling, weak_handler, wrapping_label};
use command::Command;
use tile::Tile;

struct Gallery {
    dialog: glib::WeakRef<gtk::Dialog>,
    library: Library,
    sender: Sender,
    worker: Worker,
    loading: Cell<Option<Task>>,
    tiles: RefCell<Vec<Rc<Tile>>>,
    /// Skins from outside the library: the current one, and those that were opened.
    outsiders: RefCell<Vec<Source>>,
    show_all: gtk::ToggleButton,
    grid: gtk::FlowBox,
    scroller: gtk::ScrolledWindow,
    details: gtk::Label,
    buttons: Vec<(Command, gtk::Button)>,
}

pub fn show(parent: &impl IsA<gtk::Window>, library: Library, current: Option<Source>, sender: Sender) {
    let grid = gtk::FlowBox::builder()
        .selection_mode(gtk::SelectionMode::Browse)
        .activate_on_single_click(false)
        .homogeneous(true)
        .max_children_per_line(12)
        .valign(gtk::Align::Start)
        .css_classes(["gallery"])
        .build();
    grid.update_property(&[Property::Label(&tr!("Skins"))]);
    let viewport = gtk::Viewport::builder().child(&grid).scroll_to_focus(true).build();
    let gallery = Rc::new(Gallery {
        dialog: glib::WeakRef::new(),
        library,
        sender,
        worker: Worker::default(),
        loading: Cell::default(),
        tiles: RefCell::default(),
        outsiders: RefCell::new(Vec::from_iter(current.clone())),
        show_all: gtk::ToggleButton::builder().label(tr!("All sizes")).active(true).build(),
        scroller: gtk::ScrolledWindow::builder()
            .child(&viewport)
            .vexpand(true)
            .min_content_height(230)
            .css_classes(["view", "frame"])
            .build(),
        grid,
        details: wrapping_label(),
        buttons: Command::ALL.into_iter().map(|command| (command, button(&command.label()))).collect(),
    });

    let dialog = dialogs::frame(parent, &tr!("Change skin"), &gallery.lay_out());
    dialogs::set_size(&dialog, 790, 670);
    gallery.dialog.set(Some(&dialog));
    gallery.connect();
    let owner = gallery.clone();
    dialogs::present_with_ok(&dialog, move || owner.choose());
    gallery.fill(&current.unwrap_or_else(|| Source::Embedded(skin::default_name(Size::default()))));
}

impl Gallery {
    fn lay_out(self: &Rc<Self>) -> gtk::Box {
        let sizes = gtk::Box::builder().css_classes(["linked"]).hexpand(true).build();
        let by_size = Size::ALL.map(|size| {
            (Some(size), gtk::ToggleButton::builder().label(size.to_string()).group(&self.show_all).build())
        });
        for (size, button) in [(None, self.show_all.clone())].into_iter().chain(by_size) {
            let filter = weak_handler(self, move |this, ()| this.set_filter(size));
            button.connect_toggled(move |button| {
                if button.is_active() {
                    filter(());
                }
            });
            sizes.append(&button);
        }

        let [general, below] = [false, true].map(|needs_a_skin| {
            button_row(self.buttons.iter().filter(|it| it.0.needs_a_skin() == needs_a_skin).map(|it| &it.1))
        });
        let above = columns(6, &[sizes.upcast_ref(), general.upcast_ref()]);
        let body = gtk::Box::new(Orientation::Vertical, 10);
        body.append(&above);
        body.append(&self.scroller);
        body.append(&scrolling(&self.details, 90));
        body.append(&below);
        body
    }

    fn connect(self: &Rc<Self>) {
        for (command, button) in &self.buttons {
            let (command, run) = (*command, weak_handler(self, Gallery::run));
            button.connect_clicked(move |_| run(command));
        }
        let describe = weak_handler(self, |this, ()| this.describe_selection());
        self.grid.connect_selected_children_changed(move |_| describe(()));
        let accept = weak_handler(self, |this, ()| {
            if this.selected().is_some_and(|tile| !tile.is_broken()) {
                this.window().response(ResponseType::Ok);
            }
        });
        self.grid.connect_child_activated(move |_, _| accept(()));
    }

    fn window(&self) -> gtk::Dialog {
        self.dialog.upgrade().expect("the dialog owns the gallery")
    }

    /// Lists the skins anew. Their texts are read first, and their pictures afterwards.
    fn fill(self: &Rc<Self>, selected: &Source) {
        let (outsiders, selected) = (self.outsiders.borrow().clone(), selected.clone());
        let list = move |library: &Library| {
            let mut sources = library.sources();
            for outsider in outsiders.into_iter().filter(|outsider| outsider.path().is_some_and(|path| path.exists())) {
                sources.extend((!sources.contains(&outsider)).then_some(outsider));
            }
            sources.into_iter().map(|source| (skin::describe(&source), source)).collect()
        };
        self.on_disk(list, move |this, listed| this.show_tiles(listed, &selected));
    }

    fn show_tiles(self: &Rc<Self>, listed: Vec<(Option<Description>, Source)>, selected: &Source) {
        let mut tiles: Vec<_> =
            listed.into_iter().map(|(description, source)| Rc::new(Tile::new(description, source))).collect();
        tiles.sort_by_cached_key(|tile| tile.sort_key());

        // The focus must not be on a tile while that is removed.
        self.show_all.grab_focus();
        for old in self.tiles.replace(tiles.clone()) {
            self.grid.remove(old.widget());
        }
        tiles.iter().for_each(|tile| self.grid.insert(tile.widget(), -1));
        self.show_all.set_active(true);
        if let Some(tile) = tiles.iter().find(|tile| tile.source == *selected).or(tiles.first()) {
            self.select(tile);
        }
        let describe = weak_handler(self, |this, tile: Rc<Tile>| {
            if tile.widget().is_selected() {
                this.describe_selection();
            }
        });
        self.loading.set(Some(loader::load(&self.worker, tiles, self.grid.scale_factor(), describe)));
    }

    fn select(&self, tile: &Tile) {
        self.grid.select_child(tile.widget());
        // Only a tile that has been laid out can be scrolled to.
        tile.widget().add_tick_callback(|tile, _| {
            if tile.width() == 0 {
                return glib::ControlFlow::Continue;
            }
            tile.grab_focus();
            glib::ControlFlow::Break
        });
    }

    fn set_filter(&self, size: Option<Size>) {
        let tiles = self.tiles.borrow().clone();
        let is_shown = |tile: &Tile| size.is_none() || tile.size() == size;
        tiles.iter().for_each(|tile| tile.widget().set_visible(is_shown(tile)));
        if let Some(first) = tiles.iter().find(|tile| is_shown(tile))
            && !self.selected().is_some_and(|tile| is_shown(&tile))
        {
            self.grid.select_child(first.widget());
        }
    }

    fn selected(&self) -> Option<Rc<Tile>> {
        self.tiles.borrow().iter().find(|tile| tile.widget().is_selected()).cloned()
    }

    fn describe_selection(&self) {
        let Some((dialog, tile)) = self.dialog.upgrade().zip(self.selected()) else { return };
        self.details.set_text(&tile.details());
        dialog.set_response_sensitive(ResponseType::Ok, !tile.is_broken());
        for (command, button) in &self.buttons {
            button.set_sensitive(command.suits(&tile, &self.library));
        }
    }

    fn choose(&self) {
        if let Some(tile) = self.selected() {
            self.sender.send(SkinInput::Choose(tile.source.clone()));
        }
    }
}
