//! The small charts: results and ratings over time, and the chances in a game.

use cairo::{Context, LineJoin};
use ttt3d_app::scene::{Extent, Point};
use ttt3d_core::rules::Size;

use super::{CairoSource, Result, Rgb, path, text};

/// This margin keeps a dot at the chart's edge whole.
const INSET: f64 = 8.0;
const TURNING_POINT_COLOUR: Rgb = Rgb(0xff_c21a);
/// The room for the numbers at the left of the ratings.
const LABEL_ROOM: f64 = 44.0;
const FONT_SIZE: f64 = 11.0;
/// The colour of each board size's line of ratings.
const SIZE_COLOURS: [Rgb; 3] = [Rgb(0xd9_6a00), Rgb(0x35_84e4), Rgb(0x1f_9a4b)];

/// Draws each period with its wins above the axis, its losses below, and its draws hollow across it.
pub fn results(cr: &Context, area: Extent, ink: Rgb, periods: &[[u32; 3]]) -> Result {
    let reach = |&[wins, draws, losses]: &[u32; 3]| f64::from(wins.max(losses)) + f64::from(draws) / 2.0;
    let longest_reach = periods.iter().map(reach).fold(3.0, f64::max);
    let height_per_game = (area.height / 2.0 - INSET) / longest_reach;
    let step = (area.width - 2.0 * INSET) / periods.len().max(1) as f64;
    let width = (step * 0.7).round();
    let axis = axis_y(area);
    paint_axis(cr, area, ink)?;

    for (index, period) in periods.iter().enumerate() {
        let [wins, draws, losses] = period.map(|count| f64::from(count) * height_per_game);
        let left = (INSET + step * (index as f64 + 0.15)).round();
        cr.rectangle(left, axis - draws / 2.0 - wins, width, wins);
        Rgb::GOOD.set(cr, 1.0);
        cr.fill()?;
        cr.rectangle(left, axis + draws / 2.0, width, losses);
        Rgb::BAD.set(cr, 1.0);
        cr.fill()?;
        if draws > 0.0 {
            cr.rectangle(left + 0.5, axis - draws / 2.0, width - 1.0, draws);
            ink.set(cr, 0.6);
            cr.stroke()?;
        }
    }
    Ok(())
}

/// One position of a game, from the player's side.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sample {
    /// The chance runs from 0 to 1, and is `None` until it is known.
    pub chance: Option<f64>,
    pub is_turning_point: bool,
}

/// Returns the index of the sample nearest to `x`, in a chart of `count` samples.
pub fn sample_at(x: f64, width: f64, count: usize) -> usize {
    let last = count.saturating_sub(1);
    let share = (x - INSET) / (width - 2.0 * INSET);
    let nearest = (share * last as f64).round() as usize;
    nearest.min(last)
}

/// Draws the chances through a game. `tints` are the player's, who is above the axis, and the opponent's.
pub fn chances(cr: &Context, area: Extent, ink: Rgb, tints: [Rgb; 2], samples: &[Sample], current: usize) -> Result {
    let step = (area.width - 2.0 * INSET) / (samples.len().max(2) - 1) as f64;
    let chart = ChancesChart { area, tints, samples, step };
    paint_axis(cr, area, ink)?;
    chart.paint_curve(cr, ink)?;

    cr.rectangle(chart.x(current).round() - 1.0, 0.0, 2.0, area.height);
    ink.set(cr, 0.55);
    cr.fill()?;
    chart.paint_turning_points(cr)
}

struct ChancesChart<'a> {
    area: Extent,
    tints: [Rgb; 2],
    samples: &'a [Sample],
    /// The distance from one sample to the next.
    step: f64,
}

impl ChancesChart<'_> {
    fn x(&self, index: usize) -> f64 {
        INSET + self.step * index as f64
    }

    fn point(&self, index: usize) -> Option<Point> {
        let chance = self.samples[index].chance?;
        let y = INSET + (1.0 - chance) * (self.area.height - 2.0 * INSET);
        Some(Point::new(self.x(index), y))
    }

    /// Draws the curve as far as it is known, and tints the area between it and the axis.
    fn paint_curve(&self, cr: &Context, ink: Rgb) -> Result {
        let curve: Vec<Point> = (0..self.samples.len()).map_while(|index| self.point(index)).collect();
        let axis = axis_y(self.area);
        let mut outline = vec![Point::new(INSET, axis)];
        outline.extend(&curve);
        outline.push(Point::new(self.x(curve.len().saturating_sub(1)), axis));

        let [own_tint, opponents_tint] = self.tints;
        for (tint, top) in [(own_tint, 0.0), (opponents_tint, axis)] {
            cr.save()?;
            cr.rectangle(0.0, top, self.area.width, axis);
            cr.clip();
            path::polyline(cr, outline.iter().copied());
            tint.set(cr, 0.5);
            cr.fill()?;
            cr.restore()?;
        }
        path::polyline(cr, curve);
        cr.set_line_join(LineJoin::Round);
        cr.set_line_width(1.5);
        ink.set(cr, 0.8);
        cr.stroke()
    }

    fn paint_turning_points(&self, cr: &Context) -> Result {
        cr.set_line_width(1.0);
        for (index, sample) in self.samples.iter().enumerate() {
            if sample.is_turning_point
                && let Some(point) = self.point(index)
            {
                path::circle(cr, point, 4.5);
                TURNING_POINT_COLOUR.set(cr, 1.0);
                cr.fill_preserve()?;
                Rgb::BLACK.set(cr, 0.8);
                cr.stroke()?;
            }
        }
        Ok(())
    }
}

/// Draws the rating after each game, as a line for each size with its name at the end.
pub fn ratings(cr: &Context, area: Extent, ink: Rgb, games: &[(Size, i32)]) -> Result {
    let hundreds = games.iter().map(|&(_, rating)| rating.div_euclid(100));
    let Some(lowest_hundred) = hundreds.clone().min() else { return Ok(()) };
    let highest_hundred = hundreds.max().unwrap_or(lowest_hundred);
    let low = 100 * lowest_hundred;
    let high = 100 * highest_hundred + 100;
    let last_index = (games.len().max(2) - 1) as f64;
    let x_of = |index: usize| LABEL_ROOM + (area.width - 2.3 * LABEL_ROOM) * index as f64 / last_index;
    let y_of = |rating: i32| {
        let share = f64::from(high - rating) / f64::from(high - low);
        1.5 * INSET + share * (area.height - 3.0 * INSET)
    };

    for rating in [low, low.midpoint(high), high] {
        cr.rectangle(LABEL_ROOM, y_of(rating).floor(), area.width - LABEL_ROOM - INSET, 1.0);
        ink.set(cr, 0.12);
        cr.fill()?;
        ink.set(cr, 0.6);
        text::plain(cr, &rating.to_string(), Point::new(LABEL_ROOM / 2.0, y_of(rating)), FONT_SIZE)?;
    }
    for size in Size::ALL {
        let mut points = Vec::new();
        for (index, &(played_on, rating)) in games.iter().enumerate() {
            if played_on == size {
                points.push(Point::new(x_of(index), y_of(rating)));
            }
        }
        paint_rating_line(cr, area, size, &points)?;
    }
    Ok(())
}

fn paint_rating_line(cr: &Context, area: Extent, size: Size, points: &[Point]) -> Result {
    let Some(&last) = points.last() else { return Ok(()) };
    // More points than pixels would only take time.
    let stride = points.len() / area.width.max(1.0) as usize + 1;
    path::polyline(cr, points.iter().rev().step_by(stride).copied());
    SIZE_COLOURS[size.rank()].set(cr, 1.0);
    cr.set_line_join(LineJoin::Round);
    cr.set_line_width(2.0);
    cr.stroke()?;
    path::circle(cr, last, 3.5);
    cr.fill()?;
    text::plain(cr, &size.to_string(), Point::new(last.x + 0.65 * LABEL_ROOM, last.y), FONT_SIZE)
}

fn axis_y(area: Extent) -> f64 {
    (area.height / 2.0).floor() + 0.5
}

fn paint_axis(cr: &Context, area: Extent, ink: Rgb) -> Result {
    let y = axis_y(area);
    cr.move_to(0.0, y);
    cr.line_to(area.width, y);
    cr.set_line_width(1.0);
    ink.set(cr, 0.35);
    cr.stroke()
}
