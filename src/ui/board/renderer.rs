//! Keeps a render node for each pass. GSK repaints only where a frame's nodes differ from the last one's.

use gtk::prelude::*;
use gtk::{graphene, gsk};
use ttt3d_app::scene::{Extent, Pass, PixelGrid, Point, Rect, Scene};

use crate::paint::{BoardPainter, sprite};
use crate::ui::widgets::{report_paint_failure, to_rgba};

/// A layout is at rest once it has served so many frames. A turning cube has a new layout for every frame.
const AT_REST: usize = 2;

pub struct Renderer {
    painter: BoardPainter,
    area: Rect,
    grid: PixelGrid,
    /// How many frames this layout has served.
    frames: usize,
    /// The last frame's passes, from the bottom up. It is empty when all must be painted again.
    painted: Vec<PaintedPass>,
}

struct PaintedPass {
    /// The part of the scene that the pass was painted from.
    part: Scene,
    /// There is no node for a pass that paints nothing.
    node: Option<gsk::CairoNode>,
}

impl Renderer {
    pub fn new(painter: BoardPainter, area: Extent) -> Renderer {
        Renderer {
            painter,
            area: Rect::at(Point::default(), area),
            grid: PixelGrid::PLAIN,
            frames: 0,
            painted: Vec::new(),
        }
    }

    pub fn painter(&self) -> &BoardPainter {
        &self.painter
    }

    pub fn into_painter(self) -> BoardPainter {
        self.painter
    }

    pub fn snapshot(&mut self, snapshot: &gtk::Snapshot, scene: &Scene, grid: PixelGrid) {
        self.frames += 1;
        if self.grid != grid || self.frames == AT_REST {
            self.painted.clear();
        }
        self.grid = grid;
        if let Some(colour) = self.painter.backdrop() {
            snapshot.append_color(&to_rgba(colour), &to_graphene(self.area));
        }
        let mut last_frame = std::mem::take(&mut self.painted).into_iter();
        for pass in Pass::all() {
            let part = pass.part_of(scene);
            let node = match last_frame.next() {
                Some(earlier) if earlier.part == part => earlier.node,
                _ => self.record(pass, &part),
            };
            if let Some(node) = &node {
                snapshot.append_node(node);
            }
            self.painted.push(PaintedPass { part, node });
        }
    }

    fn record(&mut self, pass: Pass, part: &Scene) -> Option<gsk::CairoNode> {
        let painted_area = self.painter.bounds(pass, part)?;
        let bounds = self.grid.enclose(painted_area).intersection(self.area)?;
        let node = gsk::CairoNode::new(&to_graphene(bounds));
        // A node replays its commands wherever it is damaged. A skin's only copy pictures, but the lattice's are slow.
        let is_worth_pixels =
            pass == Pass::Board && self.frames >= AT_REST && matches!(self.painter, BoardPainter::Cube(..));
        let cr = node.draw_context();
        let grid = self.grid;
        let mut paint = |cr: &cairo::Context| self.painter.paint(cr, pass, part, grid);
        let outcome = if is_worth_pixels { sprite::flatten(&cr, bounds, grid, paint) } else { paint(&cr) };
        report_paint_failure(outcome);
        Some(node)
    }
}

fn to_graphene(Rect { min, max }: Rect) -> graphene::Rect {
    graphene::Rect::new(min.x as f32, min.y as f32, (max.x - min.x) as f32, (max.y - min.y) as f32)
}
