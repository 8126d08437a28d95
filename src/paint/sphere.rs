//! One sphere of the cube.

use std::f64::consts::TAU;

use cairo::{Context, Format, ImageSurface, LineCap, Operator, RadialGradient};

use super::{Result, Rgb};

const GREY: Rgb = Rgb(0x9f_a9bd);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sphere {
    Empty,
    Crossed(Rgb),
    Ringed(Rgb),
}

impl Sphere {
    /// In the middle of a square with a pixel to spare. The radius is in device pixels.
    /// `haze` is a colour that distance mixes in, and how much of it.
    pub fn render(self, radius: f64, density: f64, haze: (Rgb, f64)) -> Result<ImageSurface> {
        let half = radius.ceil() + 1.0;
        let surface = ImageSurface::create(Format::ARgb32, 2 * half as i32, 2 * half as i32)?;
        let cr = Context::new(&surface)?;
        cr.translate(half, half);
        cr.scale(radius, radius);
        self.paint(&cr)?;
        cr.set_operator(Operator::Atop);
        haze.0.set(&cr, haze.1);
        cr.paint()?;
        surface.set_device_scale(density, density);
        Ok(surface)
    }

    /// With a radius of 1, about the origin.
    pub fn paint(self, cr: &Context) -> Result {
        let (colour, alpha) = match self {
            Sphere::Empty => (GREY, 0.8),
            Sphere::Crossed(colour) | Sphere::Ringed(colour) => (colour, 1.0),
        };
        let body = RadialGradient::new(-0.36, -0.44, 0.02, -0.1, -0.13, 1.18);
        let shades = [(0.0, Rgb::WHITE, 0.5), (0.45, colour, 0.0), (0.82, Rgb::BLACK, 0.22), (1.0, Rgb::BLACK, 0.4)];
        for (offset, light, share) in shades {
            let [red, green, blue] = colour.mixed(light, share).channels();
            body.add_color_stop_rgba(offset, red, green, blue, alpha);
        }
        cr.arc(0.0, 0.0, 1.0, 0.0, TAU);
        cr.set_source(body)?;
        cr.fill()?;

        let glint = RadialGradient::new(-0.42, -0.56, 0.0, -0.4, -0.52, 0.32);
        glint.add_color_stop_rgba(0.0, 1.0, 1.0, 1.0, 0.6);
        glint.add_color_stop_rgba(1.0, 1.0, 1.0, 1.0, 0.0);
        cr.arc(0.0, 0.0, 1.0, 0.0, TAU);
        cr.set_source(glint)?;
        cr.fill()?;
        self.mark(cr, colour.contrast())
    }

    fn mark(self, cr: &Context, ink: Rgb) -> Result {
        const ARM: f64 = 0.3;
        match self {
            Sphere::Empty => return Ok(()),
            Sphere::Ringed(_) => cr.arc(0.0, 0.0, 0.4, 0.0, TAU),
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
