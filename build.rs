//! Compiles the translations and lists the skins, so that cargo alone builds a whole program.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> Result<(), Box<dyn Error>> {
    // `include_dir!` cannot tell cargo what it embeds.
    for folder in ["po", "skins", "data/help"] {
        println!("cargo::rerun-if-changed={folder}");
    }
    let out = PathBuf::from(env::var("OUT_DIR")?);
    for code in fs::read_to_string("po/LINGUAS")?.split_whitespace() {
        let mut catalogue = polib::po_file::parse(&Path::new("po").join(format!("{code}.po")))?;
        for mut message in catalogue.messages_mut() {
            use polib::message::{CatalogMessageMutView, MessageView};
            if message.is_fuzzy() || !message.is_translated() {
                message.delete();
            }
        }
        polib::mo_file::write(&catalogue, &out.join(format!("{code}.mo")))?;
    }
    Ok(fs::write(out.join("skins.rs"), embedded_skins()?)?)
}

/// The files' names in one piece, and their contents, with the texts first. `include_dir!` would scatter names and
/// texts among the pictures, and looking for one skin would then bring every skin's pictures into memory.
fn embedded_skins() -> io::Result<String> {
    let root = fs::canonicalize("skins")?;
    let children =
        |folder: &PathBuf| fs::read_dir(folder)?.map(|child| Ok(child?.path())).collect::<io::Result<Vec<_>>>();
    let (folders, mut files): (Vec<_>, Vec<_>) = children(&root)?.into_iter().partition(|path| path.is_dir());
    for folder in &folders {
        files.extend(children(folder)?);
    }
    files.sort_by_key(|file| (file.iter().count(), file.clone()));
    let names: Vec<_> = files.iter().flat_map(|file| file.strip_prefix(&root)).map(Path::to_string_lossy).collect();
    let contents: Vec<_> = files.iter().map(|file| format!("include_bytes!({file:?})")).collect();
    Ok(format!("({:?}, &[{}])", names.join("\n"), contents.join(", ")))
}
