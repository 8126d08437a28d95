use std::time::Duration;

use glam::DVec2;
use proptest::prelude::*;
use proptest::sample::select;
use strum::VariantArray;
use ttt3d_core::rules::Slicing;
use ttt3d_core::rules::samples::any_size;

use super::*;

const AREA: Extent = Extent { width: 1000.0, height: 640.0 };

fn layout(size: Size, slicing: Slicing, camera: Camera) -> CubeLayout {
    CubeLayout::new(size, Arrangement::of(size, slicing, false), camera, AREA)
}

fn home_views() -> Vec<CubeLayout> {
    let mut views = Vec::new();
    for size in Size::ALL {
        for &slicing in Slicing::VARIANTS {
            for is_spread in [false, true] {
                views.push(CubeLayout::new(size, Arrangement::of(size, slicing, is_spread), Camera::default(), AREA));
            }
        }
    }
    views
}

fn centre(layout: &CubeLayout, name: &str) -> Point {
    layout.cells.spot(Size::Four.parse_cell(name).unwrap()).unwrap().centre
}

#[test]
fn at_home_no_sphere_hides_another_and_every_one_is_picked_to_its_edge() {
    for CubeLayout { cells, .. } in home_views() {
        for spot in &cells.spots {
            assert!(spot.radius > 9.0, "{spot:?}");
            let mut others = cells.spots.iter().filter(|other| other.cell != spot.cell);
            assert!(others.all(|other| other.centre.distance(spot.centre) > other.radius + spot.radius));
            for way in [DVec2::ZERO, DVec2::X, DVec2::Y, DVec2::NEG_X, DVec2::NEG_Y] {
                assert_eq!(cells.pick(spot.centre + way * spot.radius), Some(spot.cell));
            }
        }
    }
}

#[test]
fn at_home_no_two_pillars_share_a_column_of_the_screen() {
    for CubeLayout { cells, planes, radius, .. } in home_views() {
        let top = cells.spots.iter().filter(|spot| spot.cell.index() < planes.len().pow(2));
        let mut columns: Vec<_> = top.map(|spot| spot.centre.x).collect();
        columns.sort_by(f64::total_cmp);
        assert!(columns.windows(2).all(|pair| pair[1] - pair[0] > 0.7 * radius), "{columns:?}");
    }
}

#[test]
fn at_home_the_layers_stand_clear_of_each_other() {
    for size in Size::ALL {
        let planes = layout(size, Slicing::Layers, Camera::default()).planes;
        for plane in &planes {
            for other in planes.iter().filter(|&other| other != plane) {
                assert!(other.corners.iter().all(|&corner| !plane.holds(corner)));
            }
        }
    }
}

#[test]
fn a_plane_can_be_clicked_between_its_cells_but_not_beside_one() {
    let cube = layout(Size::Four, Slicing::Layers, Camera::default());
    let back = centre(&cube, "Bb2");
    let front = centre(&cube, "Bc3");
    assert!(cube.has_plane_at(back.midpoint(front)));
    let near_miss = back.move_towards(front, cube.radius * 1.25);
    assert!(cube.cells.pick(near_miss).is_none());
    assert!(!cube.has_plane_at(near_miss));
}

#[test]
fn at_home_the_cells_lie_as_they_are_named() {
    for &slicing in Slicing::VARIANTS {
        let cube = layout(Size::Four, slicing, Camera::default());
        let first = centre(&cube, "Aa1");
        assert!(centre(&cube, "Ba1").y > first.y);
        assert!(centre(&cube, "Ab1").x > first.x);
        assert!(centre(&cube, "Aa2").y > first.y);
    }
}

#[test]
fn a_shaky_click_does_not_turn_and_a_drag_does_not_click() {
    let start = Point { x: 100.0, y: 100.0 };
    let home = Camera::default();
    let mut press = Press::at(start);
    assert_eq!(press.follow(Point { x: 105.0, y: 95.0 }, home), home);
    assert_eq!(press.click(), Some(start));
    let turned = press.follow(Point { x: 130.0, y: 100.0 }, home);
    let near_corner = |camera| centre(&layout(Size::Four, Slicing::Layers, camera), "Ad4");
    assert!(near_corner(turned).x > near_corner(home).x);
    press.follow(start, turned);
    assert_eq!(press.click(), None);
}

#[test]
fn zooming_holds_the_pointed_cell_still_and_has_limits() {
    let at = |camera| centre(&layout(Size::Four, Slicing::Layers, camera), "Ab2");
    let pointed = at(Camera::default());
    let closer = Camera::default().zoomed(2.0, pointed, AREA);
    assert!(at(closer).distance(pointed) < 1e-6);
    assert_eq!(closer.zoomed(100.0, pointed, AREA).zoom, 3.0);
    assert_eq!(closer.zoomed(0.001, Point::default(), AREA).pan, DVec2::ZERO);
}

#[test]
fn a_swing_moves_without_a_jump_and_ends_on_the_new_slicing() {
    for &slicing in Slicing::VARIANTS {
        let from = Arrangement::of(Size::Four, slicing, false);
        let to = Arrangement::of(Size::Four, slicing.next(), false);
        let cube_at = |step: u64| {
            let arrangement = Transition { from, to }.at(Duration::from_millis(10 * step));
            CubeLayout::new(Size::Four, arrangement, Camera::default(), AREA)
        };
        let cubes: Vec<_> = (0..=45).map(cube_at).collect();
        let corner = |cube: &CubeLayout| cube.planes[0].corners[0];
        assert!(cubes.windows(2).all(|pair| corner(&pair[0]).distance(corner(&pair[1])) < 40.0));
        assert!(cubes.iter().all(|cube| cube.cells == cubes[0].cells), "the cube itself stands still");
        assert_eq!(cubes[45], layout(Size::Four, slicing.next(), Camera::default()));
    }
}

proptest! {
    #[test]
    fn in_any_view_of_a_small_board_every_label_is_in_sight_and_clear_of_the_cells(
        size in any_size(), x in -800.0..800.0, y in -400.0..400.0,
    ) {
        let area = Extent { width: 360.0, height: 330.0 };
        let camera = Camera::default().turned(Point { x, y });
        let cube = CubeLayout::new(size, Arrangement::of(size, Slicing::Layers, false), camera, area);
        prop_assert_eq!(cube.labels.len(), 3 * size.edge());
        for &SliceLabel { centre, size, .. } in &cube.labels {
            let touching = cube.labels.iter().filter(|other| other.centre.distance(centre) < size * 0.7);
            prop_assert_eq!(touching.count(), 1);
            prop_assert!((size / 2.0..area.width - size / 2.0).contains(&centre.x));
            prop_assert!((size / 2.0..area.height - size / 2.0).contains(&centre.y));
            prop_assert!(cube.cells.spots.iter().all(|spot| spot.centre.distance(centre) > spot.radius));
        }
    }

    #[test]
    fn in_any_view_every_cell_is_in_sight_and_picked_unless_one_in_front_covers_it(
        size in any_size(), slicing in select(Slicing::VARIANTS), x in -800.0..800.0, y in -400.0..400.0,
    ) {
        let cells = layout(size, slicing, Camera::default().turned(Point { x, y })).cells;
        for (index, spot) in cells.spots.iter().enumerate() {
            prop_assert!((0.0..AREA.width).contains(&spot.centre.x));
            prop_assert!((0.0..AREA.height).contains(&spot.centre.y));
            let picked = cells.pick(spot.centre).unwrap();
            let cover = cells.spots[index..].iter().find(|other| other.cell == picked).unwrap();
            prop_assert!(cover.centre.distance(spot.centre) <= cover.radius + 1e-6);
        }
    }
}
