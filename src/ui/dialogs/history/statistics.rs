//! One player's results: a table by size and opponent, and a chart over time. Their progress is on a second tab.

use std::cell::RefCell;
use std::rc::Rc;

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
use crate::ui::widgets::*;
use crate::wording::{game, history as words};

pub struct StatisticsPage {
    widget: gtk::Box,
    /// The chooser and the check box.
    choices: gtk::Box,
    chooser: gtk::DropDown,
    assisted: gtk::CheckButton,
    ratings: gtk::Label,
    table: gtk::ScrolledWindow,
    chart: gtk::DrawingArea,
    /// The chart's first day and its last.
    span: [gtk::Label; 2],
    /// What the totals hold, and what they leave out.
    coverage: gtk::Label,
    progress: ProgressPage,
    utc_offset: i64,
    players: RefCell<Vec<Identity>>,
}

impl StatisticsPage {
    pub fn new(app: &App) -> StatisticsPage {
        let (chooser, assisted) =
            (gtk::DropDown::from_strings(&[]), check_button(&tr!("Count games with _undo or hints")));
        let choices = columns(
            18,
            &[dialogs::form(&[(tr!("_Player"), chooser.upcast_ref())]).upcast_ref(), assisted.upcast_ref()],
        );
        choices.set_visible(false);
        assisted.set_active(true);
        chooser.set_hexpand(false);
        chooser.set_width_request(200);
        let table = gtk::ScrolledWindow::builder()
            .hscrollbar_policy(if is_screen_narrow() { gtk::PolicyType::Automatic } else { gtk::PolicyType::Never })
            .overlay_scrolling(false)
            .min_content_height(130)
            .build();

        let (chart, legend) =
            (chart::new(110), gtk::Label::builder().label(tr!("Wins up, losses down, draws hollow")).build());
        legend.set_wrap(true);
        legend.set_max_width_chars(line_length(60) - 12);
        chart.set_vexpand(true);
        name_without_mnemonic(&chart, &tr!("Results over time"));
        let span = [Align::Start, Align::End].map(|side| gtk::Label::builder().halign(side).hexpand(true).build());
        let axis = hbox(8, &[span[0].upcast_ref(), legend.upcast_ref(), span[1].upcast_ref()]);
        axis.set_css_classes(&["caption", "dim-label"]);
        let figures =
            columns(18, &[table.upcast_ref(), vbox(2, &[chart.upcast_ref(), axis.upcast_ref()]).upcast_ref()]);
        let (ratings, coverage) = (text("heading"), text("body"));
        let (tabs, progress) = (gtk::Notebook::new(), ProgressPage::new(app));
        let results = vbox(10, &[figures.upcast_ref(), coverage.upcast_ref()]);
        for (page, title) in [(&results, tr!("R_esults")), (&progress.widget, tr!("Pr_ogress"))] {
            page.add_css_class("tab-page");
            tabs.append_page(page, Some(&gtk::Label::with_mnemonic(&title)));
        }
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
            span,
            coverage,
            progress,
            utc_offset: app.now().utc_offset,
            players: RefCell::default(),
        }
    }

    pub fn connect_filter_changed(&self, changed: impl Fn(()) + 'static) {
        let changed = Rc::new(changed);
        let toggled = changed.clone();
        on_choice(&self.chooser, move |_| changed(()));
        self.assisted.connect_toggled(move |_| toggled(()));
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

    /// Nothing while there are no games.
    pub fn filter(&self) -> Option<Filter> {
        let player = self.players.borrow().get(self.chooser.selected() as usize)?.clone();
        Some(Filter { player, counts_assisted: self.assisted.is_active() })
    }

    pub fn draw(&self, history: &LoadedHistory, filter: Option<&Filter>) {
        let entries = history.entries();
        show_text(&self.ratings, &filter.map(|it| words::ratings(&history.ratings, &it.player)).unwrap_or_default());
        let statistics = filter.map(|filter| Statistics::of(entries, filter, self.utc_offset)).unwrap_or_default();
        show_text(&self.coverage, &words::coverage(&statistics));
        self.progress.draw(history, filter, &statistics);
        let Statistics { total, by_kind, timeline, .. } = statistics;
        let kinds = by_kind.into_iter().map(|((size, opponent), tally)| (words::kind(size, opponent), tally));
        self.table.set_child(Some(&table([(tr!("All games"), total)].into_iter().chain(kinds))));

        let Timeline { first_day, days_per_period, periods } = timeline;
        for (label, day) in self.span.iter().zip([first_day, first_day + days_per_period * periods.len() as i64 - 1]) {
            let noon = day * DAY + DAY / 2 - self.utc_offset;
            label.set_text(&if periods.is_empty() { String::new() } else { local_date(noon, &tr!("%Y-%m-%d")) });
        }
        let bars: Vec<_> = periods.iter().map(|period| [period.wins, period.draws, period.losses]).collect();
        chart::draw(&self.chart, move |cr, area, ink| charts::results(cr, area, ink, &bars));
    }
}

fn table(rows: impl Iterator<Item = (String, Tally)>) -> gtk::Grid {
    let grid = gtk::Grid::builder().column_spacing(14).row_spacing(4).margin_end(22).build();
    let titles = [tr!("Won"), tr!("Drawn"), tr!("Lost"), tr!("Streak"), tr!("Longest")];
    for (column, title) in (1..).zip(&titles) {
        grid.attach(
            &gtk::Label::builder().label(title).xalign(1.0).css_classes(["dim-label"]).build(),
            column,
            0,
            1,
            1,
        );
    }
    for (row, (kind, Tally { wins, draws, losses, streak, best_streak })) in (1..).zip(rows) {
        let figures = [wins, draws, losses, streak, best_streak].map(|figure| figure.to_string());
        let spoken: Vec<_> = titles.iter().zip(&figures).map(|(title, figure)| format!("{title} {figure}")).collect();
        for (column, text) in (0..).zip([kind].into_iter().chain(figures)) {
            let label = gtk::Label::builder().label(text).xalign(if column == 0 { 0.0 } else { 1.0 }).build();
            if column == 0 {
                label.update_property(&[gtk::accessible::Property::Description(&spoken.join(", "))]);
            }
            set_class(&label, "heading", row == 1);
            grid.attach(&label, column, row, 1, 1);
        }
    }
    grid
}
