//! Reads pixels straight from Xvfb's frame buffer, which is an XWD file.

use std::fs::File;
use std::os::unix::fs::FileExt;
use std::path::Path;

pub struct Screen {
    file: File,
    first_pixel: u64,
    bytes_per_line: u64,
}

impl Screen {
    pub fn open(path: &Path) -> Screen {
        let file = File::open(path).unwrap();
        let header = |field: u64| u64::from(u32::from_be_bytes(word_at(&file, 4 * field)));
        let (header_size, bytes_per_line, colours) = (header(0), header(12), header(19));
        Screen { file, first_pixel: header_size + 12 * colours, bytes_per_line }
    }

    /// Red, green and blue.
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
