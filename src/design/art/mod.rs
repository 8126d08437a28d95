//! Holds the pictures in the repository to the code that draws them. `build-aux/draw-art` writes them.

mod manual;

use std::fs;
use std::path::Path;

use image::{Rgba, RgbaImage};
use ttt3d_app::design::{Design, bundled};
use ttt3d_core::rules::Size;
use ttt3d_skin::{Draft, Role, SkinKey, Source, pixels, sized_stem};

use super::drawing::Drawing;

/// Writes the file if that is asked for, and reads it.
fn stored(path: &str, fresh: &[u8]) -> Vec<u8> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(path);
    if std::env::var_os("TTT3D_WRITE_ART").is_some() {
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, fresh).unwrap();
    }
    fs::read(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

fn decode(file: &[u8]) -> RgbaImage {
    image::load_from_memory(file).unwrap().into_rgba8()
}

fn differs_visibly(old: Rgba<u8>, new: Rgba<u8>) -> bool {
    const ALPHA: usize = 3;
    let difference = |channel: usize| old[channel].abs_diff(new[channel]);
    let is_solid = old[ALPHA] > 200;
    difference(ALPHA) > 24 || (is_solid && (0..ALPHA).any(|channel| difference(channel) > 8))
}

/// A few pixels may differ, since versions of cairo and of the font smooth edges a little differently.
fn check_file(path: &str, fresh: &[u8]) {
    let old = decode(&stored(path, fresh));
    let new = decode(fresh);
    assert_eq!(old.dimensions(), new.dimensions(), "{path}: run build-aux/draw-art");
    let changed = old.pixels().zip(new.pixels()).filter(|&(&old, &new)| differs_visibly(old, new)).count();
    assert!(changed * 25 < old.pixels().len(), "{path}: run build-aux/draw-art");
}

fn check_skin(design: &Design, size: Size) {
    let stem = sized_stem(size, &bundled::key(design));
    let drawing = Drawing::new(design, size, None).unwrap();
    let paths = Role::ALL.map(|role| format!("{stem}/{}.png", SkinKey::Picture(role).name()));
    let files = drawing.files();
    for (path, file) in paths.iter().zip(&files) {
        check_file(&format!("skins/{path}"), file);
    }
    let text = Draft::from_pictures(drawing.description, files).unwrap().text(&paths);
    let stored_text = stored(&format!("skins/{stem}.skin"), text.as_bytes());
    assert_eq!(String::from_utf8(stored_text).unwrap(), text);
}

#[test]
fn the_bundled_skins_are_what_their_designs_give() {
    for design in bundled::all() {
        for size in Size::ALL {
            check_skin(&design, size);
        }
    }
    assert!(Source::all_embedded().all(|source| bundled::find(&source.stem()).is_some()));
}

#[test]
fn the_manuals_diagrams_are_up_to_date() {
    for (name, picture) in manual::diagrams().unwrap() {
        check_file(&format!("data/help/pictures/{name}.png"), &pixels::compact_png(&picture));
    }
}
