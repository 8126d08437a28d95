//! Turning and zooming the cube.

use glib::Propagation;
use gtk::prelude::*;
use gtk::subclass::prelude::*;
use ttt3d_app::scene::Point;
use ttt3d_app::scene::cube::Camera;

use super::look::BoardLook;
use super::widget::BoardWidget;
use crate::ui::widgets::notches;

const ZOOM_STEP: f64 = 1.15;
/// A key turns the cube as a drag of this length does.
const KEY_DRAG: f64 = 16.0;

pub fn attach(board: &BoardWidget) {
    let scroll = gtk::EventControllerScroll::new(gtk::EventControllerScrollFlags::VERTICAL);
    scroll.connect_scroll(|scroll, _, steps| {
        let board = BoardWidget::of_controller(scroll);
        let pointer = board.imp().pointer.borrow().place;
        board.zoom(-notches(scroll, steps), pointer);
        Propagation::Stop
    });
    board.add_controller(scroll);
}

impl BoardWidget {
    pub(super) fn go_home(&self) {
        self.set_camera(Camera::default());
    }

    pub(super) fn shows_cube(&self) -> bool {
        self.content_satisfies(|content| matches!(content.look, BoardLook::Cube(..)))
    }

    pub(super) fn turn_by_steps(&self, right: isize, down: isize) {
        let by = Point { x: right as f64 * KEY_DRAG, y: down as f64 * KEY_DRAG };
        self.set_camera(self.imp().camera.get().turned(by));
    }

    pub(super) fn zoom_at_cursor(&self, steps: f64) {
        let cursor = self.imp().cursor.get();
        let renderer = self.imp().renderer.borrow();
        let spot = renderer.as_ref().and_then(|renderer| renderer.painter().cells().spot(cursor));
        self.zoom(steps, spot.map(|spot| spot.centre));
    }

    /// What is at `fixed` stays there. Without it, the middle of the board does.
    fn zoom(&self, steps: f64, fixed: Option<Point>) {
        let area = self.imp().area();
        let middle = Point { x: area.width / 2.0, y: area.height / 2.0 };
        let camera = self.imp().camera.get();
        self.set_camera(camera.zoomed(ZOOM_STEP.powf(steps), fixed.unwrap_or(middle), area));
    }

    pub(super) fn set_camera(&self, camera: Camera) {
        if self.shows_cube() && self.imp().camera.get() != camera {
            self.imp().camera.set(camera);
            self.queue_allocate();
            self.queue_draw();
        }
    }
}
