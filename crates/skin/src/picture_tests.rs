//! Pictures as cameras and paint programs write them.

use std::io::Cursor;

use image::{DynamicImage, ImageFormat, Rgb, RgbImage, imageops};
use ttt3d_core::rules::Size;

use super::samples::{KEY_COLOUR, jpeg};
use super::{ColourKey, Draft, Photo, Picture, PictureError, Role};

fn grid(bytes: &[u8]) -> Result<Picture, PictureError> {
    Picture::decode(bytes, Role::Grid, ColourKey::Auto)
}

/// Each quarter has a shade of its own.
fn quarters() -> RgbImage {
    RgbImage::from_fn(32, 16, |x, y| Rgb([(x / 16 * 80 + y / 8 * 160) as u8; 3]))
}

fn with_exif(jpeg: &[u8], orientation: u8, thumbnail: &[u8]) -> Vec<u8> {
    let up_to_orientation = b"Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0";
    let tags = [up_to_orientation, &[orientation][..], &[0; 6], thumbnail].concat();
    let exif_marker = [0xff, 0xe1];
    let length = (tags.len() as u16 + 2).to_be_bytes();
    let (start_marker, rest) = jpeg.split_at(2);
    [start_marker, &exif_marker, &length, &tags, rest].concat()
}

#[test]
fn every_orientation_is_turned_upright() {
    use imageops::{flip_horizontal, flip_vertical, rotate90, rotate180, rotate270};
    let upright = quarters();
    let stored = [
        upright.clone(),
        flip_horizontal(&upright),
        rotate180(&upright),
        flip_vertical(&upright),
        flip_horizontal(&rotate90(&upright)),
        rotate270(&upright),
        flip_horizontal(&rotate270(&upright)),
        rotate90(&upright),
    ];
    let expected = grid(&jpeg(&upright, 100)).unwrap();
    for (orientation, stored) in (1..).zip(stored) {
        let bytes = with_exif(&jpeg(&stored, 100), orientation, &[]);
        assert_eq!(grid(&bytes).unwrap(), expected, "{orientation}");
        let photo = Photo::decode(&bytes, 16).unwrap();
        assert_eq!(photo.pixels().dimensions(), (16, 8), "{orientation}");
        assert_eq!(photo.pixels()[(14, 1)][0], 80, "{orientation}");
    }
}

#[test]
fn whatever_follows_a_jpeg_is_ignored_but_nothing_stands_in_for_its_end() {
    let small = jpeg(&quarters(), 50);
    let pattern = RgbImage::from_fn(64, 64, |x, y| Rgb([(x * y) as u8; 3]));
    let whole = with_exif(&jpeg(&pattern, 90), 1, &small);
    let cut_short = &whole[..whole.len() - 200];
    let video = b"\0\0\0\x18ftypmp42\xff\x31\xff\xd9\xff\xda\xff\xff\0";
    for after in [&[][..], &[0; 99], video, &small, &small[..small.len() - 9]] {
        assert_eq!(grid(&[&whole, after].concat()).unwrap(), grid(&whole).unwrap());
        assert!(matches!(grid(&[cut_short, after].concat()), Err(PictureError::Damaged)));
    }
    assert!((3..whole.len()).all(|length| matches!(grid(&whole[..length]), Err(PictureError::Damaged))));
}

/// Two pixels, magenta and green, whose alpha is zero.
fn bmp(header_length: u32, bits: u16, compression: u32) -> Vec<u8> {
    let masks = if bits == 16 { [0x7c00, 0x03e0, 0x001f, 0x8000] } else { [0xff_0000, 0xff00, 0xff, 0xff00_0000] };
    let pixels: &[u8] = if bits == 16 { &[0x1f, 0x7c, 0xe0, 0x03] } else { &[255, 0, 255, 0, 0, 255, 0, 0] };
    let planes_and_bits = u32::from(bits) << 16 | 1;
    let fields = [header_length, 2, 1, planes_and_bits, compression, 0, 0, 0, 0, 0];
    let mut header: Vec<u8> = fields.into_iter().chain(masks).flat_map(u32::to_le_bytes).collect();
    // The shortest header is followed by the masks that its compression calls for.
    let masks_length = match (header_length, compression) {
        (40, 3) => 12,
        (40, 6) => 16,
        _ => 0,
    };
    header.resize(header_length as usize + masks_length, 0);

    let pixels_start = 14 + header.len() as u32;
    let file_length = pixels_start + pixels.len() as u32;
    let file_header = [file_length, 0, pixels_start].map(u32::to_le_bytes).concat();
    [b"BM", &file_header[..], &header, pixels].concat()
}

#[test]
fn a_bmp_whose_alpha_is_unused_has_none() {
    for header_length in [40, 56, 108, 124] {
        for (bits, compression) in [(32, 0), (32, 3), (16, 0), (16, 3), (32, 6), (16, 6)] {
            let piece = Picture::decode(&bmp(header_length, bits, compression), Role::Player1, ColourKey::Auto);
            let pixels = piece.map(|piece| piece.premultiplied_pixels().to_vec()).ok();
            assert_eq!(pixels, Some(vec![[0; 4], [0, 255, 0, 255]]), "{header_length} {bits} {compression}");
        }
    }
}

#[test]
fn an_empty_cell_that_was_erased_on_purpose_stays_invisible() {
    let opaque = bmp(56, 32, 0);
    let zero_alpha = bmp(56, 32, 3);
    let draft = |piece: &Vec<u8>| {
        let description = Draft::starter(Size::Three, "Erased").description().clone();
        Draft::from_pictures(description, [&opaque, piece, piece, &zero_alpha].map(Vec::clone)).unwrap()
    };
    let is_visible = |draft: &Draft| draft.to_skin().picture(Role::None).visible_part().is_some();
    let mut drafts = [draft(&opaque), draft(&zero_alpha)];
    assert_eq!(drafts.each_ref().map(is_visible), [false, true]);

    for draft in &mut drafts {
        draft.set_colour_key(ColourKey::None);
        draft.set_piece_size(40);
    }
    assert_eq!(drafts.each_ref().map(is_visible), [false, true]);
}

#[test]
fn a_jpeg_piece_loses_all_of_its_background_and_nothing_else() {
    let distance = |x: u32, y: u32| (f64::from(x) - 19.5).hypot(f64::from(y) - 19.5);
    for (background, quality) in [(KEY_COLOUR, 90), (KEY_COLOUR, 60), ([255; 3], 60)] {
        let colour = |x, y| Rgb(if (7.0..16.0).contains(&distance(x, y)) { [220, 0, 0] } else { background });
        let bytes = jpeg(&RgbImage::from_fn(40, 40, colour), quality);
        let piece = Picture::decode(&bytes, Role::Player1, ColourKey::Auto).unwrap();
        for (index, &[_, _, blue, alpha]) in (0..).zip(piece.premultiplied_pixels()) {
            let is_right = match distance(index % 40, index / 40) {
                ..5.5 | 17.5.. => alpha == 0,
                8.5..14.5 => alpha > 240,
                _ => blue < 70,
            };
            assert!(is_right, "{background:?} at quality {quality}: pixel {index} has {blue} and {alpha}");
        }
    }
}

#[test]
fn every_format_and_depth_gives_the_same_picture() {
    let colour = DynamicImage::from(quarters());
    let forms = [
        (colour.clone(), ImageFormat::WebP),
        (colour.clone(), ImageFormat::Gif),
        (colour.to_luma8().into(), ImageFormat::Bmp),
        (colour.to_luma16().into(), ImageFormat::Png),
        (colour.to_rgba16().into(), ImageFormat::Png),
    ];
    for (picture, format) in forms {
        let mut bytes = Cursor::new(Vec::new());
        picture.write_to(&mut bytes, format).unwrap();
        assert_eq!(grid(bytes.get_ref()).unwrap(), Picture::from_straight(colour.to_rgba8()), "{format:?}");
    }
}
