//! The board as GTK sees it: its state, its layout and its painting.

use std::cell::{Cell as Slot, OnceCell, RefCell};

use gtk::accessible::{Property, State};
use gtk::graphene;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::content::Content;
use super::surface::Surface;
use crate::app::BoardInput;
use crate::i18n::tr;
use crate::paint::{self, Tints};
use crate::rules::{Cell, Position, Size};
use crate::scene::cube::{Arrangement, Camera, Press};
use crate::scene::{Extent, Point, Scene};
use crate::ui::sender::Sender;
use crate::ui::widgets::report_paint_failure;

const SMALLEST_SIDE: i32 = 280;

glib::wrapper! {
    pub struct Board(ObjectSubclass<BoardWidget>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

#[derive(Default)]
pub struct BoardWidget {
    pub(super) content: RefCell<Option<Content>>,
    pub(super) surface: RefCell<Option<Surface>>,
    /// The look's, which for a skin take reading its pictures.
    pub(super) tints: Slot<Tints>,
    pub(super) camera: Slot<Camera>,
    pub(super) press: Slot<Option<Press>>,
    /// While the planes swing: where they are, and what moves them on.
    pub(super) transition: RefCell<Option<(Arrangement, gtk::TickCallbackId)>>,
    pub(super) cells: RefCell<Vec<gtk::Button>>,
    pub(super) pointer: Slot<Option<Point>>,
    pub(super) cursor: Slot<Cell>,
    /// The cursor shows from the first key until the pointer moves.
    pub(super) keyboard_in_use: Slot<bool>,
    sender: OnceCell<Sender>,
}

#[glib::object_subclass]
impl ObjectSubclass for BoardWidget {
    const NAME: &str = "Ttt3dBoard";
    type Type = Board;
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
        let (size, in_transition) =
            (content.scene.position.size(), self.transition.borrow().as_ref().map(|(now, _)| *now));
        let surface =
            Surface::new(&content.look, size, in_transition, self.camera.get(), area).reusing(self.surface.take());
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
        report_paint_failure(self.paint(&cr));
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
        let is_playable = |&cell: &Cell| content.accepts_move && content.scene.position.empty_cells().has(cell);
        let scene = Scene { cursor, pointed_at, preview: pointed_at.filter(is_playable), ..content.scene.clone() };
        surface.paint(cr, &scene, self.tints.get(), self.obj().scale_factor().into())
    }
}

impl Board {
    pub(super) fn sending_to(sender: &Sender) -> Board {
        let board: Board = glib::Object::builder().property("hexpand", true).property("vexpand", true).build();
        board.imp().sender.get_or_init(|| sender.clone());
        board
    }

    pub(super) fn of_controller(controller: &impl IsA<gtk::EventController>) -> Board {
        controller.widget().and_downcast().expect("these controllers are attached to a board")
    }

    pub fn show(&self, content: Content) {
        let imp = self.imp();
        // A table's countdown changes every second, and the board need not be painted for that.
        if imp.content.borrow().as_ref() == Some(&content) {
            return;
        }
        let (old, size) = (imp.content.take(), content.scene.position.size());
        if old.as_ref().is_some_and(|old| old.is_busy) != content.is_busy {
            self.update_state(&[State::Busy(content.is_busy)]);
        }
        let old = old.filter(|old| old.scene.position.size() == size);
        let old_look = old.as_ref().map(|old| &old.look);
        if old_look != Some(&content.look) {
            self.animate_planes(old_look, &content.look, size);
            imp.tints.set(content.look.tints());
            imp.surface.take();
            self.queue_allocate();
        }
        let old_names = match old {
            Some(old) => old.cell_names,
            None => {
                self.rebuild_cells(size);
                Vec::new()
            }
        };
        for (index, (button, name)) in imp.cells.borrow().iter().zip(&content.cell_names).enumerate() {
            // Setting a name again would have a screen reader repeat it.
            if old_names.get(index) != Some(name) {
                button.update_property(&[Property::Label(name)]);
            }
        }
        self.update_property(&[Property::Label(&tr!("Board"))]);
        imp.content.replace(Some(content));
        self.queue_draw();
    }

    pub fn focus_cursor(&self) {
        self.move_cursor(self.imp().cursor.get());
    }

    pub(super) fn position(&self) -> Option<Position> {
        self.imp().content.borrow().as_ref().map(|content| content.scene.position)
    }

    fn rebuild_cells(&self, size: Size) {
        let new_button = |cell| {
            let button = gtk::Button::builder().can_target(false).focusable(false).build();
            let board = self.downgrade();
            button.connect_clicked(move |_| {
                if let Some(board) = board.upgrade() {
                    board.emit(BoardInput::Cell(cell));
                }
            });
            button.set_parent(self);
            button
        };
        let old_buttons = self.imp().cells.replace(size.cells().map(new_button).collect());
        self.move_cursor(Cell::default());
        old_buttons.iter().for_each(WidgetExt::unparent);
    }

    /// Only the cursor's cell takes the focus, so that Tab leaves the board in one step.
    pub(super) fn move_cursor(&self, cell: Cell) {
        let previous = self.imp().cursor.replace(cell);
        let button = |cell: Cell| self.imp().cells.borrow().get(cell.index()).cloned();
        if let Some(button) = button(cell) {
            button.set_focusable(true);
            button.grab_focus();
        }
        if let Some(button) = button(previous).filter(|_| previous != cell) {
            button.set_focusable(false);
        }
        self.queue_draw();
    }

    pub(super) fn click(&self, point: Point) {
        let imp = self.imp();
        let cell = imp.cell_at(point);
        imp.keyboard_in_use.set(false);
        self.move_cursor(cell.unwrap_or(imp.cursor.get()));
        let is_on_plane = imp.surface.borrow().as_ref().is_some_and(|surface| surface.has_plane_at(point));
        self.emit(cell.map_or(if is_on_plane { BoardInput::Plane } else { BoardInput::Background }, BoardInput::Cell));
    }

    pub(super) fn emit(&self, input: BoardInput) {
        if let Some(sender) = self.imp().sender.get() {
            sender.send(input);
        }
    }

    pub(super) fn proceeds(&self) -> bool {
        self.imp().content.borrow().as_ref().is_some_and(|content| content.proceeds)
    }
}
