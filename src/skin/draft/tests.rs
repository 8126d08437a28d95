use std::fs;
use std::path::{Path, PathBuf};

use image::{Rgb, RgbImage};
use proptest::prelude::*;
use tempfile::{TempDir, tempdir};

use super::*;
use crate::skin::{Library, install, samples};

/// The sample skin outside a library whose user's folder does not exist yet.
struct Desk {
    folder: TempDir,
    library: Library,
    sample: Source,
}

impl Desk {
    fn new() -> Desk {
        let folder = tempdir().unwrap();
        let sample = Source::File(samples::write(&folder.path().join("elsewhere"), "sample.skin", samples::text()));
        Desk { library: Library::new(vec![folder.path().join("user")]), sample, folder }
    }

    fn draft(&self) -> Draft {
        Draft::open(&self.sample).unwrap()
    }

    fn picture(&self, width: u32, height: u32) -> PathBuf {
        let path = self.folder.path().join("chosen.png");
        RgbImage::from_pixel(width, height, Rgb([1, 2, 3])).save(&path).unwrap();
        path
    }

    fn files_below(&self, name: &str) -> Vec<String> {
        fn walk(folder: &Path) -> Vec<PathBuf> {
            let children = fs::read_dir(folder).into_iter().flatten().map(|child| child.unwrap().path());
            children
                .flat_map(|path| if path.is_dir() { [walk(&path), vec![path]].concat() } else { vec![path] })
                .collect()
        }
        let root = self.folder.path().join(name);
        let mut files: Vec<_> =
            walk(&root).iter().map(|path| path.strip_prefix(&root).unwrap().display().to_string()).collect();
        files.sort();
        files
    }
}

fn pixel(x: i32, y: i32) -> Pixel {
    Pixel { x, y }
}

fn cell(index: usize) -> Cell {
    Cell::from_index(index)
}

#[test]
fn four_corners_give_the_layer_that_a_camera_would_see() {
    let camera = |index: usize| {
        let (column, distance) = ((index % 5) as f64 - 2.0, 12.0 - (index / 5) as f64 + 0.3 * (index % 5) as f64);
        DVec2::new(3000.0 + 9000.0 * column / distance, 27000.0 / distance)
    };
    let corners = placement::corner_indices(Size::Five).map(|index| rounded(camera(index)));
    for (index, centre) in placement::layer_between(Size::Five, corners).unwrap().into_iter().enumerate() {
        assert!(camera(index).distance(centre.into()) < 1.5, "{index}: {centre:?}");
    }
}

#[test]
fn a_layer_cannot_be_folded_over() {
    let mut draft = Desk::new().draft();
    let before = draft.clone();
    assert!(!draft.shift(cell(0), DragMode::Layer, pixel(35, 35)));
    assert_eq!(draft, before);
}

#[test]
fn each_grip_moves_what_it_holds() {
    let moved = |index, drag_mode| {
        let mut draft = Desk::new().draft();
        draft.shift(cell(index), drag_mode, pixel(0, 4));
        [4, 13, 14, 22].map(|index| draft.description.nodes[index].y - samples::nodes()[index].y)
    };
    assert_eq!(moved(13, DragMode::Node), [0, 4, 0, 0]);
    assert_eq!(moved(13, DragMode::Layer), [0, 4, 4, 0]);
    assert_eq!(moved(4, DragMode::Stack), [4, 4, 4, 4]);
    assert_eq!(moved(22, DragMode::Stack), [0, 2, 2, 4]);
}

#[test]
fn repeating_a_layer_copies_its_shape_at_even_steps() {
    let mut draft = Desk::new().draft();
    draft.shift(cell(0), DragMode::Layer, pixel(10, 5));
    draft.shift(cell(13), DragMode::Layer, pixel(9, 9));
    let model = draft.centres()[..9].to_vec();
    draft.repeat_layer(cell(0));
    let step = draft.centre(cell(9)).x - model[0].x;
    assert!((65..=70).contains(&step));
    for (layer, centres) in (0..).zip(draft.centres().chunks(9)) {
        let offsets: Vec<_> = centres.iter().zip(&model).map(|(a, b)| pixel(a.x - b.x, a.y - b.y)).collect();
        assert!(offsets.iter().all(|&offset| offset == offsets[0] && (offset.x - layer * step).abs() <= 1));
    }
}

#[test]
fn blank_and_starter_skins_have_nothing_to_warn_of() {
    for size in Size::ALL {
        assert!(
            Draft::blank(size, "x").to_skin().warnings.is_empty()
                && Draft::starter(size, "x").to_skin().warnings.is_empty()
        );
    }
}

#[test]
fn history_undoes_a_run_of_one_edit_at_once() {
    let mut undo_stack = UndoStack::new(Desk::new().draft());
    for (edit, radius) in [("a", 7), ("a", 8), ("b", 9)] {
        let mut draft = undo_stack.draft().clone();
        draft.set_radius(radius);
        undo_stack.record(edit, draft);
    }
    let mut after = |step: fn(&mut UndoStack)| {
        step(&mut undo_stack);
        (undo_stack.draft().description.radius, undo_stack.has_changes())
    };
    assert_eq!(
        [UndoStack::undo, UndoStack::undo, UndoStack::undo, UndoStack::redo].map(&mut after),
        [(8, true), (6, false), (6, false), (8, true)]
    );
}

#[test]
fn installing_writes_only_into_a_folder_of_its_own() {
    let desk = Desk::new();
    let outside = desk.picture(16, 16);
    let text =
        samples::text().replace("new/one.bmp", outside.to_str().unwrap()).replace("new/two", "../elsewhere/new/two");
    let source = Source::File(samples::write(&desk.folder.path().join("elsewhere"), "...skin", text));
    let installed = desk.library.install(&Draft::open(&source).unwrap(), &source).unwrap();
    let files = ["skin", "skin/grid.bmp", "skin/none.bmp", "skin/player1.png", "skin/player2.bmp", "skin/skin.skin"];
    assert_eq!(desk.files_below("user"), files);
    assert_eq!(Skin::load(installed).unwrap().description, Skin::load(source).unwrap().description);
}

#[test]
fn installing_again_has_a_rival_and_replaces_it() {
    let desk = Desk::new();
    assert_eq!(desk.library.replaced_by(&desk.sample), None);
    let first = desk.library.install(&desk.draft(), &desk.sample).unwrap();
    assert_eq!(desk.library.replaced_by(&desk.sample), Some(first));
    let second = desk.library.install(&desk.draft(), &desk.sample).unwrap();
    assert_eq!((desk.library.locate("sample"), desk.files_below("user").len()), (Some(second), 6));
}

#[test]
fn exporting_never_overwrites() {
    let desk = Desk::new();
    let out = desk.folder.path().join("out");
    let files = [(); 2].map(|()| install::export(&desk.draft(), &out, "sample").unwrap());
    assert_eq!(files, ["sample", "sample-2"].map(|folder| out.join(folder).join("sample.skin")));
    assert!(install::write_into(&desk.draft(), &out.join("sample"), "other").is_err());
}

#[test]
fn removing_spares_what_is_shared_or_not_the_users() {
    let desk = Desk::new();
    let (user, outside) = (desk.folder.path().join("user"), desk.picture(16, 16));
    let first = samples::write(&user, "first.skin", samples::text().replace("new/one.bmp", outside.to_str().unwrap()));
    let second = samples::write(&user, "second.skin", samples::text().replace("new/two.bmp", "new/one.bmp"));
    desk.library.remove(&Source::File(first)).unwrap();
    assert_eq!(desk.files_below("user"), ["new", "new/grid.bmp", "new/none.bmp", "new/one.bmp", "second.skin"]);
    desk.library.remove(&Source::File(second)).unwrap();
    assert!(desk.files_below("user").is_empty() && user.exists() && outside.exists());
    assert!(desk.library.remove(&desk.sample).is_err() && Skin::load(desk.sample).is_ok());
}

#[test]
fn a_bundled_skin_is_saved_as_a_copy_and_the_users_own_in_place() {
    let desk = Desk::new();
    let bundled = Source::Embedded("3x3_flat".into());
    let save_copy = || desk.library.save(&Draft::open(&bundled).unwrap(), Some(&bundled)).unwrap();
    let (copy, second_copy) = (save_copy(), save_copy());
    assert_eq!([copy.stem(), second_copy.stem()], ["Flat", "Flat-2"]);
    assert_eq!(desk.library.locate("3x3_flat"), Some(bundled));

    let mut draft = Draft::open(&copy).unwrap();
    draft.choose_picture(Role::None, &desk.picture(9, 9)).unwrap();
    assert_eq!(desk.library.save(&draft, Some(&copy)).unwrap(), copy);
    assert_eq!(Skin::load(copy).unwrap().picture(Role::None), draft.artwork(Role::None).picture());
}

#[derive(Clone, Debug)]
enum Edit {
    Name(String),
    Author(String),
    Radius(i32),
    Center(Pixel),
    Size(Size),
    Key(ColourKey),
    Shift(usize, DragMode, Pixel),
    Repeat(usize),
}

fn any_edit() -> impl Strategy<Value = Edit> {
    let text = || prop_oneof![r#"[ ;#"'=\\\[\]a\n\t\x1a]{0,8}"#, "(?s).{0,12}"];
    let place = |reach: i32| (-reach..reach, -reach..reach).prop_map(|(x, y)| pixel(x, y));
    let drag_mode = prop::sample::select(vec![DragMode::Node, DragMode::Layer, DragMode::Stack]);
    prop_oneof![
        text().prop_map(Edit::Name),
        text().prop_map(Edit::Author),
        any::<i32>().prop_map(Edit::Radius),
        place(20_000).prop_map(Edit::Center),
        crate::rules::samples::any_size().prop_map(Edit::Size),
        prop_oneof![Just(ColourKey::None), any::<[u8; 3]>().prop_map(ColourKey::Colour)].prop_map(Edit::Key),
        (0..125usize, drag_mode, place(300)).prop_map(|(index, drag_mode, by)| Edit::Shift(index, drag_mode, by)),
        (0..125usize).prop_map(Edit::Repeat),
    ]
}

proptest! {
    #[test]
    fn whatever_the_editor_writes_reads_back_the_same(edits in prop::collection::vec(any_edit(), 0..12)) {
        let desk = Desk::new();
        let mut draft = desk.draft();
        for edit in edits {
            let count = draft.description.size.cell_count();
            match edit {
                Edit::Name(name) => draft.set_name(&name),
                Edit::Author(author) => draft.set_author(&author),
                Edit::Radius(radius) => draft.set_radius(radius),
                Edit::Center(center) => draft.set_center(center),
                Edit::Size(size) => draft.set_size(size),
                Edit::Key(key) => draft.set_colour_key(key),
                Edit::Shift(index, drag_mode, by) => _ = draft.shift(cell(index % count), drag_mode, by),
                Edit::Repeat(index) => draft.repeat_layer(cell(index % count)),
            }
        }
        let skin = Skin::load(desk.library.save(&draft, None).unwrap()).unwrap();
        prop_assert_eq!(&skin.description, draft.description());
        prop_assert!(Role::ALL.iter().all(|&role| skin.picture(role) == draft.artwork(role).picture()));
    }
}
