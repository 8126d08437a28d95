//! Lines as a hand draws them, in ink or in chalk.

use std::f64::consts::TAU;

use cairo::{Context, Extend, Format, ImageSurface, Matrix, SurfacePattern};
use glam::DVec2;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use crate::paint::{Result, path};

/// A pen's wavering is random, but the same in every run.
pub struct Pen {
    random: Pcg32,
}

impl Pen {
    pub fn new() -> Pen {
        Pen { random: Pcg32::seed_from_u64(3) }
    }

    /// Draws a line through the points in the current colour, straying from them by up to `waver`.
    pub fn stroke(&mut self, cr: &Context, points: &[DVec2], width: f64, waver: f64) -> Result {
        let course = self.wave(waver, 420.0);
        // A second, thinner line that strays otherwise makes the pressure vary.
        for (width, stray) in [(width * 0.9, 0.0), (width * 0.7, width * 0.24)] {
            let pressure = self.wave(stray, 130.0);
            let stray_from = |(point, along): (DVec2, f64)| point + course.at(along) + pressure.at(along);
            path::polyline(cr, walk(points).into_iter().map(stray_from));
            cr.set_line_width(width);
            cr.stroke()?;
        }
        Ok(())
    }

    /// Draws a straight line that overshoots its ends a little.
    pub fn rule(&mut self, cr: &Context, [from, to]: [DVec2; 2], width: f64) -> Result {
        let direction = (to - from).normalize();
        let start = from - direction * self.random.random_range(0.0..2.2 * width);
        let end = to + direction * self.random.random_range(0.0..2.2 * width);
        self.stroke(cr, &[start, end], width, 2.0)
    }

    fn wave(&mut self, reach: f64, wavelength: f64) -> Wave {
        let phases = DVec2::new(self.random.random(), self.random.random()) * TAU;
        let detuning = DVec2::new(self.random.random_range(0.7..1.3), self.random.random_range(0.7..1.3));
        Wave { phases, rates: detuning * TAU / wavelength, reach }
    }
}

/// A sine wave in x and another in y.
struct Wave {
    phases: DVec2,
    rates: DVec2,
    reach: f64,
}

impl Wave {
    fn at(&self, along: f64) -> DVec2 {
        (self.phases + self.rates * along).map(f64::sin) * self.reach
    }
}

/// Returns points a few pixels apart along a line, each with its distance from the start.
fn walk(points: &[DVec2]) -> Vec<(DVec2, f64)> {
    const MAX_STEP: f64 = 10.0;
    let mut stops = Vec::new();
    let mut walked = 0.0;
    for pair in points.windows(2) {
        let length = pair[0].distance(pair[1]);
        let steps = (length / MAX_STEP).ceil().max(1.0) as u32;
        for step in 0..=steps {
            let share = f64::from(step) / f64::from(steps);
            stops.push((pair[0].lerp(pair[1], share), walked + length * share));
        }
        walked += length;
    }
    stops
}

/// Lets the slate's grain show through what `paint` draws.
pub fn in_chalk(cr: &Context, paint: impl FnOnce(&Context) -> Result) -> Result {
    const SIDE: i32 = 128;
    let mut random = Pcg32::seed_from_u64(5);
    let mut random_alpha = || (255.0 * (1.0 - random.random::<f64>().powi(4))) as u8;
    let grain: Vec<u8> = (0..SIDE * SIDE).map(|_| random_alpha()).collect();
    let mask = SurfacePattern::create(ImageSurface::create_for_data(grain, Format::A8, SIDE, SIDE, SIDE)?);
    mask.set_extend(Extend::Repeat);
    mask.set_matrix(Matrix::new(0.3, 0.12, -0.2, 0.42, 0.0, 0.0));
    cr.push_group();
    paint(cr)?;
    cr.pop_group_to_source()?;
    cr.mask(&mask)
}
