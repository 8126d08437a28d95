//! Compiles the translations and lists the manual's pictures, so that cargo alone builds a whole program.

#[path = "build-aux/embed.rs"]
mod embed;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use polib::catalog::Catalog;
use polib::message::{CatalogMessageMutView, MessageView};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=po");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let mut catalogues = Vec::new();
    for code in fs::read_to_string("po/LINGUAS")?.split_whitespace() {
        let compiled = out.join(format!("{code}.mo"));
        compile_catalogue(code, &compiled)?;
        catalogues.push(format!("({code:?}, include_bytes!({compiled:?}))"));
    }
    fs::write(out.join("catalogues.rs"), format!("&[{}]", catalogues.join(", ")))?;
    fs::write(out.join("pictures.rs"), embed::files_expression("data/help/pictures")?)?;
    Ok(())
}

/// Compiles the finished translations of all parts of a language into one catalogue, and leaves the others out.
fn compile_catalogue(code: &str, compiled: &Path) -> Result<(), Box<dyn Error>> {
    let read = |part: &str| {
        let path = format!("{part}/{code}.po");
        polib::po_file::parse(Path::new(&path)).map_err(|error| format!("{path}: {error}"))
    };
    let mut catalogue = Catalog::new(read("po")?.metadata);
    for part in ["po", "po/commands", "po/manual"] {
        for mut message in read(part)?.messages_mut() {
            if message.is_translated() && !message.is_fuzzy() {
                catalogue.append_or_update(message.detach());
            }
        }
    }
    polib::mo_file::write(&catalogue, compiled)?;
    Ok(())
}
