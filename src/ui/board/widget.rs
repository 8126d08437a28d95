//! The board as GTK sees it: its state, its layout and its painting.

use std::cell::{self, OnceCell, RefCell};

use glib::clone;
use gtk::accessible::{Property, State};
use gtk::prelude::*;
use gtk::subclass::prelude::*;
use ttt3d_app::BoardInput;
use ttt3d_app::scene::cube::{Arrangement, Camera, CubeLayout, Press};
use ttt3d_app::scene::input::{DoubleClickGuard, NameEntry, Pointer};
use ttt3d_app::scene::{Arriving, Extent, Point, Scene};
use ttt3d_core::rules::{Cell, Size};

use super::content::Content;
use super::look::BoardLook;
use super::renderer::Renderer;
use super::ticking::Ticking;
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
    /// The viewpoint that the renderer's layout was made for.
    laid_out: cell::Cell<Option<Viewpoint>>,
    pub(super) camera: cell::Cell<Camera>,
    pub(super) press: cell::Cell<Option<Press>>,
    pub(super) double_click_guard: RefCell<DoubleClickGuard>,
    /// Where the planes are while they swing.
    pub(super) swing: Ticking<Arrangement>,
    /// How far the last move has settled.
    pub(super) arrival: Ticking<Arriving>,
    /// The invisible buttons, in cell order.
    buttons: RefCell<Vec<gtk::Button>>,
    pub(super) pointer: RefCell<Pointer>,
    pub(super) cursor: cell::Cell<Cell>,
    pub(super) entry: RefCell<NameEntry>,
    /// Whether Enter or the space bar is down.
    pub(super) is_play_key_held: cell::Cell<bool>,
    /// The cursor shows from the first key until the pointer moves.
    pub(super) keyboard_in_use: cell::Cell<bool>,
    /// The cursor points from a key until the position changes. Where it was merely left, its lines would be clutter.
    pub(super) is_cursor_pointing: cell::Cell<bool>,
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
        for button in self.buttons.take() {
            button.unparent();
        }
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
            let corner = (spot.centre - reach).round().as_ivec2();
            let side = 2 * reach as i32;
            let button = &self.buttons.borrow()[spot.cell.index()];
            // GTK insists that a widget is measured before it is placed.
            button.measure(gtk::Orientation::Horizontal, -1);
            button.size_allocate(&gtk::Allocation::new(corner.x, corner.y, side, side), -1);
        }
    }

    fn snapshot(&self, snapshot: &gtk::Snapshot) {
        let Some(scene) = self.scene() else { return };
        if let Some(renderer) = &mut *self.renderer.borrow_mut() {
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

    pub(super) fn has_plane_at(&self, point: Point) -> bool {
        self.renderer.borrow().as_ref().is_some_and(|renderer| renderer.painter().has_plane_at(point))
    }

    fn has_backdrop(&self) -> bool {
        self.renderer.borrow().as_ref().is_some_and(|renderer| renderer.painter().backdrop().is_some())
    }

    /// Gives the cell under the pointer, except during a drag.
    pub(super) fn hovered(&self) -> Option<Cell> {
        let is_dragging = self.press.get().is_some_and(|press| press.click().is_none());
        if is_dragging {
            return None;
        }
        let point = self.pointer.borrow().pointing_at()?;
        self.cell_at(point)
    }

    fn viewpoint(&self) -> Viewpoint {
        Viewpoint { area: self.area(), camera: self.camera.get(), swing: self.swing.get() }
    }

    fn lay_out(&self) {
        let Some(content) = &*self.content.borrow() else { return };
        let viewpoint = self.viewpoint();
        let Viewpoint { area, camera, swing } = viewpoint;
        self.laid_out.set(Some(viewpoint));
        let earlier = self.renderer.take().map(Renderer::into_painter);
        let painter = match &content.look {
            BoardLook::Skin(skin) => BoardPainter::of_skin(skin.clone(), area, earlier),
            BoardLook::Cube(cube) => {
                let arrangement = swing.unwrap_or(cube.arrangement);
                let layout = CubeLayout::new(content.size(), arrangement, camera, area);
                BoardPainter::of_cube(layout, cube.tints, cube.palette, earlier)
            }
        };
        self.renderer.replace(Some(Renderer::new(painter, area)));
    }

    /// The content, with what the pointer, the keyboard and the clock add to it.
    fn scene(&self) -> Option<Scene> {
        let content = self.content.borrow();
        let content = content.as_ref()?;
        let has_focus = self.obj().focus_child().is_some();
        let shows_cursor = self.keyboard_in_use.get() && has_focus;
        let cursor = shows_cursor.then(|| self.cursor.get());
        let pointed_at = match cursor {
            Some(cell) if self.is_cursor_pointing.get() => Some(cell),
            Some(_) => None,
            None => self.hovered(),
        };
        let chosen = self.pointer.borrow().chosen;
        Some(Scene {
            cursor: chosen.or(cursor),
            typed: self.entry.borrow().text().to_owned(),
            pointed_at: pointed_at.or(chosen),
            preview: chosen.or(pointed_at).filter(|&cell| content.is_playable(cell)),
            arriving: self.arrival.get(),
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
        let old = imp.content.take();
        let was_busy = old.as_ref().is_some_and(|old| old.is_busy);
        if was_busy != content.is_busy {
            self.update_state(&[State::Busy(content.is_busy)]);
        }

        // Nothing of a board of another size carries over.
        let old = old.filter(|old| old.size() == content.size());
        let has_new_look = old.as_ref().is_none_or(|old| old.look != content.look);
        let is_same_turn = old.as_ref().is_some_and(|old| old.scene.position == content.scene.position);
        if !is_same_turn {
            imp.is_cursor_pointing.set(false);
        }
        let keeps_chosen_cell = is_same_turn && content.accepts_move && content.confirms_moves;
        if !keeps_chosen_cell {
            imp.pointer.borrow_mut().chosen = None;
        }
        if old.is_none() {
            self.rebuild_buttons(content.size());
        }
        let old_names = old.map(|old| old.cell_names).unwrap_or_default();
        self.rename_buttons(&old_names, &content.cell_names);
        self.update_property(&[Property::Label(&tr!("Board"))]);

        imp.content.replace(Some(content));
        if has_new_look {
            // The layout is made at once, since a click may come before the next frame.
            imp.lay_out();
            set_class(self, "opaque", imp.has_backdrop());
            self.queue_allocate();
        }
        self.queue_draw();
    }

    /// Gives false until the board has been shown anything.
    pub(super) fn content_satisfies(&self, condition: impl FnOnce(&Content) -> bool) -> bool {
        self.imp().content.borrow().as_ref().is_some_and(condition)
    }

    pub(super) fn board_size(&self) -> Option<Size> {
        self.imp().content.borrow().as_ref().map(Content::size)
    }

    pub fn focus_cursor(&self) {
        self.move_cursor(self.imp().cursor.get());
    }

    /// Only the cursor's cell takes the focus, so that Tab leaves the board in one step.
    pub(super) fn move_cursor(&self, cell: Cell) {
        let previous = self.imp().cursor.replace(cell);
        if let Some(button) = self.button(cell) {
            button.set_focusable(true);
            button.grab_focus();
        }
        if previous != cell
            && let Some(button) = self.button(previous)
        {
            button.set_focusable(false);
        }
        self.queue_draw();
    }

    pub(super) fn emit(&self, input: BoardInput) {
        if let Some(sender) = self.imp().sender.get() {
            sender.send(input);
        }
    }

    fn button(&self, cell: Cell) -> Option<gtk::Button> {
        self.imp().buttons.borrow().get(cell.index()).cloned()
    }

    fn add_button(&self, cell: Cell) -> gtk::Button {
        let button = gtk::Button::builder().can_target(false).focusable(false).build();
        button.connect_clicked(clone!(
            #[weak(rename_to = board)]
            self,
            move |_| board.emit(BoardInput::Cell(cell))
        ));
        button.set_parent(self);
        button
    }

    fn rebuild_buttons(&self, size: Size) {
        let new_buttons = size.cells().map(|cell| self.add_button(cell)).collect();
        let old_buttons = self.imp().buttons.replace(new_buttons);
        self.imp().entry.take();
        self.move_cursor(Cell::default());
        for button in old_buttons {
            button.unparent();
        }
    }

    fn rename_buttons(&self, old_names: &[String], new_names: &[String]) {
        let buttons = self.imp().buttons.borrow();
        for (index, (button, name)) in buttons.iter().zip(new_names).enumerate() {
            // Setting a name again would have a screen reader repeat it.
            if old_names.get(index) != Some(name) {
                button.update_property(&[Property::Label(name)]);
            }
        }
    }
}
