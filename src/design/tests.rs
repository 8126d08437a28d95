use std::path::{Path, PathBuf};

use image::{Rgb as Colour, RgbImage};
use proptest::prelude::*;
use proptest::sample::select;
use strum::IntoEnumIterator;
use tempfile::tempdir;
use ttt3d_app::store::LoadError;
use ttt3d_core::rules::Size;
use ttt3d_skin::{Crop, Library, Problem, Role, Skin};

use super::*;
use crate::paint::Rgb;

/// With detail up to its edges, as a photo has.
fn photo(folder: &Path, (width, height): (u32, u32), seed: u32) -> PathBuf {
    let wave = |x: u32, y: u32, rate: u32| ((x * 90 / width * rate + y * 70 / height * seed) % 200) as u8;
    let path = folder.join(format!("photo-{seed}.png"));
    RgbImage::from_fn(width, height, |x, y| Colour([1, 2, 5].map(|rate| wave(x, y, rate + seed)))).save(&path).unwrap();
    path
}

fn default() -> Design {
    bundled::default().copy_named("Mine".into())
}

fn skin(design: &Design, size: Size) -> Skin {
    Drawing::new(design, size, None).unwrap().skin()
}

fn any_edit() -> impl Strategy<Value = Edit> {
    let part = || select(vec![Part::Board, Part::Piece(0), Part::Piece(1)]);
    let picture = |(part, width, height, seed)| {
        let folder = tempdir().unwrap();
        let open = if part == Part::Board { OwnPicture::for_background } else { OwnPicture::for_piece };
        Edit::Picture(part, open(&photo(folder.path(), (width, height), seed)).unwrap())
    };
    prop_oneof![
        select(Vec::from_iter(LayerLayout::iter())).prop_map(Edit::Layout),
        select(Vec::from_iter(Material::iter())).prop_map(Edit::Material),
        (part(), 0..=0xff_ffff_u32).prop_map(|(part, colour)| Edit::Colour(part, Rgb(colour))),
        (part(), 1..300_u32, 1..300_u32, 1..9_u32).prop_map(picture),
        (0..2_usize, select(Vec::from_iter(Shape::iter()))).prop_map(|(player, shape)| Edit::Shape(player, shape)),
        (0..2_usize, select(&[Crop::Round, Crop::CutOut, Crop::Whole])).prop_map(|(it, crop)| Edit::Crop(it, crop)),
        (0..2_usize, any::<u8>()).prop_map(|(player, size)| Edit::Size(player, size)),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, max_shrink_iters: 20, ..ProptestConfig::default() })]

    #[test]
    fn every_design_gives_a_skin_with_no_warning_that_the_designer_has_not_given(
        edits in prop::collection::vec(any_edit(), 0..14), size in select(&Size::ALL),
    ) {
        let mut design = default();
        edits.into_iter().for_each(|edit| design.apply(edit));
        let skin = skin(&design, size);
        let is_announced = |problem: &Problem| matches!(problem, Problem::AlikePieces) && design.has_alike_players(&skin);
        prop_assert!(skin.warnings.iter().all(|it| is_announced(&it.problem)), "{:?}", skin.warnings);
        prop_assert_eq!(file::decode(&file::encode(&design)).unwrap(), design);
    }
}

#[test]
fn the_largest_pieces_stay_on_the_picture_in_every_layout() {
    let (folder, mut design) = (tempdir().unwrap(), default());
    let picture = OwnPicture::for_piece(&photo(folder.path(), (90, 90), 1)).unwrap();
    let edits = [
        Edit::Material(Material::Plain),
        Edit::Picture(Part::Piece(0), picture),
        Edit::Size(0, 125),
        Edit::Size(1, 125),
    ];
    edits.into_iter().for_each(|edit| design.apply(edit));
    for (layout, size) in LayerLayout::iter().flat_map(|layout| Size::ALL.map(|size| (layout, size))) {
        let warnings = skin(&Design { layout, ..design.clone() }, size).warnings;
        assert!(warnings.is_empty(), "{layout:?} {size}: {warnings:?}");
    }
}

#[test]
fn a_photo_fits_its_cell_and_covers_no_neighbour() {
    let (folder, mut design) = (tempdir().unwrap(), default());
    design.apply(Edit::Picture(Part::Piece(0), OwnPicture::for_piece(&photo(folder.path(), (2000, 1500), 1)).unwrap()));
    assert_eq!(design.pieces[0].crop, Crop::Round);
    for size in Size::ALL {
        let skin = skin(&design, size);
        let solid = skin.picture(Role::Player1).premultiplied_pixels().iter().filter(|it| it[3] == u8::MAX).count();
        let diameter = 2.0 * (solid as f64 / std::f64::consts::PI).sqrt();
        let nodes = &skin.description.nodes;
        let nearest = nodes[1..].iter().map(|it| f64::from(it.x - nodes[0].x).hypot((it.y - nodes[0].y).into()));
        let share = diameter / nearest.fold(f64::MAX, f64::min);
        assert!((0.7..1.0).contains(&share), "{size}: {share}");
    }
}

#[test]
fn players_are_alike_in_one_shape_and_colour_or_with_one_picture() {
    let folder = tempdir().unwrap();
    let picture = |player, seed| {
        Edit::Picture(Part::Piece(player), OwnPicture::for_piece(&photo(folder.path(), (90, 70), seed)).unwrap())
    };
    let (cross, reddish) = (Edit::Shape(1, Shape::Cross), Edit::Colour(Part::Piece(1), Rgb(0xea4a33)));
    for (edits, are_alike) in [
        (vec![cross.clone()], false),
        (vec![reddish.clone()], false),
        (vec![cross, reddish], true),
        (vec![picture(0, 1), picture(1, 6)], false),
        (vec![picture(0, 1), picture(1, 1)], true),
    ] {
        let mut design = default();
        edits.iter().for_each(|edit| design.apply(edit.clone()));
        assert_eq!(design.has_alike_players(&skin(&design, Size::Five)), are_alike, "{edits:?}");
    }
}

#[test]
fn a_dark_drawing_gets_an_outline_only_on_a_dark_board() {
    let (folder, mut design) = (tempdir().unwrap(), default());
    let path = folder.path().join("ink.png");
    let ink = |x: u32, y: u32| Colour([if x.abs_diff(y) < 9 && (30..170).contains(&x) { 30 } else { 250 }; 3]);
    RgbImage::from_fn(200, 200, ink).save(&path).unwrap();
    design.apply(Edit::Picture(Part::Piece(0), OwnPicture::for_piece(&path).unwrap()));
    let has_white = [Material::Paper, Material::Slate].map(|material| {
        design.set_material(material);
        skin(&design, Size::Three).picture(Role::Player1).premultiplied_pixels().contains(&[255; 4])
    });
    assert_eq!(has_white, [false, true]);
}

#[test]
fn another_material_changes_only_what_the_user_has_left_alone() {
    let mut design = default();
    let edits =
        [Edit::Shape(0, Shape::Heart), Edit::Colour(Part::Piece(1), Rgb(0x123456)), Edit::Material(Material::Wood)];
    edits.into_iter().for_each(|edit| design.apply(edit));
    let pieces = design.pieces.map(|piece| (piece.shape, piece.colour));
    assert_eq!(pieces, [(Shape::Heart, Rgb(0x24262b)), (Shape::Stone, Rgb(0x123456))]);
}

#[test]
fn a_saved_look_opens_again_without_the_pictures_that_it_was_made_from() {
    let (folder, mut design) = (tempdir().unwrap(), default());
    let path = photo(folder.path(), (200, 150), 2);
    design.apply(Edit::Picture(Part::Board, OwnPicture::for_background(&path).unwrap()));
    design.apply(Edit::Picture(Part::Piece(1), OwnPicture::for_piece(&path).unwrap()));
    std::fs::remove_file(path).unwrap();
    let library = Library::new(vec![folder.path().join("skins")]);
    let look = library.add_look(&design.draw_look().unwrap()).unwrap();
    for (source, size) in look.sources().zip(Size::ALL) {
        let skin = Skin::load(source.clone()).unwrap();
        assert_eq!((skin.size(), skin.warnings.len()), (size, 0));
    }
    assert_eq!(Design::of(&look).unwrap(), Some(design));
}

#[test]
fn every_bundled_look_has_its_design() {
    let looks = Library::new(vec![tempdir().unwrap().path().into()]).looks();
    assert_eq!(looks.len(), bundled::all().len());
    assert!(looks.iter().all(|look| Design::of(look).unwrap().is_some_and(|design| design.name == look.name())));
}

#[test]
fn the_stored_sample_opens_and_a_bad_value_is_named() {
    let sample = include_str!("../../tests/data/design-v1.json");
    let design = file::decode(sample.as_bytes()).unwrap();
    assert_eq!((design.name.as_str(), design.layout, design.board.colour), ("Žltá", LayerLayout::Flat, Rgb(0xfbf3b4)));
    assert_eq!(design.pieces.map(|it| (it.picture.is_some(), it.size)), [(true, 100), (false, 80)]);
    let error = file::decode(sample.replace("#fbf3b4", "yellow").as_bytes()).unwrap_err();
    assert!(matches!(error, LoadError::BadValue { field, .. } if field == "board.colour"));
}
