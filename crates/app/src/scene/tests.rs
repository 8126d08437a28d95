use std::time::Duration;

use proptest::prelude::*;
use ttt3d_core::rules::samples::{DRAW_ON_FOUR, game};
use ttt3d_core::rules::{Cell, PerSide, Size, Slicing};
use ttt3d_skin::{Role, Skin, Source, samples};

use super::*;

fn sample_layout(radius: u32, width: f64, height: f64) -> SkinLayout {
    let skin = samples::load(samples::text().replace("radius=6", &format!("radius={radius}"))).unwrap();
    SkinLayout::new(&skin, Extent { width, height })
}

fn picked(layout: &SkinLayout, x: f64, y: f64) -> Option<usize> {
    layout.cells.pick(Point { x, y }).map(Cell::index)
}

#[test]
fn the_skin_is_centred_and_its_circles_include_their_edge() {
    let layout = sample_layout(6, 400.0, 220.0);
    assert_eq!(layout.scale, 2.0);
    assert_eq!(layout.origin, Point { x: 0.0, y: 50.0 });
    assert_eq!(picked(&layout, 56.0 + 12.0, 66.0), Some(1));
    assert_eq!(picked(&layout, 56.0 + 12.1, 66.0), None);
    assert_eq!(picked(&layout, 56.0 + 9.0, 66.0 + 9.0), None);
}

#[test]
fn where_circles_overlap_the_nearest_middle_wins() {
    let layout = sample_layout(15, 200.0, 60.0);
    assert_eq!(picked(&layout, 17.9, 8.0), Some(0));
    assert_eq!(picked(&layout, 18.1, 8.0), Some(1));
}

#[test]
fn the_default_skins_have_room_to_click_on_a_small_screen() {
    for size in Size::ALL {
        let layout = SkinLayout::new(&Skin::embedded_default(size), Extent { width: 1000.0, height: 620.0 });
        for spot in &layout.cells.spots {
            for (dx, dy) in [(12.0, 0.0), (-12.0, 0.0), (0.0, 12.0), (0.0, -12.0)] {
                assert_eq!(picked(&layout, spot.centre.x + dx, spot.centre.y + dy), Some(spot.cell.index()));
            }
        }
    }
}

#[test]
fn no_two_pillars_of_a_bundled_stacked_skin_share_a_column() {
    let skins = Source::all_embedded().map(|source| Skin::load(source).unwrap());
    for skin in skins.filter(|skin| !["Flat", "Paper"].contains(&skin.description.name.as_str())) {
        let top_layer = &skin.description.nodes[..skin.size().edge().pow(2)];
        let mut columns: Vec<_> = top_layer.iter().map(|node| node.x).collect();
        columns.sort();
        let least = columns.windows(2).map(|pair| pair[1].abs_diff(pair[0])).min().unwrap();
        assert!(f64::from(least) > 0.4 * f64::from(skin.description.radius), "{}: {least}", skin.source);
    }
}

#[test]
fn each_slicing_has_a_label_pass_between_the_board_and_the_preview() {
    let passes: Vec<Pass> = Pass::all().into_iter().skip_while(|&pass| pass != Pass::Board).take(5).collect();
    assert_eq!(passes[1..4], [Slicing::Layers, Slicing::Columns, Slicing::Rows].map(Pass::Label));
    assert_eq!(passes[4], Pass::Preview);
}

#[test]
fn pointing_and_settling_leave_the_other_passes_as_they_are() {
    let game = game(Size::Four, "Aa1 Bb2");
    let still = Scene {
        last_move: game.moves().last().copied(),
        ..Scene::of(*game.position(), PerSide::new(Role::Player1, Role::Player2))
    };
    let changed = |old: &Scene, new: &Scene| -> Vec<Pass> {
        Pass::all().into_iter().filter(|pass| pass.part_of(old) != pass.part_of(new)).collect()
    };
    let pointing = |name| {
        let cell = Size::Four.parse_cell(name).ok();
        Scene { pointed_at: cell, preview: cell, ..still.clone() }
    };
    assert_eq!(changed(&pointing("Cc3"), &pointing("Dc3")), [Pass::Layer, Pass::Label(Slicing::Layers), Pass::Preview]);
    let after = |time| Scene {
        arriving: Some(Arriving { elapsed: Duration::from_millis(time), is_reply: true }),
        ..still.clone()
    };
    assert_eq!(changed(&after(0), &after(100)), [Pass::Arrival, Pass::Marks]);
}

#[test]
fn an_arrival_is_brief_and_has_struck_the_line_before_the_first_blink() {
    let after = |elapsed| Arriving { elapsed, is_reply: true };
    assert!(after(Duration::ZERO).piece_scale() > 1.0);
    assert_eq!(after(Duration::ZERO).struck(), 0.0);
    assert_eq!(after(Blink::PHASE).struck(), 1.0);
    let end = after(Duration::from_millis(400));
    assert!(end.is_over());
    assert_eq!(end.piece_scale(), 1.0);
    assert_eq!(end.pulse(), Some(1.0));
}

#[test]
fn snapping_minds_where_the_widget_is() {
    let grid = PixelGrid { density: 1.25, origin: Point { x: 1.0, y: 27.0 } };
    assert!(grid.snap(Point { x: 10.0, y: 10.0 }).distance(Point { x: 10.2, y: 9.8 }) < 1e-9);
    let enclosed = grid.enclose(Rect::around(Point { x: 10.0, y: 10.0 }, 2.0));
    assert_eq!(enclosed, Rect { min: Point { x: 7.0, y: 5.0 }, max: Point { x: 15.0, y: 13.0 } });
}

/// How many pieces are hidden in each phase.
fn dark_phases(size: Size, moves: &str) -> Vec<usize> {
    let first = Blink::for_end_of(game(size, moves).position());
    let phases = std::iter::successors(first, |blink| blink.next());
    phases.map(|blink| blink.hidden().len()).collect()
}

#[test]
fn a_win_blinks_its_lines_five_times_and_a_draw_everything_three_times() {
    assert_eq!(dark_phases(Size::Three, "Aa1 Ba1 Ab1 Bb1 Ac1"), [0, 3].repeat(5));
    assert_eq!(dark_phases(Size::Three, "Ab1 Cb1 Ac1 Cc2 Aa2 Bb3 Aa3 Bc1 Aa1"), [0, 5].repeat(5));
    assert_eq!(dark_phases(Size::Four, DRAW_ON_FOUR), [0, 64].repeat(3));
    assert!(dark_phases(Size::Four, "Aa1").is_empty());
    assert!(Blink::PHASE * 2 * 3 >= Duration::from_secs(1));
}

proptest! {
    #[test]
    fn every_cell_is_hit_at_its_middle_at_any_size(width in 20.0..4000.0, height in 20.0..4000.0) {
        let layout = sample_layout(6, width, height);
        for spot in &layout.cells.spots {
            prop_assert_eq!(layout.cells.pick(spot.centre), Some(spot.cell));
        }
    }
}
