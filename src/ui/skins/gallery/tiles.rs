//! The gallery's tiles, of which one is selected.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gtk::accessible::Property;
use gtk::prelude::*;
use ttt3d_core::rules::Size;
use ttt3d_skin::{Pixel, Source};

use super::listing::Listing;
use super::loader;
use super::tile::Tile;
use crate::i18n::tr;
use crate::ui::background::{Task, Worker};
use crate::ui::widgets::weak_handler;
use crate::wording;

pub struct Tiles {
    /// What the thumbnails show, where a look has it.
    size: Size,
    grid: gtk::FlowBox,
    scroller: gtk::ScrolledWindow,
    tiles: RefCell<Vec<Rc<Tile>>>,
    worker: Worker,
    loading: Cell<Option<Task>>,
    /// The index around which the thumbnails are being drawn.
    middle: Cell<Option<usize>>,
}

impl Tiles {
    pub fn new(size: Size) -> Rc<Tiles> {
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
        let scroller = crate::ui::widgets::scroller(&grid)
            // A bar that hides would not tell that there is more.
            .overlay_scrolling(false)
            .hexpand(true)
            .vexpand(true)
            .min_content_height(100)
            .css_classes(["view", "frame", "gallery-frame"])
            .build();

        let (tiles, worker, loading, middle) = Default::default();
        let tiles = Rc::new(Tiles { size, grid, scroller, tiles, worker, loading, middle });
        let follow = weak_handler(&tiles, |this, share: f64| {
            let count = this.tiles.borrow().len();
            this.draw_around((share * count as f64) as usize);
        });
        tiles
            .scroller
            .vadjustment()
            .connect_value_changed(move |it| follow((it.value() + it.page_size() / 2.0) / it.upper()));
        tiles
    }

    pub fn widget(&self) -> &gtk::ScrolledWindow {
        &self.scroller
    }

    /// A double click or Enter activates a tile.
    pub fn connect(&self, on_selected: impl Fn(()) + 'static, on_activated: impl Fn(()) + 'static) {
        self.grid.connect_selected_children_changed(move |_| on_selected(()));
        self.grid.connect_child_activated(move |_, _| on_activated(()));
    }

    /// Selects the look that this skin belongs to, or else the first.
    pub fn show(&self, mut listings: Vec<Listing>, selected: &Source) {
        listings.sort_by_cached_key(|listing| listing.sort_key(&wording::sharing::name(&listing.look)));
        let index = listings.iter().position(|listing| listing.look.contains(selected)).unwrap_or(0);
        let tiles: Vec<_> = listings.into_iter().map(|listing| Rc::new(Tile::new(listing))).collect();
        for old in self.tiles.replace(tiles.clone()) {
            self.grid.remove(old.widget());
        }
        tiles.iter().for_each(|tile| self.grid.insert(tile.widget(), -1));
        self.select(&tiles[index]);
        self.middle.take();
        self.draw_around(index);
    }

    pub fn selected(&self) -> Option<Listing> {
        self.tiles.borrow().iter().find(|tile| tile.widget().is_selected()).map(|tile| tile.listing.clone())
    }

    /// `defaults` are the user's choices.
    pub fn show_marks(&self, defaults: &[Option<String>; 3]) {
        self.tiles.borrow().iter().for_each(|tile| tile.show_mark(defaults));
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

    /// Draws the missing thumbnails, those in sight first.
    fn draw_around(&self, middle: usize) {
        if self.middle.replace(Some(middle)) == Some(middle) {
            return;
        }
        let mut missing: Vec<_> =
            self.tiles.borrow().iter().cloned().enumerate().filter(|(_, tile)| !tile.is_drawn()).collect();
        missing.sort_by_key(|(index, _)| index.abs_diff(middle));
        let sources = missing.iter().map(|(_, tile)| tile.listing.look.nearest(self.size).source.clone()).collect();
        let (Pixel { x, y }, scale) = (Tile::thumbnail_extent(), self.grid.scale_factor());
        let show = move |index: usize, drawn| missing[index].1.show_drawn(drawn);
        self.loading.set(Some(loader::load(&self.worker, sources, Pixel { x: x * scale, y: y * scale }, show)));
    }
}
