//! Options → Change skin: every skin as a thumbnail, and what can be done with them.

mod commands;
mod loader;
mod tile;

use std::cell::RefCell;
use std::rc::Rc;

use gtk::accessible::Property;
use gtk::prelude::*;
use gtk::{Orientation, ResponseType};

use super::{ErrorDialog, dialogs, weakly};
use crate::i18n::tr;
use crate::rules::Size;
use crate::skin::{self, Library, Skin, Source};
use commands::Command;
use tile::Tile;

/// What the game must hear of.
pub enum GalleryEvent {
    Chosen(Skin),
    /// One of the user's skins has been changed, moved or removed.
    Replaced {
        old: Source,
        new: Option<Source>,
    },
}

struct Gallery {
    dialog: glib::WeakRef<gtk::Dialog>,
    library: Library,
    tell: Box<dyn Fn(GalleryEvent)>,
    tiles: RefCell<Vec<Rc<Tile>>>,
    /// Skins from outside the library: the current one, and those that were opened.
    guests: RefCell<Vec<Source>>,
    show_all: gtk::ToggleButton,
    grid: gtk::FlowBox,
    scroller: gtk::ScrolledWindow,
    details: gtk::Label,
    buttons: Vec<(Command, gtk::Button)>,
}

pub fn show(parent: &impl IsA<gtk::Window>, library: Library, current: Source, tell: impl Fn(GalleryEvent) + 'static) {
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
        tell: Box::new(tell),
        tiles: RefCell::default(),
        guests: RefCell::new(vec![current.clone()]),
        show_all: gtk::ToggleButton::builder().label(tr!("All sizes")).active(true).build(),
        scroller: gtk::ScrolledWindow::builder().child(&viewport).vexpand(true).css_classes(["view", "frame"]).build(),
        grid,
        details: super::paragraph(),
        buttons: Command::ALL.into_iter().map(|command| (command, super::button(&command.label()))).collect(),
    });

    let dialog = dialogs::frame(parent, &tr!("Change skin"), &gallery.lay_out());
    dialog.set_default_size(790, 670);
    gallery.dialog.set(Some(&dialog));
    gallery.connect();
    let owner = gallery.clone();
    dialogs::present_with_ok(&dialog, move || owner.choose());
    gallery.fill(&current);
}

impl Gallery {
    fn lay_out(self: &Rc<Self>) -> gtk::Box {
        let sizes = gtk::Box::builder().css_classes(["linked"]).hexpand(true).build();
        let by_size = Size::ALL.map(|size| {
            (Some(size), gtk::ToggleButton::builder().label(size.to_string()).group(&self.show_all).build())
        });
        for (size, button) in [(None, self.show_all.clone())].into_iter().chain(by_size) {
            let filter = weakly(self, move |this, ()| this.set_filter(size));
            button.connect_toggled(move |button| {
                if button.is_active() {
                    filter(());
                }
            });
            sizes.append(&button);
        }

        let [above, below] = [(); 2].map(|()| gtk::Box::new(Orientation::Horizontal, 6));
        above.append(&sizes);
        for (command, button) in &self.buttons {
            if command.needs_a_skin() { &below } else { &above }.append(button);
        }
        let body = gtk::Box::new(Orientation::Vertical, 10);
        body.append(&above);
        body.append(&self.scroller);
        body.append(&super::scrolling(&self.details, 90));
        body.append(&below);
        body
    }

    fn connect(self: &Rc<Self>) {
        for (command, button) in &self.buttons {
            let (command, run) = (*command, weakly(self, commands::run));
            button.connect_clicked(move |_| run(command));
        }
        let describe = weakly(self, |this, ()| this.describe_selection());
        self.grid.connect_selected_children_changed(move |_| describe(()));
        let accept = weakly(self, |this, ()| {
            if this.selected().is_some_and(|tile| !tile.is_broken()) {
                this.window().response(ResponseType::Ok);
            }
        });
        self.grid.connect_child_activated(move |_, _| accept(()));
    }

    fn window(&self) -> gtk::Dialog {
        self.dialog.upgrade().expect("the dialog owns the gallery")
    }

    /// Lists the skins anew. Their texts are read at once, and their pictures in the background.
    fn fill(self: &Rc<Self>, selected: &Source) {
        let mut sources = self.library.sources();
        let guests = self.guests.borrow().clone();
        for guest in guests.into_iter().filter(|guest| guest.path().is_some_and(|path| path.exists())) {
            sources.extend((!sources.contains(&guest)).then_some(guest));
        }
        let mut tiles: Vec<_> =
            sources.into_iter().map(|source| Rc::new(Tile::new(skin::describe(&source), source))).collect();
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
        loader::load(
            &tiles,
            self.grid.scale_factor(),
            weakly(self, |this, tile: Rc<Tile>| {
                if tile.widget().is_selected() {
                    this.describe_selection();
                }
            }),
        );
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
        match self.selected().map(|tile| Skin::load(tile.source.clone())) {
            Some(Ok(skin)) => (self.tell)(GalleryEvent::Chosen(skin)),
            Some(Err(error)) => {
                self.window().transient_for().iter().for_each(|parent| ErrorDialog::about_skin(&error).show(parent))
            }
            None => {}
        }
    }
}
