//! The series that were set aside, or left in a window that has closed.

use std::cell::RefCell;
use std::rc::Rc;

use gtk::prelude::*;
use ttt3d_app::HistoryInput;
use ttt3d_app::store::StoredSeries;

use super::row_table::{Column, Row, RowTable};
use crate::i18n::tr;
use crate::ui::sender::Sender;
use crate::ui::widgets::{button, columns, local_date, on_click, text, vbox};
use crate::wording::game;

pub struct UnfinishedSeries {
    pub widget: gtk::Box,
    table: RowTable,
    listed: RefCell<Rc<[StoredSeries]>>,
}

impl UnfinishedSeries {
    pub fn new(sender: &Sender) -> Rc<UnfinishedSeries> {
        let (heading, [resume, discard]) = (text("heading"), [tr!("Resu_me"), tr!("_Discard…")].map(|it| button(&it)));
        heading.set_text(&tr!("Unfinished series"));
        let titles = [tr!("Date"), tr!("Players"), tr!("Score"), tr!("Size"), tr!("Level"), tr!("On the board")];
        let headings = (0..).zip(titles).map(|(index, title)| Column { title, is_wide: index == 1 });
        let table = RowTable::new(&heading.text(), headings);
        table.widget.set_hexpand(true);
        table.widget.set_min_content_height(104);
        table.set_default_button(&resume);
        let buttons = vbox(6, &[resume.upcast_ref(), discard.upcast_ref()]);
        let widget = vbox(
            6,
            &[heading.upcast_ref(), columns(10, &[table.widget.upcast_ref(), buttons.upcast_ref()]).upcast_ref()],
        );
        widget.set_visible(false);

        let this = Rc::new(UnfinishedSeries { widget, table, listed: RefCell::default() });
        for (button, input) in [(resume, HistoryInput::Resume as fn(_) -> _), (discard, HistoryInput::Discard)] {
            let sender = sender.clone();
            on_click(&button, &this, move |this| {
                let selected = this.listed.borrow().get(this.table.selected()).cloned();
                sender.send_all(selected.map(|stored| input(Box::new(stored)).into()));
            });
        }
        this
    }

    pub fn draw(&self, listed: &[StoredSeries]) {
        let listed: Rc<[_]> = listed.into();
        self.listed.replace(listed.clone());
        self.widget.set_visible(!listed.is_empty());
        self.table.draw(listed.len(), move |index| listed.get(index).map(row));
    }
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
