//! How far a player has got: the rating over time, the levels beaten, the training, and the lines overlooked.

use gtk::prelude::*;
use ttt3d_app::store::history::statistics::{Filter, Statistics};
use ttt3d_app::{App, Lessons, LoadedHistory, PuzzleStanding};

use crate::i18n::tr;
use crate::paint::charts;
use crate::ui::widgets::{
    centred, chart, columns, is_screen_narrow, local_date, name_without_mnemonic, show_text, text, vbox,
};
use crate::wording::history as words;

pub struct ProgressPage {
    pub widget: gtk::Box,
    chart: gtk::DrawingArea,
    /// The dates that the chart covers.
    span: gtk::Label,
    levels: gtk::Label,
    oversights: gtk::Label,
}

impl ProgressPage {
    pub fn new(app: &App) -> ProgressPage {
        let chart = chart::new(110);
        chart.set_vexpand(true);
        name_without_mnemonic(&chart, &tr!("Rating over time"));
        let span = centred("caption");
        span.add_css_class("dim-label");
        let rating_section = section(&tr!("Rating over time"), &[chart.upcast_ref(), span.upcast_ref()]);

        let levels = text("body");
        let levels_section = section(&tr!("Beaten without help"), &[levels.upcast_ref()]);
        let training = text("body");
        let puzzles = PuzzleStanding::of(app.progress(), app.now().day());
        training.set_text(&words::training(puzzles, Lessons::count_done(app.progress())));
        let training_section = section(&tr!("Training"), &[training.upcast_ref()]);
        let achievements = vbox(8, &[levels_section.upcast_ref(), training_section.upcast_ref()]);

        let oversights = text("body");
        let explanation = text("caption");
        explanation.add_css_class("dim-label");
        explanation.set_text(&tr!("How often you did not fill or block one when you had to."));
        let oversights_section =
            section(&tr!("Lines that you overlook"), &[oversights.upcast_ref(), explanation.upcast_ref()]);

        let widget =
            columns(18, &[rating_section.upcast_ref(), achievements.upcast_ref(), oversights_section.upcast_ref()]);
        widget.set_homogeneous(!is_screen_narrow());
        ProgressPage { widget, chart, span, levels, oversights }
    }

    pub fn draw(&self, history: &LoadedHistory, filter: Option<&Filter>, statistics: &Statistics) {
        let steps = filter.map(|filter| history.ratings.steps(&filter.player)).unwrap_or_default();
        let span = match (steps.first(), steps.last()) {
            (Some(first), Some(last)) => date_range(first.time, last.time),
            _ => tr!("A game without undo or hints gives you a rating."),
        };
        show_text(&self.span, &span);
        let games: Vec<_> = steps.iter().map(|step| (step.size, step.points)).collect();
        chart::draw(&self.chart, move |cr, area, ink| charts::ratings(cr, area, ink, &games));

        show_text(&self.levels, &words::levels_beaten(statistics));
        let oversights = filter.map(|filter| history.oversights(filter)).unwrap_or_default();
        show_text(&self.oversights, &words::oversights(&oversights));
    }
}

fn section(title: &str, widgets: &[&gtk::Widget]) -> gtk::Box {
    let heading = text("heading");
    heading.set_text(title);
    let section = vbox(2, widgets);
    section.prepend(&heading);
    section
}

/// Words the days of two times, which are in seconds since 1970. A single day is named once.
fn date_range(start: u64, end: u64) -> String {
    let format = tr!("%Y-%m-%d");
    let first_day = local_date(start as i64, &format);
    let last_day = local_date(end as i64, &format);
    if first_day == last_day { first_day } else { format!("{first_day} – {last_day}") }
}
