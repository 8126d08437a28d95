//! A piece's picture, large, with the frame on it and the piece beside it. The designer and the node editor share it.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use glib::{Propagation, clone};
use gtk::gdk::Key;
use gtk::prelude::*;
use ttt3d_app::design::Piece;
use ttt3d_app::scene::{Extent, Framing, Point};
use ttt3d_skin::{Crop, Frame, Photo, Picture};

use super::sample;
use crate::design::draw_token;
use crate::i18n::tr;
use crate::paint::{self, Rgb};
use crate::ui::widgets::choices::Choices;
use crate::ui::widgets::{hbox, name_without_mnemonic, notches, report_paint_failure, text, vbox};
use crate::wording::design as words;
use crate::wording::text::Passage;

const PIECE_SIDE: i32 = 104;
/// A key or a notch of the wheel zooms by this factor.
const ZOOM_STEP: f64 = 1.1;
/// An arrow key moves the frame by so many units on screen.
const KEY_STEP: f64 = 8.0;

#[derive(Clone, Copy)]
pub enum FramingEvent {
    Frame(Option<Frame>),
    Crop(Crop),
    /// A drag or a pinch begins or is over, so that what follows is another step to undo.
    NewUndoStep,
}

pub struct FramingView {
    pub widget: gtk::Box,
    /// The owner may add buttons to this row.
    pub buttons: gtk::Box,
    area: gtk::DrawingArea,
    result: gtk::Picture,
    crops: Choices<Crop>,
    piece: RefCell<Option<Piece>>,
    board: Cell<Rgb>,
    /// Scaling a photo takes too long to do for every frame of a drag.
    scaled: RefCell<Option<ScaledPhoto>>,
    /// A gesture is counted from how things stood when it began.
    at_gesture_start: Cell<Option<Framing>>,
    on_event: Rc<dyn Fn(FramingEvent)>,
}

struct ScaledPhoto {
    photo: Photo,
    scale: f64,
    surface: cairo::ImageSurface,
}

impl FramingView {
    pub fn new(on_event: impl Fn(FramingEvent) + 'static) -> Rc<FramingView> {
        let on_event: Rc<dyn Fn(FramingEvent)> = Rc::new(on_event);
        let area = gtk::DrawingArea::builder()
            .hexpand(true)
            .vexpand(true)
            .focusable(true)
            // Newer GTK gives no name to a widget without a role.
            .accessible_role(gtk::AccessibleRole::Img)
            .build();
        area.set_css_classes(&["skin-canvas", "well"]);
        area.set_cursor_from_name(Some("move"));
        // Translators: The frame chooses the part of a photo that becomes a piece.
        name_without_mnemonic(&area, &tr!("Frame"));
        let advice = text("caption");
        advice.set_text(&tr!("Drag the frame, or use the arrow keys. To zoom, scroll, pinch, or press + and −."));
        area.update_property(&[gtk::accessible::Property::Description(&advice.text())]);

        let result = gtk::Picture::builder().accessible_role(gtk::AccessibleRole::Presentation).build();
        let stand = gtk::Overlay::builder().width_request(PIECE_SIDE).height_request(PIECE_SIDE).build();
        stand.add_overlay(&result);
        let send = on_event.clone();
        let crops = Choices::new([Crop::Round, Crop::CutOut, Crop::Whole], crop_button, move |crop| {
            send(FramingEvent::Crop(crop));
        });
        let buttons = hbox(8, &[crops.linked().upcast_ref()]);
        let controls = vbox(8, &[advice.upcast_ref(), buttons.upcast_ref()]);
        controls.set_valign(gtk::Align::Center);
        let below = hbox(12, &[stand.upcast_ref(), controls.upcast_ref()]);

        let view = Rc::new(FramingView {
            widget: vbox(8, &[area.upcast_ref(), below.upcast_ref()]),
            buttons,
            area,
            result,
            crops,
            piece: RefCell::default(),
            board: Cell::default(),
            scaled: RefCell::default(),
            at_gesture_start: Cell::default(),
            on_event,
        });
        view.area.set_draw_func(clone!(
            #[weak]
            view,
            move |_, cr, _, _| report_paint_failure(view.paint(cr))
        ));
        view.connect_gestures();
        view.connect_wheel_and_keys();
        view
    }

    /// `board` is the colour that the piece will stand on.
    pub fn draw(&self, piece: &Piece, board: Rgb) {
        self.crops.draw(Some(piece.crop));
        if self.piece.borrow().as_ref() == Some(piece) && self.board.get() == board {
            return;
        }
        self.piece.replace(Some(piece.clone()));
        self.board.set(board);
        let token = draw_token(piece, board, (PIECE_SIDE * self.area.scale_factor()) as u32);
        self.result.set_paintable(token.ok().map(sample::texture).as_ref());
        self.area.queue_draw();
    }

    pub fn grab_focus(&self) {
        self.area.grab_focus();
    }

    fn photo(&self) -> Option<Photo> {
        Some(self.piece.borrow().as_ref()?.picture.as_ref()?.photo().clone())
    }

    fn framing(&self) -> Option<Framing> {
        let picture = self.photo()?.extent();
        let area = Extent { width: self.area.width().into(), height: self.area.height().into() };
        self.piece.borrow().as_ref().map(|piece| Framing { picture, crop: piece.crop, frame: piece.frame, area })
    }

    fn paint(&self, cr: &cairo::Context) -> paint::Result {
        let Some((framing, photo)) = self.framing().zip(self.photo()) else { return Ok(()) };
        let scale = framing.scale();
        let scaled = match self.scaled.take() {
            Some(scaled) if scaled.photo == photo && scaled.scale == scale => scaled,
            _ => {
                let picture = Picture::from_straight(photo.pixels().clone());
                let surface = paint::scaled_surface(&picture, scale, self.area.scale_factor().into())?;
                ScaledPhoto { photo, scale, surface }
            }
        };
        paint::frame::paint(cr, &framing, &self.scaled.borrow_mut().insert(scaled).surface)
    }

    fn change(&self, from: Option<Framing>, change: impl FnOnce(Framing) -> Option<Frame>) {
        if let Some(framing) = from {
            (self.on_event)(FramingEvent::Frame(change(framing)));
        }
    }

    fn connect_gestures(self: &Rc<Self>) {
        let view = self;
        let drag = gtk::GestureDrag::new();
        drag.connect_drag_update(clone!(
            #[weak]
            view,
            move |_, x, y| view.change(view.at_gesture_start.get(), |framing| Some(framing.moved(Point { x, y })))
        ));
        let pinch = gtk::GestureZoom::new();
        pinch.connect_scale_changed(clone!(
            #[weak]
            view,
            move |_, factor| view.change(view.at_gesture_start.get(), |framing| framing.zoomed(factor))
        ));
        for gesture in [drag.upcast::<gtk::Gesture>(), pinch.upcast()] {
            gesture.connect_begin(clone!(
                #[weak]
                view,
                move |_, _| {
                    view.grab_focus();
                    (view.on_event)(FramingEvent::NewUndoStep);
                    view.at_gesture_start.set(view.framing());
                }
            ));
            let on_event = self.on_event.clone();
            gesture.connect_end(move |_, _| on_event(FramingEvent::NewUndoStep));
            self.area.add_controller(gesture);
        }
    }

    fn connect_wheel_and_keys(self: &Rc<Self>) {
        let view = self;
        let wheel = gtk::EventControllerScroll::new(gtk::EventControllerScrollFlags::VERTICAL);
        wheel.connect_scroll(clone!(
            #[weak]
            view,
            #[upgrade_or]
            Propagation::Proceed,
            move |wheel, _, down| {
                view.change(view.framing(), |framing| framing.zoomed(ZOOM_STEP.powf(-notches(wheel, down))));
                Propagation::Stop
            }
        ));
        self.area.add_controller(wheel);
        let keys = gtk::EventControllerKey::new();
        keys.connect_key_pressed(clone!(
            #[weak]
            view,
            #[upgrade_or]
            Propagation::Proceed,
            move |_, key, _, _| view.press(key)
        ));
        self.area.add_controller(keys);
    }

    fn press(&self, key: Key) -> Propagation {
        let step = |direction: Point| self.change(self.framing(), |framing| Some(framing.moved(direction * KEY_STEP)));
        let zoom = |factor| self.change(self.framing(), |framing| framing.zoomed(factor));
        match key {
            Key::Left => step(Point::NEG_X),
            Key::Right => step(Point::X),
            Key::Up => step(Point::NEG_Y),
            Key::Down => step(Point::Y),
            Key::plus | Key::equal | Key::KP_Add => zoom(ZOOM_STEP),
            Key::minus | Key::KP_Subtract => zoom(1.0 / ZOOM_STEP),
            _ => return Propagation::Proceed,
        }
        Propagation::Stop
    }
}

fn crop_button(crop: Crop) -> gtk::ToggleButton {
    let Passage { heading: name, body: explanation } = words::crop(crop);
    gtk::ToggleButton::builder().label(name).tooltip_text(explanation).build()
}
