//! Reads pictures with the desktop's loaders. It needs no display.

use std::cell::Cell;
use std::rc::Rc;

use base64::prelude::{BASE64_STANDARD, Engine};
use gtk::gdk_pixbuf::{Pixbuf, PixbufError, PixbufLoader};
use gtk::gio;
use gtk::prelude::*;
use image::RgbaImage;
use ttt3d_skin::{DesktopPicture, PictureError};

const MAX_MEGAPIXELS: u32 = 256;
/// Debian's package for each type that people are likely to try.
const LOADERS: [(&str, &str); 5] = [
    ("image/heif", "heif-gdk-pixbuf"),
    ("image/heic", "heif-gdk-pixbuf"),
    ("image/avif", "libavif-gdk-pixbuf"),
    ("image/svg+xml", "librsvg2-common"),
    ("image/jxl", "libjxl-gdk-pixbuf"),
];

pub fn load(bytes: &[u8], max_side: u32) -> Result<DesktopPicture, PictureError> {
    let loader = PixbufLoader::new();
    let is_too_large = Rc::new(Cell::new(false));
    loader.connect_size_prepared(glib::clone!(
        #[strong]
        is_too_large,
        move |loader, width, height| is_too_large.set(!choose_size(loader, width, height, max_side))
    ));
    let written = loader.write(bytes);
    let loaded = written.and(loader.close());
    if is_too_large.get() {
        return Err(PictureError::TooManyPixels { max_megapixels: MAX_MEGAPIXELS });
    }
    loaded.map_err(|error| cause_of(&error, bytes))?;
    let pixbuf = loader.pixbuf().ok_or(PictureError::Damaged)?;
    let icc_profile = pixbuf.option("icc-profile").and_then(|text| BASE64_STANDARD.decode(text).ok());
    let pixels = pixbuf.apply_embedded_orientation().as_ref().and_then(pixels_of).ok_or(PictureError::Damaged)?;
    Ok(DesktopPicture { pixels, icc_profile })
}

/// A drawing in vectors gets the full size, and any other picture at most that. Gives `false` past the limit.
fn choose_size(loader: &PixbufLoader, width: i32, height: i32, max_side: u32) -> bool {
    let is_scalable = loader.format().is_some_and(|format| format.is_scalable());
    if !is_scalable && i64::from(width) * i64::from(height) > i64::from(MAX_MEGAPIXELS) * 1_000_000 {
        // This stops the loader before it allocates anything.
        loader.set_size(0, 0);
        return false;
    }
    let factor = f64::from(max_side) / f64::from(width.max(height));
    if factor < 1.0 || is_scalable {
        let scaled = |side: i32| ((f64::from(side) * factor).round() as i32).max(1);
        loader.set_size(scaled(width), scaled(height));
    }
    true
}

fn cause_of(error: &glib::Error, bytes: &[u8]) -> PictureError {
    if !error.matches(PixbufError::UnknownType) {
        return PictureError::Damaged;
    }
    let (content_type, _) = gio::content_type_guess(None::<&str>, bytes);
    match LOADERS.into_iter().find(|(known, _)| *known == content_type) {
        Some((_, package)) => PictureError::MissingLoader { package },
        None => PictureError::UnknownFormat,
    }
}

fn pixels_of(pixbuf: &Pixbuf) -> Option<RgbaImage> {
    let with_alpha = pixbuf.add_alpha(false, 0, 0, 0).ok()?;
    let row_length = 4 * with_alpha.width() as usize;
    let bytes = with_alpha.read_pixel_bytes();
    let rows: Vec<&[u8]> = bytes.chunks(with_alpha.rowstride() as usize).map(|row| &row[..row_length]).collect();
    RgbaImage::from_raw(with_alpha.width() as u32, with_alpha.height() as u32, rows.concat())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_drawing_in_vectors_is_loaded_large_and_other_files_are_refused_with_their_cause() {
        let svg =
            br#"<svg xmlns="http://www.w3.org/2000/svg" width="4" height="2"><path d="M0 0h2v2H0z" fill="red"/></svg>"#;
        let pixels = load(svg, 100).unwrap().pixels;
        assert_eq!(pixels.dimensions(), (100, 50));
        assert_eq!([pixels[(10, 10)].0, pixels[(90, 10)].0], [[255, 0, 0, 255], [0; 4]]);
        assert!(matches!(load(&svg[..70], 100), Err(PictureError::Damaged)));
        assert!(matches!(load(b"Only a letter to a friend", 100), Err(PictureError::UnknownFormat)));
    }

    #[test]
    fn a_tiff_keeps_its_size() {
        let pixbuf = Pixbuf::new(gtk::gdk_pixbuf::Colorspace::Rgb, false, 8, 7, 3).unwrap();
        pixbuf.fill(0x102030ff);
        let pixels = load(&pixbuf.save_to_bufferv("tiff", &[]).unwrap(), 100).unwrap().pixels;
        assert_eq!(pixels, RgbaImage::from_pixel(7, 3, image::Rgba([16, 32, 48, 255])));
    }
}
