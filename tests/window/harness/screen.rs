//! Reads pixels straight from Xvfb's frame buffer, which is an XWD file.

use std::fs::File;
use std::os::unix::fs::FileExt;
use std::path::Path;

/// The size of an entry in the table of colours, which lies between the header and the pixels.
const BYTES_PER_COLOUR: u64 = 12;

pub struct Screen {
    file: File,
    first_pixel: u64,
    bytes_per_line: u64,
}

impl Screen {
    pub fn open(path: &Path) -> Screen {
        let file = File::open(path).unwrap();
        let header = |field: u64| u64::from(u32::from_be_bytes(word_at(&file, 4 * field)));
        let header_size = header(0);
        let bytes_per_line = header(12);
        let colour_count = header(19);
        Screen { file, first_pixel: header_size + BYTES_PER_COLOUR * colour_count, bytes_per_line }
    }

    /// Gives red, green and blue.
    pub fn pixel(&self, (x, y): (i32, i32)) -> [u8; 3] {
        let offset = self.first_pixel + y as u64 * self.bytes_per_line + 4 * x as u64;
        let [_, rgb @ ..] = u32::from_ne_bytes(word_at(&self.file, offset)).to_be_bytes();
        rgb
    }
}

fn word_at(file: &File, offset: u64) -> [u8; 4] {
    let mut word = [0; 4];
    file.read_exact_at(&mut word, offset).unwrap();
    word
}

/// Tells a red or blue piece from the grey board.
pub fn is_coloured([red, _, blue]: [u8; 3]) -> bool {
    red.abs_diff(blue) > 90
}
