//! The editor's picture of the draft, and what presses, drags and keys on it mean.

use std::cell::{Cell as Slot, RefCell};
use std::rc::Rc;

use glam::{DVec2, dvec2};
use gtk::gdk::{Key, ModifierType};
use gtk::prelude::*;
use ttt3d_app::scene::{Layout, Scene, SkinLayout, Spot};
use ttt3d_core::rules::{Cell, PerSide, Position};
use ttt3d_skin::{Draft, DragMode, Pixel, Role, Skin};

use super::viewport::Viewport;
use crate::i18n::tr;
use crate::paint::guides::Guides;
use crate::paint::{self, SkinPainter};
use crate::ui::widgets::{is_screen_narrow, pixel_grid};

/// A press this near one of the selected layer's corners takes that, whatever else is nearer.
const HANDLE_RADIUS: f64 = 12.0;
/// A click that wobbles by less than this moves nothing.
const DRAG_THRESHOLD: f64 = 3.0;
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
    /// `None` while pieces are being tried.
    mode: Slot<Option<DragMode>>,
    painter: RefCell<SkinPainter>,
    viewport: Slot<Viewport>,
    selected: Slot<Cell>,
    /// The pieces that are being tried.
    position: Slot<Position>,
    drag: RefCell<Option<Drag>>,
}

/// Every step starts from what it holds, so that rounding does not add up.
enum Drag {
    Cell { start: Box<Draft>, has_moved: bool },
    View(Viewport),
}

impl Canvas {
    pub fn new(draft: &Draft) -> Canvas {
        let area = gtk::DrawingArea::builder().hexpand(true).vexpand(true).focusable(true);
        let area = area.content_height(if is_screen_narrow() { 320 } else { 240 });
        let area = area.accessible_role(gtk::AccessibleRole::Img).css_classes(["view", "skin-canvas"]).build();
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

    /// `skin` is the draft's.
    pub fn update(&self, draft: &Draft, skin: Rc<Skin>, mode: Option<DragMode>) {
        if skin.size() != self.position.get().size() {
            self.position.set(Position::empty(skin.size()));
            self.selected.take();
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
        self.viewport.get().resized(dvec2(self.area.width().into(), self.area.height().into()), grid.into())
    }

    pub fn show(&self, viewport: Viewport) -> CanvasEvent {
        self.viewport.set(viewport);
        self.area.queue_draw();
        CanvasEvent::ViewChanged
    }

    /// Closes in on the selected cell, if that is in sight.
    pub fn zoom(&self, zoom: Zoom) -> CanvasEvent {
        let is_in_sight = |at: &DVec2| self.area.contains(at.x, at.y);
        let fixed = self.cells().spot(self.selected()).map(|spot| spot.centre).filter(is_in_sight);
        let factor = match zoom {
            Zoom::In => ZOOM_STEP,
            Zoom::Out => 1.0 / ZOOM_STEP,
            Zoom::Whole => 0.0,
        };
        self.show(self.viewport().zoomed(factor, fixed))
    }

    pub fn paint(&self, cr: &cairo::Context) -> paint::Result {
        let (cells, viewport, grid) = (self.cells(), self.viewport(), pixel_grid::of(&self.area));
        let mut scene = Scene::of(self.position.get(), PerSide::new(Role::Player1, Role::Player2));
        let tried = self.mode.get().is_none().then_some(&scene);
        paint::draft::paint(cr, &mut self.painter.borrow_mut(), tried, viewport.origin(), viewport.scale(), grid)?;
        if let Some(mode) = self.mode.get() {
            let (size, selected) = (scene.position.size(), self.selected());
            let corners = (mode != DragMode::Node).then(|| self.draft.borrow().corners_around(selected));
            return Guides { size, selected, corners }.paint(cr, &cells);
        }
        scene.cursor = self.area.has_visible_focus().then(|| self.selected());
        paint::marks::paint(cr, &cells, &scene)?;
        paint::marks::paint_cursor(cr, &cells, &scene)
    }

    /// A press beside the cells takes hold of an enlarged picture.
    pub fn press(&self, at: DVec2) -> CanvasEvent {
        let (cells, draft) = (self.cells(), self.draft.borrow().clone());
        self.area.grab_focus();
        let is_near = |&cell: &Cell| cells.spot(cell).is_some_and(|spot| spot.centre.distance(at) <= HANDLE_RADIUS);
        let handle = draft.corners_around(self.selected()).into_iter().find(is_near);
        // Circles often leave no gap between them, so only their middles hold their cells.
        let holds = |spot: &&Spot| spot.centre.distance(at) <= HANDLE_RADIUS.max(spot.radius / 2.0);
        let nearest = cells.nearest(at).filter(|spot| self.viewport().is_whole() || holds(spot)).map(|spot| spot.cell);
        let cell = match self.mode.get() {
            Some(DragMode::Node) => nearest,
            Some(DragMode::Layer | DragMode::Stack) => handle.or(nearest),
            None => cells.pick(at),
        };
        self.selected.set(cell.unwrap_or(self.selected()));
        if self.mode.get().is_none() {
            self.try_piece(cell);
        }
        if cell.and(self.mode.get()).is_some() {
            self.drag.replace(Some(Drag::Cell { start: Box::new(draft), has_moved: false }));
        } else {
            self.hold_view();
        }
        CanvasEvent::Selected
    }

    pub fn hold_view(&self) {
        self.drag.replace(Some(Drag::View(self.viewport())));
    }

    pub fn dragged(&self, by: DVec2) -> Option<CanvasEvent> {
        let mut draft = match self.drag.borrow_mut().as_mut()? {
            Drag::View(start) => return Some(self.show(start.panned(by))),
            Drag::Cell { start, has_moved } => {
                *has_moved |= by.length() >= DRAG_THRESHOLD;
                has_moved.then(|| Draft::clone(start))?
            }
        };
        let by = (by / self.viewport().scale()).round().as_ivec2();
        draft.shift(self.selected(), self.mode.get()?, by).then_some(CanvasEvent::Dragged(draft))
    }

    /// `None` for a key that means nothing here.
    pub fn key_pressed(&self, key: Key, modifiers: ModifierType) -> Option<CanvasEvent> {
        let step = if modifiers.contains(ModifierType::SHIFT_MASK) { LONG_NUDGE } else { 1 };
        let nudge = |x: i32, y: i32| match self.mode.get() {
            Some(mode) => {
                let mut draft = self.draft.borrow().clone();
                draft.shift(self.selected(), mode, Pixel { x: x * step, y: y * step });
                self.show(self.viewport().showing(draft.centre(self.selected()).into()));
                CanvasEvent::Nudged(draft)
            }
            None => self.select_by((x + y * self.position.get().size().edge() as i32) as isize),
        };
        Some(match key {
            Key::Left => nudge(-1, 0),
            Key::Right => nudge(1, 0),
            Key::Up => nudge(0, -1),
            Key::Down => nudge(0, 1),
            Key::Page_Up => self.select_by(-(step as isize)),
            Key::Page_Down => self.select_by(step as isize),
            Key::plus | Key::equal | Key::KP_Add => self.zoom(Zoom::In),
            Key::minus | Key::KP_Subtract => self.zoom(Zoom::Out),
            Key::_0 | Key::KP_0 => self.zoom(Zoom::Whole),
            Key::Return | Key::KP_Enter | Key::space if self.mode.get().is_none() => {
                self.try_piece(Some(self.selected()));
                CanvasEvent::PieceTried
            }
            _ => return None,
        })
    }

    fn cells(&self) -> Layout {
        let viewport = self.viewport();
        SkinLayout::at(self.painter.borrow().skin(), viewport.origin(), viewport.scale()).cells
    }

    fn try_piece(&self, cell: Option<Cell>) {
        let position = self.position.get();
        match cell.map(|cell| position.after(cell)) {
            _ if position.outcome().is_some() => self.clear_pieces(),
            Some(Ok(next)) => self.position.set(next),
            _ => {}
        }
    }

    fn select_by(&self, steps: isize) -> CanvasEvent {
        let count = self.position.get().size().cell_count() as isize;
        let index = (self.selected().index() as isize + steps).rem_euclid(count);
        self.selected.set(Cell::from_index(index as usize));
        self.show(self.viewport().showing(self.draft.borrow().centre(self.selected()).into()));
        CanvasEvent::Selected
    }
}
