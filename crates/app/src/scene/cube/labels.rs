//! Where the names of the layers, columns and rows go: along the cube's outline, however it is turned.

use glam::{DMat3, DVec2, DVec3, Vec3Swizzles};
use ttt3d_core::rules::Slicing;

use super::lattice::Lattice;
use crate::scene::Point;

/// The letter or digit that a slice's cells have in common.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SliceLabel {
    pub slicing: Slicing,
    pub slice: usize,
    pub centre: Point,
    /// Of the font.
    pub size: f64,
}

/// `middle` is the cube's on the screen, and `scale` the length of a cell there.
pub(super) fn place(lattice: Lattice, rotation: DMat3, middle: DVec2, scale: f64) -> Vec<SliceLabel> {
    let on_screen = |vector: DVec3| (rotation * vector).xy() * scale;
    let small = (6.5 + scale * 0.065).max(10.5);
    let below = DVec2::new(0.02, 1.0);
    let axes = [
        (Slicing::Layers, DVec3::Y, DVec2::NEG_X, small * 1.25),
        (Slicing::Columns, DVec3::X, below, small),
        (Slicing::Rows, DVec3::Z, below, small),
    ];
    let labels = axes.into_iter().flat_map(|(slicing, axis, side, size)| {
        let step = on_screen(axis * lattice.arrangement.spacing);
        let along = step.try_normalize().unwrap_or(side.perp());
        let outwards = along.perp() * along.perp().dot(side).signum();
        // Of the four edges along the axis, the one farthest out.
        let signs = DVec3::from_array(DVec3::AXES.map(|other| on_screen(other).dot(outwards).signum())) * (1.0 - axis);
        let edge = middle + on_screen(signs * lattice.corner());
        // A column's or row's name continues its line, which parts the two names that meet at a corner.
        let line = on_screen(signs * (1.0 - DVec3::Y)) * f64::from(slicing != Slicing::Layers);
        let away = (outwards + line.normalize_or_zero() * 0.8).normalize();
        let offset = away * (lattice.arrangement.radius * scale * 1.15 + size * 0.8);
        // Seen end on, an edge is too short for its names.
        let step = along * step.length().max(size * 1.15);
        (0..lattice.size.edge()).map(move |slice| {
            let from_middle = step * lattice.centred(slice);
            (SliceLabel { slicing, slice, centre: edge + offset + from_middle, size }, -from_middle.normalize_or_zero())
        })
    });
    part(labels.collect())
}

/// Where two edges' names collide at a corner, each gives way in the direction that comes with it.
fn part(mut labels: Vec<(SliceLabel, DVec2)>) -> Vec<SliceLabel> {
    const STEPS: usize = 16;
    for _ in 0..STEPS {
        let before = labels.clone();
        for (label, inwards) in &mut labels {
            let collides = |(other, _): &(SliceLabel, DVec2)| {
                other.slicing != label.slicing && other.centre.distance(label.centre) < (other.size + label.size) * 0.6
            };
            if before.iter().any(collides) {
                label.centre += *inwards * label.size * 0.7 / STEPS as f64;
            }
        }
    }
    separate(labels.into_iter().map(|(label, _)| label).collect())
}

/// On a small cube, giving way is not always enough. Names that still touch push each other apart.
fn separate(mut labels: Vec<SliceLabel>) -> Vec<SliceLabel> {
    const ROUNDS: usize = 12;
    for _ in 0..ROUNDS {
        for (first, second) in (0..labels.len()).flat_map(|second| (0..second).map(move |first| (first, second))) {
            let [from, to] = [first, second].map(|index| labels[index].centre);
            let overlap = (labels[first].size + labels[second].size) * 0.45 - from.distance(to);
            let push = (to - from).normalize_or(DVec2::X) * overlap.max(0.0) / 2.0;
            (labels[first].centre, labels[second].centre) = (from - push, to + push);
        }
    }
    labels
}
