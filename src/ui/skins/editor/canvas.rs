//! The editor's picture of the draft, and what presses, drags and keys on it mean.

use std::cell::{Cell as Slot, RefCell};
use std::rc::Rc;

use glam::{DVec2, dvec2};
use gtk::gdk::{Key, ModifierType};
use gtk::prelude::*;
use ttt3d_app::scene::{Layout, Scene, SkinLayout};
use ttt3d_core::rules::{Cell, PerSide, Position};
use ttt3d_skin::{Draft, DragMode, Pixel, Role, Skin};

use super::viewport::Viewport;
use crate::i18n::tr;
use crate::paint::guides::Guides;
use crate::paint::{self, SkinPainter};
use crate::ui::widgets::{is_screen_narrow, pixel_grid};

/// A press this near one of the selected layer's corners takes that corner, whatever else is nearer.
const HANDLE_RADIUS: f64 = 12.0;
/// A click that wobbles by less than this moves nothing.
const DRAG_THRESHOLD: f64 = 3.0;
/// With Shift held, a key goes this many steps.
const LONG_NUDGE: i32 = 10;
const ZOOM_STEP: f64 = 1.5;

pub enum CanvasEvent {
    Selected,
    PieceTried,
    ViewChanged,
    Dragged(Draft),
    Nudged(Draft),
}

#[derive(Clone, Copy)]
pub enum Zoom {
    In,
    Out,
    Whole,
}

pub struct Canvas {
    pub area: gtk::DrawingArea,
    draft: RefCell<Draft>,
    /// The mode is `None` while pieces are being tried.
    mode: Slot<Option<DragMode>>,
    painter: RefCell<SkinPainter>,
    viewport: Slot<Viewport>,
    selected: Slot<Cell>,
    /// The pieces that are being tried.
    position: Slot<Position>,
    drag: RefCell<Option<Drag>>,
}

/// Every step of a drag is worked out from its start, so that rounding does not add up.
enum Drag {
    Cell { start: Box<Draft>, has_moved: bool },
    View(Viewport),
}

impl Canvas {
    pub fn new(draft: &Draft) -> Canvas {
        let area = gtk::DrawingArea::builder()
            .hexpand(true)
            .vexpand(true)
            .focusable(true)
            .content_height(if is_screen_narrow() { 320 } else { 240 })
            .accessible_role(gtk::AccessibleRole::Img)
            .css_classes(["view", "skin-canvas"])
            .build();
        area.update_property(&[gtk::accessible::Property::Label(&tr!("Skin preview"))]);
        pixel_grid::redraw_on_change(&area);
        Canvas {
            area,
            draft: RefCell::new(draft.clone()),
            mode: Slot::default(),
            painter: RefCell::new(SkinPainter::new(Rc::new(draft.to_skin()))),
            viewport: Slot::new(Viewport::whole(DVec2::ONE, DVec2::ONE)),
            selected: Slot::default(),
            position: Slot::new(Position::empty(draft.description().size)),
            drag: RefCell::default(),
        }
    }

    pub fn selected(&self) -> Cell {
        self.selected.get()
    }

    /// `skin` is the skin that the draft makes.
    pub fn update(&self, draft: &Draft, skin: Rc<Skin>, mode: Option<DragMode>) {
        if skin.size() != self.position.get().size() {
            self.position.set(Position::empty(skin.size()));
            self.selected.set(Cell::default());
        }
        self.draft.replace(draft.clone());
        self.mode.set(mode);
        self.painter.borrow_mut().set_skin(skin);
        self.area.queue_draw();
    }

    pub fn clear_pieces(&self) {
        self.position.set(Position::empty(self.position.get().size()));
    }

    pub fn viewport(&self) -> Viewport {
        let grid = self.draft.borrow().artwork(Role::Grid).picture().extent();
        let area = dvec2(self.area.width().into(), self.area.height().into());
        self.viewport.get().resized(area, grid.into())
    }

    pub fn show(&self, viewport: Viewport) -> CanvasEvent {
        self.viewport.set(viewport);
        self.area.queue_draw();
        CanvasEvent::ViewChanged
    }

    /// Zooms around the selected cell, if that is in sight.
    pub fn zoom(&self, zoom: Zoom) -> CanvasEvent {
        let is_in_sight = |at: &DVec2| self.area.contains(at.x, at.y);
        let fixed = self.cells().spot(self.selected()).map(|spot| spot.centre).filter(is_in_sight);
        let factor = match zoom {
            Zoom::In => ZOOM_STEP,
            Zoom::Out => 1.0 / ZOOM_STEP,
            // The viewport zooms out no further than to the whole picture.
            Zoom::Whole => 0.0,
        };
        self.show(self.viewport().zoomed(factor, fixed))
    }

    pub fn paint(&self, cr: &cairo::Context) -> paint::Result {
        let cells = self.cells();
        let viewport = self.viewport();
        let grid = pixel_grid::of(&self.area);
        let mut scene = Scene::of(self.position.get(), PerSide::new(Role::Player1, Role::Player2));
        let tried = self.is_trying_pieces().then_some(&scene);
        paint::draft::paint(cr, &mut self.painter.borrow_mut(), tried, viewport.origin(), viewport.scale(), grid)?;

        let selected = self.selected();
        if let Some(mode) = self.mode.get() {
            let corners = (mode != DragMode::Node).then(|| self.draft.borrow().corners_around(selected));
            return Guides { size: scene.position.size(), selected, corners }.paint(cr, &cells);
        }
        scene.cursor = self.area.has_visible_focus().then_some(selected);
        paint::marks::paint(cr, &cells, &scene)?;
        paint::marks::paint_cursor(cr, &cells, &scene)
    }

    /// A press beside the cells takes hold of an enlarged picture.
    pub fn press(&self, at: DVec2) -> CanvasEvent {
        self.area.grab_focus();
        let cell = match self.mode.get() {
            Some(DragMode::Node) => self.node_at(at),
            Some(DragMode::Layer | DragMode::Stack) => self.handle_at(at).or_else(|| self.node_at(at)),
            None => self.cells().pick(at),
        };
        if let Some(cell) = cell {
            self.selected.set(cell);
        }
        if self.is_trying_pieces() {
            self.try_piece(cell);
            self.hold_view();
        } else if cell.is_some() {
            let start = Box::new(self.draft.borrow().clone());
            self.drag.replace(Some(Drag::Cell { start, has_moved: false }));
        } else {
            self.hold_view();
        }
        CanvasEvent::Selected
    }

    /// Gives the corner of the selected layer that a press takes.
    fn handle_at(&self, at: DVec2) -> Option<Cell> {
        let cells = self.cells();
        let corners = self.draft.borrow().corners_around(self.selected());
        let is_near = |&corner: &Cell| cells.spot(corner).is_some_and(|spot| spot.centre.distance(at) <= HANDLE_RADIUS);
        corners.into_iter().find(is_near)
    }

    /// Gives the node that a press takes. While the whole picture is shown, that is the nearest at any distance.
    fn node_at(&self, at: DVec2) -> Option<Cell> {
        let cells = self.cells();
        let nearest = cells.nearest(at)?;
        // Circles often leave no gap between them, so only their middles hold their cells.
        let is_in_middle = nearest.centre.distance(at) <= HANDLE_RADIUS.max(nearest.radius / 2.0);
        (self.viewport().is_whole() || is_in_middle).then_some(nearest.cell)
    }

    pub fn hold_view(&self) {
        self.drag.replace(Some(Drag::View(self.viewport())));
    }

    pub fn dragged(&self, by: DVec2) -> Option<CanvasEvent> {
        let mut draft = match self.drag.borrow_mut().as_mut()? {
            Drag::View(start) => return Some(self.show(start.panned(by))),
            Drag::Cell { start, has_moved } => {
                *has_moved |= by.length() >= DRAG_THRESHOLD;
                if !*has_moved {
                    return None;
                }
                Draft::clone(start)
            }
        };
        let pixels = (by / self.viewport().scale()).round().as_ivec2();
        let is_shifted = draft.shift(self.selected(), self.mode.get()?, pixels);
        is_shifted.then_some(CanvasEvent::Dragged(draft))
    }

    /// Gives `None` for a key that means nothing here.
    pub fn key_pressed(&self, key: Key, modifiers: ModifierType) -> Option<CanvasEvent> {
        let step = if modifiers.contains(ModifierType::SHIFT_MASK) { LONG_NUDGE } else { 1 };
        let event = match key {
            Key::Left => self.arrow_pressed(-1, 0, step),
            Key::Right => self.arrow_pressed(1, 0, step),
            Key::Up => self.arrow_pressed(0, -1, step),
            Key::Down => self.arrow_pressed(0, 1, step),
            Key::Page_Up => self.select_by(-step),
            Key::Page_Down => self.select_by(step),
            Key::plus | Key::equal | Key::KP_Add => self.zoom(Zoom::In),
            Key::minus | Key::KP_Subtract => self.zoom(Zoom::Out),
            Key::_0 | Key::KP_0 => self.zoom(Zoom::Whole),
            Key::Return | Key::KP_Enter | Key::space if self.is_trying_pieces() => {
                self.try_piece(Some(self.selected()));
                CanvasEvent::PieceTried
            }
            _ => return None,
        };
        Some(event)
    }

    /// Nudges the selection by `step` pixels or, while pieces are being tried, moves the cursor by one cell.
    fn arrow_pressed(&self, right: i32, down: i32, step: i32) -> CanvasEvent {
        let Some(mode) = self.mode.get() else {
            let cells_per_row = self.position.get().size().edge() as i32;
            return self.select_by(right + down * cells_per_row);
        };
        let mut draft = self.draft.borrow().clone();
        draft.shift(self.selected(), mode, Pixel { x: right * step, y: down * step });
        self.reveal_selection(&draft);
        CanvasEvent::Nudged(draft)
    }

    fn is_trying_pieces(&self) -> bool {
        self.mode.get().is_none()
    }

    fn cells(&self) -> Layout {
        let viewport = self.viewport();
        SkinLayout::at(self.painter.borrow().skin(), viewport.origin(), viewport.scale()).cells
    }

    /// Plays on the cell if it is empty. Once the game is over, it clears the board instead.
    fn try_piece(&self, cell: Option<Cell>) {
        let position = self.position.get();
        if position.outcome().is_some() {
            self.clear_pieces();
        } else if let Some(cell) = cell
            && let Ok(next) = position.after(cell)
        {
            self.position.set(next);
        }
    }

    fn select_by(&self, steps: i32) -> CanvasEvent {
        let count = self.position.get().size().cell_count() as i32;
        let index = (self.selected().index() as i32 + steps).rem_euclid(count);
        self.selected.set(Cell::from_index(index as usize));
        self.reveal_selection(&self.draft.borrow());
        CanvasEvent::Selected
    }

    /// Scrolls to where the selected cell is in this draft.
    fn reveal_selection(&self, draft: &Draft) {
        let centre = draft.centre(self.selected());
        self.show(self.viewport().showing(centre.into()));
    }
}
