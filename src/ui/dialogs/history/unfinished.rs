//! The series that were set aside, or left in a window that has closed.

use std::cell::RefCell;
use std::rc::Rc;

use glib::clone;
use gtk::prelude::*;
use ttt3d_app::HistoryInput;
use ttt3d_app::store::StoredSeries;

use super::row_table::{Column, Row, RowTable};
use crate::i18n::tr;
use crate::ui::sender::Sender;
use crate::ui::widgets::{button, columns, local_date, text, vbox};
use crate::wording::game;

pub struct UnfinishedSeries {
    pub widget: gtk::Box,
    table: RowTable,
    listed: RefCell<Rc<[StoredSeries]>>,
}

impl UnfinishedSeries {
    pub fn new(sender: &Sender) -> Rc<UnfinishedSeries> {
        let heading = text("heading");
        heading.set_text(&tr!("Unfinished series"));
        let resume = button(&tr!("Resu_me"));
        let discard = button(&tr!("_Discard…"));
        let table = RowTable::new(&heading.text(), table_columns());
        table.widget.set_hexpand(true);
        table.widget.set_min_content_height(104);
        table.set_default_button(&resume);
        let buttons = vbox(6, &[resume.upcast_ref(), discard.upcast_ref()]);
        let body = columns(10, &[table.widget.upcast_ref(), buttons.upcast_ref()]);
        let widget = vbox(6, &[heading.upcast_ref(), body.upcast_ref()]);
        widget.set_visible(false);

        let this = Rc::new(UnfinishedSeries { widget, table, listed: RefCell::default() });
        this.send_selected_on_click(&resume, sender, HistoryInput::Resume);
        this.send_selected_on_click(&discard, sender, HistoryInput::Discard);
        this
    }

    fn send_selected_on_click(
        self: &Rc<Self>,
        button: &gtk::Button,
        sender: &Sender,
        input: fn(Box<StoredSeries>) -> HistoryInput,
    ) {
        button.connect_clicked(clone!(
            #[weak(rename_to = this)]
            self,
            #[strong]
            sender,
            move |_| {
                if let Some(stored) = this.selected() {
                    sender.send(input(Box::new(stored)));
                }
            }
        ));
    }

    fn selected(&self) -> Option<StoredSeries> {
        self.listed.borrow().get(self.table.selected()).cloned()
    }

    pub fn draw(&self, listed: &[StoredSeries]) {
        let listed: Rc<[_]> = listed.into();
        self.listed.replace(listed.clone());
        self.widget.set_visible(!listed.is_empty());
        self.table.draw(listed.len(), move |index| listed.get(index).map(row));
    }
}

fn table_columns() -> [Column; 6] {
    [
        Column::fitted(tr!("Date")),
        Column::wide(tr!("Players")),
        Column::fitted(tr!("Score")),
        Column::fitted(tr!("Size")),
        Column::fitted(tr!("Level")),
        Column::fitted(tr!("On the board")),
    ]
}

fn row(stored: &StoredSeries) -> Row {
    let series = &stored.game.series;
    let texts = vec![
        local_date(stored.written as i64, &tr!("%Y-%m-%d %H:%M")),
        game::players(series),
        game::score(series),
        series.size().to_string(),
        series.record().difficulty().map(game::difficulty).unwrap_or_default(),
        game::progress(series),
    ];
    Row { texts, is_dim: false }
}
