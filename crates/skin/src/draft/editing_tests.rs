//! Choosing pictures, repairing a skin, and getting unsaved work back.

use std::fs;
use std::path::{Path, PathBuf};

use glam::DVec2;
use image::{Rgb, RgbImage};
use tempfile::tempdir;

use super::*;
use crate::samples::{self, KEY_COLOUR, text};
use crate::{Library, Problem};

fn sample(folder: &Path, text: String) -> Source {
    Source::File(samples::write(folder, "sample.skin", text))
}

/// A block of colour in a thin frame of the key colour.
fn picture(folder: &Path, width: u32, height: u32, colour: [u8; 3]) -> PathBuf {
    let is_inside = |x, y| (1..width - 1).contains(&x) && (1..height - 1).contains(&y);
    let path = folder.join(format!("{width}x{height}.bmp"));
    RgbImage::from_fn(width, height, |x, y| Rgb(if is_inside(x, y) { colour } else { KEY_COLOUR }))
        .save(&path)
        .unwrap();
    path
}

#[track_caller]
fn assert_pieces_on_their_cells(draft: &Draft) {
    for role in Role::PIECES {
        let middle = draft.artwork(role).picture().visible_part().unwrap().middle;
        assert!(middle.distance(draft.description.center.into()) <= 1.0, "{role:?} is at {middle}");
    }
}

#[test]
fn pictures_of_any_size_are_fitted_and_move_nothing_else() {
    let folder = tempdir().unwrap();
    let mut draft = Draft::open(&sample(folder.path(), text())).unwrap();
    let before = draft.description.clone();
    for (role, width, height) in [(Role::Player1, 30, 20), (Role::Player2, 1100, 40), (Role::None, 6, 6)] {
        draft.choose_file(role, &picture(folder.path(), width, height, [width as u8, 0, 0])).unwrap();
        assert_eq!(draft.description, before);
        assert_eq!(draft.extent(role), Pixel { x: 16, y: 16 });
        assert_pieces_on_their_cells(&draft);
    }
    assert_eq!(draft.artwork(Role::None).picture().visible_part().unwrap().size, DVec2::splat(4.0));
}

#[test]
fn the_first_piece_of_a_new_skin_keeps_its_pixels() {
    let folder = tempdir().unwrap();
    let mut draft = Draft::blank(Size::Four, "x");
    let piece = picture(folder.path(), 30, 24, [9; 3]);
    let centres = draft.centres();
    let radius = draft.description.radius;
    draft.choose_file(Role::Player1, &piece).unwrap();
    assert_eq!(draft.centres(), centres);
    assert_eq!(draft.description.radius, radius);
    draft.choose_file(Role::Grid, &picture(folder.path(), 200, 600, [200; 3])).unwrap();
    assert_eq!(draft.artwork(Role::Player1).bytes(), fs::read(piece).unwrap());
    assert_eq!(Role::PIECES.map(|role| draft.extent(role)), [Pixel { x: 30, y: 24 }; 3]);
}

#[test]
fn cells_and_pieces_follow_a_larger_grid_and_resizing_loses_nothing() {
    let folder = tempdir().unwrap();
    let original = Draft::open(&sample(folder.path(), text())).unwrap();
    let mut draft = original.clone();
    draft.choose_file(Role::Grid, &picture(folder.path(), 400, 180, [200; 3])).unwrap();
    assert_eq!(draft.centre(Cell::from_index(4)), Pixel { x: 56, y: 84 });
    assert_eq!(draft.piece_size(), 32);
    assert_pieces_on_their_cells(&draft);
    draft.set_piece_size(3);
    draft.set_piece_size(16);
    assert_eq!(draft.artwork(Role::Player1), original.artwork(Role::Player1));
}

#[test]
fn a_picture_that_sits_off_its_cell_is_warned_of_and_can_be_centred() {
    let folder = tempdir().unwrap();
    picture(folder.path(), 6, 6, [9; 3]);
    let mut draft = Draft::open(&sample(folder.path(), text().replace("new/two.bmp", "6x6.bmp"))).unwrap();
    let centres = draft.centres();
    let warnings = draft.to_skin().warnings;
    assert_eq!(warnings.len(), 1);
    assert!(matches!(warnings[0].problem, Problem::OffCentre { role: Role::Player2, .. }));
    draft.centre_pieces();
    assert_pieces_on_their_cells(&draft);
    assert_eq!(draft.centres(), centres);
    assert_eq!(draft.to_skin().warnings.len(), 0);
}

#[test]
fn a_faulty_skin_opens_with_its_faults_and_saves_as_a_working_one() {
    let folder = tempdir().unwrap();
    let library = Library::new(vec![folder.path().into()]);
    picture(folder.path(), 1100, 30, [9; 3]);
    for (edits, fault_count) in [
        (&[("dimension=3", "dimension=4"), ("radius=6", "radius=big")][..], 2),
        (&[("nodes=0,0", "nodes=O,0"), ("center=8,8", "")], 2),
        (&[(" 180,40", "")], 1),
        (&[("[files]", "[file]"), ("new/one.bmp", "1100x30.bmp")], 2),
        (&[("new/", "gone/")], 4),
    ] {
        let mut faulty = text();
        for (from, to) in edits {
            faulty = faulty.replace(from, to);
        }
        let source = sample(folder.path(), faulty);
        let draft = Draft::open_for_repair(&source).unwrap();
        assert_eq!(draft.file_faults().len(), fault_count, "{:?}", draft.file_faults());
        let mended = Skin::load(library.save(&draft, Some(&source)).unwrap()).unwrap();
        assert_eq!(mended.description.nodes[1..26], samples::nodes()[1..26], "{edits:?}");
    }
    assert!(Draft::open_for_repair(&sample(folder.path(), "a letter".into())).is_err());
}

#[test]
fn unsaved_work_comes_back_once_its_editor_is_gone() {
    let folder = tempdir().unwrap();
    let source = sample(folder.path(), text());
    let backups = folder.path().join("backups");
    let mut draft = Draft::open(&source).unwrap();
    let mut backup = Backup::new(&backups, Some(&source));
    backup.keep(&draft).unwrap();
    draft.set_radius(9);
    draft.choose_file(Role::Player2, &picture(folder.path(), 20, 20, [9; 3])).unwrap();
    backup.keep(&draft).unwrap();
    assert!(Backup::recover(&backups).is_none());

    backup.abandon();
    let Recovered { draft: found, origin, mut backup } = Backup::recover(&backups).unwrap();
    assert_eq!(found.description, draft.description);
    assert_eq!(origin, Some(source));
    for (found, kept) in found.artwork.iter().zip(&draft.artwork) {
        assert_eq!(found.picture(), kept.picture());
        assert_eq!(found.path_in_skin(), kept.path_in_skin());
    }
    backup.clear().unwrap();
    assert_eq!(fs::read_dir(backups).unwrap().count(), 0);
}
