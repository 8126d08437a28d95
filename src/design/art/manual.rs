//! The manual's diagrams. They hold no words, so every language shares them.

use cairo::Context;
use glam::{DVec2, dvec2};
use image::RgbaImage;
use ttt3d_app::design::{Design, bundled};
use ttt3d_core::rules::{Cell, Size};

use crate::design::canvas::{self, ellipse};
use crate::design::plan::Plan;
use crate::design::{board, piece};
use crate::paint::path::{polygon, polyline};
use crate::paint::{CairoSource, Result, Rgb};

const AMBER: Rgb = Rgb(0xffb300);
const GREEN: Rgb = Rgb(0x1c7c3e);
/// Most diagrams show the board at this scale.
const SMALL: f64 = 0.3;
/// The diagrams for skin makers show the board at this scale.
const LARGE: f64 = 0.5;

/// The cell, as layer, row and column, that is so many steps along a line.
type LineCells = fn(usize) -> [usize; 3];

const LINES: [(&str, LineCells); 5] = [
    ("line-row", |step| [1, 2, step]),
    ("line-layer-diagonal", |step| [1, step, step]),
    ("line-pillar", |step| [step, 2, 1]),
    ("line-stairs", |step| [step, 3, step]),
    ("line-cube-diagonal", |step| [step, step, step]),
];

/// An attack, given by the names of its cells.
struct PicturedAttack {
    name: &'static str,
    pieces: &'static str,
    /// Each line is given by its two ends.
    lines: &'static [&'static str],
    /// The attacker's moves, in their order.
    moves: &'static str,
}

const ATTACKS: [PicturedAttack; 3] = [
    PicturedAttack { name: "fork", pieces: "Bb1 Bc1 Ba2 Ba3", lines: &["Ba1 Bd1", "Ba1 Ba4"], moves: "Ba1" },
    PicturedAttack { name: "slanted-fork", pieces: "Aa2 Aa3 Bb1 Cc1", lines: &["Aa1 Aa4", "Aa1 Dd1"], moves: "Aa1" },
    PicturedAttack {
        name: "chain",
        pieces: "Bb1 Bc1 Ba3 Bb4 Bd4",
        lines: &["Ba1 Bd1", "Bb1 Bb4", "Ba1 Bd4"],
        moves: "Ba1 Bb2",
    },
];

pub fn diagrams() -> Result<Vec<(&'static str, RgbaImage)>> {
    let design = bundled::default();
    let three = Illustrator::new(&design, Size::Three);
    let four = Illustrator::new(&design, Size::Four);
    let mut diagrams = Vec::new();
    for (name, line) in LINES {
        diagrams.push((name, four.on_board(SMALL, |cr| four.paint_line(cr, line))?));
    }
    diagrams.push(("strong-cells", four.on_board(SMALL, |cr| four.paint_strong_cells(cr))?));
    for attack in &ATTACKS {
        diagrams.push((attack.name, four.on_board(SMALL, |cr| four.paint_attack(cr, attack))?));
    }
    diagrams.push(("layer-corners", four.on_board(LARGE, |cr| four.paint_corners(cr))?));
    diagrams.push(("node-order", three.on_board(LARGE, |cr| three.paint_node_order(cr))?));
    diagrams.push(("node", canvas::draw(dvec2(640.0, 440.0), |cr| three.paint_node(cr))?));
    Ok(diagrams)
}

/// Draws diagrams on a design's board of one size.
struct Illustrator<'a> {
    design: &'a Design,
    plan: Plan,
}

impl Illustrator<'_> {
    fn new(design: &Design, size: Size) -> Illustrator<'_> {
        Illustrator { design, plan: Plan::new(size, design.layout, 0.0) }
    }

    fn on_board(&self, scale: f64, paint: impl FnOnce(&Context) -> Result) -> Result<RgbaImage> {
        canvas::draw((self.plan.extent * scale).ceil(), |cr| {
            cr.scale(scale, scale);
            board::paint(cr, &self.plan, &self.design.board)?;
            paint(cr)
        })
    }

    fn piece(&self, player: usize) -> Result<RgbaImage> {
        let piece = &self.design.pieces[player];
        piece::draw(piece, &self.design.board, &self.plan, piece::reach(piece, &self.plan))
    }

    fn centre_of(&self, cell: Cell) -> DVec2 {
        self.plan.centre(self.plan.size.coordinates(cell))
    }

    fn centres_of(&self, names: &str) -> Vec<DVec2> {
        names.split(' ').map(|name| self.centre_of(self.plan.size.parse_cell(name).unwrap())).collect()
    }

    fn paint_line(&self, cr: &Context, line: LineCells) -> Result {
        let centres: Vec<_> = self.plan.indices().map(|step| self.plan.centre(line(step))).collect();
        polyline(cr, centres.iter().copied());
        stroke(cr, AMBER, 16.0)?;
        canvas::stamp_each(cr, self.piece(0)?, 1.0, centres)
    }

    fn paint_strong_cells(&self, cr: &Context) -> Result {
        let size = self.plan.size;
        for cell in size.cells() {
            if size.lines_through(cell).len() == 7 {
                ellipse(cr, self.centre_of(cell), dvec2(50.0, 30.0));
            }
        }
        AMBER.set(cr, 1.0);
        cr.fill()
    }

    fn paint_attack(&self, cr: &Context, attack: &PicturedAttack) -> Result {
        for ends in attack.lines {
            polyline(cr, self.centres_of(ends));
        }
        stroke(cr, AMBER, 14.0)?;
        canvas::stamp_each(cr, self.piece(0)?, 1.0, self.centres_of(attack.pieces))?;
        for (number, centre) in (1..).zip(self.centres_of(attack.moves)) {
            ellipse(cr, centre, DVec2::splat(44.0));
            GREEN.set(cr, 1.0);
            cr.fill()?;
            Rgb::WHITE.set(cr, 1.0);
            write(cr, &number.to_string(), centre, 62.0)?;
        }
        Ok(())
    }

    /// Draws the editor's four handles on the first layer.
    fn paint_corners(&self, cr: &Context) -> Result {
        let edge = self.plan.size.edge();
        for centre in self.plan.centres().take(edge * edge) {
            ellipse(cr, centre, DVec2::splat(10.0));
        }
        Rgb(0x1a8c66).set(cr, 1.0);
        cr.fill()?;

        let corners = self.plan.outline(0, -0.5);
        polygon(cr, corners);
        for corner in corners {
            cr.rectangle(corner.x - 22.0, corner.y - 22.0, 44.0, 44.0);
        }
        stroke(cr, Rgb(0xe59400), 9.0)
    }

    fn paint_node_order(&self, cr: &Context) -> Result {
        Rgb(0x22335c).set(cr, 1.0);
        for (number, centre) in (1..).zip(self.plan.centres()) {
            write(cr, &number.to_string(), centre, 66.0)?;
        }
        Ok(())
    }

    /// Draws one piece picture with the three keys that place it, which are the same in every language.
    fn paint_node(&self, cr: &Context) -> Result {
        let centre = dvec2(350.0, 240.0);
        let extent = dvec2(380.0, 360.0);
        let corner = centre - extent / 2.0;
        Rgb(0xe6edf9).set(cr, 1.0);
        cr.rectangle(corner.x, corner.y, extent.x, extent.y);
        cr.fill()?;
        cr.push_group();
        canvas::stamp(cr, self.piece(1)?, 1.7, centre)?;
        cr.pop_group_to_source()?;
        cr.paint_with_alpha(0.3)?;

        let radius = 160.0;
        polyline(cr, [centre, centre + DVec2::X * radius]);
        ellipse(cr, centre, DVec2::splat(radius));
        stroke(cr, GREEN, 4.0)?;
        write(cr, "radius", centre + dvec2(radius / 2.0, -22.0), 28.0)?;

        polyline(cr, [corner, centre]);
        stroke(cr, Rgb(0xe0442e), 4.0)?;
        ellipse(cr, corner, DVec2::splat(9.0));
        ellipse(cr, centre, DVec2::splat(9.0));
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
