//! Colours, and mixing them.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// A colour, held as `0xrrggbb` and written as `#rrggbb`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Rgb(pub u32);

impl Rgb {
    pub const WHITE: Rgb = Rgb(0xff_ffff);
    pub const BLACK: Rgb = Rgb(0);

    /// Returns red, green and blue, each from 0 to 1.
    pub fn channels(self) -> [f64; 3] {
        self.bytes().map(|byte| f64::from(byte) / 255.0)
    }

    /// Takes red, green and blue, each from 0 to 1.
    pub fn from_channels(channels: [f64; 3]) -> Rgb {
        Rgb::from(channels.map(|channel| (channel.clamp(0.0, 1.0) * 255.0).round() as u8))
    }

    pub fn bytes(self) -> [u8; 3] {
        let [_, red, green, blue] = self.0.to_be_bytes();
        [red, green, blue]
    }

    /// Moves `share` of the way towards another colour.
    pub fn mixed(self, other: Rgb, share: f64) -> Rgb {
        let from = self.channels();
        let to = other.channels();
        Rgb::from_channels(std::array::from_fn(|index| from[index] + (to[index] - from[index]) * share))
    }

    /// The lightness is that of HSL, from 0 to 1.
    pub fn lightness(self) -> f64 {
        let [red, green, blue] = self.channels();
        (red.max(green).max(blue) + red.min(green).min(blue)) / 2.0
    }

    /// Returns the same hue at another lightness, with its saturation multiplied.
    pub fn shade(self, lightness: f64, saturation: f64) -> Rgb {
        let old = self.lightness();
        let new = lightness.clamp(0.0, 1.0);
        let room = |lightness: f64| lightness.min(1.0 - lightness);
        let gain = saturation * room(new) / room(old).max(0.001);
        Rgb::from_channels(self.channels().map(|channel| new + (channel - old) * gain))
    }

    pub fn is_light(self) -> bool {
        let [red, green, blue] = self.channels();
        0.3 * red + 0.59 * green + 0.11 * blue > 0.58
    }

    /// Returns a colour for writing on this one.
    pub fn contrast(self) -> Rgb {
        if self.is_light() { Rgb(0x1b_2130) } else { Rgb::WHITE }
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
        const NOT_A_COLOUR: &str = "not a colour";
        let digits = text.strip_prefix('#').unwrap_or(text);
        if digits.len() != 6 || !digits.bytes().all(|digit| digit.is_ascii_hexdigit()) {
            return Err(NOT_A_COLOUR);
        }
        u32::from_str_radix(digits, 16).map(Rgb).map_err(|_| NOT_A_COLOUR)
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
