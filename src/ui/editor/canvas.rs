//! The editor's picture of the draft, and dragging and nudging on it.

use std::cell::{Cell as Slot, RefCell};
use std::rc::Rc;

use glib::Propagation;
use gtk::gdk::{Key, ModifierType};
use gtk::prelude::*;

use super::Editor;
use crate::i18n::tr;
use crate::paint::{self, SkinPainter};
use crate::rules::{Cell, Position};
use crate::scene::{Extent, Point, Scene, SkinLayout};
use crate::skin::{Draft, Grip, Pixel, Role};
use crate::ui::{report_paint_failure, weakly};

/// Leaves room for handles at the picture's edge.
const MARGIN: f64 = 12.0;
/// A press this near one of the selected layer's corners takes that, whatever else is nearer.
const HANDLE_REACH: f64 = 12.0;
/// A click that wobbles by less than this moves nothing.
const LEAST_DRAG: f64 = 3.0;
const LONG_NUDGE: i32 = 10;

pub struct Canvas {
    pub area: gtk::DrawingArea,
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
        Canvas {
            area,
            painter: RefCell::new(SkinPainter::new(Rc::new(draft.to_skin()))),
            selected: Slot::default(),
            position: Slot::new(Position::empty(draft.description().size)),
            drag: RefCell::default(),
        }
    }

    pub fn selected(&self) -> Cell {
        self.selected.get()
    }

    pub fn show(&self, draft: &Draft) {
        let size = draft.description().size;
        if size != self.position.get().size() {
            self.position.set(Position::empty(size));
            self.selected.take();
        }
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
}

pub(super) fn connect(editor: &Rc<Editor>) {
    let area = &editor.canvas.area;
    let draw = weakly(editor, |this, cr: cairo::Context| report_paint_failure(this.paint(&cr)));
    area.set_draw_func(move |_, cr, _, _| draw(cr.clone()));

    let drag = gtk::GestureDrag::new();
    let (press, pull) = (weakly(editor, |this, at| this.press(at)), weakly(editor, |this, by| this.pull(by)));
    drag.connect_drag_begin(move |_, x, y| press(Point { x: x - MARGIN, y: y - MARGIN }));
    drag.connect_drag_update(move |_, x, y| pull(Point { x, y }));
    area.add_controller(drag);

    let (keys, weak) = (gtk::EventControllerKey::new(), Rc::downgrade(editor));
    keys.connect_key_pressed(move |_, key, _, modifiers| {
        weak.upgrade().map_or(Propagation::Proceed, |this| this.key(key, modifiers))
    });
    area.add_controller(keys);
}

impl Editor {
    fn paint(&self, cr: &cairo::Context) -> paint::Result {
        let (canvas, layout) = (&self.canvas, self.canvas.layout());
        let mut scene = Scene::of(canvas.position.get(), [Role::Player1, Role::Player2]);
        cr.translate(MARGIN, MARGIN);
        canvas.painter.borrow_mut().paint(cr, &layout, &scene, canvas.area.scale_factor().into())?;
        match self.grip() {
            Some(grip) => {
                let corners = (grip != Grip::Node).then(|| self.draft().corners_around(canvas.selected()));
                paint::guides::paint(cr, &layout.cells, canvas.selected(), corners)
            }
            None => {
                scene.cursor = canvas.area.has_visible_focus().then(|| canvas.selected());
                paint::marks::paint(cr, &layout.cells, &scene)
            }
        }
    }

    fn press(&self, at: Point) {
        let (canvas, layout, draft) = (&self.canvas, self.canvas.layout().cells, self.draft());
        canvas.area.grab_focus();
        let is_near =
            |&corner: &Cell| layout.spot(corner).is_some_and(|spot| spot.centre.distance_to(at) <= HANDLE_REACH);
        let handle = draft.corners_around(canvas.selected()).into_iter().find(is_near);
        let nearest = layout.nearest(at).map(|spot| spot.cell);
        let cell = match self.grip() {
            Some(Grip::Node) => nearest,
            Some(Grip::Layer | Grip::Stack) => handle.or(nearest),
            None => layout.pick(at),
        };
        canvas.selected.set(cell.unwrap_or(canvas.selected()));
        if self.grip().is_none() {
            canvas.try_piece(cell);
        }
        canvas.drag.replace(Some(Drag { start: draft, has_moved: false }));
        self.history.borrow_mut().end_edit();
        self.refresh();
    }

    fn pull(&self, by: Point) {
        let start = self.canvas.drag.borrow_mut().as_mut().and_then(|drag| {
            drag.has_moved |= by.distance_to(Point::default()) >= LEAST_DRAG;
            drag.has_moved.then(|| drag.start.clone())
        });
        let Some((mut moved, grip)) = start.zip(self.grip()) else { return };
        let scale = self.canvas.layout().scale;
        let [x, y] = [by.x, by.y].map(|length| (length / scale).round() as i32);
        if moved.shift(self.canvas.selected(), grip, Pixel { x, y }) {
            self.edit("drag", |draft| *draft = moved);
        }
    }

    fn key(&self, key: Key, modifiers: ModifierType) -> Propagation {
        let canvas = &self.canvas;
        let step = if modifiers.contains(ModifierType::SHIFT_MASK) { LONG_NUDGE } else { 1 };
        let nudge = |x: i32, y: i32| match self.grip() {
            Some(grip) => {
                self.edit("nudge", |draft| _ = draft.shift(canvas.selected(), grip, Pixel { x: x * step, y: y * step }))
            }
            None => self.select_by((x + y * canvas.position.get().size().edge() as i32) as isize),
        };
        match key {
            Key::Left => nudge(-1, 0),
            Key::Right => nudge(1, 0),
            Key::Up => nudge(0, -1),
            Key::Down => nudge(0, 1),
            Key::Page_Up => self.select_by(-(step as isize)),
            Key::Page_Down => self.select_by(step as isize),
            Key::Return | Key::KP_Enter | Key::space if self.grip().is_none() => {
                canvas.try_piece(Some(canvas.selected()))
            }
            _ => return Propagation::Proceed,
        }
        self.refresh();
        Propagation::Stop
    }

    fn select_by(&self, steps: isize) {
        let count = self.canvas.position.get().size().cell_count() as isize;
        let index = (self.canvas.selected().index() as isize + steps).rem_euclid(count);
        self.canvas.selected.set(Cell::from_index(index as usize));
        self.history.borrow_mut().end_edit();
    }
}
