//! Hands colours to cairo.

use cairo::{Context, Gradient};

use super::Rgb;

/// [`Rgb`] belongs to a crate without cairo, so it gets this method from a trait.
pub trait CairoSource {
    /// Makes this the colour that cairo draws with.
    fn set(self, cr: &Context, alpha: f64);
}

impl CairoSource for Rgb {
    fn set(self, cr: &Context, alpha: f64) {
        let [red, green, blue] = self.channels();
        cr.set_source_rgba(red, green, blue, alpha);
    }
}

pub fn add_colour_stop(gradient: &Gradient, offset: f64, colour: Rgb, alpha: f64) {
    let [red, green, blue] = colour.channels();
    gradient.add_color_stop_rgba(offset, red, green, blue, alpha);
}
