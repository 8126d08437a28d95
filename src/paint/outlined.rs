//! Strokes and dots with an edge of the opposite brightness, so that they show on any skin.

use cairo::Context;
use ttt3d_app::scene::Point;

use super::{Result, Rgb, path};

/// The edge reaches this far beyond the core on every side.
const EDGE_WIDTH: f64 = 1.0;

/// The colours of a mark's core and of its edge, each as red, green, blue and alpha.
#[derive(Clone, Copy)]
pub struct OutlinedInk {
    core: [f64; 4],
    edge: [f64; 4],
}

impl OutlinedInk {
    pub const GOLD: OutlinedInk = OutlinedInk { core: [1.0, 0.76, 0.1, 1.0], edge: [0.35, 0.2, 0.0, 0.6] };
    pub const NAVY: OutlinedInk = OutlinedInk { core: [0.08, 0.12, 0.25, 1.0], edge: [1.0, 1.0, 1.0, 0.9] };

    pub fn of(colour: Rgb, alpha: f64) -> OutlinedInk {
        OutlinedInk { core: with_alpha(colour, alpha), edge: with_alpha(colour.contrast(), alpha * 0.45) }
    }

    pub fn faded(mut self, opacity: f64) -> OutlinedInk {
        self.core[3] *= opacity;
        self.edge[3] *= opacity;
        self
    }

    pub fn dot(self, cr: &Context, centre: Point, radius: f64) -> Result {
        set_source(cr, self.edge);
        path::circle(cr, centre, radius + EDGE_WIDTH);
        cr.fill()?;
        set_source(cr, self.core);
        path::circle(cr, centre, radius);
        cr.fill()
    }

    /// Strokes the current path, and clears it.
    pub fn stroke(self, cr: &Context, width: f64) -> Result {
        set_source(cr, self.edge);
        cr.set_line_width(width + 2.0 * EDGE_WIDTH);
        cr.stroke_preserve()?;
        set_source(cr, self.core);
        cr.set_line_width(width);
        cr.stroke()
    }
}

fn with_alpha(colour: Rgb, alpha: f64) -> [f64; 4] {
    let [red, green, blue] = colour.channels();
    [red, green, blue, alpha]
}

fn set_source(cr: &Context, [red, green, blue, alpha]: [f64; 4]) {
    cr.set_source_rgba(red, green, blue, alpha);
}
