//! Draws a picture with the frame that picks a piece out of it.

use cairo::{Context, FillRule, ImageSurface};
use ttt3d_app::scene::{Framing, Rect};
use ttt3d_skin::Crop;

use super::{CairoSource, Result, Rgb, path};

/// `picture` is scaled to its bounds already.
pub fn paint(cr: &Context, framing: &Framing, picture: &ImageSurface) -> Result {
    let bounds = framing.picture_bounds();
    // Grey shows both a black drawing and a white one that has no background.
    rectangle(cr, bounds);
    Rgb(0xb8bcc6).set(cr, 1.0);
    cr.fill_preserve()?;
    cr.set_source_surface(picture, bounds.min.x, bounds.min.y)?;
    cr.fill_preserve()?;

    outline(cr, framing);
    cr.set_fill_rule(FillRule::EvenOdd);
    Rgb::BLACK.set(cr, 0.55);
    cr.fill()?;

    outline(cr, framing);
    cr.set_line_width(4.5);
    cr.stroke_preserve()?;
    Rgb::WHITE.set(cr, 1.0);
    cr.set_line_width(2.0);
    cr.stroke()
}

fn outline(cr: &Context, framing: &Framing) {
    let frame = framing.frame_bounds();
    if framing.crop == Crop::Round {
        path::circle(cr, frame.min.midpoint(frame.max), (frame.max.x - frame.min.x) / 2.0);
    } else {
        rectangle(cr, frame);
    }
}

fn rectangle(cr: &Context, Rect { min, max }: Rect) {
    cr.rectangle(min.x, min.y, max.x - min.x, max.y - min.y);
}
