//! The board as GTK sees it: its state, its layout and its painting.

use std::cell::{Cell as Slot, OnceCell, RefCell};

use gtk::accessible::{Property, State};
use gtk::prelude::*;
use gtk::subclass::prelude::*;
use ttt3d_app::BoardInput;
use ttt3d_app::scene::cube::{Arrangement, Camera, CubeLayout, Press};
use ttt3d_app::scene::input::{NameEntry, Pointer};
use ttt3d_app::scene::{Arriving, Extent, Point, Scene};
use ttt3d_core::rules::{Cell, Size};

use super::content::Content;
use super::look::BoardLook;
use super::renderer::Renderer;
use crate::i18n::tr;
use crate::paint::BoardPainter;
use crate::ui::sender::Sender;
use crate::ui::widgets::{pixel_grid, set_class};

const SMALLEST_SIDE: i32 = 280;

glib::wrapper! {
    pub struct BoardWidget(ObjectSubclass<BoardImp>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

/// What a layout depends on, besides the look.
#[derive(Clone, Copy, PartialEq)]
struct Viewpoint {
    area: Extent,
    camera: Camera,
    swing: Option<Arrangement>,
}

#[derive(Default)]
pub struct BoardImp {
    pub(super) content: RefCell<Option<Content>>,
    pub(super) renderer: RefCell<Option<Renderer>>,
    laid_out: Slot<Option<Viewpoint>>,
    pub(super) camera: Slot<Camera>,
    pub(super) press: Slot<Option<Press>>,
    /// While the planes swing: where they are, and what moves them on.
    pub(super) transition: RefCell<Option<(Arrangement, gtk::TickCallbackId)>>,
    /// Likewise while the last move settles.
    pub(super) arriving: RefCell<Option<(Arriving, gtk::TickCallbackId)>>,
    cells: RefCell<Vec<gtk::Button>>,
    pub(super) pointer: Slot<Pointer>,
    pub(super) cursor: Slot<Cell>,
    pub(super) entry: RefCell<NameEntry>,
    /// The cursor shows from the first key until the pointer moves.
    pub(super) keyboard_in_use: Slot<bool>,
    /// The cursor points from a key until the position changes. Where it was merely left, its lines would be clutter.
    pub(super) is_cursor_pointing: Slot<bool>,
    sender: OnceCell<Sender>,
}

#[glib::object_subclass]
impl ObjectSubclass for BoardImp {
    const NAME: &str = "Ttt3dBoard";
    type Type = BoardWidget;
    type ParentType = gtk::Widget;

    fn class_init(class: &mut Self::Class) {
        class.set_css_name("board");
        class.set_accessible_role(gtk::AccessibleRole::Group);
    }
}

impl ObjectImpl for BoardImp {
    fn dispose(&self) {
        self.cells.take().iter().for_each(WidgetExt::unparent);
    }
}

impl WidgetImpl for BoardImp {
    fn measure(&self, _: gtk::Orientation, _: i32) -> (i32, i32, i32, i32) {
        (SMALLEST_SIDE, SMALLEST_SIDE, -1, -1)
    }

    fn size_allocate(&self, _: i32, _: i32, _: i32) {
        // GTK also asks when the focus moves, and a new layout would have every pass painted again.
        if self.laid_out.get() != Some(self.viewpoint()) {
            self.lay_out();
        }
        let Some(renderer) = &*self.renderer.borrow() else { return };
        for spot in &renderer.painter().cells().spots {
            let reach = spot.radius.round().max(1.0);
            let [x, y] = [spot.centre.x, spot.centre.y].map(|middle| (middle - reach).round() as i32);
            let button = &self.cells.borrow()[spot.cell.index()];
            // GTK insists that a widget is measured before it is placed.
            button.measure(gtk::Orientation::Horizontal, -1);
            button.size_allocate(&gtk::Allocation::new(x, y, 2 * reach as i32, 2 * reach as i32), -1);
        }
    }

    fn snapshot(&self, snapshot: &gtk::Snapshot) {
        if let (Some(scene), Some(renderer)) = (self.scene(), &mut *self.renderer.borrow_mut()) {
            renderer.snapshot(snapshot, &scene, pixel_grid::of(&*self.obj()));
        }
    }
}

impl BoardImp {
    pub(super) fn area(&self) -> Extent {
        Extent { width: self.obj().width().into(), height: self.obj().height().into() }
    }

    pub(super) fn cell_at(&self, point: Point) -> Option<Cell> {
        self.renderer.borrow().as_ref()?.painter().cells().pick(point)
    }

    /// Nothing during a drag.
    pub(super) fn hovered(&self) -> Option<Cell> {
        let is_dragging = self.press.get().is_some_and(|press| press.click().is_none());
        self.cell_at(self.pointer.get().pointing_at().filter(|_| !is_dragging)?)
    }

    pub(super) fn change_pointer<T>(&self, change: impl FnOnce(&mut Pointer) -> T) -> T {
        let mut pointer = self.pointer.get();
        let result = change(&mut pointer);
        self.pointer.set(pointer);
        result
    }

    fn viewpoint(&self) -> Viewpoint {
        let swing = self.transition.borrow().as_ref().map(|(now, _)| *now);
        Viewpoint { area: self.area(), camera: self.camera.get(), swing }
    }

    fn lay_out(&self) {
        let Some(content) = &*self.content.borrow() else { return };
        let viewpoint @ Viewpoint { area, camera, swing } = self.viewpoint();
        self.laid_out.set(Some(viewpoint));
        let earlier = self.renderer.take().map(Renderer::into_painter);
        let painter = match &content.look {
            BoardLook::Skin(skin) => BoardPainter::of_skin(skin.clone(), area, earlier),
            BoardLook::Cube(cube) => {
                let arrangement = swing.unwrap_or(cube.arrangement);
                let layout = CubeLayout::new(content.scene.position.size(), arrangement, camera, area);
                BoardPainter::of_cube(layout, cube.tints, cube.palette, earlier)
            }
        };
        self.renderer.replace(Some(Renderer::new(painter, area)));
    }

    /// The content, with what the pointer, the keyboard and the clock add to it.
    fn scene(&self) -> Option<Scene> {
        let content = self.content.borrow();
        let (content, chosen) = (content.as_ref()?, self.pointer.get().chosen);
        let has_focus = self.obj().focus_child().is_some();
        let cursor = (self.keyboard_in_use.get() && has_focus).then(|| self.cursor.get());
        let pointed_at =
            cursor.map_or_else(|| self.hovered(), |it| self.is_cursor_pointing.get().then_some(it)).or(chosen);
        Some(Scene {
            cursor: chosen.or(cursor),
            typed: self.entry.borrow().text().to_owned(),
            pointed_at,
            preview: chosen.or(pointed_at).filter(|&cell| content.is_playable(cell)),
            arriving: self.arriving.borrow().as_ref().map(|(now, _)| *now),
            ..content.scene.clone()
        })
    }
}

impl BoardWidget {
    pub(super) fn sending_to(sender: &Sender) -> BoardWidget {
        let board: BoardWidget = glib::Object::builder().property("hexpand", true).property("vexpand", true).build();
        board.imp().sender.get_or_init(|| sender.clone());
        board
    }

    pub(super) fn of_controller(controller: &impl IsA<gtk::EventController>) -> BoardWidget {
        controller.widget().and_downcast().expect("these controllers are attached to a board")
    }

    pub(super) fn set_content(&self, content: Content) {
        let imp = self.imp();
        let (old, size) = (imp.content.take(), content.scene.position.size());
        if old.as_ref().is_some_and(|old| old.is_busy) != content.is_busy {
            self.update_state(&[State::Busy(content.is_busy)]);
        }
        let old = old.filter(|old| old.scene.position.size() == size);
        let has_new_look = old.as_ref().is_none_or(|old| old.look != content.look);
        let is_same_turn = old.as_ref().is_some_and(|old| old.scene.position == content.scene.position);
        imp.is_cursor_pointing.set(imp.is_cursor_pointing.get() && is_same_turn);
        if !(is_same_turn && content.accepts_move && content.confirms_moves) {
            imp.change_pointer(|pointer| pointer.chosen = None);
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
        if has_new_look {
            // At once, since a click may come before the next frame.
            imp.lay_out();
            let has_backdrop = imp.renderer.borrow().as_ref().is_some_and(|it| it.painter().backdrop().is_some());
            set_class(self, "opaque", has_backdrop);
            self.queue_allocate();
        }
        self.queue_draw();
    }

    pub fn focus_cursor(&self) {
        self.move_cursor(self.imp().cursor.get());
    }

    pub(super) fn board_size(&self) -> Option<Size> {
        self.imp().content.borrow().as_ref().map(|content| content.scene.position.size())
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
        self.imp().entry.take();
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

    pub(super) fn emit(&self, input: BoardInput) {
        if let Some(sender) = self.imp().sender.get() {
            sender.send(input);
        }
    }

    pub(super) fn proceeds(&self) -> bool {
        self.imp().content.borrow().as_ref().is_some_and(|content| content.proceeds)
    }
}
