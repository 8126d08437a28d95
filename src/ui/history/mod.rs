//! Game → Statistics and history.

mod games;
mod statistics;

use std::rc::Rc;

use gtk::prelude::*;
use gtk::{Orientation, ResponseType};

use super::controller::Controller;
use super::dialogs::{self, ErrorDialog, Question};
use super::room::Stage;
use super::room::study::{Setting, StudyRoom};
use super::*;
use crate::files::FileError;
use crate::i18n::tr;
use crate::series::SeriesState;
use crate::store::history::Contents;
use crate::wording;
use games::Games;
use statistics::StatisticsPage;

struct HistoryDialog {
    controller: Rc<Controller>,
    dialog: gtk::Dialog,
    games: Games,
    statistics: Rc<StatisticsPage>,
    note: gtk::Label,
    /// Replay, review and save.
    for_one_game: [gtk::Button; 3],
    clear: gtk::Button,
    loader: Job,
}

pub fn show(controller: &Rc<Controller>) {
    let (games, statistics, note) = (Games::new(), StatisticsPage::new(), text("dim-label"));
    let for_one_game = [tr!("_Replay"), tr!("Re_view"), tr!("_Save…")].map(|label| button(&label));
    let clear = button(&tr!("Clear _all…"));
    let buttons = hbox(8, &for_one_game.each_ref().map(Cast::upcast_ref));
    buttons.append(&gtk::Box::builder().hexpand(true).build());
    buttons.append(&clear);
    let body = vbox(
        10,
        &[
            statistics.widget(),
            gtk::Separator::new(Orientation::Horizontal).upcast_ref(),
            games.widget(),
            note.upcast_ref(),
            buttons.upcast_ref(),
        ],
    );
    let dialog = dialogs::frame(controller.window(), &tr!("Statistics and history"), &body);
    dialog.set_default_size(900, 640);

    let controller = controller.clone();
    let this = Rc::new(HistoryDialog {
        controller,
        dialog,
        games,
        statistics,
        note,
        for_one_game,
        clear,
        loader: Job::default(),
    });
    on_click(&this.for_one_game[0], &this, |this| {
        this.study(|controller, record, stage| drop(StudyRoom::replay(controller, record, stage)))
    });
    on_click(&this.for_one_game[1], &this, |this| this.study(StudyRoom::review));
    on_click(&this.for_one_game[2], &this, |this| {
        this.selected().into_iter().for_each(|it| this.controller.save(&this.dialog, it))
    });
    on_click(&this.clear, &this, HistoryDialog::ask_to_clear);
    this.games.connect_activate(weakly(&this, |this, ()| this.for_one_game[0].emit_clicked()));
    this.load();
    dialogs::present_with_close(&this.dialog);
    // The dialog owns all this until it is answered.
    let owner = std::cell::Cell::new(Some(this.clone()));
    this.dialog.connect_response(move |_, _| drop(owner.take()));
}

impl HistoryDialog {
    fn load(self: &Rc<Self>) {
        self.show(Contents::default(), &tr!("Reading the history…"));
        let history = self.controller.session().history().clone();
        let path = history.path().to_owned();
        let loaded = weakly(self, move |this, result: Result<Contents, FileError>| match result {
            Ok(contents) => {
                let note = wording::history::note(&contents);
                this.show(contents, &note);
            }
            Err(error) => {
                show_text(
                    &this.note,
                    &[wording::store::not_opened(&path), wording::store::file_error(&error)].join(": "),
                );
                this.clear.set_sensitive(true);
            }
        });
        self.loader.start(move |_| history.load(), loaded);
    }

    fn show(&self, contents: Contents, note: &str) {
        let entries: Rc<[_]> = contents.entries.into();
        show_text(&self.note, note);
        self.for_one_game.iter().for_each(|button| button.set_sensitive(!entries.is_empty()));
        self.clear.set_sensitive(entries.len() + contents.damaged > 0);
        self.statistics.show(entries.clone());
        self.games.show(entries);
    }

    fn selected(&self) -> Option<SeriesState> {
        self.games.selected().map(|entry| SeriesState::of_record(&entry.bout))
    }

    fn study(&self, open: fn(&Rc<Controller>, SeriesState, Setting)) {
        let Some((entry, record)) = self.games.selected().zip(self.selected()) else { return };
        self.dialog.response(ResponseType::Close);
        let names = move || entry.bout.players.each_ref().map(wording::game::player);
        open(&self.controller, record.clone(), Box::new(move || Stage { names: names(), ..Stage::of(&record) }));
    }

    fn ask_to_clear(self: &Rc<Self>) {
        let clear = weakly(self, |this, ()| {
            let cleared = this.controller.session().history().clear();
            if let Err(error) = cleared {
                ErrorDialog { heading: tr!("Could not clear the history"), cause: wording::store::file_error(&error) }
                    .show(&this.dialog);
            }
            this.load();
        });
        let detail = tr!("Every game in the list is deleted for good, and the statistics with them.");
        Question { heading: tr!("Clear the history?"), detail, agreement: tr!("C_lear") }
            .ask(&self.dialog, move || clear(()));
    }
}
