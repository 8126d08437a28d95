//! The board with the panel beside it, or below it in a narrow window.
//!
//! The board's share depends on the window alone, so it stays where it is when the panel's content changes.

use std::cell::{Cell, OnceCell};

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::children;

const SMALLEST: (i32, i32) = (360, 280);
/// Below this, the board would be too small beside the panel.
const NARROW_WIDTH: i32 = 680;
/// The least that is left to the panel below the board.
const PANEL_HEIGHT: i32 = 220;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SizeClass {
    Narrow,
    #[default]
    Regular,
    Large,
    Larger,
    Largest,
}

impl SizeClass {
    pub fn of(width: i32, height: i32) -> SizeClass {
        match width.min(height * 3 / 2) {
            _ if width < NARROW_WIDTH && height >= width * 3 / 4 => SizeClass::Narrow,
            ..1400 => SizeClass::Regular,
            1400..1900 => SizeClass::Large,
            1900..2700 => SizeClass::Larger,
            2700.. => SizeClass::Largest,
        }
    }

    /// The style sheet sets the panel's width and the size of its text by this.
    pub fn css_class(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

glib::wrapper! {
    pub struct Split(ObjectSubclass<SplitWidget>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Split {
    /// `on_reshape` is called outside GTK's layout, so it may change widgets.
    pub fn new(board: &gtk::Widget, panel: &gtk::Widget, on_reshape: impl Fn(()) + 'static) -> Split {
        let split: Split =
            glib::Object::builder().property("vexpand", true).property("overflow", gtk::Overflow::Hidden).build();
        board.set_parent(&split);
        panel.set_parent(&split);
        split.imp().on_reshape.get_or_init(|| Box::new(on_reshape));
        split
    }

    pub fn shape(&self) -> SizeClass {
        self.imp().shape.get()
    }

    /// Before the first layout, which then needs no second.
    pub fn expect_size(&self, width: i32, height: i32) {
        self.imp().shape.set(SizeClass::of(width, height));
    }
}

#[derive(Default)]
pub struct SplitWidget {
    shape: Cell<SizeClass>,
    on_reshape: OnceCell<Box<dyn Fn(())>>,
}

#[glib::object_subclass]
impl ObjectSubclass for SplitWidget {
    const NAME: &str = "Ttt3dSplit";
    type Type = Split;
    type ParentType = gtk::Widget;

    fn class_init(class: &mut Self::Class) {
        class.set_accessible_role(gtk::AccessibleRole::Group);
    }
}

impl ObjectImpl for SplitWidget {
    fn dispose(&self) {
        Vec::from_iter(children(self.obj().upcast_ref())).iter().for_each(WidgetExt::unparent);
    }
}

impl WidgetImpl for SplitWidget {
    fn measure(&self, orientation: gtk::Orientation, _: i32) -> (i32, i32, i32, i32) {
        let length = if orientation == gtk::Orientation::Horizontal { SMALLEST.0 } else { SMALLEST.1 };
        (length, length, -1, -1)
    }

    fn size_allocate(&self, width: i32, height: i32, _: i32) {
        let (split, shape) = (self.obj(), SizeClass::of(width, height));
        let Some((board, panel)) = split.first_child().zip(split.last_child()) else { return };
        let (panel_width, ..) = panel.measure(gtk::Orientation::Horizontal, -1);
        if shape == SizeClass::Narrow {
            let board_height = (height - PANEL_HEIGHT).min(height * 7 / 10).min(width * 13 / 10);
            let board_height = place(&board, 0, 0, width, board_height).1;
            place(&panel, 0, board_height, width, height - board_height);
        } else {
            let board_width = place(&board, 0, 0, width - panel_width, height).0;
            place(&panel, board_width, 0, width - board_width, height);
        }
        if self.shape.replace(shape) != shape {
            let split = split.clone();
            glib::idle_add_local_once(move || split.imp().on_reshape.get().map_or((), |on_reshape| on_reshape(())));
        }
    }
}

/// Gives the size that the widget has got, which is never less than it needs.
fn place(widget: &gtk::Widget, x: i32, y: i32, width: i32, height: i32) -> (i32, i32) {
    let width = width.max(widget.measure(gtk::Orientation::Horizontal, -1).0);
    let height = height.max(widget.measure(gtk::Orientation::Vertical, width).0);
    widget.size_allocate(&gtk::Allocation::new(x, y, width, height), -1);
    (width, height)
}
