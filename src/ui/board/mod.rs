//! The board: paints a scene, and tells which cell the player picks.
//!
//! An invisible button lies over each cell, to hold the keyboard focus and to give screen readers
//! something to name and press. The pointer passes through the buttons, because a click is decided
//! by the layout's circles.

mod input;
mod surface;
pub mod tools;
mod turning;
mod widget;

use std::rc::Rc;

use gtk::accessible::{Property, State};
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use crate::i18n::tr;
use crate::rules::{Cell, Position, Size};
use crate::scene::{Blink, Point, Scene};

pub use surface::Look;

glib::wrapper! {
    pub struct Board(ObjectSubclass<widget::BoardWidget>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

pub struct Content {
    pub look: Look,
    pub scene: Scene,
    /// Whether pointing at an empty cell previews a piece.
    pub invites_move: bool,
    /// Whether any click means [`Gesture::Continue`].
    pub offers_next_game: bool,
    /// The accessible names, in cell order.
    pub cell_names: Vec<String>,
}

/// What the player does on the board.
#[derive(Clone, Copy, Debug)]
pub enum Gesture {
    Pick(Cell),
    /// A click or Enter on a finished game.
    Continue,
    TurnPlanes,
}

impl Board {
    pub fn new() -> Board {
        let board: Board = glib::Object::builder().property("hexpand", true).property("vexpand", true).build();
        input::attach(&board);
        board
    }

    pub fn connect_gesture(&self, handle: impl Fn(Gesture) + 'static) {
        self.imp().on_gesture.replace(Some(Rc::new(handle)));
    }

    pub fn show(&self, content: Content) {
        let imp = self.imp();
        let old = imp.content.take();
        if old.as_ref().is_none_or(|old| old.scene.position != content.scene.position) {
            self.set_blink(None);
        }
        let size = content.scene.position.size();
        let old = old.filter(|old| old.scene.position.size() == size);
        let old_look = old.as_ref().map(|old| &old.look);
        if old_look != Some(&content.look) {
            self.swing_planes(old_look, &content.look, size);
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

    /// Blinks the end of the game that is shown, unless the desktop has animations off.
    pub fn blink(&self) {
        if self.settings().is_gtk_enable_animations() {
            self.set_blink(self.position().as_ref().and_then(Blink::for_end_of));
        }
    }

    pub fn focus_cursor(&self) {
        self.move_cursor(self.imp().cursor.get());
    }

    fn position(&self) -> Option<Position> {
        self.imp().content.borrow().as_ref().map(|content| content.scene.position)
    }

    fn set_blink(&self, blink: Option<Blink>) {
        let imp = self.imp();
        if let Some(timer) = imp.blink_timer.take() {
            timer.remove();
        }
        if imp.blink.replace(blink).is_some() != blink.is_some() {
            self.update_state(&[State::Busy(blink.is_some())]);
        }
        self.queue_draw();
        if let Some(blink) = blink {
            let board = self.downgrade();
            let timer = glib::timeout_add_local_once(Blink::PHASE, move || {
                if let Some(board) = board.upgrade() {
                    // A timer that has fired must not be removed.
                    board.imp().blink_timer.take();
                    board.set_blink(blink.next());
                }
            });
            imp.blink_timer.replace(Some(timer));
        }
    }

    fn rebuild_cells(&self, size: Size) {
        let new_button = |cell| {
            let button = gtk::Button::builder().can_target(false).focusable(false).build();
            let board = self.downgrade();
            button.connect_clicked(move |_| {
                if let Some(board) = board.upgrade() {
                    board.choose(Some(cell));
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
    fn move_cursor(&self, cell: Cell) {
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

    /// A click, Enter or a screen reader's press, on a cell or beside them all.
    fn choose(&self, cell: Option<Cell>) {
        self.emit(if self.offers_next_game() { Some(Gesture::Continue) } else { cell.map(Gesture::Pick) });
    }

    fn click(&self, point: Point) {
        let imp = self.imp();
        let cell = imp.cell_at(point);
        imp.keyboard_in_use.set(false);
        self.move_cursor(cell.unwrap_or(imp.cursor.get()));
        let is_on_plane = imp.surface.borrow().as_ref().is_some_and(|surface| surface.has_plane_at(point));
        if cell.is_none() && is_on_plane && !self.offers_next_game() {
            self.emit(Some(Gesture::TurnPlanes));
        } else {
            self.choose(cell);
        }
    }

    fn emit(&self, gesture: Option<Gesture>) {
        let handle = self.imp().on_gesture.borrow().clone();
        if let Some((handle, gesture)) = handle.zip(gesture) {
            handle(gesture);
        }
    }

    fn offers_next_game(&self) -> bool {
        self.imp().content.borrow().as_ref().is_some_and(|content| content.offers_next_game)
    }
}
