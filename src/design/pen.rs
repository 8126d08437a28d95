//! Lines as a hand draws them, in ink or in chalk.

use std::f64::consts::TAU;

use cairo::{Context, Extend, Format, ImageSurface, Matrix, SurfacePattern};
use glam::DVec2;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::canvas;
use crate::paint::Result;

/// Its wavering is random, but the same in every run.
pub struct Pen(Pcg32);

impl Pen {
    pub fn new() -> Pen {
        Pen(Pcg32::seed_from_u64(3))
    }

    /// Through the points, in the current colour, straying from them by up to `waver`.
    pub fn stroke(&mut self, cr: &Context, points: &[DVec2], width: f64, waver: f64) -> Result {
        // A second, thinner line that strays otherwise makes the pressure vary.
        let course = self.wavering(waver, 420.0);
        for (width, stray) in [(width * 0.9, 0.0), (width * 0.7, width * 0.24)] {
            let pressure = self.wavering(stray, 130.0);
            canvas::polyline(cr, walk(points).map(|(point, along)| point + course(along) + pressure(along)));
            cr.set_line_width(width);
            cr.stroke()?;
        }
        Ok(())
    }

    /// A straight line that overshoots its ends a little.
    pub fn rule(&mut self, cr: &Context, [from, to]: [DVec2; 2], width: f64) -> Result {
        let mut overshoot = || (to - from).normalize() * self.0.random_range(0.0..2.2 * width);
        let ends = [from - overshoot(), to + overshoot()];
        self.stroke(cr, &ends, width, 2.0)
    }

    fn wavering(&mut self, reach: f64, wavelength: f64) -> impl Fn(f64) -> DVec2 + use<> {
        let phases = DVec2::new(self.0.random(), self.0.random()) * TAU;
        let rates = DVec2::new(self.0.random_range(0.7..1.3), self.0.random_range(0.7..1.3)) * TAU / wavelength;
        move |along| (phases + rates * along).map(f64::sin) * reach
    }
}

/// Points a few pixels apart along a line, each with its distance from the start.
fn walk(points: &[DVec2]) -> impl Iterator<Item = (DVec2, f64)> {
    let mut walked = 0.0;
    points.windows(2).flat_map(move |pair| {
        let (start, length) = (walked, pair[0].distance(pair[1]));
        walked += length;
        let steps = (length / 10.0).ceil().max(1.0) as u32;
        let shares = (0..=steps).map(move |step| f64::from(step) / f64::from(steps));
        shares.map(move |share| (pair[0].lerp(pair[1], share), start + length * share))
    })
}

/// What `paint` draws, with the slate's grain showing through.
pub fn in_chalk(cr: &Context, paint: impl FnOnce(&Context) -> Result) -> Result {
    const SIDE: i32 = 128;
    let mut random = Pcg32::seed_from_u64(5);
    let grain: Vec<u8> = (0..SIDE * SIDE).map(|_| (255.0 * (1.0 - random.random::<f64>().powi(4))) as u8).collect();
    let mask = SurfacePattern::create(ImageSurface::create_for_data(grain, Format::A8, SIDE, SIDE, SIDE)?);
    mask.set_extend(Extend::Repeat);
    mask.set_matrix(Matrix::new(0.3, 0.12, -0.2, 0.42, 0.0, 0.0));
    cr.push_group();
    paint(cr)?;
    cr.pop_group_to_source()?;
    cr.mask(&mask)
}
