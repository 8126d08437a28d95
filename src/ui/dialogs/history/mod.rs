//! Game → Statistics and history.

mod progress;
mod row_table;
mod statistics;
mod unfinished;

use std::cell::RefCell;
use std::rc::Rc;

use glib::clone;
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
use crate::ui::widgets::{button, columns, hbox, local_date, show_text, text, vbox};
use crate::wording::{self, history as words};

pub struct HistoryDialog {
    dialog: gtk::Dialog,
    offer: OfferCard,
    statistics: StatisticsPage,
    /// The newest game is first.
    games: RowTable,
    note: gtk::Label,
    replay: gtk::Button,
    review: gtk::Button,
    save: gtk::Button,
    clear: gtk::Button,
    unfinished: Rc<UnfinishedSeries>,
    loaded: RefCell<Option<Rc<LoadedHistory>>>,
}

impl HistoryDialog {
    pub fn open(parent: &impl IsA<gtk::Window>, sender: &Sender, app: &App) -> Rc<HistoryDialog> {
        let offer = OfferCard::new(sender);
        let statistics = StatisticsPage::new(app);
        let games = RowTable::new(&tr!("Finished games"), table_columns());
        games.widget.set_vexpand(true);
        games.widget.set_min_content_height(110);

        let replay = button(&tr!("_Replay"));
        let review = button(&tr!("Re_view"));
        let save = button(&tr!("_Save…"));
        let clear = button(&tr!("Clear _all…"));
        for button in [&replay, &review, &save, &clear] {
            button.set_sensitive(false);
        }
        let note = text("dim-label");
        note.set_text(&tr!("Reading the history…"));
        let for_one_game = hbox(8, &[replay.upcast_ref(), review.upcast_ref(), save.upcast_ref()]);
        let for_all_games = hbox(8, &[note.upcast_ref(), clear.upcast_ref()]);
        let buttons = columns(16, &[for_one_game.upcast_ref(), for_all_games.upcast_ref()]);

        let unfinished = UnfinishedSeries::new(sender);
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
        let this = Rc::new(HistoryDialog {
            dialog,
            offer,
            statistics,
            games,
            note,
            replay,
            review,
            save,
            clear,
            unfinished,
            loaded,
        });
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
        let Some(loaded) = loaded else { return };
        let is_shown_already = self.loaded.borrow().as_ref().is_some_and(|shown| Rc::ptr_eq(shown, loaded));
        if is_shown_already {
            return;
        }
        self.loaded.replace(Some(loaded.clone()));
        let note = match &loaded.games {
            Ok(contents) => words::note(contents),
            Err(error) => [wording::store::not_opened(&loaded.path), wording::file::file_error(error)].join(": "),
        };
        show_text(&self.note, &note);
        for button in [&self.replay, &self.review, &self.save] {
            button.set_sensitive(!loaded.entries().is_empty());
        }
        self.clear.set_sensitive(loaded.has_anything_to_clear());
        self.unfinished.draw(&loaded.unfinished);
        self.statistics.list_players(loaded.entries());
        self.apply_filter();
        self.games.grab_focus();
    }

    fn connect(self: &Rc<Self>, sender: &Sender) {
        self.send_selected_on_click(&self.replay, sender, HistoryInput::Replay);
        self.send_selected_on_click(&self.review, sender, HistoryInput::Review);
        self.send_selected_on_click(&self.save, sender, HistoryInput::Save);
        self.games.set_default_button(&self.replay);
        sender.on_click(&self.clear, || HistoryInput::Clear);
        self.statistics.connect_filter_changed(clone!(
            #[weak(rename_to = this)]
            self,
            move || this.apply_filter()
        ));
        let sender = sender.clone();
        self.dialog.connect_response(move |_, _| sender.send(HistoryInput::Close));
    }

    fn send_selected_on_click(
        self: &Rc<Self>,
        button: &gtk::Button,
        sender: &Sender,
        input: fn(Box<HistoryEntry>) -> HistoryInput,
    ) {
        button.connect_clicked(clone!(
            #[weak(rename_to = this)]
            self,
            #[strong]
            sender,
            move |_| {
                if let Some(entry) = this.selected() {
                    sender.send(input(Box::new(entry)));
                }
            }
        ));
    }

    /// Draws the totals and the list, which go by one filter.
    fn apply_filter(&self) {
        let Some(loaded) = self.loaded.borrow().clone() else { return };
        let filter = self.statistics.filter();
        self.statistics.draw(&loaded, filter.as_ref());
        self.games.draw(loaded.entries().len(), move |index| {
            let entry = loaded.entries().iter().nth_back(index)?;
            Some(row(entry, filter.as_ref()))
        });
    }

    fn selected(&self) -> Option<HistoryEntry> {
        let loaded = self.loaded.borrow();
        let entries = loaded.as_ref()?.entries();
        entries.iter().nth_back(self.games.selected()).cloned()
    }
}

fn table_columns() -> [Column; 7] {
    [
        Column::fitted(tr!("Date")),
        Column::wide(tr!("Players")),
        Column::fitted(tr!("Size")),
        Column::fitted(tr!("Level")),
        Column::wide(tr!("Result")),
        Column::fitted(tr!("Ending")),
        Column::fitted(tr!("Notes")),
    ]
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
    let is_counted = filter.is_some_and(|filter| filter.side_in(entry).is_ok());
    Row { texts, is_dim: !is_counted }
}
