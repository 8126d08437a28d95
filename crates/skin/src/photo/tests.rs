use glam::{Vec2, Vec3, uvec2, vec2};
use image::{Rgb, RgbImage, Rgba};

use super::*;
use crate::Picture;
use crate::pixels::PixelBounds;
use crate::samples::jpeg;

const INK: [u8; 3] = [20, 40, 160];

/// Draws with soft edges on unevenly lit paper, and saves that as a JPEG.
/// `paint` gets places from the drawing's middle.
fn on_paper(paint: impl Fn(Vec2) -> Option<[u8; 3]>) -> Photo {
    let picture = RgbImage::from_fn(240, 180, |x, y| {
        let paper = Vec3::new(245.0, 240.0, 230.0) - x as f32 / 6.0 - (y as f32 / 45.0).powi(2);
        let sample = |(dx, dy)| paint(vec2(x as f32 - 100.0 + dx, y as f32 - 80.0 + dy));
        let samples = [(0.0, 0.0), (0.5, 0.0), (0.0, 0.5), (0.5, 0.5)].map(sample);
        let sum: Vec3 = samples.iter().map(|ink| ink.map_or(paper, |ink| Vec3::from(ink.map(f32::from)))).sum();
        Rgb((sum / 4.0).to_array().map(|value| value as u8))
    });
    Photo::decode(&jpeg(&picture, 60), 512).unwrap()
}

fn ring(colour: [u8; 3]) -> Photo {
    on_paper(|at| (40.0..55.0).contains(&at.length()).then_some(colour))
}

fn scenery(shift: u32) -> RgbImage {
    RgbImage::from_fn(300, 200, |x, y| {
        let red = (x + shift) * 5 % 256;
        let green = y * 3 % 256;
        let blue = x / 40 * 30;
        Rgb([red as u8, green as u8, blue as u8])
    })
}

#[test]
fn a_drawing_is_cut_out_of_its_paper_without_a_halo() {
    let photo = ring(INK);
    assert_eq!(photo.suggested_crop(), Crop::CutOut);
    let piece = photo.fitted(Crop::CutOut, None, (110, 110));
    for (x, y, &Rgba([red, _, _, alpha])) in piece.enumerate_pixels() {
        match (vec2(x as f32, y as f32) - 54.5).length() {
            ..37.0 | 58.0.. => assert_eq!(alpha, 0, "paper at {x},{y}"),
            43.0..52.0 => assert_eq!(alpha, 255, "a gap at {x},{y}"),
            _ => assert!(alpha < 30 || red < 70, "a halo at {x},{y}"),
        }
    }
    assert!(piece.pixels().any(|pixel| (60..200).contains(&pixel[3])), "the edge is soft");
}

#[test]
fn squared_paper_goes_too_under_a_lamp() {
    let picture = RgbImage::from_fn(300, 300, |x, y| {
        let distance = (vec2(x as f32, y as f32) - 150.0).length();
        let shade = distance.min(140.0) / 3.0;
        let ruling = if x % 20 == 9 || y % 20 == 9 { 35.0 } else { 0.0 };
        let paper = (240.0 - shade - ruling) as u8;
        Rgb(if (90.0..100.0).contains(&distance) { INK } else { [paper; 3] })
    });
    let piece = Photo::decode(&jpeg(&picture, 80), 512).unwrap().fitted(Crop::CutOut, None, (100, 100));
    for (x, y, pixel) in piece.enumerate_pixels() {
        let distance = (vec2(x as f32, y as f32) - 49.5).length();
        assert!(pixel[3] == 0 || (42.0..53.0).contains(&distance), "paper at {x},{y}");
    }
    assert_eq!(piece[(2, 50)][3], 255);
}

#[test]
fn the_white_of_an_eye_stays() {
    let face = on_paper(|at| (at.length() < 60.0 && at.distance(vec2(20.0, 0.0)) > 12.0).then_some([230, 120, 0]));
    let eye = face.fitted(Crop::CutOut, None, (120, 120))[(80, 60)];
    assert!(eye[3] == 255 && eye[2] > 180, "{eye:?}");
}

#[test]
fn a_thin_line_stays_visible_in_a_small_cell() {
    let piece = on_paper(|at| (68.0..70.0).contains(&at.length()).then_some(INK)).fitted(Crop::CutOut, None, (30, 30));
    assert!(piece.pixels().filter(|pixel| pixel[3] > 180).count() > 50);
}

#[test]
fn a_photo_is_reduced_and_cropped_round() {
    let photo = Photo::decode(&jpeg(&scenery(0), 90), 150).unwrap();
    assert_eq!(photo.pixels().dimensions(), (150, 100));
    assert_eq!(photo.suggested_crop(), Crop::Round);
    assert_eq!(Photo::decode(&photo.to_png(), 150).unwrap(), photo);
    let piece = photo.fitted(Crop::Round, None, (60, 40));
    assert_eq!(pixels::visible_bounds(&piece), Some(PixelBounds { corner: uvec2(10, 0), size: uvec2(40, 40) }));
    assert_eq!(piece[(12, 2)][3], 0);
    assert_eq!(piece[(30, 20)][3], 255);
}

#[test]
fn a_transparent_picture_is_trimmed_enlarged_and_centred() {
    let bar = RgbaImage::from_fn(50, 50, |x, y| Rgba([200, 0, 0, if x < 10 && y < 5 { 255 } else { 0 }]));
    let photo = Photo::decode(&pixels::png(&bar), 512).unwrap();
    assert_eq!(photo.suggested_crop(), Crop::Whole);
    let piece = photo.fitted(Crop::Whole, None, (40, 40));
    assert_eq!(pixels::visible_bounds(&piece), Some(PixelBounds { corner: uvec2(0, 10), size: uvec2(40, 20) }));
}

#[test]
fn a_picture_of_any_size_and_one_colour_still_makes_a_piece() {
    for (width, height) in [(1, 1), (1, 900), (900, 2), (40, 40)] {
        let white = RgbaImage::from_pixel(width, height, Rgba([255; 4]));
        let photo = Photo::decode(&pixels::png(&white), 64).unwrap();
        for crop in [Crop::Whole, Crop::Round, Crop::CutOut] {
            let piece = photo.fitted(crop, None, (21, 30));
            assert_eq!(piece.dimensions(), (21, 30), "{photo:?} {crop:?}");
            assert_eq!(piece[(10, 15)], Rgba([255; 4]), "{photo:?} {crop:?}");
        }
    }
}

#[test]
fn too_many_pixels_are_refused_by_the_header() {
    let mut bytes = jpeg(&scenery(0), 50);
    let frame = bytes.windows(2).position(|pair| pair == [0xff, 0xc0]).unwrap();
    let height_and_width = &mut bytes[frame + 5..frame + 9];
    height_and_width.copy_from_slice(&[9000u16.to_be_bytes(); 2].concat());
    assert!(matches!(Photo::decode(&bytes, 512), Err(PictureError::TooManyPixels { max_megapixels: 65 })));
}

#[test]
fn pieces_are_alike_when_neither_shape_nor_colour_tells_them_apart() {
    let piece = |photo: Photo| Picture::from_straight(photo.fitted(photo.suggested_crop(), None, (64, 64)));
    let is_on_cross = |at: Vec2| at.length() < 60.0 && (at.x.abs() - at.y.abs()).abs() < 9.0;
    let cross = piece(on_paper(|at| is_on_cross(at).then_some(INK)));
    let blue = piece(ring(INK));
    assert!(blue.looks_like(&piece(ring([30, 55, 175]))));
    assert!(!blue.looks_like(&piece(ring([190, 30, 30]))));
    assert!(!blue.looks_like(&cross));
    let photo = |shift, quality| piece(Photo::decode(&jpeg(&scenery(shift), quality), 512).unwrap());
    assert!(photo(0, 90).looks_like(&photo(0, 40)));
    assert!(!photo(0, 90).looks_like(&photo(25, 90)));
}

/// Each pixel's red is its x, and its green its y.
fn chart(width: u32, height: u32) -> Photo {
    Photo::of(RgbaImage::from_fn(width, height, |x, y| Rgba([x as u8, y as u8, 9, 255])))
}

#[test]
fn a_frame_is_given_in_per_cent_and_is_kept_on_the_picture() {
    let photo = chart(200, 100);
    for ((x, y, width), middle, side) in
        [((25.0, 40.0, 20.0), [50, 40], 40), ((100.0, 0.0, 20.0), [180, 20], 40), ((50.0, 50.0, 100.0), [100, 50], 100)]
    {
        let part = photo.shown_part(Crop::Whole, Some(Frame { x, y, width })).unwrap();
        assert_eq!(part.dimensions(), (side, side));
        assert_eq!(part[(side / 2, side / 2)].0[..2], middle);
    }
}

#[test]
fn the_first_frame_is_near_the_top_of_a_tall_picture_and_in_the_middle_of_any_other() {
    assert_eq!(Frame::guess(uvec2(400, 200)), Frame { x: 50.0, y: 50.0, width: 50.0 });
    for height in [400, 450, 533, 3000] {
        let picture = uvec2(300, height);
        let frame = Frame::guess(picture);
        let top = frame.middle(picture).y - frame.side(picture) / 2.0;
        assert!(top < 0.05 * f64::from(height) && frame.y < 40.0, "{frame:?}");
    }
}

#[test]
fn what_a_circle_hides_is_not_in_its_shown_part() {
    let part = chart(200, 100).shown_part(Crop::Round, None).unwrap();
    assert_eq!(part.dimensions(), (100, 100));
    assert_eq!([part[(5, 5)], part[(50, 50)]], [Rgba([0; 4]), Rgba([100, 50, 9, 255])]);
}

#[test]
fn a_wide_gamut_colour_is_converted() {
    let mut file = Vec::new();
    let mut encoder = image::codecs::png::PngEncoder::new(&mut file);
    image::ImageEncoder::set_icc_profile(&mut encoder, moxcms::ColorProfile::new_display_p3().encode().unwrap())
        .unwrap();
    // This is how Display P3 writes the pure red of sRGB.
    RgbaImage::from_pixel(2, 2, Rgba([234, 51, 35, 255])).write_with_encoder(encoder).unwrap();
    let [red, green, blue, _] = Photo::decode(&file, 9).unwrap().pixels()[(0, 0)].0;
    assert!(red > 252 && green < 12 && blue < 12, "{red} {green} {blue}");
}

#[test]
fn a_piece_of_one_hue_takes_another_colour_and_a_photo_or_a_stone_does_not() {
    let plain = |colour| Picture::from_straight(RgbaImage::from_pixel(4, 4, Rgba(colour)));
    assert_eq!(plain([220, 40, 30, 255]).recoloured([30, 90, 240]), Some(plain([30, 90, 240, 255])));
    assert_eq!(plain([36, 38, 43, 255]).recoloured([30, 90, 240]), None);
    assert_eq!(Picture::from_straight(chart(200, 200).pixels().clone()).recoloured([30, 90, 240]), None);
}
