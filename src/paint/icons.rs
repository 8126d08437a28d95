//! Icons that no icon theme has.

use cairo::{Context, LineJoin};

use super::{Result, Rgb};
use crate::scene::Extent;

/// Three layers, one above another.
pub fn spread_layers(cr: &Context, area: Extent, ink: Rgb) -> Result {
    cr.translate((area.width / 2.0).round(), (area.height / 2.0).round());
    for top in [-7.5, -1.5, 4.5] {
        cr.move_to(-3.5, top);
        [(7.5, top), (3.5, top + 3.0), (-7.5, top + 3.0)].into_iter().for_each(|(x, y)| cr.line_to(x, y));
        cr.close_path();
    }
    ink.set(cr, 1.0);
    cr.set_line_join(LineJoin::Round);
    cr.set_line_width(1.0);
    cr.fill_preserve()?;
    cr.stroke()
}
