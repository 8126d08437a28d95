//! Short labels on the board and in charts.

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

/// Writes a text in the current colour, from a point halfway up its first letter. Gives its width.
pub fn from_left(cr: &Context, text: &str, start: Point, size: f64) -> Result<f64> {
    let width = select_font(cr, text, size)?;
    plain(cr, text, Point::new(start.x + width / 2.0, start.y), size)?;
    Ok(width)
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
    let width = select_font(cr, text, size)?;
    cr.move_to(middle.x - width / 2.0, middle.y + size * HALF_CAP_HEIGHT);
    Ok(())
}

/// Gives the text's width.
fn select_font(cr: &Context, text: &str, size: f64) -> Result<f64> {
    cr.select_font_face("sans-serif", FontSlant::Normal, FontWeight::Bold);
    cr.set_font_size(size);
    Ok(cr.text_extents(text)?.x_advance())
}
