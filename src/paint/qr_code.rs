//! Draws a link as a QR code.

use cairo::Context;
use qrcodegen::{QrCode, QrCodeEcc};
use ttt3d_app::scene::Extent;

use super::{CairoSource, Result, Rgb};

/// The standard asks for a white border of so many modules.
const QUIET_ZONE: i32 = 4;

pub struct LinkCode(QrCode);

impl LinkCode {
    /// A screen does not get dirty, so the lowest error correction will do. It gives the largest modules.
    pub fn of(link: &str) -> Option<LinkCode> {
        QrCode::encode_text(link, QrCodeEcc::Low).ok().map(LinkCode)
    }

    /// The length of the side in modules, with the border.
    pub fn side(&self) -> i32 {
        self.0.size() + 2 * QUIET_ZONE
    }

    /// It is black on white in any style, since not every camera reads a code that is inverted.
    pub fn paint(&self, cr: &Context, area: Extent) -> Result {
        let module = (area.width.min(area.height) / f64::from(self.side())).floor().max(1.0);
        Rgb::WHITE.set(cr, 1.0);
        cr.paint()?;
        cr.scale(module, module);
        for y in 0..self.0.size() {
            for x in (0..self.0.size()).filter(|&x| self.0.get_module(x, y)) {
                cr.rectangle(f64::from(x + QUIET_ZONE), f64::from(y + QUIET_ZONE), 1.0, 1.0);
            }
        }
        Rgb::BLACK.set(cr, 1.0);
        cr.fill()
    }
}
