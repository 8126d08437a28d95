//! Lists files for a build script to embed.

use std::path::{Path, PathBuf};
use std::{fs, io};

/// Gives the files in a folder and one level below as a Rust expression: their names in one string, and their contents.
///
/// The upper files come first. With names and texts scattered among the pictures, looking for one skin would bring every
/// skin's pictures into memory.
pub fn files_expression(root: &str) -> io::Result<String> {
    println!("cargo::rerun-if-changed={root}");
    let root = fs::canonicalize(root)?;
    let (folders, mut files): (Vec<_>, Vec<_>) = children(&root)?.into_iter().partition(|path| path.is_dir());
    for folder in &folders {
        files.extend(children(folder)?);
    }
    files.sort_by_key(|file| (file.iter().count(), file.clone()));
    let names: Vec<_> = files.iter().flat_map(|file| file.strip_prefix(&root)).map(Path::to_string_lossy).collect();
    let contents: Vec<_> = files.iter().map(|file| format!("include_bytes!({file:?})")).collect();
    Ok(format!("({:?}, &[{}])", names.join("\n"), contents.join(", ")))
}

fn children(folder: &Path) -> io::Result<Vec<PathBuf>> {
    fs::read_dir(folder)?.map(|child| Ok(child?.path())).collect()
}
