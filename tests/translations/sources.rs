//! The project's own files, as the tests that check them read them.

use std::fs;
use std::path::{Path, PathBuf};

use proc_macro2::TokenStream;

pub fn files_below(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    let children = fs::read_dir(folder).unwrap().map(|child| child.unwrap().path());
    children.flat_map(|path| if path.is_dir() { files_below(path) } else { vec![path] }).collect()
}

pub fn tokens(path: &Path) -> TokenStream {
    fs::read_to_string(path).unwrap().parse().unwrap()
}
