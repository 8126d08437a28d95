//! The small charts: results and ratings over time, and the chances in a game.

use std::f64::consts::TAU;

use cairo::{Context, LineJoin};
use ttt3d_app::scene::{Extent, Point};
use ttt3d_core::rules::Size;

use super::{Result, Rgb, text};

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
        for (colour, top, height) in
            [(Rgb::GOOD, axis - draws / 2.0 - wins, wins), (Rgb::BAD, axis + draws / 2.0, losses)]
        {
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

/// One position of a game, as the player has it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sample {
    /// From 0 to 1. Nothing until it is known.
    pub chance: Option<f64>,
    /// Whether it is the player's, if there is one.
    pub forced_win: Option<bool>,
    pub is_turning_point: bool,
}

/// Which of so many samples lies at a place.
pub fn sample_at(x: f64, width: f64, count: usize) -> usize {
    let last = count.saturating_sub(1);
    (((x - INSET) / (width - 2.0 * INSET) * last as f64).round() as usize).min(last)
}

/// `tints` are the player's, who is above the axis, and the opponent's. A forced win is a bar along its owner's edge.
pub fn chances(cr: &Context, area: Extent, ink: Rgb, tints: [Rgb; 2], samples: &[Sample], current: usize) -> Result {
    const BAR: f64 = 4.0;
    let (step, top) = ((area.width - 2.0 * INSET) / (samples.len().max(2) - 1) as f64, INSET + BAR);
    let x = |index: usize| INSET + step * index as f64;
    let point = |index: usize| Some((x(index), top + (1.0 - samples[index].chance?) * (area.height - 2.0 * top)));
    let curve: Vec<_> = (0..samples.len()).map_while(point).collect();
    let (middle, end) = (axis(cr, area, ink)?, x(curve.len().saturating_sub(1)));
    for (tint, from) in tints.into_iter().zip([0.0, middle]) {
        cr.save()?;
        cr.rectangle(0.0, from, area.width, middle);
        cr.clip();
        [(INSET, middle)].iter().chain(&curve).chain(&[(end, middle)]).for_each(|&(x, y)| cr.line_to(x, y));
        tint.set(cr, 0.5);
        cr.fill()?;
        cr.restore()?;
    }
    curve.iter().for_each(|&(x, y)| cr.line_to(x, y));
    cr.set_line_join(LineJoin::Round);
    cr.set_line_width(1.5);
    ink.set(cr, 0.8);
    cr.stroke()?;

    for (index, is_own) in samples.iter().enumerate().filter_map(|(index, it)| Some((index, it.forced_win?))) {
        let [left, right] = [-0.5, 0.5].map(|by| (x(index) + by * step).clamp(BAR, area.width - BAR).round());
        cr.rectangle(left, if is_own { BAR - 1.0 } else { area.height - 2.0 * BAR + 1.0 }, right - left, BAR);
        tints[usize::from(!is_own)].set(cr, 1.0);
        cr.fill()?;
    }
    cr.rectangle(x(current).round() - 1.0, 0.0, 2.0, area.height);
    ink.set(cr, 0.55);
    cr.fill()?;
    cr.set_line_width(1.0);
    for (x, y) in (0..samples.len()).filter(|&index| samples[index].is_turning_point).filter_map(point) {
        cr.arc(x, y, 4.5, 0.0, TAU);
        Rgb(0xff_c21a).set(cr, 1.0);
        cr.fill_preserve()?;
        Rgb::BLACK.set(cr, 0.8);
        cr.stroke()?;
    }
    Ok(())
}

/// A rating after each game, as a line for each size with its name at the end.
pub fn ratings(cr: &Context, area: Extent, ink: Rgb, games: &[(Size, i32)]) -> Result {
    const MARGIN: f64 = 44.0;
    const COLOURS: [Rgb; 3] = [Rgb(0xd9_6a00), Rgb(0x35_84e4), Rgb(0x1f_9a4b)];
    let hundreds = games.iter().map(|&(_, points)| points.div_euclid(100));
    let Some((lowest, highest)) = hundreds.clone().min().zip(hundreds.max()) else { return Ok(()) };
    let (low, high) = (100 * lowest, 100 * highest + 100);
    let y = |points: i32| 1.5 * INSET + f64::from(high - points) / f64::from(high - low) * (area.height - 3.0 * INSET);
    let x = |index: usize| MARGIN + (area.width - 2.3 * MARGIN) * index as f64 / (games.len().max(2) - 1) as f64;
    for points in [low, low.midpoint(high), high] {
        cr.rectangle(MARGIN, y(points).floor(), area.width - MARGIN - INSET, 1.0);
        ink.set(cr, 0.12);
        cr.fill()?;
        ink.set(cr, 0.6);
        text::plain(cr, &points.to_string(), Point { x: MARGIN / 2.0, y: y(points) }, 11.0)?;
    }
    cr.set_line_join(LineJoin::Round);
    cr.set_line_width(2.0);
    for size in Size::ALL {
        let own: Vec<_> = (0..games.len()).filter(|&index| games[index].0 == size).collect();
        let Some(last) = own.last().map(|&index| Point { x: x(index), y: y(games[index].1) }) else { continue };
        // More points than pixels would only take time.
        let shown = own.iter().rev().step_by(own.len() / area.width.max(1.0) as usize + 1);
        shown.for_each(|&index| cr.line_to(x(index), y(games[index].1)));
        COLOURS[size.rank()].set(cr, 1.0);
        cr.stroke()?;
        cr.arc(last.x, last.y, 3.5, 0.0, TAU);
        cr.fill()?;
        text::plain(cr, &size.to_string(), Point { x: last.x + 0.65 * MARGIN, ..last }, 11.0)?;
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
