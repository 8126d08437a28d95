//! The letters and digits that name cells, as strokes of a pen.

use cairo::Context;
use glam::{DVec2, dvec2};

use super::pen::Pen;
use super::plan::LayerLabel;
use crate::paint::Result;

/// Strokes, each through points written as two digits: from the left, and from a capital's top (0) to its foot (9).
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

pub fn write(cr: &Context, pen: &mut Pen, &LayerLabel { letter, centre, size }: &LayerLabel) -> Result {
    const SLANT: f64 = 0.12;
    let place = |digits: &str| {
        let [x, y] = [0, 1].map(|index| f64::from(digits.as_bytes()[index] - b'0') - 4.5);
        centre + dvec2(x - SLANT * y, y) * size * 0.09
    };
    strokes(letter).split_terminator(',').try_for_each(|stroke| {
        let points = (0..3).fold(stroke.split(' ').map(place).collect(), |points: Vec<_>, _| rounded(&points));
        pen.stroke(cr, &points, size * 0.115, 0.0)
    })
}

/// One round of Chaikin's corner cutting, which keeps the ends.
fn rounded(points: &[DVec2]) -> Vec<DVec2> {
    let cuts = points.windows(2).flat_map(|pair| [0.25, 0.75].map(|share| pair[0].lerp(pair[1], share)));
    points.first().copied().into_iter().chain(cuts).chain(points.last().copied()).collect()
}
