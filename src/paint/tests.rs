use std::rc::Rc;

use cairo::{Context, Format, ImageSurface};

use super::*;
use crate::rules::samples::game;
use crate::rules::{Cell, Size};
use crate::scene::{Extent, Layout, Scene};
use crate::skin::{Role, samples};

const GREEN: [u8; 3] = [0, 200, 0];
const GREY: [u8; 3] = [200; 3];

fn scene(moves: &str) -> Scene {
    Scene::of(*game(Size::Three, moves).position(), [Role::Player1, Role::Player2])
}

/// The sample skin's pixels, row by row.
fn render(scene: &Scene, scale: f64) -> Vec<Vec<[u8; 3]>> {
    let skin = Rc::new(samples::load(samples::text()).unwrap());
    let area = Extent { width: 200.0 * scale, height: 60.0 * scale };
    let layout = Layout::of_skin(&skin, area);
    let mut surface = ImageSurface::create(Format::ARgb32, area.width as i32, area.height as i32).unwrap();
    let cr = Context::new(&surface).unwrap();
    SkinPainter::new(skin).paint(&cr, &layout, scene, 1.0).unwrap();
    marks::paint(&cr, &layout, scene).unwrap();
    drop(cr);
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
