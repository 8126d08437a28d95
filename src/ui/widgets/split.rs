//! The board with the panel beside it, or below it in a narrow window.
//!
//! The board's share depends on the window alone, so it stays where it is when the panel's content changes.

use std::cell::{Cell, OnceCell};

use gtk::prelude::*;
use gtk::subclass::prelude::*;

const MIN_WIDTH: i32 = 360;
const MIN_HEIGHT: i32 = 280;
/// Below this width, the board would be too small beside the panel.
const NARROW_WIDTH: i32 = 680;
/// The least height that is left to the panel below the board.
const MIN_PANEL_HEIGHT: i32 = 220;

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
    fn of(width: i32, height: i32) -> SizeClass {
        if width < NARROW_WIDTH && height >= width * 3 / 4 {
            return SizeClass::Narrow;
        }
        match width.min(height * 3 / 2) {
            ..1400 => SizeClass::Regular,
            1400..1900 => SizeClass::Large,
            1900..2700 => SizeClass::Larger,
            2700.. => SizeClass::Largest,
        }
    }

    /// The style sheet sets the panel's width and the size of its text by this class.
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
    /// `on_size_class_change` is called outside GTK's layout, so it may change widgets.
    pub fn new(board: &gtk::Widget, panel: &gtk::Widget, on_size_class_change: impl Fn(()) + 'static) -> Split {
        let split: Split =
            glib::Object::builder().property("vexpand", true).property("overflow", gtk::Overflow::Hidden).build();
        board.set_parent(&split);
        panel.set_parent(&split);
        split.imp().on_size_class_change.get_or_init(|| Box::new(on_size_class_change));
        split
    }

    pub fn size_class(&self) -> SizeClass {
        self.imp().size_class.get()
    }

    /// Tells the split its size ahead of the first layout, so that no second one is needed.
    pub fn expect_size(&self, width: i32, height: i32) {
        self.imp().size_class.set(SizeClass::of(width, height));
    }
}

#[derive(Default)]
pub struct SplitWidget {
    size_class: Cell<SizeClass>,
    on_size_class_change: OnceCell<Box<dyn Fn(())>>,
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
        while let Some(child) = self.obj().first_child() {
            child.unparent();
        }
    }
}

impl WidgetImpl for SplitWidget {
    fn measure(&self, orientation: gtk::Orientation, _: i32) -> (i32, i32, i32, i32) {
        let length = if orientation == gtk::Orientation::Horizontal { MIN_WIDTH } else { MIN_HEIGHT };
        (length, length, -1, -1)
    }

    fn size_allocate(&self, width: i32, height: i32, _: i32) {
        let split = self.obj();
        let Some(board) = split.first_child() else { return };
        let Some(panel) = split.last_child() else { return };
        let size_class = SizeClass::of(width, height);
        let (panel_width, ..) = panel.measure(gtk::Orientation::Horizontal, -1);
        if size_class == SizeClass::Narrow {
            let share = (height - MIN_PANEL_HEIGHT).min(height * 7 / 10).min(width * 13 / 10);
            let board_height = place(&board, 0, 0, width, share).height();
            place(&panel, 0, board_height, width, height - board_height);
        } else {
            let board_width = place(&board, 0, 0, width - panel_width, height).width();
            place(&panel, board_width, 0, width - board_width, height);
        }

        let previous = self.size_class.replace(size_class);
        if previous != size_class {
            let split = split.clone();
            glib::idle_add_local_once(move || {
                if let Some(on_size_class_change) = split.imp().on_size_class_change.get() {
                    on_size_class_change(());
                }
            });
        }
    }
}

/// Places a widget and gives the room that it has got, which is never less than it needs.
fn place(widget: &gtk::Widget, x: i32, y: i32, width: i32, height: i32) -> gtk::Allocation {
    let (min_width, ..) = widget.measure(gtk::Orientation::Horizontal, -1);
    let width = width.max(min_width);
    let (min_height, ..) = widget.measure(gtk::Orientation::Vertical, width);
    let allocation = gtk::Allocation::new(x, y, width, height.max(min_height));
    widget.size_allocate(&allocation, -1);
    allocation
}
