//! The gallery's tiles, of which one is selected.

use std::cell::{Cell, RefCell};
use std::ops::Range;
use std::rc::Rc;

use glib::clone;
use gtk::accessible::Property;
use gtk::prelude::*;
use ttt3d_app::{DefaultSkins, GalleryInput, Listing};
use ttt3d_core::rules::Size;

use super::loader;
use super::tile::Tile;
use crate::i18n::tr;
use crate::ui::background::{Task, Worker};
use crate::ui::sender::Sender;
use crate::ui::widgets::scroller;
use crate::wording;

pub struct Tiles {
    /// The thumbnails show this size, where a look has it.
    size: Size,
    grid: gtk::FlowBox,
    scroller: gtk::ScrolledWindow,
    /// The listings that the tiles were made from.
    listings: RefCell<Rc<[Listing]>>,
    /// The tiles are in the grid's order.
    tiles: RefCell<Vec<Rc<Tile>>>,
    /// The defaults that the tiles' marks show.
    marked: RefCell<Option<DefaultSkins>>,
    worker: Worker,
    loading: Cell<Option<Task>>,
    /// The places in the grid whose thumbnails have been asked for.
    in_sight: RefCell<Range<usize>>,
}

impl Tiles {
    pub fn new(size: Size, sender: &Sender) -> Rc<Tiles> {
        let grid = gtk::FlowBox::builder()
            .selection_mode(gtk::SelectionMode::Browse)
            .activate_on_single_click(false)
            .homogeneous(true)
            .min_children_per_line(2)
            .max_children_per_line(12)
            .valign(gtk::Align::Start)
            .css_classes(["gallery"])
            // An arrow key sends GTK into an endless loop while no tile has been laid out.
            .can_focus(false)
            .build();
        grid.update_property(&[Property::Label(&tr!("Skins"))]);
        let scroller = scroller(&grid)
            // A bar that hides would not tell that there is more.
            .overlay_scrolling(false)
            .hexpand(true)
            .vexpand(true)
            .min_content_height(100)
            .css_classes(["view", "frame", "gallery-frame"])
            .build();
        let tiles = Rc::new(Tiles {
            size,
            grid,
            scroller,
            listings: RefCell::default(),
            tiles: RefCell::default(),
            marked: RefCell::default(),
            worker: Worker::default(),
            loading: Cell::default(),
            in_sight: RefCell::default(),
        });
        tiles.connect(sender);
        tiles
    }

    fn connect(self: &Rc<Self>, sender: &Sender) {
        let draw_soon = clone!(
            #[weak(rename_to = this)]
            self,
            move |_: &gtk::Adjustment| this.draw_after_layout()
        );
        self.scroller.vadjustment().connect_changed(draw_soon.clone());
        self.scroller.vadjustment().connect_value_changed(draw_soon);
        self.grid.connect_selected_children_changed(clone!(
            #[weak(rename_to = this)]
            self,
            #[strong]
            sender,
            move |_| {
                if let Some(index) = this.selected_index() {
                    sender.send(GalleryInput::Select(index));
                }
            }
        ));
        // A double click or Enter activates a tile.
        self.grid.connect_child_activated(clone!(
            #[strong]
            sender,
            move |_, _| sender.send(GalleryInput::Choose)
        ));
    }

    pub fn widget(&self) -> &gtk::ScrolledWindow {
        &self.scroller
    }

    pub fn shows(&self, listings: &Rc<[Listing]>) -> bool {
        Rc::ptr_eq(&self.listings.borrow(), listings)
    }

    /// Makes new tiles, and selects that of the listing with the index `selected`.
    pub fn replace(self: &Rc<Self>, listings: &Rc<[Listing]>, selected: usize) {
        let new_tile = |(index, listing): (usize, &Listing)| Rc::new(Tile::new(index, listing.look.clone()));
        let mut tiles: Vec<Rc<Tile>> = listings.iter().enumerate().map(new_tile).collect();
        tiles.sort_by_cached_key(|tile| {
            let name = wording::sharing::name(&tile.look).to_lowercase();
            (listings[tile.index].group, glib::FilenameCollationKey::from(name))
        });
        for old in self.tiles.replace(tiles.clone()) {
            self.grid.remove(old.widget());
        }
        for tile in &tiles {
            self.grid.insert(tile.widget(), -1);
        }
        self.listings.replace(listings.clone());
        self.marked.replace(None);
        self.in_sight.take();
        if let Some(tile) = tiles.iter().find(|tile| tile.index == selected) {
            self.select(tile);
        }
        self.draw_after_layout();
    }

    pub fn draw_marks(&self, defaults: &DefaultSkins) {
        if self.marked.borrow().as_ref() == Some(defaults) {
            return;
        }
        self.marked.replace(Some(defaults.clone()));
        for tile in self.tiles.borrow().iter() {
            tile.draw_mark(defaults);
        }
    }

    fn selected_index(&self) -> Option<usize> {
        self.tiles.borrow().iter().find(|tile| tile.widget().is_selected()).map(|tile| tile.index)
    }

    fn select(&self, tile: &Tile) {
        self.grid.select_child(tile.widget());
        // Only a tile that has been laid out can be scrolled to. The user may have gone on by then.
        tile.widget().add_tick_callback(|tile, _| {
            if tile.width() == 0 {
                return glib::ControlFlow::Continue;
            }
            if let Some(grid) = tile.parent() {
                grid.set_can_focus(true);
            }
            // Unlike `grab_focus`, this also makes it the place that the arrow keys start from.
            if tile.is_selected() && !tile.is_focus() {
                tile.child_focus(gtk::DirectionType::TabForward);
            }
            glib::ControlFlow::Break
        });
    }

    /// Which tiles are in sight is known only once they have their places.
    fn draw_after_layout(self: &Rc<Self>) {
        let this = Rc::downgrade(self);
        self.grid.add_tick_callback(move |_, _| {
            let Some(this) = this.upgrade() else { return glib::ControlFlow::Break };
            if this.tiles.borrow().last().is_some_and(|tile| tile.widget().width() == 0) {
                return glib::ControlFlow::Continue;
            }
            this.draw_those_in_sight();
            glib::ControlFlow::Break
        });
    }

    /// Reading a skin is slow, and a gallery may hold hundreds.
    fn draw_those_in_sight(&self) {
        let tiles = self.tiles.borrow();
        let scrolled = self.scroller.vadjustment();
        let top_of = |tile: &Rc<Tile>| f64::from(tile.widget().allocation().y());
        let first = tiles.partition_point(|tile| top_of(tile) + f64::from(tile.widget().height()) < scrolled.value());
        let end = tiles.partition_point(|tile| top_of(tile) < scrolled.value() + scrolled.page_size());
        if self.in_sight.replace(first..end) == (first..end) {
            return;
        }
        let missing: Vec<Rc<Tile>> = tiles[first..end].iter().filter(|tile| !tile.is_drawn()).cloned().collect();
        let sources = missing.iter().map(|tile| tile.look.nearest(self.size).source.clone()).collect();
        let extent = Tile::thumbnail_extent() * self.grid.scale_factor();
        let task = loader::load(&self.worker, sources, extent, move |index, drawn| missing[index].show_drawn(drawn));
        self.loading.set(Some(task));
    }
}
