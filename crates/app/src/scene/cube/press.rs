//! Tells a click from a drag.

use super::Camera;
use crate::scene::Point;

/// How far the pointer may stray during a click.
const DRAG_THRESHOLD: f64 = 8.0;

/// From a button going down until it comes up.
#[derive(Clone, Copy, Debug)]
pub struct Press {
    start: Point,
    /// Where the pointer last was, once it has strayed too far for a click.
    dragged_to: Option<Point>,
}

impl Press {
    pub fn at(start: Point) -> Press {
        Press { start, dragged_to: None }
    }

    pub fn follow(&mut self, pointer: Point, camera: Camera) -> Camera {
        let Some(last) = self.dragged_to.or((self.start.distance(pointer) > DRAG_THRESHOLD).then_some(self.start))
        else {
            return camera;
        };
        self.dragged_to = Some(pointer);
        camera.turned(pointer - last)
    }

    /// Where it clicks. A drag that returns to its start is still a drag.
    pub fn click(self) -> Option<Point> {
        self.dragged_to.is_none().then_some(self.start)
    }
}
