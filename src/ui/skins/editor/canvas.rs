//! The editor's picture of the draft, and dragging and nudging on it.

use std::cell::{Cell as Slot, RefCell};
use std::rc::Rc;

use glib::Propagation;
use gtk::gdk::{Key, ModifierType};
use gtk::prelude::*;

use crate::i18n::tr;
use crate::paint::{self, SkinPainter};
use crate::rules::{Cell, PerSide, Position};
use crate::scene::{Extent, Point, Scene, SkinLayout};
use crate::skin::{Draft, DragMode, Pixel, Role};
use crate::ui::widgets::{pixel_grid, report_paint_failure, weak_handler};

/// Leaves room for handles at the picture's edge.
const MARGIN: f64 = 12.0;
/// A press this near one of the selected layer's corners takes that, whatever else is nearer.
const HANDLE_RADIUS: f64 = 12.0;
/// A click that wobbles by less than this moves nothing.
const DRAG_THRESHOLD: f64 = 3.0;
const LONG_NUDGE: i32 = 10;

pub enum CanvasEvent {
    Selected,
    PieceTried,
    Dragged(Draft),
    Nudged(Draft),
}

pub struct Canvas {
    pub area: gtk::DrawingArea,
    draft: RefCell<Draft>,
    /// `None` while pieces are being tried.
    mode: Slot<Option<DragMode>>,
    painter: RefCell<SkinPainter>,
    selected: Slot<Cell>,
    /// The pieces that are being tried.
    position: Slot<Position>,
    drag: RefCell<Option<Drag>>,
}

struct Drag {
    /// Every step starts from here, so that rounding does not add up.
    start: Draft,
    has_moved: bool,
}

impl Canvas {
    pub fn new(draft: &Draft) -> Canvas {
        let area = gtk::DrawingArea::builder().hexpand(true).vexpand(true).focusable(true).content_height(260);
        let area = area.accessible_role(gtk::AccessibleRole::Img).css_classes(["view", "skin-canvas"]).build();
        area.update_property(&[gtk::accessible::Property::Label(&tr!("Skin preview"))]);
        pixel_grid::redraw_on_change(&area);
        Canvas {
            area,
            draft: RefCell::new(draft.clone()),
            mode: Slot::default(),
            painter: RefCell::new(SkinPainter::new(Rc::new(draft.to_skin()))),
            selected: Slot::default(),
            position: Slot::new(Position::empty(draft.description().size)),
            drag: RefCell::default(),
        }
    }

    pub fn connect(self: &Rc<Self>, on_event: impl Fn(CanvasEvent) + 'static) {
        let on_event = Rc::new(on_event);
        let draw = weak_handler(self, |this, cr: cairo::Context| report_paint_failure(this.paint(&cr)));
        self.area.set_draw_func(move |_, cr, _, _| draw(cr.clone()));

        let (drag, on_press, on_drag) = (gtk::GestureDrag::new(), on_event.clone(), on_event.clone());
        let begin = weak_handler(self, move |this, at| {
            this.begin_drag(at);
            on_press(CanvasEvent::Selected);
        });
        let update = weak_handler(self, move |this, by| {
            if let Some(draft) = this.dragged(by) {
                on_drag(CanvasEvent::Dragged(draft));
            }
        });
        drag.connect_drag_begin(move |_, x, y| begin(Point { x: x - MARGIN, y: y - MARGIN }));
        drag.connect_drag_update(move |_, x, y| update(Point { x, y }));
        self.area.add_controller(drag);

        let (keys, weak) = (gtk::EventControllerKey::new(), Rc::downgrade(self));
        keys.connect_key_pressed(move |_, key, _, modifiers| {
            let Some(event) = weak.upgrade().and_then(|this| this.key_pressed(key, modifiers)) else {
                return Propagation::Proceed;
            };
            on_event(event);
            Propagation::Stop
        });
        self.area.add_controller(keys);
    }

    pub fn selected(&self) -> Cell {
        self.selected.get()
    }

    pub fn update(&self, draft: &Draft, mode: Option<DragMode>) {
        let size = draft.description().size;
        if size != self.position.get().size() {
            self.position.set(Position::empty(size));
            self.selected.take();
        }
        self.draft.replace(draft.clone());
        self.mode.set(mode);
        self.painter.borrow_mut().set_skin(Rc::new(draft.to_skin()));
        self.area.queue_draw();
    }

    pub fn clear_pieces(&self) {
        self.position.set(Position::empty(self.position.get().size()));
    }

    /// Within the margin.
    fn layout(&self) -> SkinLayout {
        let inner = |length: i32| (f64::from(length) - 2.0 * MARGIN).max(1.0);
        SkinLayout::new(
            self.painter.borrow().skin(),
            Extent { width: inner(self.area.width()), height: inner(self.area.height()) },
        )
    }

    fn try_piece(&self, cell: Option<Cell>) {
        let position = self.position.get();
        match cell.map(|cell| position.after(cell)) {
            _ if position.outcome().is_some() => self.clear_pieces(),
            Some(Ok(next)) => self.position.set(next),
            _ => {}
        }
    }

    fn paint(&self, cr: &cairo::Context) -> paint::Result {
        let layout = self.layout();
        let mut scene = Scene::of(self.position.get(), PerSide::new(Role::Player1, Role::Player2));
        let mut grid = pixel_grid::of(&self.area);
        grid.origin = Point { x: grid.origin.x + MARGIN, y: grid.origin.y + MARGIN };
        cr.translate(MARGIN, MARGIN);
        self.painter.borrow_mut().paint(cr, &layout, &scene, grid)?;
        match self.mode.get() {
            Some(mode) => {
                let corners = (mode != DragMode::Node).then(|| self.draft.borrow().corners_around(self.selected()));
                paint::guides::paint(cr, &layout.cells, self.selected(), corners)
            }
            None => {
                scene.cursor = self.area.has_visible_focus().then(|| self.selected());
                paint::marks::paint(cr, &layout.cells, &scene)?;
                paint::marks::paint_cursor(cr, &layout.cells, &scene)
            }
        }
    }

    fn begin_drag(&self, at: Point) {
        let (layout, draft) = (self.layout().cells, self.draft.borrow().clone());
        self.area.grab_focus();
        let is_near =
            |&corner: &Cell| layout.spot(corner).is_some_and(|spot| spot.centre.distance_to(at) <= HANDLE_RADIUS);
        let handle = draft.corners_around(self.selected()).into_iter().find(is_near);
        let nearest = layout.nearest(at).map(|spot| spot.cell);
        let cell = match self.mode.get() {
            Some(DragMode::Node) => nearest,
            Some(DragMode::Layer | DragMode::Stack) => handle.or(nearest),
            None => layout.pick(at),
        };
        self.selected.set(cell.unwrap_or(self.selected()));
        if self.mode.get().is_none() {
            self.try_piece(cell);
        }
        self.drag.replace(Some(Drag { start: draft, has_moved: false }));
    }

    fn dragged(&self, by: Point) -> Option<Draft> {
        let mut draft = self.drag.borrow_mut().as_mut().and_then(|drag| {
            drag.has_moved |= by.distance_to(Point::default()) >= DRAG_THRESHOLD;
            drag.has_moved.then(|| drag.start.clone())
        })?;
        let scale = self.layout().scale;
        let [x, y] = [by.x, by.y].map(|length| (length / scale).round() as i32);
        draft.shift(self.selected(), self.mode.get()?, Pixel { x, y }).then_some(draft)
    }

    /// `None` for a key that means nothing here.
    fn key_pressed(&self, key: Key, modifiers: ModifierType) -> Option<CanvasEvent> {
        let step = if modifiers.contains(ModifierType::SHIFT_MASK) { LONG_NUDGE } else { 1 };
        let nudge = |x: i32, y: i32| match self.mode.get() {
            Some(mode) => {
                let mut draft = self.draft.borrow().clone();
                draft.shift(self.selected(), mode, Pixel { x: x * step, y: y * step });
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
            Key::Return | Key::KP_Enter | Key::space if self.mode.get().is_none() => {
                self.try_piece(Some(self.selected()));
                CanvasEvent::PieceTried
            }
            _ => return None,
        })
    }

    fn select_by(&self, steps: isize) -> CanvasEvent {
        let count = self.position.get().size().cell_count() as isize;
        let index = (self.selected().index() as isize + steps).rem_euclid(count);
        self.selected.set(Cell::from_index(index as usize));
        CanvasEvent::Selected
    }
}
