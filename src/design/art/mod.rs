//! Holds the pictures in the repository to the code that draws them. `build-aux/draw-art` writes them.

mod manual;

use std::fs;
use std::path::{Path, PathBuf};

use image::RgbaImage;
use ttt3d_core::rules::Size;
use ttt3d_skin::{Draft, Role, SkinKey, Source, pixels, sized_stem};

use super::bundled;
use super::drawing::Drawing;

/// Writes the file if that is asked for, and reads it.
fn stored(path: &str, fresh: &[u8]) -> Vec<u8> {
    let path: PathBuf = Path::new(env!("CARGO_MANIFEST_DIR")).join(path);
    if std::env::var_os("TTT3D_WRITE_ART").is_some() {
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, fresh).unwrap();
    }
    fs::read(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

/// Versions of cairo and of the font smooth edges a little differently.
fn check_file(path: &str, fresh: &[u8]) {
    let [old, new] = [&stored(path, fresh), fresh].map(|file| image::load_from_memory(file).unwrap().into_rgba8());
    assert_eq!(old.dimensions(), new.dimensions(), "{path}: run build-aux/draw-art");
    let differs = |(a, b): &(&image::Rgba<u8>, &image::Rgba<u8>)| {
        a[3].abs_diff(b[3]) > 24 || (a[3] > 200 && (0..3).any(|channel| a[channel].abs_diff(b[channel]) > 8))
    };
    let changed = old.pixels().zip(new.pixels()).filter(differs).count();
    assert!(changed * 25 < old.pixels().len(), "{path}: run build-aux/draw-art");
}

fn check_picture(path: &str, fresh: &RgbaImage) {
    check_file(path, &pixels::compact_png(fresh));
}

#[test]
fn the_bundled_skins_are_what_their_designs_give() {
    for (design, size) in bundled::all().iter().flat_map(|design| Size::ALL.map(|size| (design, size))) {
        let stem = sized_stem(size, &bundled::key(design));
        let drawing = Drawing::new(design, size, None).unwrap();
        let (paths, files) =
            (Role::ALL.map(|role| format!("{stem}/{}.png", SkinKey::Picture(role).name())), drawing.files());
        paths.iter().zip(&files).for_each(|(path, file)| check_file(&format!("skins/{path}"), file));
        let text = Draft::from_pictures(drawing.description, files).unwrap().text(&paths);
        assert_eq!(String::from_utf8(stored(&format!("skins/{stem}.skin"), text.as_bytes())).unwrap(), text);
    }
    assert!(Source::all_embedded().all(|source| bundled::find(&source.stem()).is_some()));
}

#[test]
fn the_manuals_diagrams_are_up_to_date() {
    for (name, picture) in manual::diagrams().unwrap() {
        check_picture(&format!("data/help/pictures/{name}.png"), &picture);
    }
}
