//! Colours, and mixing them.

use cairo::Context;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rgb(pub u32);

impl Rgb {
    pub const WHITE: Rgb = Rgb(0xff_ffff);
    pub const BLACK: Rgb = Rgb(0);

    pub fn channels(self) -> [f64; 3] {
        [16, 8, 0].map(|shift| f64::from(self.0 >> shift & 0xff) / 255.0)
    }

    pub fn mixed(self, other: Rgb, share: f64) -> Rgb {
        let pairs = self.channels().into_iter().zip(other.channels());
        Rgb(pairs.fold(0, |rgb, (own, others)| rgb << 8 | ((own + (others - own) * share) * 255.0).round() as u32))
    }

    pub fn is_light(self) -> bool {
        let [red, green, blue] = self.channels();
        0.3 * red + 0.59 * green + 0.11 * blue > 0.58
    }

    /// For writing on this colour.
    pub fn contrast(self) -> Rgb {
        if self.is_light() { Rgb(0x1b_2130) } else { Rgb::WHITE }
    }

    pub fn set(self, cr: &Context, alpha: f64) {
        let [red, green, blue] = self.channels();
        cr.set_source_rgba(red, green, blue, alpha);
    }
}
