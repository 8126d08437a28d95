//! The board as GTK sees it: its state, its layout and its painting.

use std::cell::{Cell as Slot, RefCell};
use std::rc::Rc;

use gtk::graphene;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::surface::Surface;
use super::{Content, Gesture};
use crate::paint::{self, Tints};
use crate::rules::Cell;
use crate::scene::cube::{Arrangement, Camera, Press};
use crate::scene::{Blink, Extent, Point, Scene};

const SMALLEST_SIDE: i32 = 280;

type GestureHandler = Rc<dyn Fn(Gesture)>;

#[derive(Default)]
pub struct BoardWidget {
    pub(super) content: RefCell<Option<Content>>,
    pub(super) surface: RefCell<Option<Surface>>,
    /// The look's, which for a skin take reading its pictures.
    pub(super) tints: Slot<Tints>,
    pub(super) camera: Slot<Camera>,
    pub(super) press: Slot<Option<Press>>,
    /// While the planes swing: where they are, and what moves them on.
    pub(super) swing: RefCell<Option<(Arrangement, gtk::TickCallbackId)>>,
    pub(super) cells: RefCell<Vec<gtk::Button>>,
    pub(super) pointer: Slot<Option<Point>>,
    pub(super) cursor: Slot<Cell>,
    /// The cursor shows from the first key until the pointer moves.
    pub(super) keyboard_in_use: Slot<bool>,
    pub(super) blink: Slot<Option<Blink>>,
    pub(super) blink_timer: RefCell<Option<glib::SourceId>>,
    pub(super) on_gesture: RefCell<Option<GestureHandler>>,
}

#[glib::object_subclass]
impl ObjectSubclass for BoardWidget {
    const NAME: &str = "Ttt3dBoard";
    type Type = super::Board;
    type ParentType = gtk::Widget;

    fn class_init(class: &mut Self::Class) {
        class.set_css_name("board");
        class.set_accessible_role(gtk::AccessibleRole::Group);
    }
}

impl ObjectImpl for BoardWidget {
    fn dispose(&self) {
        self.cells.take().iter().for_each(WidgetExt::unparent);
    }
}

impl WidgetImpl for BoardWidget {
    fn measure(&self, _: gtk::Orientation, _: i32) -> (i32, i32, i32, i32) {
        (SMALLEST_SIDE, SMALLEST_SIDE, -1, -1)
    }

    fn size_allocate(&self, width: i32, height: i32, _: i32) {
        let Some(content) = &*self.content.borrow() else { return };
        let area = Extent { width: width.into(), height: height.into() };
        let (size, swinging) = (content.scene.position.size(), self.swing.borrow().as_ref().map(|(now, _)| *now));
        let surface = Surface::new(&content.look, size, swinging, self.camera.get(), area).reusing(self.surface.take());
        for spot in &surface.cells().spots {
            let reach = spot.radius.round().max(1.0);
            let [x, y] = [spot.centre.x, spot.centre.y].map(|middle| (middle - reach).round() as i32);
            let button = &self.cells.borrow()[spot.cell.index()];
            // GTK insists that a widget is measured before it is placed.
            button.measure(gtk::Orientation::Horizontal, -1);
            button.size_allocate(&gtk::Allocation::new(x, y, 2 * reach as i32, 2 * reach as i32), -1);
        }
        self.surface.replace(Some(surface));
    }

    fn snapshot(&self, snapshot: &gtk::Snapshot) {
        let board = self.obj();
        let cr = snapshot.append_cairo(&graphene::Rect::new(0.0, 0.0, board.width() as f32, board.height() as f32));
        crate::ui::report_paint_failure(self.paint(&cr));
    }
}

impl BoardWidget {
    pub(super) fn cell_at(&self, point: Point) -> Option<Cell> {
        self.surface.borrow().as_ref()?.cells().pick(point)
    }

    pub(super) fn hovered(&self) -> Option<Cell> {
        self.cell_at(self.resting_pointer()?)
    }

    /// Nothing during a drag.
    fn resting_pointer(&self) -> Option<Point> {
        self.pointer.get().filter(|_| self.press.get().is_none_or(|press| press.click().is_some()))
    }

    fn paint(&self, cr: &cairo::Context) -> paint::Result {
        let (Some(content), Some(surface)) = (&*self.content.borrow(), &mut *self.surface.borrow_mut()) else {
            return Ok(());
        };
        let has_focus = self.obj().focus_child().is_some();
        let cursor = (self.keyboard_in_use.get() && has_focus).then(|| self.cursor.get());
        let pointed_at = cursor.or_else(|| surface.cells().pick(self.resting_pointer()?));
        let is_playable = |&cell: &Cell| content.invites_move && content.scene.position.empty_cells().has(cell);
        let scene = Scene {
            cursor,
            pointed_at,
            preview: pointed_at.filter(is_playable),
            hidden: self.blink.get().map(Blink::hidden).unwrap_or_default(),
            ..content.scene.clone()
        };
        surface.paint(cr, &scene, self.tints.get(), self.obj().scale_factor().into())
    }
}
