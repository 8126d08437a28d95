//! Game → Statistics and history.

mod progress;
mod row_table;
mod statistics;
mod unfinished;

use std::cell::RefCell;
use std::rc::Rc;

use gtk::prelude::*;
use gtk::{Orientation, ResponseType};
use row_table::{Column, Row, RowTable};
use statistics::StatisticsPage;
use ttt3d_app::store::history::HistoryEntry;
use ttt3d_app::store::history::statistics::Filter;
use ttt3d_app::{App, HistoryInput, LoadedHistory, TableSession};
use unfinished::UnfinishedSeries;

use crate::i18n::tr;
use crate::ui::sender::Sender;
use crate::ui::widgets::offer_card::OfferCard;
use crate::ui::widgets::{button, columns, hbox, local_date, on_click, show_text, text, vbox, weak_handler};
use crate::wording::{self, history as words};

pub struct HistoryDialog {
    dialog: gtk::Dialog,
    offer: OfferCard,
    statistics: StatisticsPage,
    /// The newest first.
    games: RowTable,
    note: gtk::Label,
    /// Replay, review and save.
    for_one_game: [gtk::Button; 3],
    clear: gtk::Button,
    unfinished: Rc<UnfinishedSeries>,
    loaded: RefCell<Option<Rc<LoadedHistory>>>,
}

impl HistoryDialog {
    pub fn open(parent: &impl IsA<gtk::Window>, sender: &Sender, app: &App) -> Rc<HistoryDialog> {
        let titles =
            [tr!("Date"), tr!("Players"), tr!("Size"), tr!("Level"), tr!("Result"), tr!("Ending"), tr!("Notes")];
        let headings = (0..).zip(titles).map(|(index, title)| Column { title, is_wide: [1, 4].contains(&index) });
        let games = RowTable::new(&tr!("Finished games"), headings);
        games.widget.set_vexpand(true);
        games.widget.set_min_content_height(110);
        let (statistics, unfinished, note) =
            (StatisticsPage::new(app), UnfinishedSeries::new(sender), text("dim-label"));
        note.set_text(&tr!("Reading the history…"));
        let for_one_game = [tr!("_Replay"), tr!("Re_view"), tr!("_Save…")].map(|label| button(&label));
        let clear = button(&tr!("Clear _all…"));
        for_one_game.iter().chain([&clear]).for_each(|button| button.set_sensitive(false));
        let halves = [
            hbox(8, &for_one_game.each_ref().map(Cast::upcast_ref)),
            hbox(8, &[note.upcast_ref(), clear.upcast_ref()]),
        ];
        let buttons = columns(16, &halves.each_ref().map(Cast::upcast_ref));
        let offer = OfferCard::new(sender);
        let separator = gtk::Separator::new(Orientation::Horizontal);
        let body = vbox(
            10,
            &[
                offer.widget.upcast_ref(),
                statistics.widget(),
                games.widget.upcast_ref(),
                buttons.upcast_ref(),
                separator.upcast_ref(),
                unfinished.widget.upcast_ref(),
            ],
        );
        unfinished.widget.bind_property("visible", &separator, "visible").sync_create().build();
        let dialog = super::frame(parent, &tr!("Statistics and history"), &body);
        super::set_size(&dialog, 900, 720);

        let loaded = RefCell::default();
        let this =
            Rc::new(HistoryDialog { dialog, offer, statistics, games, note, for_one_game, clear, unfinished, loaded });
        this.connect(sender);
        super::add_button(&this.dialog, &tr!("_Close"), ResponseType::Close).grab_focus();
        this.dialog.present();
        this
    }

    pub fn close(&self) {
        self.games.clear();
        super::dismiss(&self.dialog);
    }

    pub fn draw(&self, loaded: Option<&Rc<LoadedHistory>>, table: Option<&TableSession>) {
        self.offer.draw(table);
        let is_new = |loaded: &&Rc<_>| self.loaded.borrow().as_ref().is_none_or(|shown| !Rc::ptr_eq(shown, loaded));
        let Some(loaded) = loaded.filter(is_new) else { return };
        self.loaded.replace(Some(loaded.clone()));
        let note = match &loaded.games {
            Ok(contents) => words::note(contents),
            Err(error) => [wording::store::not_opened(&loaded.path), wording::file::file_error(error)].join(": "),
        };
        show_text(&self.note, &note);
        self.for_one_game.iter().for_each(|button| button.set_sensitive(!loaded.entries().is_empty()));
        self.clear.set_sensitive(loaded.has_anything_to_clear());
        self.unfinished.draw(&loaded.unfinished);
        self.statistics.list_players(loaded.entries());
        self.count();
        self.games.grab_focus();
    }

    fn connect(self: &Rc<Self>, sender: &Sender) {
        let inputs = [HistoryInput::Replay, HistoryInput::Review, HistoryInput::Save];
        for (button, input) in self.for_one_game.iter().zip(inputs) {
            let sender = sender.clone();
            on_click(button, self, move |this| sender.send_all(this.selected().map(|it| input(Box::new(it)).into())));
        }
        self.games.set_default_button(&self.for_one_game[0]);
        sender.on_click(&self.clear, || HistoryInput::Clear);
        self.statistics.connect_filter_changed(weak_handler(self, |this, ()| this.count()));
        let sender = sender.clone();
        self.dialog.connect_response(move |_, _| sender.send(HistoryInput::Close));
    }

    /// The totals and the list go by one filter.
    fn count(&self) {
        let (Some(loaded), filter) = (self.loaded.borrow().clone(), self.statistics.filter()) else { return };
        self.statistics.draw(&loaded, filter.as_ref());
        self.games.draw(loaded.entries().len(), move |index| {
            Some(row(loaded.entries().iter().nth_back(index)?, filter.as_ref()))
        });
    }

    fn selected(&self) -> Option<HistoryEntry> {
        self.loaded.borrow().as_ref()?.entries().iter().nth_back(self.games.selected()).cloned()
    }
}

fn row(entry: &HistoryEntry, filter: Option<&Filter>) -> Row {
    let texts = vec![
        local_date(entry.finished as i64, &tr!("%Y-%m-%d %H:%M")),
        words::players(entry),
        entry.record.game.size().to_string(),
        words::level(entry),
        words::result(entry),
        words::ending(entry),
        words::notes(entry),
    ];
    Row { texts, is_dim: filter.is_none_or(|filter| filter.side_in(entry).is_err()) }
}
