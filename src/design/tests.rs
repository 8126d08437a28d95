use std::f64::consts::PI;
use std::fmt::Debug;
use std::path::{Path, PathBuf};

use image::{Rgb as Colour, RgbImage};
use proptest::prelude::*;
use proptest::sample::select;
use strum::IntoEnumIterator;
use tempfile::tempdir;
use ttt3d_app::design::{
    Design, DesignWarning, Edit, LayerLayout, Material, OwnPicture, Part, PictureSource, Shape, bundled, file,
};
use ttt3d_app::store::LoadError;
use ttt3d_core::rules::Size;
use ttt3d_skin::{Crop, Frame, Library, Package, Problem, Role, Skin};

use super::*;
use crate::desktop_pictures::load;
use crate::paint::Rgb;

/// Writes a picture with detail up to its edges, as a photo has.
fn photo(folder: &Path, (width, height): (u32, u32), seed: u32) -> PathBuf {
    let wave = |x: u32, y: u32, rate: u32| ((x * 90 / width * rate + y * 70 / height * seed) % 200) as u8;
    let pixels = RgbImage::from_fn(width, height, |x, y| Colour([1, 2, 5].map(|rate| wave(x, y, rate + seed))));
    let path = folder.join(format!("photo-{seed}.png"));
    pixels.save(&path).unwrap();
    path
}

/// Returns the edit that gives a part a photo.
fn set_photo(part: Part, extent: (u32, u32), seed: u32) -> Edit {
    let folder = tempdir().unwrap();
    let open = if part == Part::Board { OwnPicture::for_background } else { OwnPicture::for_piece };
    Edit::Picture(part, open(&PictureSource::File(photo(folder.path(), extent, seed)), load).unwrap())
}

fn edited(edits: impl IntoIterator<Item = Edit>) -> Design {
    let mut design = bundled::default().copy_named("Mine".into());
    for edit in edits {
        design.apply(edit);
    }
    design
}

fn skin(design: &Design, size: Size) -> Skin {
    Drawing::new(design, size, None).unwrap().skin()
}

fn any_variant<T: IntoEnumIterator + Clone + Debug + 'static>() -> impl Strategy<Value = T> {
    select(T::iter().collect::<Vec<_>>())
}

fn any_edit() -> impl Strategy<Value = Edit> {
    let part = || select(vec![Part::Board, Part::Piece(0), Part::Piece(1)]);
    let player = || 0..2_usize;
    let extent = (1..300_u32, 1..300_u32);
    let crop = select(&[Crop::Round, Crop::CutOut, Crop::Whole]);
    prop_oneof![
        any_variant().prop_map(Edit::Layout),
        any_variant().prop_map(Edit::Material),
        (part(), 0..=0xff_ffff_u32).prop_map(|(part, colour)| Edit::Colour(part, Rgb(colour))),
        (part(), extent, 1..9_u32).prop_map(|(part, extent, seed)| set_photo(part, extent, seed)),
        (player(), any_variant()).prop_map(|(player, shape)| Edit::Shape(player, shape)),
        (player(), crop).prop_map(|(player, crop)| Edit::Crop(player, crop)),
        (player(), any::<u8>()).prop_map(|(player, size)| Edit::Size(player, size)),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, max_shrink_iters: 20, ..ProptestConfig::default() })]

    #[test]
    fn every_design_gives_a_skin_with_no_warning_that_the_designer_has_not_given(
        edits in prop::collection::vec(any_edit(), 0..14), size in select(&Size::ALL),
    ) {
        let design = edited(edits);
        let skin = skin(&design, size);
        let is_announced = |problem: &Problem| matches!(problem, Problem::AlikePieces | Problem::InvisiblePiece(_)) && design.warning(&skin).is_some();
        prop_assert!(skin.warnings.iter().all(|warning| is_announced(&warning.problem)), "{:?}", skin.warnings);
        let saved = file::encode(&design);
        prop_assert!(file::encode(&file::decode(&saved).unwrap()) == saved);
    }
}

#[test]
fn the_largest_pieces_stay_on_the_picture_in_every_layout() {
    let mut design = edited([
        Edit::Material(Material::Plain),
        set_photo(Part::Piece(0), (90, 90), 1),
        Edit::Size(0, 125),
        Edit::Size(1, 125),
    ]);
    for layout in LayerLayout::iter() {
        design.layout = layout;
        for size in Size::ALL {
            let warnings = skin(&design, size).warnings;
            assert!(warnings.is_empty(), "{layout:?} {size}: {warnings:?}");
        }
    }
}

#[test]
fn a_photo_fits_its_cell_and_covers_no_neighbour() {
    let design = edited([set_photo(Part::Piece(0), (2000, 1500), 1)]);
    assert_eq!(design.pieces[0].crop, Crop::Round);
    for size in Size::ALL {
        let skin = skin(&design, size);
        let pixels = skin.picture(Role::Player1).premultiplied_pixels();
        let solid_area = pixels.iter().filter(|pixel| pixel[3] == u8::MAX).count();
        let diameter = 2.0 * (solid_area as f64 / PI).sqrt();
        let (first, others) = skin.description.nodes.split_first().unwrap();
        let distances = others.iter().map(|other| (other - first).as_dvec2().length());
        let share = diameter / distances.fold(f64::MAX, f64::min);
        assert!((0.7..1.0).contains(&share), "{size}: {share}");
    }
}

#[test]
fn players_are_alike_in_one_shape_and_colour_or_with_one_picture() {
    let picture = |player, seed| set_photo(Part::Piece(player), (90, 70), seed);
    let cross = Edit::Shape(1, Shape::Cross);
    let reddish = Edit::Colour(Part::Piece(1), Rgb(0xea4a33));
    for (edits, are_alike) in [
        (vec![cross.clone()], false),
        (vec![reddish.clone()], false),
        (vec![cross, reddish], true),
        (vec![picture(0, 1), picture(1, 6)], false),
        (vec![picture(0, 1), picture(1, 1)], true),
    ] {
        let design = edited(edits.clone());
        assert_eq!(
            design.warning(&skin(&design, Size::Five)),
            are_alike.then_some(DesignWarning::AlikePlayers),
            "{edits:?}"
        );
    }
}

#[test]
fn a_dark_drawing_gets_an_outline_only_on_a_dark_board() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("ink.png");
    let ink = |x: u32, y: u32| {
        let is_on_stroke = x.abs_diff(y) < 9 && (30..170).contains(&x);
        Colour(if is_on_stroke { [30; 3] } else { [250; 3] })
    };
    RgbImage::from_fn(200, 200, ink).save(&path).unwrap();
    let mut design = edited([Edit::Picture(
        Part::Piece(0),
        OwnPicture::for_piece(&PictureSource::File(path.clone()), load).unwrap(),
    )]);
    let mut has_white_on = |material| {
        design.set_material(material);
        skin(&design, Size::Three).picture(Role::Player1).premultiplied_pixels().contains(&[255; 4])
    };
    assert!(!has_white_on(Material::Paper));
    assert!(has_white_on(Material::Slate));
}

#[test]
fn another_material_changes_only_what_the_user_has_left_alone() {
    let design = edited([
        Edit::Shape(0, Shape::Heart),
        Edit::Colour(Part::Piece(1), Rgb(0x123456)),
        Edit::Material(Material::Wood),
    ]);
    let pieces = design.pieces.map(|piece| (piece.shape, piece.colour));
    assert_eq!(pieces, [(Shape::Heart, Rgb(0x24262b)), (Shape::Stone, Rgb(0x123456))]);
}

#[test]
fn a_saved_look_opens_again_without_the_pictures_that_it_was_made_from() {
    let folder = tempdir().unwrap();
    let path = photo(folder.path(), (200, 150), 2);
    let design = edited([
        Edit::Picture(Part::Board, OwnPicture::for_background(&PictureSource::File(path.clone()), load).unwrap()),
        Edit::Picture(Part::Piece(1), OwnPicture::for_piece(&PictureSource::File(path.clone()), load).unwrap()),
    ]);
    std::fs::remove_file(path).unwrap();
    let library = Library::new(vec![folder.path().join("skins")]);
    let look = library.add_look(&design.draw_look(draw_draft).unwrap()).unwrap();
    for (source, size) in look.sources().zip(Size::ALL) {
        let skin = Skin::load(source.clone()).unwrap();
        assert_eq!(skin.size(), size);
        assert_eq!(skin.warnings.len(), 0);
    }
    assert_eq!(Design::of(&look).unwrap(), Some(design));
}

#[test]
fn every_bundled_look_has_its_design() {
    let looks = Library::new(vec![tempdir().unwrap().path().into()]).looks();
    assert_eq!(looks.len(), bundled::all().len());
    for look in looks {
        let design = Design::of(&look).unwrap().unwrap();
        assert_eq!(design.name, look.name());
    }
}

#[test]
fn the_stored_sample_opens_and_a_bad_value_is_named() {
    let sample = include_str!("../../tests/data/design-v1.json");
    let design = file::decode(sample.as_bytes()).unwrap();
    assert_eq!(design.name, "Žltá");
    assert!(!design.board.has_surround);
    assert_eq!(design.pieces[0].frame, None);
    assert_eq!(design.layout, LayerLayout::Flat);
    assert_eq!(design.board.colour, Rgb(0xfbf3b4));
    assert_eq!(design.pieces.each_ref().map(|piece| piece.picture.is_some()), [true, false]);
    assert_eq!(design.pieces.each_ref().map(|piece| piece.size), [100, 80]);

    let error = file::decode(sample.replace("#fbf3b4", "yellow").as_bytes()).unwrap_err();
    assert!(matches!(error, LoadError::BadValue { field, .. } if field == "board.colour"));
}

#[test]
fn an_exported_look_holds_only_what_is_framed_and_is_drawn_the_same_again() {
    let folder = tempdir().unwrap();
    let frame = Some(Frame { x: 30.0, y: 20.0, width: 25.0 });
    let design = edited([
        set_photo(Part::Piece(0), (400, 600), 1),
        Edit::Frame(0, frame),
        set_photo(Part::Piece(1), (90, 90), 2),
        Edit::Shape(1, Shape::Star),
        set_photo(Part::Board, (900, 100), 3),
    ]);
    let files = design.draw_look(draw_draft).unwrap().write_below(folder.path()).unwrap();
    let archive = folder.path().join("sent.zip");
    assert!(Package::open(files[0].parent().unwrap()).unwrap().export(&archive, file::for_export).is_written);

    let sent = Design::of(&Package::open(&archive).unwrap().looks()[0]).unwrap().unwrap();
    let piece = sent.pieces[0].picture.as_ref().unwrap().photo().pixels();
    assert_eq!(piece.dimensions(), (100, 100));
    assert_eq!(piece[(3, 3)].0, [0; 4]);
    assert!(sent.pieces[1].kept_picture().is_none());
    assert!(sent.board.picture.as_ref().unwrap().photo().extent().x < 100);
    let middle_of = |design: &Design| design.pieces[0].fitted_picture(50).unwrap()[(20, 30)];
    assert_eq!(middle_of(&sent), middle_of(&design));
}

#[test]
fn every_new_board_has_a_surround_that_the_window_can_fill_in() {
    for material in Material::iter() {
        let mut design = edited([Edit::Material(material)]);
        if material == Material::Glass {
            design.apply(set_photo(Part::Board, (300, 200), 4));
        }
        let saved = draw_draft(&design, Size::Three).unwrap().to_skin();
        assert!(saved.picture(Role::Grid).corner_colour().is_some(), "{material:?}");
    }
}

#[test]
fn a_picture_with_nothing_in_it_is_warned_of() {
    let nothing = OwnPicture::of_drawing(image::RgbaImage::new(9, 9));
    let design = edited([Edit::Picture(Part::Piece(1), nothing)]);
    assert_eq!(design.warning(&skin(&design, Size::Four)), Some(DesignWarning::Invisible(Role::Player2)));
}

#[test]
fn the_stored_sample_with_a_frame_opens() {
    let design = file::decode(include_bytes!("../../tests/data/design-v1-framed.json")).unwrap();
    assert_eq!(design.pieces[0].frame, Some(Frame { x: 50.0, y: 40.0, width: 60.0 }));
    assert!(design.board.has_surround);
    assert_eq!(design.board.dimming, 30);
}
