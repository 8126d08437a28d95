//! The moves of the game on the board, with its variations. Choosing one shows the board as it was after it.

use std::cell::RefCell;
use std::rc::Rc;

use glib::clone;
use gtk::prelude::*;
use ttt3d_app::{BoardInput, BoardView};
use ttt3d_core::rules::{PerSide, Side};
use ttt3d_engine::coach::replay::MoveRow;

use crate::i18n::{isolate, tr};
use crate::ui::sender::Sender;
use crate::ui::widgets::name_without_mnemonic;

/// A variation is indented by so many pixels for each level, up to the deepest that leaves room for its text.
const INDENT: i32 = 10;
const DEEPEST_INDENT: usize = 6;

pub struct MoveList {
    scroller: gtk::ScrolledWindow,
    list: gtk::ListBox,
    rows: RefCell<Vec<RowContent>>,
}

#[derive(Clone, PartialEq)]
struct RowContent {
    text: String,
    depth: usize,
}

impl MoveList {
    pub fn new(sender: &Sender) -> Rc<MoveList> {
        let list = gtk::ListBox::builder().css_classes(["moves"]).build();
        let scroller = gtk::ScrolledWindow::builder()
            .hscrollbar_policy(gtk::PolicyType::Never)
            .child(&list)
            .min_content_height(90)
            .vexpand(true)
            .css_classes(["well"])
            .overflow(gtk::Overflow::Hidden)
            .build();
        let go_to_row = sender.handler(BoardInput::GoToRow);
        list.connect_row_selected(move |_, row| {
            if let Some(row) = row {
                go_to_row(row.index() as usize);
            }
        });
        let move_list = Rc::new(MoveList { scroller, list, rows: RefCell::default() });
        let reveal_selection = clone!(
            #[weak]
            move_list,
            move || move_list.reveal_selection()
        );
        move_list.scroller.vadjustment().connect_changed(move |_| {
            glib::idle_add_local_once(reveal_selection.clone());
        });
        move_list
    }

    pub fn widget(&self) -> &gtk::ScrolledWindow {
        &self.scroller
    }

    pub fn draw(&self, board: &BoardView, names: &PerSide<String>) {
        let rows = board.replay.rows();
        let content = |row: &MoveRow| {
            let text = match row.moves().last() {
                Some(&cell) => {
                    let player = isolate(&names[Side::of_move(row.length - 1)]);
                    format!("{}. {} – {player}", row.length, board.game.size().cell_name(cell))
                }
                None => tr!("Empty board"),
            };
            RowContent { text, depth: row.depth }
        };
        self.set_rows(&rows.iter().map(content).collect::<Vec<_>>());

        let current = rows.iter().position(|row| row.moves() == board.replay.shown().moves());
        self.list.select_row(current.and_then(|index| self.list.row_at_index(index as i32)).as_ref());
        name_without_mnemonic(&self.list, &tr!("Moves"));
        self.reveal_selection();
    }

    /// Replaces the rows from the first one that differs.
    fn set_rows(&self, rows: &[RowContent]) {
        let old_rows = self.rows.replace(rows.to_vec());
        let kept = old_rows.iter().zip(rows).take_while(|(old, new)| old == new).count();
        while let Some(row) = self.list.row_at_index(kept as i32) {
            self.list.remove(&row);
        }
        for content in &rows[kept..] {
            self.list.append(&new_row(content));
        }
    }

    fn reveal_selection(&self) {
        if let Some(bounds) = self.list.selected_row().and_then(|row| row.compute_bounds(&self.list)) {
            let bottom = bounds.y() + bounds.height();
            self.scroller.vadjustment().clamp_page(bounds.y().into(), bottom.into());
        }
    }
}

fn new_row(RowContent { text, depth }: &RowContent) -> gtk::ListBoxRow {
    let label = gtk::Label::builder()
        .label(text)
        .xalign(0.0)
        .overflow(gtk::Overflow::Hidden)
        .ellipsize(gtk::pango::EllipsizeMode::End)
        .max_width_chars(1)
        .build();
    if *depth > 0 {
        label.add_css_class("variation");
        label.set_margin_start(INDENT * (*depth.min(&DEEPEST_INDENT) as i32));
    }
    let row = gtk::ListBoxRow::builder().child(&label).focus_on_click(false).build();
    row.update_property(&[gtk::accessible::Property::Label(text)]);
    row
}
