//! Where the names of the layers, columns and rows go: along the cube's outline, however it is turned.

use glam::{DVec2, DVec3};
use strum::VariantArray;
use ttt3d_core::rules::Slicing;

use super::lattice::Lattice;
use super::projection::Projection;
use crate::scene::Point;

/// The letter or digit that a slice's cells have in common.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SliceLabel {
    pub slicing: Slicing,
    pub slice: usize,
    pub centre: Point,
    /// The font's size.
    pub size: f64,
}

/// A label that may still have to make room for another.
#[derive(Clone, Copy)]
struct LooseLabel {
    label: SliceLabel,
    /// The direction to the middle of its edge, in which it gives way.
    inwards: DVec2,
}

pub(super) fn place(lattice: Lattice, projection: Projection) -> Vec<SliceLabel> {
    let mut loose = Vec::new();
    for &slicing in Slicing::VARIANTS {
        loose.extend(along_edge(slicing, lattice, projection));
    }
    give_way(&mut loose);
    let mut labels: Vec<_> = loose.iter().map(|loose| loose.label).collect();
    push_apart(&mut labels);
    labels
}

fn font_size(slicing: Slicing, scale: f64) -> f64 {
    let small = (6.5 + scale * 0.065).max(10.5);
    if slicing == Slicing::Layers { small * 1.25 } else { small }
}

/// Lines a slicing's labels up beside the cube: the layers' on the left, and the others below.
fn along_edge(slicing: Slicing, lattice: Lattice, projection: Projection) -> impl Iterator<Item = LooseLabel> {
    const BELOW: DVec2 = DVec2::new(0.02, 1.0);
    let size = font_size(slicing, projection.scale);
    let axis = match slicing {
        Slicing::Layers => DVec3::Y,
        Slicing::Columns => DVec3::X,
        Slicing::Rows => DVec3::Z,
    };
    let side = if slicing == Slicing::Layers { DVec2::NEG_X } else { BELOW };
    let slice_step = projection.vector(axis * lattice.arrangement.spacing);
    let along = slice_step.try_normalize().unwrap_or(side.perp());
    let outwards = along.perp() * along.perp().dot(side).signum();

    // Of the four edges along the axis, the labels go beside the one that is farthest out.
    let outward_signs = DVec3::AXES.map(|other| projection.vector(other).dot(outwards).signum());
    let to_edge = DVec3::from_array(outward_signs) * (1.0 - axis);
    let edge_middle = projection.point(to_edge * lattice.corner());

    // A column's or row's name continues its line, which parts the two names that meet at a corner.
    let line = if slicing == Slicing::Layers { DVec2::ZERO } else { projection.vector(to_edge * (1.0 - DVec3::Y)) };
    let away = (outwards + line.normalize_or_zero() * 0.8).normalize();
    let offset = away * (lattice.arrangement.radius * projection.scale * 1.15 + size * 0.8);

    // Seen end on, an edge is too short for its names.
    let label_step = along * slice_step.length().max(size * 1.15);
    (0..lattice.size.edge()).map(move |slice| {
        let from_middle = label_step * lattice.centred(slice);
        let label = SliceLabel { slicing, slice, centre: edge_middle + offset + from_middle, size };
        LooseLabel { label, inwards: -from_middle.normalize_or_zero() }
    })
}

/// Where two edges' names collide at a corner, each gives way along its edge.
fn give_way(labels: &mut [LooseLabel]) {
    const STEPS: usize = 16;
    for _ in 0..STEPS {
        let before = labels.to_vec();
        for LooseLabel { label, inwards } in labels.iter_mut() {
            if before.iter().any(|other| collide_at_corner(&other.label, label)) {
                label.centre += *inwards * label.size * 0.7 / STEPS as f64;
            }
        }
    }
}

fn collide_at_corner(a: &SliceLabel, b: &SliceLabel) -> bool {
    a.slicing != b.slicing && a.centre.distance(b.centre) < (a.size + b.size) * 0.6
}

/// On a small cube, giving way is not always enough. Names that still touch push each other apart.
fn push_apart(labels: &mut [SliceLabel]) {
    const ROUNDS: usize = 12;
    for _ in 0..ROUNDS {
        for second in 0..labels.len() {
            for first in 0..second {
                let from = labels[first].centre;
                let to = labels[second].centre;
                let overlap = (labels[first].size + labels[second].size) * 0.45 - from.distance(to);
                let push = (to - from).normalize_or(DVec2::X) * overlap.max(0.0) / 2.0;
                labels[first].centre = from - push;
                labels[second].centre = to + push;
            }
        }
    }
}
