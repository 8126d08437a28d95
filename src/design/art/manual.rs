//! The manual's diagrams. They hold no words, so every language shares them.

use cairo::Context;
use glam::{DVec2, dvec2};
use image::RgbaImage;
use ttt3d_core::rules::{Cell, Size};

use crate::design::canvas::{self, ellipse, polyline};
use crate::design::model::Design;
use crate::design::plan::Plan;
use crate::design::{board, bundled, piece};
use crate::paint::{Result, Rgb};

/// The cell, as layer, row and column, that is so many steps along a line.
type LineCells = fn(usize) -> [usize; 3];

const LINES: [(&str, LineCells); 5] = [
    ("line-row", |step| [1, 2, step]),
    ("line-layer-diagonal", |step| [1, step, step]),
    ("line-pillar", |step| [step, 2, 1]),
    ("line-stairs", |step| [step, 3, step]),
    ("line-cube-diagonal", |step| [step, step, step]),
];

pub fn diagrams() -> Result<Vec<(&'static str, RgbaImage)>> {
    let design = &bundled::default();
    let [three, four] =
        [Size::Three, Size::Four].map(|size| Figure { design, plan: Plan::new(size, design.layout, 0.0) });
    let lines = LINES.map(|(name, line)| (name, four.on_board(0.3, |cr| four.paint_line(cr, line))));
    let others = [
        ("strong-cells", four.on_board(0.3, |cr| four.paint_strong_cells(cr))),
        ("fork", four.on_board(0.3, |cr| four.paint_attack(cr, "Bb1 Bc1 Ba2 Ba3", &["Ba1 Bd1", "Ba1 Ba4"], "Ba1"))),
        (
            "slanted-fork",
            four.on_board(0.3, |cr| four.paint_attack(cr, "Aa2 Aa3 Bb1 Cc1", &["Aa1 Aa4", "Aa1 Dd1"], "Aa1")),
        ),
        (
            "chain",
            four.on_board(0.3, |cr| {
                four.paint_attack(cr, "Bb1 Bc1 Ba3 Bb4 Bd4", &["Ba1 Bd1", "Bb1 Bb4", "Ba1 Bd4"], "Ba1 Bb2")
            }),
        ),
        ("layer-corners", four.on_board(0.5, |cr| four.paint_corners(cr))),
        ("node-order", three.on_board(0.5, |cr| three.paint_node_order(cr))),
        ("node", canvas::draw(dvec2(640.0, 440.0), |cr| three.paint_node(cr))),
    ];
    lines.into_iter().chain(others).map(|(name, picture)| Ok((name, picture?))).collect()
}

struct Figure<'a> {
    design: &'a Design,
    plan: Plan,
}

impl Figure<'_> {
    fn on_board(&self, scale: f64, paint: impl FnOnce(&Context) -> Result) -> Result<RgbaImage> {
        canvas::draw((self.plan.extent * scale).ceil(), |cr| {
            cr.scale(scale, scale);
            board::paint(cr, &self.plan, &self.design.board)?;
            paint(cr)
        })
    }

    fn centre(&self, [layer, row, column]: [usize; 3]) -> DVec2 {
        self.plan.project(layer, row as f64 + 0.5, column as f64 + 0.5)
    }

    fn piece(&self, player: usize) -> Result<RgbaImage> {
        let piece = &self.design.pieces[player];
        piece::draw(piece, &self.design.board, &self.plan, piece::reach(piece, &self.plan))
    }

    fn paint_line(&self, cr: &Context, line: LineCells) -> Result {
        let centres: Vec<_> = self.plan.indices().map(|step| self.centre(line(step))).collect();
        polyline(cr, centres.iter().copied());
        stroke(cr, Rgb(0xffb300), 16.0)?;
        centres.into_iter().try_for_each(|centre| canvas::stamp(cr, self.piece(0)?, 1.0, centre))
    }

    fn centre_of(&self, cell: Cell) -> DVec2 {
        self.plan.centres().nth(cell.index()).expect("the cell is on the board")
    }

    fn centres_of(&self, names: &str) -> Vec<DVec2> {
        names.split(' ').map(|name| self.centre_of(self.plan.size.parse_cell(name).unwrap())).collect()
    }

    fn paint_strong_cells(&self, cr: &Context) -> Result {
        let size = self.plan.size;
        let strong = size.cells().filter(|&cell| size.lines_through(cell).len() == 7);
        strong.for_each(|cell| ellipse(cr, self.centre_of(cell), dvec2(50.0, 30.0)));
        Rgb(0xffb300).set(cr, 1.0);
        cr.fill()
    }

    /// The attacker's pieces, the lines by their ends, and the moves in their order.
    fn paint_attack(&self, cr: &Context, pieces: &str, lines: &[&str], moves: &str) -> Result {
        lines.iter().for_each(|ends| polyline(cr, self.centres_of(ends)));
        stroke(cr, Rgb(0xffb300), 14.0)?;
        self.centres_of(pieces).into_iter().try_for_each(|centre| canvas::stamp(cr, self.piece(0)?, 1.0, centre))?;
        self.centres_of(moves).into_iter().zip(1..).try_for_each(|(centre, number)| {
            ellipse(cr, centre, DVec2::splat(44.0));
            Rgb(0x1c7c3e).set(cr, 1.0);
            cr.fill()?;
            Rgb::WHITE.set(cr, 1.0);
            write(cr, &number.to_string(), centre, 62.0)
        })
    }

    /// The editor's four handles on the first layer.
    fn paint_corners(&self, cr: &Context) -> Result {
        let (edge, handle) = (self.plan.size.edge(), Rgb(0xe59400));
        self.plan.centres().take(edge * edge).for_each(|centre| ellipse(cr, centre, DVec2::splat(10.0)));
        Rgb(0x1a8c66).set(cr, 1.0);
        cr.fill()?;
        let corners = self.plan.outline(0, -0.5);
        polyline(cr, corners);
        cr.close_path();
        corners.iter().for_each(|corner| cr.rectangle(corner.x - 22.0, corner.y - 22.0, 44.0, 44.0));
        stroke(cr, handle, 9.0)
    }

    fn paint_node_order(&self, cr: &Context) -> Result {
        Rgb(0x22335c).set(cr, 1.0);
        self.plan.centres().zip(1..).try_for_each(|(centre, number)| write(cr, &number.to_string(), centre, 66.0))
    }

    /// One piece picture with the three keys that place it, which are the same in every language.
    fn paint_node(&self, cr: &Context) -> Result {
        let (centre, half, radius) = (dvec2(350.0, 240.0), dvec2(190.0, 180.0), 160.0);
        let corner = centre - half;
        Rgb(0xe6edf9).set(cr, 1.0);
        cr.rectangle(corner.x, corner.y, 2.0 * half.x, 2.0 * half.y);
        cr.fill()?;
        cr.push_group();
        canvas::stamp(cr, self.piece(1)?, 1.7, centre)?;
        cr.pop_group_to_source()?;
        cr.paint_with_alpha(0.3)?;

        polyline(cr, [centre, centre + DVec2::X * radius]);
        ellipse(cr, centre, DVec2::splat(radius));
        stroke(cr, Rgb(0x1c7c3e), 4.0)?;
        write(cr, "radius", centre + dvec2(radius / 2.0, -22.0), 28.0)?;

        polyline(cr, [corner, centre]);
        stroke(cr, Rgb(0xe0442e), 4.0)?;
        [corner, centre].into_iter().for_each(|point| ellipse(cr, point, DVec2::splat(9.0)));
        cr.fill()?;
        write(cr, "nodes", corner - dvec2(56.0, 26.0), 28.0)?;
        write(cr, "center", centre + dvec2(-50.0, 30.0), 28.0)
    }
}

fn stroke(cr: &Context, colour: Rgb, width: f64) -> Result {
    colour.set(cr, 1.0);
    cr.set_line_width(width);
    cr.stroke()
}

fn write(cr: &Context, text: &str, centre: DVec2, size: f64) -> Result {
    canvas::text(cr, text, centre, size)?;
    cr.fill()
}
