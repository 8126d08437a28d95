//! Adds simple shapes to cairo's current path. Each is a sub-path of its own.

use std::f64::consts::TAU;

use cairo::Context;
use ttt3d_app::scene::Point;

pub fn circle(cr: &Context, centre: Point, radius: f64) {
    cr.new_sub_path();
    cr.arc(centre.x, centre.y, radius, 0.0, TAU);
}

pub fn polyline(cr: &Context, points: impl IntoIterator<Item = Point>) {
    cr.new_sub_path();
    for point in points {
        cr.line_to(point.x, point.y);
    }
}

pub fn polygon(cr: &Context, corners: impl IntoIterator<Item = Point>) {
    polyline(cr, corners);
    cr.close_path();
}
