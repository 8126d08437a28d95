//! Colours, and mixing them.

use std::fmt;
use std::str::FromStr;

use cairo::Context;
use serde::{Deserialize, Serialize};

/// `0xrrggbb`, written as `#rrggbb`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Rgb(pub u32);

impl Rgb {
    pub const WHITE: Rgb = Rgb(0xff_ffff);
    pub const BLACK: Rgb = Rgb(0);
    pub const GOOD: Rgb = Rgb(0x1f_9a4b);
    pub const BAD: Rgb = Rgb(0xd0_2f2f);

    pub fn channels(self) -> [f64; 3] {
        [16, 8, 0].map(|shift| f64::from(self.0 >> shift & 0xff) / 255.0)
    }

    /// Each from 0 to 1.
    pub fn from_channels(channels: [f64; 3]) -> Rgb {
        Rgb(channels.into_iter().fold(0, |rgb, channel| rgb << 8 | (channel.clamp(0.0, 1.0) * 255.0).round() as u32))
    }

    pub fn mixed(self, other: Rgb, share: f64) -> Rgb {
        let (own, others) = (self.channels(), other.channels());
        Rgb::from_channels([0, 1, 2].map(|index| own[index] + (others[index] - own[index]) * share))
    }

    /// As in HSL, from 0 to 1.
    pub fn lightness(self) -> f64 {
        let [red, green, blue] = self.channels();
        (red.max(green).max(blue) + red.min(green).min(blue)) / 2.0
    }

    /// The same hue at another lightness, with its saturation multiplied.
    pub fn shade(self, lightness: f64, saturation: f64) -> Rgb {
        let (old, new) = (self.lightness(), lightness.clamp(0.0, 1.0));
        let room = |lightness: f64| lightness.min(1.0 - lightness);
        let gain = saturation * room(new) / room(old).max(0.001);
        Rgb::from_channels(self.channels().map(|channel| new + (channel - old) * gain))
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

impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:06x}", self.0)
    }
}

impl FromStr for Rgb {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Rgb, Self::Err> {
        let digits = Some(text.strip_prefix('#').unwrap_or(text));
        let digits = digits.filter(|digits| digits.len() == 6 && digits.bytes().all(|it| it.is_ascii_hexdigit()));
        digits.and_then(|digits| u32::from_str_radix(digits, 16).ok()).map(Rgb).ok_or("not a colour")
    }
}

impl From<[u8; 3]> for Rgb {
    fn from([red, green, blue]: [u8; 3]) -> Rgb {
        Rgb(u32::from_be_bytes([0, red, green, blue]))
    }
}

impl From<Rgb> for String {
    fn from(colour: Rgb) -> String {
        colour.to_string()
    }
}

impl TryFrom<String> for Rgb {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Rgb, Self::Error> {
        text.parse()
    }
}
