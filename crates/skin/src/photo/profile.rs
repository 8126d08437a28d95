//! Colour profiles. The game draws in sRGB, and a phone's photo is dull until its colours are converted to that.

use image::RgbaImage;
use moxcms::{ColorProfile, Layout, TransformOptions};

/// Gives `None` for a profile that is damaged or not of RGB. The picture is then best shown as it is.
pub fn in_srgb(pixels: &RgbaImage, icc_profile: &[u8]) -> Option<RgbaImage> {
    let profile = ColorProfile::new_from_slice(icc_profile).ok()?;
    let srgb = ColorProfile::new_srgb();
    let transform =
        profile.create_transform_8bit(Layout::Rgba, &srgb, Layout::Rgba, TransformOptions::default()).ok()?;
    let mut converted = RgbaImage::new(pixels.width(), pixels.height());
    transform.transform(pixels, &mut converted).ok()?;
    Some(converted)
}
