//! Lists the bundled skins, which are embedded in the program.

#[path = "../../build-aux/embed.rs"]
mod embed;

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("skins.rs"), embed::files_expression("../../skins")?)?;
    Ok(())
}
