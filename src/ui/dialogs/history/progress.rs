//! How far a player has got: the rating over time, the levels beaten, the training, and the lines overlooked.

use gtk::prelude::*;
use ttt3d_app::store::history::statistics::{Filter, Statistics};
use ttt3d_app::{App, Lessons, LoadedHistory, PuzzleStanding};

use crate::i18n::tr;
use crate::paint::charts;
use crate::ui::widgets::*;
use crate::wording::history as words;

pub struct ProgressPage {
    pub widget: gtk::Box,
    chart: gtk::DrawingArea,
    span: gtk::Label,
    levels: gtk::Label,
    oversights: gtk::Label,
}

impl ProgressPage {
    pub fn new(app: &App) -> ProgressPage {
        let (chart, span, [levels, training, oversights]) =
            (chart::new(110), centred("caption"), ["body"; 3].map(text));
        let puzzles = PuzzleStanding::of(app.progress(), app.now().day());
        training.set_text(&words::training(puzzles, Lessons::count_done(app.progress())));
        span.add_css_class("dim-label");
        chart.set_vexpand(true);
        name_without_mnemonic(&chart, &tr!("Rating over time"));
        let explanation = text("caption");
        explanation.add_css_class("dim-label");
        explanation.set_text(&tr!("How often you did not fill or block one when you had to."));

        let section = |title: String, widgets: &[&gtk::Widget]| {
            let (heading, section) = (text("heading"), vbox(2, widgets));
            heading.set_text(&title);
            section.prepend(&heading);
            section
        };
        let achievements = [
            section(tr!("Beaten without help"), &[levels.upcast_ref()]),
            section(tr!("Training"), &[training.upcast_ref()]),
        ];
        let parts = [
            section(tr!("Rating over time"), &[chart.upcast_ref(), span.upcast_ref()]),
            vbox(8, &achievements.each_ref().map(Cast::upcast_ref)),
            section(tr!("Lines that you overlook"), &[oversights.upcast_ref(), explanation.upcast_ref()]),
        ];
        let widget = columns(18, &parts.each_ref().map(Cast::upcast_ref));
        widget.set_homogeneous(!is_screen_narrow());
        ProgressPage { widget, chart, span, levels, oversights }
    }

    pub fn draw(&self, history: &LoadedHistory, filter: Option<&Filter>, statistics: &Statistics) {
        let steps = filter.map_or(&[][..], |filter| history.ratings.steps(&filter.player));
        let dates = steps.first().zip(steps.last()).map(|(first, last)| {
            let mut dates = [first, last].map(|step| local_date(step.time as i64, &tr!("%Y-%m-%d"))).to_vec();
            dates.dedup();
            dates.join(" – ")
        });
        show_text(&self.span, &dates.unwrap_or_else(|| tr!("A game without undo or hints gives you a rating.")));
        let games: Vec<_> = steps.iter().map(|step| (step.size, step.points)).collect();
        chart::draw(&self.chart, move |cr, area, ink| charts::ratings(cr, area, ink, &games));
        show_text(&self.levels, &words::levels_beaten(statistics));
        show_text(&self.oversights, &words::oversights(&filter.map(|it| history.oversights(it)).unwrap_or_default()));
    }
}
