//! From a picture file's bytes to its pixels.

use std::borrow::Cow;
use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, RgbaImage};
use ttt3d_files::FileError;

#[derive(Debug)]
pub enum PictureError {
    Unreadable(FileError),
    UnknownFormat,
    Damaged,
    TooLarge { max_side: u32 },
    TooManyPixels { max_megapixels: u32 },
}

/// How large a picture may be.
#[derive(Clone, Copy)]
pub enum Limit {
    Side(u32),
    Megapixels(u32),
}

impl Limit {
    fn allows(self, width: u32, height: u32) -> bool {
        match self {
            Limit::Side(side) => width.max(height) <= side,
            Limit::Megapixels(millions) => u64::from(width) * u64::from(height) <= u64::from(millions) * 1_000_000,
        }
    }

    fn error(self) -> PictureError {
        match self {
            Limit::Side(max_side) => PictureError::TooLarge { max_side },
            Limit::Megapixels(max_megapixels) => PictureError::TooManyPixels { max_megapixels },
        }
    }
}

pub struct Decoded {
    /// As they are stored, with straight alpha.
    pub pixels: RgbaImage,
    pub orientation: Orientation,
    /// Whether the compression has changed the colours a little.
    pub is_lossy: bool,
    /// Whether this is a BMP whose alpha was zero throughout, and has been made opaque.
    pub had_zero_alpha: bool,
}

pub fn decode(bytes: &[u8], limit: Limit) -> Result<Decoded, PictureError> {
    let format = image::guess_format(bytes).ok().filter(ImageFormat::reading_enabled);
    let format = format.ok_or(PictureError::UnknownFormat)?;
    let failure = |error| if matches!(error, ImageError::Limits(_)) { limit.error() } else { PictureError::Damaged };
    let bytes = &*if format == ImageFormat::Bmp { with_common_bmp_header(bytes) } else { bytes.into() };
    // The decoder paints the missing part of a JPEG grey instead of failing.
    let length = if format == ImageFormat::Jpeg { jpeg_length(bytes) } else { Some(bytes.len()) };
    let reader = ImageReader::with_format(Cursor::new(&bytes[..length.unwrap_or(bytes.len())]), format);
    // Making the decoder reads the header alone, so nothing large has been allocated yet.
    let mut decoder = reader.into_decoder().map_err(failure)?;
    let (width, height) = decoder.dimensions();
    if !limit.allows(width, height) {
        return Err(limit.error());
    }
    if width == 0 || height == 0 || length.is_none() {
        return Err(PictureError::Damaged);
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut pixels = DynamicImage::from_decoder(decoder).map_err(failure)?.into_rgba8();
    // Many programs declare an alpha channel in a BMP and never write to it.
    let had_zero_alpha = format == ImageFormat::Bmp && pixels.pixels().all(|pixel| pixel[3] == 0);
    if had_zero_alpha {
        pixels.pixels_mut().for_each(|pixel| pixel[3] = u8::MAX);
    }
    let is_lossy = format == ImageFormat::Jpeg || (format == ImageFormat::WebP && bytes.get(12..16) != Some(b"VP8L"));
    Ok(Decoded { pixels, orientation, is_lossy, had_zero_alpha })
}

pub fn upright(pixels: RgbaImage, orientation: Orientation) -> RgbaImage {
    let mut picture = DynamicImage::ImageRgba8(pixels);
    picture.apply_orientation(orientation);
    picture.into_rgba8()
}

/// The decoder does not know `BI_ALPHABITFIELDS`, which says the same as `BI_BITFIELDS` in a longer header.
fn with_common_bmp_header(bytes: &[u8]) -> Cow<'_, [u8]> {
    const HEADER_LENGTH: usize = 14;
    const COMPRESSION: usize = 30;
    let mut bytes = Cow::from(bytes);
    if bytes.get(COMPRESSION) == Some(&6) && bytes[HEADER_LENGTH] >= 40 {
        bytes.to_mut()[COMPRESSION] = 3;
        bytes.to_mut()[HEADER_LENGTH] = bytes[HEADER_LENGTH].max(56);
    }
    bytes
}

/// Where a JPEG ends, or `None` if it is cut short. It is walked segment by segment, because a thumbnail
/// inside it and a video after it hold the same markers.
fn jpeg_length(bytes: &[u8]) -> Option<usize> {
    const END_OF_IMAGE: u8 = 0xd9;
    const START_OF_SCAN: u8 = 0xda;
    let (mut at, mut has_scan) = (2, false);
    loop {
        at += bytes.get(at..)?.iter().position(|&byte| byte == 0xff)? + 1;
        match *bytes.get(at)? {
            // An escaped 0xff, a restart marker, or padding.
            0x00 | 0xd0..=0xd7 | 0xff => {}
            END_OF_IMAGE => return has_scan.then_some(at + 1),
            marker @ (0xc0..=0xcf | 0xda..=0xfe) => {
                has_scan |= marker == START_OF_SCAN;
                at += 1 + usize::from(u16::from_be_bytes(*bytes.get(at + 1..)?.first_chunk()?));
            }
            // Some other file's data starts before this picture has ended.
            _ if has_scan => return None,
            _ => {}
        }
    }
}
