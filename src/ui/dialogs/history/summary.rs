//! A person's level and how it has moved, their scores, and their training.

use gtk::prelude::*;
use ttt3d_app::LoadedHistory;
use ttt3d_core::level::Level;

use crate::i18n::tr;
use crate::paint::charts;
use crate::ui::widgets::{chart, columns, is_screen_narrow, name_without_mnemonic, show_text, text, vbox};
use crate::wording::{history as words, level};

/// The chart shows so many of the latest rated games.
const GAMES_IN_CHART: usize = 100;

pub struct Summary {
    widget: gtk::Box,
    level: gtk::Label,
    rating: gtk::Label,
    scores: gtk::Label,
    training: gtk::Label,
    chart: gtk::DrawingArea,
}

impl Summary {
    pub fn new() -> Summary {
        let level = text("mode-title");
        let rating = text("body");
        let scores = text("dim-label");
        let training = text("dim-label");
        let facts = vbox(6, &[&level, &rating, &scores, &training].map(Cast::upcast_ref));
        let chart = chart::new(150);
        chart.set_visible(false);
        name_without_mnemonic(&chart, &tr!("How the level has moved"));
        let widget = columns(18, &[facts.upcast_ref(), chart.upcast_ref()]);
        widget.set_homogeneous(!is_screen_narrow());
        Summary { widget, level, rating, scores, training, chart }
    }

    pub fn widget(&self) -> &gtk::Widget {
        self.widget.upcast_ref()
    }

    pub fn draw(&self, history: &LoadedHistory) {
        let levels = words::levels(&history.statistics);
        show_text(&self.level, &levels.heading);
        show_text(&self.rating, &levels.body);
        show_text(&self.scores, &words::scores(&history.statistics));
        show_text(&self.training, &words::training(history));

        let steps = history.statistics.ratings.steps();
        let latest = &steps[steps.len().saturating_sub(GAMES_IN_CHART)..];
        let games: Vec<_> = latest.iter().map(|step| (step.size, step.rating.matching_strength(step.size))).collect();
        let names = Level::ALL.map(level::name);
        self.chart.set_visible(!games.is_empty());
        chart::draw(&self.chart, move |cr, area, ink| charts::levels(cr, area, ink, &names, &games));
    }
}
