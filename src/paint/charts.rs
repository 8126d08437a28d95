//! The two small charts: results over time, and who stood better in a game.

use std::f64::consts::TAU;

use cairo::Context;

use super::aids::{BAD, GOOD};
use super::{Result, Rgb};
use crate::rules::{PerSide, Side};
use crate::scene::Extent;

/// Keeps a dot at the chart's edge whole.
const INSET: f64 = 8.0;

/// Each period has its wins above the axis, its losses below, and its draws hollow across it.
pub fn results(cr: &Context, area: Extent, ink: Rgb, periods: &[[u32; 3]]) -> Result {
    let reach = |&[wins, draws, losses]: &[u32; 3]| f64::from(wins.max(losses)) + f64::from(draws) / 2.0;
    let unit = (area.height / 2.0 - INSET) / periods.iter().map(reach).fold(3.0, f64::max);
    let (axis, step) = (axis(cr, area, ink)?, (area.width - 2.0 * INSET) / periods.len().max(1) as f64);
    for (index, period) in periods.iter().enumerate() {
        let [wins, draws, losses] = period.map(|count| f64::from(count) * unit);
        let (left, width) = ((INSET + step * (index as f64 + 0.15)).round(), (step * 0.7).round());
        for (colour, top, height) in [(GOOD, axis - draws / 2.0 - wins, wins), (BAD, axis + draws / 2.0, losses)] {
            cr.rectangle(left, top, width, height);
            colour.set(cr, 1.0);
            cr.fill()?;
        }
        if draws > 0.0 {
            cr.rectangle(left + 0.5, axis - draws / 2.0, width - 1.0, draws);
            ink.set(cr, 0.6);
            cr.stroke()?;
        }
    }
    Ok(())
}

/// One position of a game.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sample {
    /// From -1, where the second side has won, to 1. Nothing until it is known.
    pub lead: Option<f64>,
    pub is_proved: bool,
    pub is_turning_point: bool,
}

/// Which of so many samples lies at a place.
pub fn sample_at(x: f64, width: f64, count: usize) -> usize {
    (((x - INSET) / (width - 2.0 * INSET) * count as f64) as usize).min(count.saturating_sub(1))
}

/// What is proved is a solid bar, and what is estimated a hollow one.
pub fn evaluations(
    cr: &Context,
    area: Extent,
    ink: Rgb,
    tints: PerSide<Rgb>,
    samples: &[Sample],
    current: usize,
) -> Result {
    let step = (area.width - 2.0 * INSET) / samples.len().max(1) as f64;
    let (gap, reach) = ((step * 0.1).min(2.0), area.height / 2.0 - INSET);
    cr.rectangle(INSET + step * current as f64 - 1.0, 0.0, step + 2.0, area.height);
    ink.set(cr, 0.2);
    cr.fill()?;
    let axis = axis(cr, area, ink)?;
    for (index, sample) in samples.iter().enumerate() {
        let (left, Some(lead)) = (INSET + step * index as f64, sample.lead) else { continue };
        let tint = if lead == 0.0 { ink } else { tints[if lead > 0.0 { Side::First } else { Side::Second }] };
        let (top, height) = if lead == 0.0 { (axis - 2.0, 4.0) } else { (axis, -lead * reach) };
        cr.rectangle(left + gap, top, step - 2.0 * gap, height);
        tint.set(cr, if sample.is_proved { 1.0 } else { 0.15 });
        cr.fill_preserve()?;
        tint.mixed(ink, 0.2).set(cr, if sample.is_proved { 0.3 } else { 0.9 });
        cr.stroke()?;
    }
    for index in (0..samples.len()).filter(|&index| samples[index].is_turning_point) {
        cr.arc(INSET + step * (index as f64 + 0.5), axis, 4.0, 0.0, TAU);
        Rgb(0xff_c21a).set(cr, 1.0);
        cr.fill_preserve()?;
        Rgb::BLACK.set(cr, 0.8);
        cr.stroke()?;
    }
    Ok(())
}

fn axis(cr: &Context, area: Extent, ink: Rgb) -> Result<f64> {
    let height = (area.height / 2.0).floor() + 0.5;
    cr.move_to(0.0, height);
    cr.line_to(area.width, height);
    cr.set_line_width(1.0);
    ink.set(cr, 0.35);
    cr.stroke().map(|()| height)
}
