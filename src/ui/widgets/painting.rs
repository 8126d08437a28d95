//! Joins the painting code to GTK.

use gtk::gdk;

use crate::paint::{self, Rgb};

pub fn from_rgba(colour: gdk::RGBA) -> Rgb {
    Rgb::from_channels([colour.red(), colour.green(), colour.blue()].map(f64::from))
}

pub fn to_rgba(colour: Rgb) -> gdk::RGBA {
    let [red, green, blue] = colour.channels().map(|channel| channel as f32);
    gdk::RGBA::new(red, green, blue, 1.0)
}

/// Cairo fails only when memory runs out. The next frame tries again.
pub fn report_paint_failure(result: paint::Result) {
    if let Err(error) = result {
        glib::g_warning!("ttt3d", "painting failed: {error}");
    }
}
