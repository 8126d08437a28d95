use glam::DVec2;
use proptest::prelude::*;
use tempfile::{TempDir, tempdir};

use super::*;
use crate::{Library, UndoStack, samples};

/// The sample skin outside a library whose user's folder does not exist yet.
struct DraftFixture {
    _folder: TempDir,
    library: Library,
    sample: Source,
}

impl DraftFixture {
    fn new() -> DraftFixture {
        let folder = tempdir().unwrap();
        let sample = Source::File(samples::write(&folder.path().join("elsewhere"), "sample.skin", samples::text()));
        DraftFixture { library: Library::new(vec![folder.path().join("user")]), sample, _folder: folder }
    }

    fn draft(&self) -> Draft {
        Draft::open(&self.sample).unwrap()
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
        let column = (index % 5) as f64;
        let row = (index / 5) as f64;
        let distance = 12.0 - row + 0.3 * column;
        DVec2::new(3000.0 + 9000.0 * (column - 2.0) / distance, 27000.0 / distance)
    };
    let corners = placement::corner_indices(Size::Five).map(|index| rounded(camera(index)));
    for (index, centre) in
        placement::layer_between(Size::Five, corners, RowSpacing::Perspective).unwrap().into_iter().enumerate()
    {
        assert!(camera(index).distance(centre.into()) < 1.5, "{index}: {centre:?}");
    }
}

#[test]
fn a_layer_cannot_be_folded_over() {
    let mut draft = DraftFixture::new().draft();
    let before = draft.clone();
    assert!(!draft.shift(cell(0), DragMode::Layer, pixel(35, 35)));
    assert_eq!(draft, before);
}

#[test]
fn each_drag_mode_moves_its_own_cells() {
    let moved = |index, drag_mode| {
        let mut draft = DraftFixture::new().draft();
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
    let mut draft = DraftFixture::new().draft();
    draft.shift(cell(0), DragMode::Layer, pixel(10, 5));
    draft.shift(cell(13), DragMode::Layer, pixel(9, 9));
    let model = draft.centres()[..9].to_vec();
    draft.repeat_layer(cell(0));
    let step = draft.centre(cell(9)).x - model[0].x;
    assert!((65..=70).contains(&step));
    for (layer, centres) in (0..).zip(draft.centres().chunks(9)) {
        let offsets: Vec<Pixel> = centres.iter().zip(&model).map(|(&centre, &model)| centre - model).collect();
        assert!(offsets.iter().all(|&offset| offset == offsets[0]));
        assert!((offsets[0].x - layer * step).abs() <= 1);
    }
}

#[test]
fn a_layer_is_repeated_straight_down_until_the_last_one_has_been_moved() {
    let mut draft = Draft::blank(Size::Three, "x");
    draft.shift(cell(4), DragMode::Layer, pixel(-60, 0));
    draft.repeat_layer(cell(0));
    assert_eq!(draft.centre(cell(22)).x, draft.centre(cell(4)).x);
}

#[test]
fn blank_and_starter_skins_have_nothing_to_warn_of() {
    for size in Size::ALL {
        assert!(Draft::blank(size, "x").to_skin().warnings.is_empty());
        assert!(Draft::starter(size, "x").to_skin().warnings.is_empty());
    }
}

#[test]
fn a_run_of_one_edit_is_undone_at_once() {
    let mut undo_stack = UndoStack::new(DraftFixture::new().draft());
    for (edit, radius) in [("a", 7), ("a", 8), ("b", 9)] {
        let mut draft = undo_stack.draft().clone();
        draft.set_radius(radius);
        undo_stack.record(edit, draft);
    }

    undo_stack.undo();
    assert_eq!(undo_stack.draft().description.radius, 8);
    assert!(undo_stack.has_changes());

    // The second time, there is nothing left to undo.
    for _ in 0..2 {
        undo_stack.undo();
        assert_eq!(undo_stack.draft().description.radius, 6);
        assert!(!undo_stack.has_changes());
    }

    undo_stack.redo();
    assert_eq!(undo_stack.draft().description.radius, 8);
    assert!(undo_stack.has_changes());
}

#[test]
fn a_run_of_small_steps_in_size_ends_where_one_long_step_does() {
    let mut undo_stack = UndoStack::new(DraftFixture::new().draft());
    for side in 17..=32 {
        let mut draft = undo_stack.before("size").clone();
        draft.set_piece_size(side);
        undo_stack.record("size", draft);
    }
    assert_eq!(undo_stack.draft().description.radius, 12);
}

#[derive(Clone, Debug)]
enum DraftEdit {
    Name(String),
    Author(String),
    Radius(i32),
    PieceSize(i32),
    Center(Pixel),
    Size(Size),
    Key(ColourKey),
    Shift(usize, DragMode, Pixel),
    Repeat(usize),
}

fn any_edit() -> impl Strategy<Value = DraftEdit> {
    let text = || prop_oneof![r#"[ ;#"'=\\\[\]a\n\t\x1a]{0,8}"#, "(?s).{0,12}"];
    let place = |reach: i32| (-reach..reach, -reach..reach).prop_map(|(x, y)| pixel(x, y));
    let drag_mode = prop::sample::select(vec![DragMode::Node, DragMode::Layer, DragMode::Stack]);
    prop_oneof![
        text().prop_map(DraftEdit::Name),
        text().prop_map(DraftEdit::Author),
        any::<i32>().prop_map(DraftEdit::Radius),
        (-1..40).prop_map(DraftEdit::PieceSize),
        place(20_000).prop_map(DraftEdit::Center),
        ttt3d_core::rules::samples::any_size().prop_map(DraftEdit::Size),
        prop_oneof![Just(ColourKey::None), any::<[u8; 3]>().prop_map(ColourKey::Colour)].prop_map(DraftEdit::Key),
        (0..125usize, drag_mode, place(300)).prop_map(|(index, drag_mode, by)| DraftEdit::Shift(index, drag_mode, by)),
        (0..125usize).prop_map(DraftEdit::Repeat),
    ]
}

proptest! {
    #[test]
    fn whatever_the_editor_writes_reads_back_the_same(edits in prop::collection::vec(any_edit(), 0..12)) {
        let fixture = DraftFixture::new();
        let mut draft = fixture.draft();
        for edit in edits {
            let count = draft.description.size.cell_count();
            match edit {
                DraftEdit::Name(name) => draft.set_name(&name),
                DraftEdit::Author(author) => draft.set_author(&author),
                DraftEdit::Radius(radius) => draft.set_radius(radius),
                DraftEdit::PieceSize(side) => draft.set_piece_size(side),
                DraftEdit::Center(center) => draft.set_center(center),
                DraftEdit::Size(size) => draft.set_size(size),
                DraftEdit::Key(key) => draft.set_colour_key(key),
                DraftEdit::Shift(index, drag_mode, by) => {
                    draft.shift(cell(index % count), drag_mode, by);
                }
                DraftEdit::Repeat(index) => draft.repeat_layer(cell(index % count)),
            }
        }
        let skin = Skin::load(fixture.library.save(&draft, None).unwrap()).unwrap();
        prop_assert_eq!(&skin.description, draft.description());
        prop_assert!(Role::ALL.iter().all(|&role| skin.picture(role) == draft.artwork(role).picture()));
    }
}

#[test]
fn evenly_spaced_rows_do_not_draw_together_towards_the_back() {
    let mut draft = Draft::blank(Size::Three, "Own");
    draft.shift(cell(0), DragMode::Layer, pixel(120, 0));
    let halfway = (draft.centre(cell(0)) + draft.centre(cell(6))) / 2;
    assert!(draft.centre(cell(3)).y < halfway.y - 5);
    draft.set_row_spacing(RowSpacing::Even);
    assert!((draft.centre(cell(3)) - halfway).abs().max_element() <= 1);
}

#[test]
fn a_new_boards_circles_fill_the_cells_until_the_user_gives_a_radius() {
    let mut draft = Draft::blank(Size::Three, "Own");
    for (corner, target) in [(0, pixel(30, 30)), (2, pixel(170, 30)), (6, pixel(30, 170)), (8, pixel(170, 170))] {
        assert!(draft.shift(cell(corner), DragMode::Layer, target - draft.centre(cell(corner))));
    }
    draft.repeat_layer(cell(0));
    draft.set_piece_size(40);
    assert_eq!(draft.description().radius, 35);
    draft.set_radius(12);
    draft.shift(cell(4), DragMode::Layer, pixel(1, 1));
    assert_eq!(draft.description().radius, 12);
}
