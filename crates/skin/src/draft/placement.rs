//! Placing many cells at once. Everything here works on the middles of the cells' circles.

use glam::{DMat2, DVec2, dvec2};
use ttt3d_core::rules::Size;

use crate::Pixel;

/// How a layer's cells lie between its corners. It makes no difference if those are a parallelogram's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum RowSpacing {
    /// The rows lie closer together where the layer is narrower, as in a photo.
    #[default]
    Perspective,
    Even,
}

pub fn rounded(point: DVec2) -> Pixel {
    point.round().as_ivec2()
}

/// A layer's corner cells, by their places in it: back left, back right, front right, front left.
pub fn corner_indices(size: Size) -> [usize; 4] {
    let n = size.edge();
    [0, n - 1, n * n - 1, n * n - n]
}

/// A layer's cells, given its corner cells. There are none unless the
/// corners make a convex shape, since no square looks otherwise from anywhere.
pub fn layer_between(size: Size, corners: [Pixel; 4], spacing: RowSpacing) -> Option<Vec<Pixel>> {
    let [a, b, c, d] = corners.map(DVec2::from);
    let turns = [(a, b, c), (b, c, d), (c, d, a), (d, a, b)].map(|(from, at, to)| (at - from).perp_dot(to - at));
    let is_convex = turns.iter().all(|turn| turn * turns[0] > 0.0);
    if !is_convex {
        return None;
    }
    // A projective map takes the unit square to the corners. `recession` is how it departs from an affine one.
    let recession = DMat2::from_cols(b - c, d - c).inverse() * (a - b + c - d);
    let across = b - a + b * recession.x;
    let down = d - a + d * recession.y;
    let n = size.edge();
    let cell = |index: usize| {
        let at = dvec2((index % n) as f64, (index / n) as f64) / (n - 1) as f64;
        rounded(match spacing {
            RowSpacing::Perspective => (a + across * at.x + down * at.y) / (1.0 + recession.dot(at)),
            RowSpacing::Even => a.lerp(b, at.x).lerp(d.lerp(c, at.x), at.y),
        })
    };
    Some((0..n * n).map(cell).collect())
}

/// Gives every layer the shape of the `model` layer, and spaces them evenly. The model stays, and so does the middle
/// of the end layer that is farthest from it.
pub fn repeated(size: Size, centres: &[Pixel], model: usize, picture: Pixel) -> Vec<Pixel> {
    let n = size.edge();
    let layers: Vec<&[Pixel]> = centres.chunks(n * n).collect();
    let middle = |layer: usize| layers[layer].iter().map(|&centre| DVec2::from(centre)).sum::<DVec2>() / (n * n) as f64;
    let far = if 2 * model < n { n - 1 } else { 0 };
    let mut step = (middle(far) - middle(model)) / (far as f64 - model as f64);
    // A layer that nobody has moved tells only which way the layers go.
    let is_far_layer_unmoved = arranged(size, picture).chunks(n * n).nth(far) == Some(layers[far]);
    if is_far_layer_unmoved {
        step *= direction(picture);
    }
    let layer = |index: usize| {
        let offset = rounded(step * (index as f64 - model as f64));
        layers[model].iter().map(move |&centre| centre + offset)
    };
    (0..n).flat_map(layer).collect()
}

/// A plain arrangement that fills a picture: side by side on a wide one, and otherwise one below another.
pub fn arranged(size: Size, picture: Pixel) -> Vec<Pixel> {
    let n = size.edge() as f64;
    let along = direction(picture);
    let layer_room = DVec2::from(picture) / (DVec2::ONE + along * (n - 1.0));
    let centre = |cell| {
        let [layer, row, column] = size.coordinates(cell).map(|at| at as f64);
        let within_layer = (dvec2(column, row) + 1.0) / (n + 1.0);
        rounded(layer_room * (along * layer + within_layer))
    };
    size.cells().map(centre).collect()
}

/// The direction in which the layers follow each other on a picture of this extent.
fn direction(picture: Pixel) -> DVec2 {
    if picture.x > picture.y { DVec2::X } else { DVec2::Y }
}
