use std::rc::Rc;
use std::time::Duration;

use cairo::{Context, Format, ImageSurface};
use ttt3d_app::scene::cube::{Arrangement, Camera, CubeLayout};
use ttt3d_app::scene::{Aids, Arriving, Extent, Pass, PixelGrid, Point, Rect, Scene};
use ttt3d_core::rules::samples::game;
use ttt3d_core::rules::{Cell, CellSet, PerSide, Size, Slicing};
use ttt3d_skin::{Role, Skin, samples};

use super::*;

const GREEN: [u8; 3] = [0, 200, 0];
const GREY: [u8; 3] = [200; 3];
const WHITE: [u8; 3] = [255; 3];
const BLACK: [u8; 3] = [0; 3];
const GOLD: [u8; 3] = [255, 194, 25];

fn scene(moves: &str) -> Scene {
    Scene::of(*game(Size::Three, moves).position(), PerSide::new(Role::Player1, Role::Player2))
}

/// Paints a scene on the sample skin, and returns the pixels row by row.
fn render(scene: &Scene, scale: f64) -> Vec<Vec<[u8; 3]>> {
    let skin = Rc::new(samples::load(samples::text()).unwrap());
    let area = Extent { width: 200.0 * scale, height: 60.0 * scale };
    pixels(area, |cr| paint_all(cr, &mut BoardPainter::of_skin(skin, area, None), scene))
}

fn paint_all(cr: &Context, painter: &mut BoardPainter, scene: &Scene) -> Result {
    if let Some(backdrop) = painter.backdrop() {
        backdrop.set(cr, 1.0);
        cr.paint()?;
    }
    for pass in Pass::all() {
        painter.paint(cr, pass, &pass.part_of(scene), PixelGrid::PLAIN)?;
    }
    Ok(())
}

fn pixels(area: Extent, paint: impl FnOnce(&Context) -> Result) -> Vec<Vec<[u8; 3]>> {
    let mut surface = ImageSurface::create(Format::ARgb32, area.width as i32, area.height as i32).unwrap();
    paint(&Context::new(&surface).unwrap()).unwrap();
    let rgb = |&pixel: &[u8; 4]| {
        let [_, rgb @ ..] = u32::from_ne_bytes(pixel).to_be_bytes();
        rgb
    };
    let data = surface.data().unwrap();
    let (pixels, _) = data.as_chunks();
    pixels.chunks(area.width as usize).map(|row| row.iter().map(rgb).collect()).collect()
}

#[test]
fn pieces_go_to_their_nodes() {
    let row = &render(&scene("Aa1 Ab1"), 1.0)[8];
    assert_eq!([row[3], row[4], row[28], row[48]], [WHITE, GREEN, BLACK, GREY]);
}

#[test]
fn the_key_colour_leaves_no_fringe_when_scaled() {
    for scale in [0.6, 1.0, 2.35] {
        let pixels = render(&scene("Aa1 Ab1"), scale).concat();
        assert!(pixels.iter().all(|[red, green, _]| *red <= green.saturating_add(1)), "{scale}");
    }
}

#[test]
fn a_preview_is_faint() {
    let previewed = Scene { preview: Some(Cell::from_index(0)), ..scene("") };
    let [red, green, _] = render(&previewed, 1.0)[8][8];
    assert!(GREEN[0] < red && red < GREY[0]);
    assert_eq!(green, 200);
}

#[test]
fn a_winning_line_stays_struck_through_while_its_pieces_blink() {
    let won = scene("Aa1 Ba1 Ab1 Bb1 Ac1");
    assert_eq!(render(&won, 1.0)[8][18], GOLD);
    let hidden = won.position.winning_lines().next().unwrap().cells;
    let lit = render(&won, 1.0);
    let dark = render(&Scene { hidden, ..won }, 1.0);
    assert_eq!(dark[8][18], GOLD);
    assert_ne!(dark, lit);
}

const AREA: Extent = Extent { width: 700.0, height: 900.0 };

fn cube_layout(size: Size, area: Extent) -> CubeLayout {
    CubeLayout::new(size, Arrangement::of(size, Slicing::Layers, false), Camera::default(), area)
}

fn cube(moves: &str, tints: Tints) -> (CubeLayout, Vec<Vec<[u8; 3]>>) {
    let scene = Scene::of(*game(Size::Four, moves).position(), PerSide::new(Role::Player1, Role::Player2));
    let layout = cube_layout(Size::Four, AREA);
    let mut painter = BoardPainter::of_cube(layout.clone(), tints, Palette::DARK, None);
    let pixels = pixels(AREA, |cr| paint_all(cr, &mut painter, &scene));
    (layout, pixels)
}

#[test]
fn every_pass_stays_within_its_bounds() {
    let game = game(Size::Three, "Aa1 Ba1 Ab1 Bb1 Cc3");
    let pointed = Size::Three.parse_cell("Ac1").ok();
    let scene = Scene {
        last_move: game.moves().last().copied(),
        arriving: Some(Arriving { elapsed: Duration::from_millis(150), is_reply: true }),
        preview: pointed,
        cursor: pointed,
        pointed_at: pointed,
        typed: "Ww".into(),
        aids: Aids { open_lines: true, threats: true, cell_names: true, ..Aids::default() },
        ..Scene::of(*game.position(), PerSide::new(Role::Player1, Role::Player2))
    };
    for area in [Extent { width: 360.0, height: 330.0 }, Extent { width: 1400.0, height: 1200.0 }] {
        let skin = BoardPainter::of_skin(Rc::new(Skin::embedded_default(Size::Three)), area, None);
        let cube = BoardPainter::of_cube(cube_layout(Size::Three, area), Tints([Rgb::WHITE; 2]), Palette::DARK, None);
        for mut painter in [skin, cube] {
            for pass in Pass::all() {
                assert_within_bounds(&mut painter, pass, &pass.part_of(&scene), area);
            }
        }
    }
}

fn assert_within_bounds(painter: &mut BoardPainter, pass: Pass, part: &Scene, area: Extent) {
    let bounds = painter.bounds(pass, part);
    let rows = pixels(area, |cr| painter.paint(cr, pass, part, PixelGrid::PLAIN));
    for (y, row) in rows.iter().enumerate() {
        for (x, &colour) in row.iter().enumerate() {
            if colour != BLACK {
                let pixel = Rect::around(Point::new(x as f64 + 0.5, y as f64 + 0.5), 0.5);
                assert!(bounds.is_some_and(|bounds| bounds.intersection(pixel).is_some()), "{pass:?} at {x}, {y}");
            }
        }
    }
}

#[test]
fn spheres_of_one_colour_still_differ() {
    let (layout, pixels) = cube("Aa1 Ab1", Tints([Rgb(0xc0_0000); 2]));
    let [crossed, ringed, empty] = [0, 1, 2].map(|index| {
        let middle = layout.cells.spot(Cell::from_index(index)).unwrap().centre;
        pixels[middle.y as usize][middle.x as usize]
    });
    assert!(crossed[1] > 200 && ringed[1] < 60 && ringed[0] > 150, "{crossed:?} {ringed:?}");
    assert!(empty.iter().all(|channel| (60..170).contains(channel)), "{empty:?}");
}

#[test]
fn all_seven_lines_of_one_move_are_struck_through() {
    let corner = Cell::default();
    let lines = Size::Four.lines_through(corner);
    let first = lines.iter().flat_map(|line| line.cells.iter().skip(1));
    // The second player keeps off those lines, and completes none.
    let mut second = CellSet::default();
    for cell in Size::Four.cells().filter(|&cell| lines.iter().all(|line| !line.cells.contains(cell))) {
        if Size::Four.lines().iter().all(|line| !second.with(cell).is_superset(line.cells)) {
            second = second.with(cell);
        }
    }
    let moves = first.zip(second.iter()).flat_map(|(own, reply)| [own, reply]).chain([corner]);
    let names: Vec<_> = moves.map(|cell| Size::Four.cell_name(cell)).collect();
    let (layout, pixels) = cube(&names.join(" "), Tints([Rgb::BLACK; 2]));
    assert_eq!(lines.len(), 7);
    for line in lines {
        let end = layout.cells.spot(line.cells.iter().last().unwrap()).unwrap().centre;
        assert_eq!(pixels[end.y as usize][end.x as usize], GOLD);
    }
}
