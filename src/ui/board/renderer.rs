//! Keeps a render node for each pass. GSK repaints only where a frame's nodes differ from the last one's.

use gtk::prelude::*;
use gtk::{graphene, gsk};
use ttt3d_app::scene::{Extent, Pass, PixelGrid, Point, Rect, Scene};

use crate::paint::{BoardPainter, sprite};
use crate::ui::widgets::{report_paint_failure, to_rgba};

/// A turning cube has a new layout for every frame.
const AT_REST: usize = 2;

pub struct Renderer {
    painter: BoardPainter,
    area: Rect,
    grid: PixelGrid,
    /// How many frames this layout has served.
    frames: usize,
    /// Each with what it was painted from.
    nodes: [Option<(Scene, Option<gsk::CairoNode>)>; Pass::ALL.len()],
}

impl Renderer {
    pub fn new(painter: BoardPainter, area: Extent) -> Renderer {
        Renderer {
            painter,
            area: Rect::at(Point::default(), area),
            grid: PixelGrid::PLAIN,
            frames: 0,
            nodes: Default::default(),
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
        if std::mem::replace(&mut self.grid, grid) != grid || self.frames == AT_REST {
            self.nodes = Default::default();
        }
        if let Some(colour) = self.painter.backdrop() {
            snapshot.append_color(&to_rgba(colour), &to_graphene(self.area));
        }
        for (index, pass) in Pass::ALL.into_iter().enumerate() {
            let part = pass.part_of(scene);
            let node = match self.nodes[index].take() {
                Some((painted, node)) if painted == part => node,
                _ => self.record(pass, &part),
            };
            if let Some(node) = &node {
                snapshot.append_node(node);
            }
            self.nodes[index] = Some((part, node));
        }
    }

    fn record(&mut self, pass: Pass, part: &Scene) -> Option<gsk::CairoNode> {
        let bounds = self.grid.enclose(self.painter.bounds(pass, part)?).intersection(self.area)?;
        let node = gsk::CairoNode::new(&to_graphene(bounds));
        // A node replays its commands wherever it is damaged. A skin's only copy pictures, but the lattice's are slow.
        let is_worth_pixels =
            pass == Pass::Board && self.frames >= AT_REST && matches!(self.painter, BoardPainter::Cube(..));
        let (cr, grid) = (node.draw_context(), self.grid);
        let mut paint = |cr: &cairo::Context| self.painter.paint(cr, pass, part, grid);
        report_paint_failure(if is_worth_pixels { sprite::flatten(&cr, bounds, grid, paint) } else { paint(&cr) });
        Some(node)
    }
}

fn to_graphene(Rect { min, max }: Rect) -> graphene::Rect {
    graphene::Rect::new(min.x as f32, min.y as f32, (max.x - min.x) as f32, (max.y - min.y) as f32)
}
