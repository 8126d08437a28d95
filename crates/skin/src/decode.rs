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
    TooLarge {
        max_side: u32,
    },
    TooManyPixels {
        max_megapixels: u32,
    },
    /// The desktop could read this kind of picture if it had this package of Debian's.
    MissingLoader {
        package: &'static str,
    },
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
    /// The pixels are not yet turned upright, and have straight alpha.
    pub pixels: RgbaImage,
    pub orientation: Orientation,
    /// It has not been applied to the pixels.
    pub icc_profile: Option<Vec<u8>>,
    /// Whether the compression has changed the colours a little.
    pub is_lossy: bool,
    /// Whether this is a BMP whose alpha was zero throughout, and has been made opaque.
    pub had_zero_alpha: bool,
}

pub fn decode(bytes: &[u8], limit: Limit) -> Result<Decoded, PictureError> {
    let format = match image::guess_format(bytes) {
        Ok(format) if format.reading_enabled() => format,
        _ => return Err(PictureError::UnknownFormat),
    };
    let failure = |error| match error {
        ImageError::Limits(_) => limit.error(),
        _ => PictureError::Damaged,
    };

    let mut bytes = Cow::from(bytes);
    if format == ImageFormat::Bmp {
        mend_bmp_header(&mut bytes);
    }
    // The decoder paints the missing part of a JPEG grey instead of failing.
    let length = if format == ImageFormat::Jpeg { jpeg_length(&bytes) } else { Some(bytes.len()) };
    let is_cut_short = length.is_none();
    let bytes = &bytes[..length.unwrap_or(bytes.len())];

    // Making the decoder reads the header alone, so nothing large has been allocated yet.
    let mut decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder().map_err(failure)?;
    let (width, height) = decoder.dimensions();
    if !limit.allows(width, height) {
        return Err(limit.error());
    }
    if width == 0 || height == 0 || is_cut_short {
        return Err(PictureError::Damaged);
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let icc_profile = decoder.icc_profile().unwrap_or_default();
    let mut pixels = DynamicImage::from_decoder(decoder).map_err(failure)?.into_rgba8();
    // Many programs declare an alpha channel in a BMP and never write to it.
    let had_zero_alpha = format == ImageFormat::Bmp && pixels.pixels().all(|pixel| pixel[3] == 0);
    if had_zero_alpha {
        for pixel in pixels.pixels_mut() {
            pixel[3] = u8::MAX;
        }
    }
    Ok(Decoded { pixels, orientation, icc_profile, is_lossy: is_lossy(format, bytes), had_zero_alpha })
}

/// Reads the file's header alone.
pub fn has_profile(bytes: &[u8]) -> bool {
    let Ok(reader) = ImageReader::new(Cursor::new(bytes)).with_guessed_format() else { return false };
    reader.into_decoder().and_then(|mut decoder| decoder.icc_profile()).is_ok_and(|profile| profile.is_some())
}

fn is_lossy(format: ImageFormat, bytes: &[u8]) -> bool {
    match format {
        ImageFormat::Jpeg => true,
        // The name of the first chunk marks a lossless WebP.
        ImageFormat::WebP => bytes.get(12..16) != Some(b"VP8L"),
        _ => false,
    }
}

pub fn upright(pixels: RgbaImage, orientation: Orientation) -> RgbaImage {
    let mut picture = DynamicImage::ImageRgba8(pixels);
    picture.apply_orientation(orientation);
    picture.into_rgba8()
}

/// The decoder does not know `BI_ALPHABITFIELDS`, which says the same as `BI_BITFIELDS` in a longer header.
fn mend_bmp_header(bytes: &mut Cow<'_, [u8]>) {
    const HEADER_LENGTH_AT: usize = 14;
    const COMPRESSION_AT: usize = 30;
    const BI_BITFIELDS: u8 = 3;
    const BI_ALPHABITFIELDS: u8 = 6;
    const LENGTH_WITHOUT_MASKS: u8 = 40;
    const LENGTH_WITH_ALPHA_MASK: u8 = 56;
    if bytes.get(COMPRESSION_AT) == Some(&BI_ALPHABITFIELDS) && bytes[HEADER_LENGTH_AT] >= LENGTH_WITHOUT_MASKS {
        let bytes = bytes.to_mut();
        bytes[COMPRESSION_AT] = BI_BITFIELDS;
        bytes[HEADER_LENGTH_AT] = bytes[HEADER_LENGTH_AT].max(LENGTH_WITH_ALPHA_MASK);
    }
}

/// Where a JPEG ends, or `None` if it is cut short. It is walked segment by segment, because a thumbnail
/// inside it and a video after it hold the same markers.
fn jpeg_length(bytes: &[u8]) -> Option<usize> {
    const END_OF_IMAGE: u8 = 0xd9;
    const START_OF_SCAN: u8 = 0xda;
    // The first two bytes mark the start of the image.
    let mut at = 2;
    let mut has_scan = false;
    loop {
        let to_marker = bytes.get(at..)?.iter().position(|&byte| byte == 0xff)?;
        at += to_marker + 1;
        match *bytes.get(at)? {
            // This is an escaped 0xff, a restart marker, or padding.
            0x00 | 0xd0..=0xd7 | 0xff => {}
            END_OF_IMAGE => return has_scan.then_some(at + 1),
            marker @ (0xc0..=0xcf | 0xda..=0xfe) => {
                has_scan |= marker == START_OF_SCAN;
                let segment_length = u16::from_be_bytes(*bytes.get(at + 1..)?.first_chunk()?);
                at += 1 + usize::from(segment_length);
            }
            // Some other file's data starts before this picture has ended.
            _ if has_scan => return None,
            _ => {}
        }
    }
}
