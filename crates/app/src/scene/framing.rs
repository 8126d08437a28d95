//! A picture on screen with its frame, and what dragging and zooming do to that frame.

use glam::{DVec2, UVec2};
use ttt3d_skin::{Crop, Frame};

use super::{Extent, Point, Rect};

/// The room round the picture, for the frame's line.
const MARGIN: f64 = 8.0;

#[derive(Clone, Copy)]
pub struct Framing {
    pub picture: UVec2,
    pub crop: Crop,
    pub frame: Option<Frame>,
    pub area: Extent,
}

impl Framing {
    /// The number of screen units to a pixel of the picture.
    pub fn scale(&self) -> f64 {
        let room = (DVec2::new(self.area.width, self.area.height) - 2.0 * MARGIN).max(DVec2::ONE);
        (room / self.picture.as_dvec2()).min_element()
    }

    pub fn picture_bounds(&self) -> Rect {
        let extent = self.picture.as_dvec2() * self.scale();
        let min = ((DVec2::new(self.area.width, self.area.height) - extent) / 2.0).round();
        Rect { min, max: min + extent }
    }

    /// Without a frame, a piece that is not round takes the whole picture.
    pub fn frame_bounds(&self) -> Rect {
        if self.frame.is_none() && self.crop != Crop::Round {
            return self.picture_bounds();
        }
        let frame = self.square();
        let middle = self.picture_bounds().min + frame.middle(self.picture) * self.scale();
        Rect::around(middle, frame.side(self.picture) * self.scale() / 2.0)
    }

    /// `by` is in screen units.
    pub fn moved(&self, by: Point) -> Frame {
        let frame = self.square();
        Frame::around(frame.middle(self.picture) + by / self.scale(), frame.side(self.picture), self.picture)
    }

    /// A factor over 1 brings the subject nearer, and so makes the frame smaller.
    pub fn zoomed(&self, factor: f64) -> Option<Frame> {
        let frame = self.square();
        let side = frame.side(self.picture) / factor;
        if side > f64::from(self.picture.min_element()) && self.crop != Crop::Round {
            return None;
        }
        Some(Frame::around(frame.middle(self.picture), side, self.picture))
    }

    fn square(&self) -> Frame {
        self.frame.map_or(Frame::largest(self.picture), |frame| frame.kept_on(self.picture))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_frame_follows_a_drag_to_the_pictures_edge_and_zooms_about_its_middle() {
        let frame = Some(Frame { x: 50.0, y: 25.0, width: 50.0 });
        let area = Extent { width: 500.0, height: 416.0 };
        let framing = Framing { picture: UVec2::new(400, 800), crop: Crop::Round, frame, area };
        assert_eq!(framing.moved(Point::new(-20.0, 100.0)), Frame { x: 40.0, y: 50.0, width: 50.0 });
        assert_eq!(framing.moved(Point::new(900.0, 0.0)).x, 75.0);
        assert_eq!(framing.zoomed(2.0), Some(Frame { x: 50.0, y: 25.0, width: 25.0 }));
        assert_eq!(framing.zoomed(0.1).unwrap().width, 100.0);
        assert_eq!(Framing { crop: Crop::Whole, ..framing }.zoomed(0.1), None);
    }
}
