//! Compiles the translations and lists the files to embed, so that cargo alone builds a whole program.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> Result<(), Box<dyn Error>> {
    for folder in ["po", "skins", "data/help"] {
        println!("cargo::rerun-if-changed={folder}");
    }
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let mut catalogues = Vec::new();
    for code in fs::read_to_string("po/LINGUAS")?.split_whitespace() {
        let mut catalogue = polib::po_file::parse(&Path::new("po").join(format!("{code}.po")))?;
        for mut message in catalogue.messages_mut() {
            use polib::message::{CatalogMessageMutView, MessageView};
            if message.is_fuzzy() || !message.is_translated() {
                message.delete();
            }
        }
        let compiled = out.join(format!("{code}.mo"));
        polib::mo_file::write(&catalogue, &compiled)?;
        catalogues.push(format!("({code:?}, include_bytes!({compiled:?}))"));
    }
    fs::write(out.join("catalogues.rs"), format!("&[{}]", catalogues.join(", ")))?;
    fs::write(out.join("pictures.rs"), embedded("data/help/pictures")?)?;
    Ok(fs::write(out.join("skins.rs"), embedded("skins")?)?)
}

/// The files in a folder and one level below: their names in one piece, and their contents, the upper ones first. With names
/// and texts scattered among the pictures, looking for one skin would bring every skin's pictures into memory.
fn embedded(root: &str) -> io::Result<String> {
    let root = fs::canonicalize(root)?;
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
