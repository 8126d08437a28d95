//! A small skin on disk, for tests in any layer.

use std::fs;
use std::path::{Path, PathBuf};

use image::codecs::jpeg::JpegEncoder;
use image::{Rgb, RgbImage};

use super::{Pixel, Skin, SkinError, Source};

pub const KEY_COLOUR: [u8; 3] = [255, 0, 255];

/// Three layers side by side, 20 pixels from node to node.
pub fn nodes() -> Vec<Pixel> {
    let node = |cell: i32| {
        let layer = cell / 9;
        let row = cell / 3 % 3;
        let column = cell % 3;
        Pixel { x: layer * 70 + column * 20, y: row * 20 }
    };
    (0..27).map(node).collect()
}

pub fn nodes_written(format: impl Fn(usize, Pixel) -> String) -> String {
    nodes().into_iter().enumerate().map(|(index, node)| format(index, node)).collect()
}

pub fn nodes_line() -> String {
    let pairs = nodes_written(|_, Pixel { x, y }| format!("{x},{y} "));
    format!("nodes={}", pairs.trim_end())
}

pub fn text() -> String {
    let lines = [
        "[skin]",
        "name=Žltá doska #1",
        "version=1.0",
        "author=Tvorca d'Ľ",
        "[data]",
        "dimension=3",
        "radius=6",
        "center=8,8",
        &nodes_line(),
        "[files]",
        "grid=new/grid.bmp",
        "player1=new/one.bmp",
        "player2=new/two.bmp",
        "none=new/none.bmp",
    ];
    lines.join("\n") + "\n"
}

/// A square of one colour on the key colour.
pub fn piece(colour: [u8; 3]) -> RgbImage {
    RgbImage::from_fn(16, 16, |x, y| {
        let is_inside = (4..12).contains(&x) && (4..12).contains(&y);
        Rgb(if is_inside { colour } else { KEY_COLOUR })
    })
}

/// Writes the skin and its pictures, and returns the skin file's path.
pub fn write(folder: &Path, file_name: &str, text: impl AsRef<[u8]>) -> PathBuf {
    let pictures = folder.join("new");
    fs::create_dir_all(&pictures).unwrap();
    RgbImage::from_pixel(200, 60, Rgb([255; 3])).save(pictures.join("grid.bmp")).unwrap();
    for (name, colour) in [("one.bmp", [0, 200, 0]), ("two.bmp", [0, 0, 0]), ("none.bmp", [200; 3])] {
        piece(colour).save(pictures.join(name)).unwrap();
    }
    let path = folder.join(file_name);
    fs::write(&path, text).unwrap();
    path
}

pub fn load(text: impl AsRef<[u8]>) -> Result<Skin, SkinError> {
    let folder = tempfile::tempdir().unwrap();
    Skin::load(Source::File(write(folder.path(), "sample.skin", text)))
}

pub fn jpeg(picture: &RgbImage, quality: u8) -> Vec<u8> {
    let mut bytes = Vec::new();
    JpegEncoder::new_with_quality(&mut bytes, quality).encode_image(picture).unwrap();
    bytes
}
