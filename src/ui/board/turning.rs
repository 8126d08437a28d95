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
        board.zoom(-notches(scroll, steps), board.imp().pointer.get().place);
        Propagation::Stop
    });
    board.add_controller(scroll);
}

impl BoardWidget {
    pub(super) fn go_home(&self) {
        self.set_camera(Camera::default());
    }

    pub(super) fn shows_cube(&self) -> bool {
        self.imp().content.borrow().as_ref().is_some_and(|content| matches!(content.look, BoardLook::Cube(..)))
    }

    pub(super) fn turn_by_steps(&self, right: isize, down: isize) {
        let by = Point { x: right as f64 * KEY_DRAG, y: down as f64 * KEY_DRAG };
        self.set_camera(self.imp().camera.get().turned(by));
    }

    pub(super) fn zoom_at_cursor(&self, steps: f64) {
        let renderer = self.imp().renderer.borrow();
        let spot = renderer.as_ref().and_then(|it| it.painter().cells().spot(self.imp().cursor.get()));
        self.zoom(steps, spot.map(|spot| spot.centre));
    }

    fn zoom(&self, steps: f64, fixed: Option<Point>) {
        let area = self.imp().area();
        let middle = Point { x: area.width / 2.0, y: area.height / 2.0 };
        self.set_camera(self.imp().camera.get().zoomed(ZOOM_STEP.powf(steps), fixed.unwrap_or(middle), area));
    }

    pub(super) fn set_camera(&self, camera: Camera) {
        if self.shows_cube() && self.imp().camera.replace(camera) != camera {
            self.queue_allocate();
            self.queue_draw();
        }
    }
}
