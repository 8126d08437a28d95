//! The letters and digits that name cells, as strokes of a pen.

use cairo::Context;
use glam::{DVec2, dvec2};

use super::pen::Pen;
use super::plan::AxisLabel;
use crate::paint::Result;

/// Returns a letter's strokes, with commas between them. A stroke is a list of points, each written as two digits:
/// its distance from the left, and its place between a capital's top (0) and its foot (9).
fn strokes(letter: char) -> &'static str {
    match letter {
        'A' => "19 40,40 79,26 66",
        'B' => "20 29,20 50 72 54 34,34 64 77 59 29",
        'C' => "71 50 22 16 39 69 78",
        'D' => "20 29,10 51 74 67 49 19",
        'E' => "20 29,20 70,24 64,29 79",
        'a' => "64 43 25 28 49 66,63 67 79",
        'b' => "20 29,26 43 64 67 49 28",
        'c' => "64 43 25 28 49 68",
        'd' => "64 43 25 28 49 66,60 67 79",
        'e' => "26 56 64 43 25 28 49 68",
        '1' => "23 50,50 59",
        '2' => "22 40 61 64 29,29 79",
        '3' => "21 40 62 44,44 66 68 49 28",
        '4' => "40 16,16 76,53 59",
        '5' => "60 30,30 24,24 54 66 58 39 28",
        _ => "",
    }
}

pub fn write(cr: &Context, pen: &mut Pen, label: &AxisLabel) -> Result {
    const SMOOTHING_ROUNDS: usize = 3;
    for stroke in strokes(label.letter).split_terminator(',') {
        let mut points: Vec<DVec2> = stroke.split(' ').map(|digits| place(label, digits)).collect();
        for _ in 0..SMOOTHING_ROUNDS {
            points = cut_corners(&points);
        }
        pen.stroke(cr, &points, label.size * 0.115, 0.0)?;
    }
    Ok(())
}

/// Turns a point's two digits into its place on the picture.
fn place(label: &AxisLabel, digits: &str) -> DVec2 {
    const SLANT: f64 = 0.12;
    let from_middle = |index: usize| f64::from(digits.as_bytes()[index] - b'0') - 4.5;
    let x = from_middle(0);
    let y = from_middle(1);
    label.centre + dvec2(x - SLANT * y, y) * label.size * 0.09
}

/// Does one round of Chaikin's corner cutting, which keeps the ends.
fn cut_corners(points: &[DVec2]) -> Vec<DVec2> {
    let mut cut = Vec::new();
    cut.extend(points.first());
    for pair in points.windows(2) {
        cut.push(pair[0].lerp(pair[1], 0.25));
        cut.push(pair[0].lerp(pair[1], 0.75));
    }
    cut.extend(points.last());
    cut
}
