//! Tells a click from a drag.

use super::Camera;
use crate::scene::Point;

/// How far the pointer may stray during a click.
const DRAG_THRESHOLD: f64 = 8.0;

/// A press lasts from a button going down until it comes up.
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

    /// Gives the camera as the pointer's move has turned it.
    pub fn follow(&mut self, pointer: Point, camera: Camera) -> Camera {
        if self.dragged_to.is_none() && self.start.distance(pointer) <= DRAG_THRESHOLD {
            return camera;
        }
        let last = self.dragged_to.unwrap_or(self.start);
        self.dragged_to = Some(pointer);
        camera.turned(pointer - last)
    }

    /// Gives the place of the click, if the press is one. A drag that returns to its start is still a drag.
    pub fn click(self) -> Option<Point> {
        self.dragged_to.is_none().then_some(self.start)
    }
}
