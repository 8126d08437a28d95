//! A small skin on disk.

use std::path::PathBuf;

use image::{Rgb, RgbImage};

use super::Desktop;

pub const USER_SKINS: &str = ".local/share/ttt3d/skins";
pub const GRID: (u32, u32) = (200, 150);
pub const PIECE: (u32, u32) = (18, 18);
pub const RADIUS: f64 = 6.0;
pub const CENTER: (f64, f64) = (7.0, 9.0);

/// The layers lie side by side.
pub fn node(index: u32) -> (u32, u32) {
    let layer = index / 9;
    let row = index / 3 % 3;
    let column = index % 3;
    (layer * 66 + column * 20, 10 + row * 50)
}

/// Writes a 3×3×3 skin whose circles are small and off the middle of its pieces.
pub fn write(desktop: &Desktop, folder: &str, stem: &str) -> PathBuf {
    let nodes: String = (0..27).map(node).map(|(x, y)| format!("{x},{y} ")).collect();
    let file = desktop.write(
        &format!("{folder}/{stem}.skin"),
        format!(
            "[skin]\nversion=1.0\n[data]\ndimension=3\nradius={RADIUS}\ncenter={},{}\nnodes={nodes}\n\
             [files]\ngrid=grid.bmp\nplayer1=1.bmp\nplayer2=2.bmp\nnone=0.bmp\ntransparent=none\n",
            CENTER.0, CENTER.1
        ),
    );
    for (name, (width, height), shade) in [("grid", GRID, 250), ("0", PIECE, 200), ("1", PIECE, 0), ("2", PIECE, 99)] {
        let path = desktop.path(&format!("{folder}/{name}.bmp"));
        RgbImage::from_pixel(width, height, Rgb([shade; 3])).save(path).unwrap();
    }
    file
}
