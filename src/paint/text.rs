//! Short labels on the board: letters and numbers that no language changes.

use cairo::{Context, FontSlant, FontWeight, LineJoin};
use ttt3d_app::scene::Point;

use super::{CairoSource, Result, Rgb};

/// Writes a text in the current colour.
pub fn plain(cr: &Context, text: &str, middle: Point, size: f64) -> Result {
    move_to_start(cr, text, middle, size)?;
    cr.show_text(text)?;
    cr.new_path();
    Ok(())
}

/// Writes a dark text with a light edge, so that it can be read on anything.
pub fn outlined(cr: &Context, text: &str, middle: Point, size: f64) -> Result {
    move_to_start(cr, text, middle, size)?;
    cr.text_path(text);
    Rgb::WHITE.set(cr, 0.92);
    cr.set_line_join(LineJoin::Round);
    cr.set_line_width((size * 0.22).max(2.5));
    cr.stroke_preserve()?;
    Rgb(0x14_1f40).set(cr, 1.0);
    cr.fill()
}

fn move_to_start(cr: &Context, text: &str, middle: Point, size: f64) -> Result {
    const HALF_CAP_HEIGHT: f64 = 0.36;
    cr.select_font_face("sans-serif", FontSlant::Normal, FontWeight::Bold);
    cr.set_font_size(size);
    let width = cr.text_extents(text)?.x_advance();
    cr.move_to(middle.x - width / 2.0, middle.y + size * HALF_CAP_HEIGHT);
    Ok(())
}
