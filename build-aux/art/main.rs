//! Draws the bundled skins, the icon and the manual's pictures: `cargo run --release --example art`.

mod canvas;
mod flat;
mod icon;
mod manual;
mod perspective;
mod skin_file;
mod solid;
mod theme;

use std::path::Path;

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> Result {
    let project = Path::new(env!("CARGO_MANIFEST_DIR"));
    for edge in 3..=5 {
        for theme in [&theme::PERSPECTIVE, &theme::DARK, &theme::HIGH_CONTRAST] {
            perspective::Stack::new(edge, theme).draw()?.write(&project.join("skins"))?;
        }
        flat::draw(edge)?.write(&project.join("skins"))?;
    }
    icon::write_all(&project.join("data/icons"))?;
    manual::write_pictures(&project.join("data/help/pictures"))
}
