//! Compiles the translations, so that cargo alone builds a program that speaks every language.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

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
    Ok(())
}
