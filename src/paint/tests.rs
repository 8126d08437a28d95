use std::rc::Rc;

use cairo::{Context, Format, ImageSurface};

use super::*;
use crate::rules::PerSide;
use crate::rules::samples::game;
use crate::rules::{Cell, Size, Slicing};
use crate::scene::cube::{Arrangement, Camera, CubeLayout};
use crate::scene::{Extent, Scene, SkinLayout};
use crate::skin::{Role, samples};

const GREEN: [u8; 3] = [0, 200, 0];
const GREY: [u8; 3] = [200; 3];

fn scene(moves: &str) -> Scene {
    Scene::of(*game(Size::Three, moves).position(), PerSide::new(Role::Player1, Role::Player2))
}

/// The sample skin's pixels, row by row.
fn render(scene: &Scene, scale: f64) -> Vec<Vec<[u8; 3]>> {
    let skin = Rc::new(samples::load(samples::text()).unwrap());
    let area = Extent { width: 200.0 * scale, height: 60.0 * scale };
    let layout = SkinLayout::new(&skin, area);
    pixels(area, |cr| {
        SkinPainter::new(skin).paint(cr, &layout, scene, 1.0)?;
        marks::paint(cr, &layout.cells, scene)
    })
}

fn pixels(area: Extent, paint: impl FnOnce(&Context) -> Result) -> Vec<Vec<[u8; 3]>> {
    let mut surface = ImageSurface::create(Format::ARgb32, area.width as i32, area.height as i32).unwrap();
    paint(&Context::new(&surface).unwrap()).unwrap();
    let rgb = |&pixel: &[u8; 4]| {
        let [_, rgb @ ..] = u32::from_ne_bytes(pixel).to_be_bytes();
        rgb
    };
    let data = surface.data().unwrap();
    data.as_chunks().0.chunks(area.width as usize).map(|row| row.iter().map(rgb).collect()).collect()
}

#[test]
fn pieces_go_to_their_nodes() {
    let row = &render(&scene("Aa1 Ab1"), 1.0)[8];
    assert_eq!([row[3], row[4], row[28], row[48]], [[255; 3], GREEN, [0; 3], GREY]);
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
    let [red, green, _] = render(&Scene { preview: Some(Cell::from_index(0)), ..scene("") }, 1.0)[8][8];
    assert!(GREEN[0] < red && red < GREY[0] && green == 200);
}

#[test]
fn a_winning_line_is_struck_through_except_while_it_is_dark() {
    let won = scene("Aa1 Ba1 Ab1 Bb1 Ac1");
    assert_eq!(render(&won, 1.0)[8][18], [255, 194, 25]);
    let hidden = won.position.winning_lines().next().unwrap().cells;
    let row = &render(&Scene { hidden, ..won }, 1.0)[8];
    assert_eq!([row[8], row[18]], [GREY, [255; 3]]);
}

const AREA: Extent = Extent { width: 700.0, height: 900.0 };

fn cube(moves: &str, tints: Tints) -> (CubeLayout, Vec<Vec<[u8; 3]>>) {
    let scene = Scene::of(*game(Size::Four, moves).position(), PerSide::new(Role::Player1, Role::Player2));
    let layout = CubeLayout::new(Size::Four, Arrangement::of(Size::Four, Slicing::Layers), Camera::default(), AREA);
    let pixels = pixels(AREA, |cr| {
        CubePainter::default().paint(cr, &layout, &scene, tints, 1.0)?;
        marks::paint(cr, &layout.cells, &scene)
    });
    (layout, pixels)
}

#[test]
fn spheres_of_one_colour_still_differ() {
    let (layout, pixels) = cube("Aa1 Ab1", Tints([Rgb(0xc0_0000); 2]));
    let [crossed, ringed, empty] = [0, 1, 2].map(|index| {
        let middle = layout.cells.spot(Cell::from_index(index)).unwrap().centre;
        pixels[middle.y as usize][middle.x as usize]
    });
    assert!(crossed[1] > 220 && ringed[1] < 60 && ringed[0] > 150, "{crossed:?} {ringed:?}");
    assert!(empty.iter().all(|channel| (60..140).contains(channel)), "{empty:?}");
}

#[test]
fn all_seven_lines_of_one_move_are_struck_through() {
    let corner = Cell::default();
    let lines = Size::Four.lines_through(corner);
    let own = lines.iter().flat_map(|line| line.cells.iter().skip(1));
    let mut second = crate::rules::CellSet::default();
    for cell in Size::Four.cells().filter(|&cell| lines.iter().all(|line| !line.cells.has(cell))) {
        if Size::Four.lines().iter().all(|line| !second.with(cell).has_all(line.cells)) {
            second = second.with(cell);
        }
    }
    let moves = own.zip(second.iter()).flat_map(|(first, second)| [first, second]).chain([corner]);
    let names: Vec<_> = moves.map(|cell| Size::Four.cell_name(cell)).collect();
    let (layout, pixels) = cube(&names.join(" "), Tints([Rgb::BLACK; 2]));
    assert_eq!(lines.len(), 7);
    for line in lines {
        let end = layout.cells.spot(line.cells.iter().last().unwrap()).unwrap().centre;
        assert_eq!(pixels[end.y as usize][end.x as usize], [255, 194, 25]);
    }
}
