//! One player's results: a table by size and opponent, and a chart over time. Their progress is on a second tab.

use std::cell::RefCell;

use gtk::Align;
use gtk::prelude::*;
use ttt3d_app::store::history::HistoryEntry;
use ttt3d_app::store::history::statistics::{self, DAY, Filter, Statistics, Tally, Timeline};
use ttt3d_app::{App, LoadedHistory};
use ttt3d_core::series::Identity;

use super::progress::ProgressPage;
use crate::i18n::tr;
use crate::paint::charts;
use crate::ui::dialogs;
use crate::ui::widgets::{
    chart, check_button, columns, hbox, is_screen_narrow, line_length, local_date, name_without_mnemonic, on_choice,
    set_choices, set_class, show_text, text, vbox,
};
use crate::wording::{game, history as words};

pub struct StatisticsPage {
    widget: gtk::Box,
    /// The row that holds the chooser and the check box.
    choices: gtk::Box,
    chooser: gtk::DropDown,
    assisted: gtk::CheckButton,
    ratings: gtk::Label,
    table: gtk::ScrolledWindow,
    chart: ResultsChart,
    /// This label says what the totals hold, and what they leave out.
    coverage: gtk::Label,
    progress: ProgressPage,
    utc_offset: i64,
    players: RefCell<Vec<Identity>>,
}

impl StatisticsPage {
    pub fn new(app: &App) -> StatisticsPage {
        let chooser = gtk::DropDown::from_strings(&[]);
        let player_field = dialogs::form(&[(tr!("_Player"), chooser.upcast_ref())]);
        // The form has just made the chooser expand.
        chooser.set_hexpand(false);
        chooser.set_width_request(200);
        let assisted = check_button(&tr!("Count games with _undo or hints"));
        assisted.set_active(true);
        let choices = columns(18, &[player_field.upcast_ref(), assisted.upcast_ref()]);
        choices.set_visible(false);

        let table = gtk::ScrolledWindow::builder()
            .hscrollbar_policy(if is_screen_narrow() { gtk::PolicyType::Automatic } else { gtk::PolicyType::Never })
            .overlay_scrolling(false)
            .min_content_height(130)
            .build();
        let chart = ResultsChart::new();
        let figures = columns(18, &[table.upcast_ref(), chart.widget.upcast_ref()]);
        let coverage = text("body");
        let results = vbox(10, &[figures.upcast_ref(), coverage.upcast_ref()]);

        let progress = ProgressPage::new(app);
        let tabs = gtk::Notebook::new();
        for (page, title) in [(&results, tr!("R_esults")), (&progress.widget, tr!("Pr_ogress"))] {
            page.add_css_class("tab-page");
            tabs.append_page(page, Some(&gtk::Label::with_mnemonic(&title)));
        }
        let ratings = text("heading");
        let widget = vbox(6, &[choices.upcast_ref(), ratings.upcast_ref(), tabs.upcast_ref()]);
        widget.set_vexpand(false);

        StatisticsPage {
            widget,
            choices,
            chooser,
            assisted,
            ratings,
            table,
            chart,
            coverage,
            progress,
            utc_offset: app.now().utc_offset,
            players: RefCell::default(),
        }
    }

    pub fn connect_filter_changed(&self, changed: impl Fn() + Clone + 'static) {
        let chosen = changed.clone();
        on_choice(&self.chooser, move |_| chosen());
        self.assisted.connect_toggled(move |_| changed());
    }

    pub fn widget(&self) -> &gtk::Widget {
        self.widget.upcast_ref()
    }

    pub fn list_players(&self, entries: &[HistoryEntry]) {
        let players = statistics::players(entries);
        let names: Vec<_> = players.iter().map(game::player_in_full).collect();
        self.players.replace(players);
        set_choices(&self.chooser, &names);
        self.choices.set_visible(!names.is_empty());
    }

    /// Gives `None` while there are no games.
    pub fn filter(&self) -> Option<Filter> {
        let player = self.players.borrow().get(self.chooser.selected() as usize)?.clone();
        Some(Filter { player, counts_assisted: self.assisted.is_active() })
    }

    pub fn draw(&self, history: &LoadedHistory, filter: Option<&Filter>) {
        let ratings = filter.map(|filter| words::ratings(&history.ratings, &filter.player));
        show_text(&self.ratings, &ratings.unwrap_or_default());
        let statistics =
            filter.map(|filter| Statistics::of(history.entries(), filter, self.utc_offset)).unwrap_or_default();
        show_text(&self.coverage, &words::coverage(&statistics));
        self.progress.draw(history, filter, &statistics);

        let Statistics { total, by_kind, timeline, .. } = statistics;
        let mut rows = vec![(tr!("All games"), total)];
        for ((size, opponent), tally) in by_kind {
            rows.push((words::kind(size, opponent), tally));
        }
        self.table.set_child(Some(&tally_table(rows)));
        self.chart.draw(&timeline, self.utc_offset);
    }
}

/// Each row is a kind of game with its tally. The first row is the total, and stands out.
fn tally_table(rows: Vec<(String, Tally)>) -> gtk::Grid {
    let grid = gtk::Grid::builder().column_spacing(14).row_spacing(4).margin_end(22).build();
    let titles = [tr!("Won"), tr!("Drawn"), tr!("Lost"), tr!("Streak"), tr!("Longest")];
    for (column, title) in (1..).zip(&titles) {
        let label = gtk::Label::builder().label(title).xalign(1.0).css_classes(["dim-label"]).build();
        grid.attach(&label, column, 0, 1, 1);
    }
    for (row, (kind, tally)) in (1..).zip(rows) {
        let is_total = row == 1;
        let figures = [tally.wins, tally.draws, tally.losses, tally.streak, tally.best_streak];
        let spoken: Vec<_> = titles.iter().zip(figures).map(|(title, figure)| format!("{title} {figure}")).collect();

        let name = gtk::Label::builder().label(kind).xalign(0.0).build();
        name.update_property(&[gtk::accessible::Property::Description(&spoken.join(", "))]);
        set_class(&name, "heading", is_total);
        grid.attach(&name, 0, row, 1, 1);
        for (column, figure) in (1..).zip(figures) {
            let label = gtk::Label::builder().label(figure.to_string()).xalign(1.0).build();
            set_class(&label, "heading", is_total);
            grid.attach(&label, column, row, 1, 1);
        }
    }
    grid
}

/// The chart of the results over time, with its dates and its legend below it.
struct ResultsChart {
    widget: gtk::Box,
    area: gtk::DrawingArea,
    first_date: gtk::Label,
    last_date: gtk::Label,
}

impl ResultsChart {
    fn new() -> ResultsChart {
        let area = chart::new(110);
        area.set_vexpand(true);
        name_without_mnemonic(&area, &tr!("Results over time"));

        let first_date = gtk::Label::builder().halign(Align::Start).hexpand(true).build();
        let last_date = gtk::Label::builder().halign(Align::End).hexpand(true).build();
        let legend = gtk::Label::builder()
            .label(tr!("Wins up, losses down, draws hollow"))
            .wrap(true)
            .max_width_chars(line_length(60) - 12)
            .build();
        let axis = hbox(8, &[first_date.upcast_ref(), legend.upcast_ref(), last_date.upcast_ref()]);
        axis.set_css_classes(&["caption", "dim-label"]);

        let widget = vbox(2, &[area.upcast_ref(), axis.upcast_ref()]);
        ResultsChart { widget, area, first_date, last_date }
    }

    fn draw(&self, timeline: &Timeline, utc_offset: i64) {
        let Timeline { first_day, days_per_period, ref periods } = *timeline;
        if periods.is_empty() {
            self.first_date.set_text("");
            self.last_date.set_text("");
        } else {
            let last_day = first_day + days_per_period * periods.len() as i64 - 1;
            self.first_date.set_text(&date_of_day(first_day, utc_offset));
            self.last_date.set_text(&date_of_day(last_day, utc_offset));
        }
        let bars: Vec<_> = periods.iter().map(|period| [period.wins, period.draws, period.losses]).collect();
        chart::draw(&self.area, move |cr, area, ink| charts::results(cr, area, ink, &bars));
    }
}

/// `day` is counted from 1970, in local time.
fn date_of_day(day: i64, utc_offset: i64) -> String {
    let noon = day * DAY + DAY / 2 - utc_offset;
    local_date(noon, &tr!("%Y-%m-%d"))
}
