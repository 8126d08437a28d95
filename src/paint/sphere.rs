//! One sphere of the cube.

use std::f64::consts::TAU;

use cairo::{Context, Format, ImageSurface, LineCap, RadialGradient};

use super::{Result, Rgb};

const GREY: Rgb = Rgb(0xb4_bccc);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sphere {
    Empty,
    Crossed(Rgb),
    Ringed(Rgb),
}

impl Sphere {
    /// In the middle of a square with a pixel to spare. The radius is in device pixels.
    pub fn render(self, radius: f64, density: f64) -> Result<ImageSurface> {
        let half = radius.ceil() + 1.0;
        let surface = ImageSurface::create(Format::ARgb32, 2 * half as i32, 2 * half as i32)?;
        let cr = Context::new(&surface)?;
        cr.translate(half, half);
        cr.scale(radius, radius);
        self.paint(&cr)?;
        surface.set_device_scale(density, density);
        Ok(surface)
    }

    /// With a radius of 1, about the origin.
    pub fn paint(self, cr: &Context) -> Result {
        let (colour, opacities) = match self {
            Sphere::Empty => (GREY, [0.55, 0.27, 0.24]),
            Sphere::Crossed(colour) | Sphere::Ringed(colour) => (colour, [1.0; 3]),
        };
        let shades = [(0.0, colour.mixed(Rgb::WHITE, 0.55)), (0.42, colour), (1.0, colour.mixed(Rgb::BLACK, 0.55))];
        let light = RadialGradient::new(-0.38, -0.45, 0.05, -0.12, -0.15, 1.22);
        for ((offset, shade), alpha) in shades.into_iter().zip(opacities) {
            let [red, green, blue] = shade.channels();
            light.add_color_stop_rgba(offset, red, green, blue, alpha);
        }
        cr.arc(0.0, 0.0, 1.0, 0.0, TAU);
        cr.set_source(light)?;
        cr.fill()?;
        self.mark(cr, colour.contrast())
    }

    fn mark(self, cr: &Context, ink: Rgb) -> Result {
        const ARM: f64 = 0.33;
        let (width, ink, alpha) = if self == Sphere::Empty { (0.06, GREY, 0.3) } else { (0.19, ink, 0.95) };
        match self {
            Sphere::Empty => cr.arc(0.0, 0.0, 1.0 - width / 2.0, 0.0, TAU),
            Sphere::Ringed(_) => cr.arc(0.0, 0.0, 0.42, 0.0, TAU),
            Sphere::Crossed(_) => {
                for rise in [ARM, -ARM] {
                    cr.move_to(-ARM, -rise);
                    cr.line_to(ARM, rise);
                }
            }
        }
        ink.set(cr, alpha);
        cr.set_line_cap(LineCap::Round);
        cr.set_line_width(width);
        cr.stroke()
    }
}
