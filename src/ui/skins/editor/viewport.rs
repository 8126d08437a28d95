//! Which part of the grid picture the canvas shows.

use glam::DVec2;

/// The margin leaves room for handles at the picture's edge.
const MARGIN: f64 = 12.0;
/// A place is well in sight if it is within this share of the area from its middle.
const WELL_IN_SIGHT: f64 = 0.35;
/// The most screen units that one pixel of the skin may cover.
const MAX_SCALE: f64 = 16.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    /// The size of the canvas.
    area: DVec2,
    /// The size of the grid picture.
    grid: DVec2,
    /// A zoom of 1 shows the whole picture.
    zoom: f64,
    /// The place on the picture that is in the middle of the area.
    focus: DVec2,
}

impl Viewport {
    pub fn whole(area: DVec2, grid: DVec2) -> Viewport {
        Viewport { area, grid, zoom: 1.0, focus: grid / 2.0 }
    }

    /// Fits the view to these sizes. A grid picture of another size is shown whole.
    pub fn resized(self, area: DVec2, grid: DVec2) -> Viewport {
        if grid == self.grid { Viewport { area, ..self }.bounded() } else { Viewport::whole(area, grid) }
    }

    pub fn scale(self) -> f64 {
        self.fitting_scale() * self.zoom
    }

    /// Says where the picture's upper left corner is. A whole number keeps the picture sharp.
    pub fn origin(self) -> DVec2 {
        (self.area / 2.0 - self.focus * self.scale()).round()
    }

    pub fn is_whole(self) -> bool {
        self.zoom == 1.0
    }

    pub fn can_zoom_in(self) -> bool {
        self.zoom < self.max_zoom()
    }

    /// Zooms so that what is at `fixed` in the area stays there. Without `fixed`, the middle stays.
    pub fn zoomed(self, factor: f64, fixed: Option<DVec2>) -> Viewport {
        let zoomed = Viewport { zoom: (self.zoom * factor).clamp(1.0, self.max_zoom()), ..self };
        let from_middle = fixed.map_or(DVec2::ZERO, |fixed| fixed - self.area / 2.0);
        let focus = self.focus + from_middle / self.scale() - from_middle / zoomed.scale();
        Viewport { focus, ..zoomed }.bounded()
    }

    pub fn panned(self, by: DVec2) -> Viewport {
        Viewport { focus: self.focus - by / self.scale(), ..self }.bounded()
    }

    /// Moves the view as little as it takes to have a place on the picture well in sight.
    pub fn showing(self, place: DVec2) -> Viewport {
        let reach = WELL_IN_SIGHT * self.area / self.scale();
        Viewport { focus: self.focus.clamp(place - reach, place + reach), ..self }.bounded()
    }

    fn room(self) -> DVec2 {
        (self.area - 2.0 * MARGIN).max(DVec2::ONE)
    }

    fn fitting_scale(self) -> f64 {
        (self.room() / self.grid).min_element()
    }

    fn max_zoom(self) -> f64 {
        (MAX_SCALE / self.fitting_scale()).max(1.0)
    }

    /// Limits the focus, so that the picture cannot be lost from sight.
    fn bounded(self) -> Viewport {
        let half = (self.room() / self.scale()).min(self.grid) / 2.0;
        Viewport { focus: self.focus.clamp(half, self.grid - half), ..self }
    }
}

#[cfg(test)]
mod tests {
    use glam::dvec2;

    use super::*;

    fn whole() -> Viewport {
        Viewport::whole(dvec2(424.0, 424.0), dvec2(800.0, 400.0))
    }

    #[test]
    fn zooming_keeps_what_is_under_the_pointer_and_stops_at_the_limits() {
        let pointer = dvec2(112.0, 212.0);
        let place = dvec2(200.0, 200.0);
        for view in [whole(), whole().zoomed(4.0, Some(pointer)), whole().zoomed(1e6, Some(pointer))] {
            assert_eq!(view.origin() + place * view.scale(), pointer);
        }
        assert_eq!(whole().zoomed(1e6, None).scale(), MAX_SCALE);
        assert_eq!(whole().zoomed(4.0, Some(pointer)).zoomed(0.01, None), whole());
    }

    #[test]
    fn panning_stops_at_the_pictures_edge_and_a_place_can_be_brought_back() {
        assert_eq!(whole().panned(dvec2(50.0, 50.0)), whole());
        let corner = whole().zoomed(4.0, None).panned(dvec2(9999.0, 9999.0));
        assert_eq!(corner.origin(), DVec2::splat(MARGIN));
        let shown = corner.showing(dvec2(700.0, 300.0));
        assert!((shown.origin() + dvec2(700.0, 300.0) * shown.scale()).max_element() < 424.0);
    }
}
