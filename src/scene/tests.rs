use std::time::Duration;

use proptest::prelude::*;

use super::*;
use crate::rules::Size;
use crate::rules::samples::{DRAW_ON_FOUR, game};
use crate::skin::{Skin, samples};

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
    assert_eq!((layout.scale, layout.origin), (2.0, Point { x: 0.0, y: 50.0 }));
    assert_eq!(picked(&layout, 56.0 + 12.0, 66.0), Some(1));
    assert_eq!(picked(&layout, 56.0 + 12.1, 66.0), None);
    assert_eq!(picked(&layout, 56.0 + 9.0, 66.0 + 9.0), None);
}

#[test]
fn where_circles_overlap_the_nearest_middle_wins() {
    let layout = sample_layout(15, 200.0, 60.0);
    assert_eq!([17.9, 18.1].map(|x| picked(&layout, x, 8.0)), [Some(0), Some(1)]);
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

fn dark_phases(size: Size, moves: &str) -> Vec<usize> {
    let phases = std::iter::successors(Blink::for_end_of(game(size, moves).position()), |blink| blink.next());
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
