//! One sphere of the cube.

use cairo::{Context, Format, ImageSurface, LineCap, Operator, RadialGradient};
use ttt3d_app::scene::Point;

use super::{CairoSource, Result, Rgb, add_colour_stop, path};

const GREY: Rgb = Rgb(0x9f_a9bd);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sphere {
    Empty,
    Crossed(Rgb),
    Ringed(Rgb),
}

impl Sphere {
    /// Draws the sphere in the middle of a square with a pixel to spare. The radius is in device pixels.
    /// `haze` is how much of the backdrop's colour the distance mixes in.
    pub(super) fn render(self, radius: f64, density: f64, backdrop: Rgb, haze: f64) -> Result<ImageSurface> {
        let half = radius.ceil() + 1.0;
        let surface = ImageSurface::create(Format::ARgb32, 2 * half as i32, 2 * half as i32)?;
        let cr = Context::new(&surface)?;
        cr.translate(half, half);
        cr.scale(radius, radius);
        self.paint(&cr)?;
        cr.set_operator(Operator::Atop);
        backdrop.set(&cr, haze);
        cr.paint()?;
        surface.set_device_scale(density, density);
        Ok(surface)
    }

    /// Draws the sphere about the origin, with a radius of 1.
    pub fn paint(self, cr: &Context) -> Result {
        let colour = match self {
            Sphere::Empty => GREY,
            Sphere::Crossed(colour) | Sphere::Ringed(colour) => colour,
        };
        let alpha = if self == Sphere::Empty { 0.8 } else { 1.0 };
        let body = RadialGradient::new(-0.36, -0.44, 0.02, -0.1, -0.13, 1.18);
        add_colour_stop(&body, 0.0, colour.mixed(Rgb::WHITE, 0.5), alpha);
        add_colour_stop(&body, 0.45, colour, alpha);
        add_colour_stop(&body, 0.82, colour.mixed(Rgb::BLACK, 0.22), alpha);
        add_colour_stop(&body, 1.0, colour.mixed(Rgb::BLACK, 0.4), alpha);
        path::circle(cr, Point::ZERO, 1.0);
        cr.set_source(body)?;
        cr.fill()?;

        let glint = RadialGradient::new(-0.42, -0.56, 0.0, -0.4, -0.52, 0.32);
        add_colour_stop(&glint, 0.0, Rgb::WHITE, 0.6);
        add_colour_stop(&glint, 1.0, Rgb::WHITE, 0.0);
        path::circle(cr, Point::ZERO, 1.0);
        cr.set_source(glint)?;
        cr.fill()?;
        self.paint_sign(cr, colour.contrast())
    }

    fn paint_sign(self, cr: &Context, ink: Rgb) -> Result {
        const ARM: f64 = 0.3;
        match self {
            Sphere::Empty => return Ok(()),
            Sphere::Ringed(_) => path::circle(cr, Point::ZERO, 0.4),
            Sphere::Crossed(_) => {
                for rise in [ARM, -ARM] {
                    cr.move_to(-ARM, -rise);
                    cr.line_to(ARM, rise);
                }
            }
        }
        ink.set(cr, 0.95);
        cr.set_line_cap(LineCap::Round);
        cr.set_line_width(0.17);
        cr.stroke()
    }
}
