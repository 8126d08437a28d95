//! The small charts: a person's level over time, and the chances in a game.

use cairo::{Context, LineJoin};
use ttt3d_app::scene::{Extent, Point};
use ttt3d_core::level::{Level, Strength};
use ttt3d_core::rules::Size;

use super::{CairoSource, Result, Rgb, path, text};

/// This margin keeps a dot at the chart's edge whole.
const INSET: f64 = 8.0;
const TURNING_POINT_COLOUR: Rgb = Rgb(0xff_c21a);
/// The room for a size's name at the end of its line.
const LABEL_ROOM: f64 = 60.0;
const FONT_SIZE: f64 = 11.0;
/// The colour of each board size's line of levels.
const SIZE_COLOURS: [Rgb; 3] = [Rgb(0xd9_6a00), Rgb(0x35_84e4), Rgb(0x1f_9a4b)];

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

/// Draws the strength after each game against the named levels, as a line for each size.
pub fn levels(
    cr: &Context,
    area: Extent,
    ink: Rgb,
    names: &[String; Level::ALL.len()],
    games: &[(Size, Strength)],
) -> Result {
    let y_of = |strength: Strength| {
        let share = strength.points() as f64 / Strength::FULL.points() as f64;
        area.height - INSET - share * (area.height - 2.5 * INSET)
    };
    let mut widest_name: f64 = 0.0;
    ink.set(cr, 0.65);
    for (level, name) in Level::ALL.into_iter().zip(names) {
        widest_name = widest_name.max(text::from_left(cr, name, Point::new(INSET, y_of(level.strength())), FONT_SIZE)?);
    }
    let left = widest_name + 2.0 * INSET;
    for level in Level::ALL {
        cr.rectangle(left, y_of(level.strength()).floor(), area.width - left - INSET, 1.0);
    }
    ink.set(cr, 0.14);
    cr.fill()?;

    let step = (area.width - left - LABEL_ROOM) / (games.len().max(2) - 1) as f64;
    for size in Size::ALL {
        let mut points = Vec::new();
        for (index, &(played_on, strength)) in games.iter().enumerate() {
            if played_on == size {
                points.push(Point::new(left + step * index as f64, y_of(strength)));
            }
        }
        paint_level_line(cr, size, &points)?;
    }
    Ok(())
}

fn paint_level_line(cr: &Context, size: Size, points: &[Point]) -> Result {
    let Some(&last) = points.last() else { return Ok(()) };
    path::polyline(cr, points.iter().copied());
    SIZE_COLOURS[size.rank()].set(cr, 1.0);
    cr.set_line_join(LineJoin::Round);
    cr.set_line_width(2.0);
    cr.stroke()?;
    path::circle(cr, last, 3.5);
    cr.fill()?;
    text::plain(cr, &size.to_string(), Point::new(last.x + LABEL_ROOM / 2.0, last.y), FONT_SIZE)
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
