//! The moves of the game on the board. Choosing one shows the board as it was after it.

use std::cell::RefCell;
use std::rc::Rc;

use glib::clone;
use gtk::prelude::*;
use ttt3d_app::{BoardInput, BoardView};
use ttt3d_core::rules::{PerSide, Side};

use crate::i18n::{isolate, tr};
use crate::ui::sender::Sender;
use crate::ui::widgets::name_without_mnemonic;

pub struct MoveList {
    scroller: gtk::ScrolledWindow,
    list: gtk::ListBox,
    /// The text of each row in the list.
    texts: RefCell<Vec<String>>,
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
        let step_to = sender.handler(BoardInput::StepTo);
        list.connect_row_selected(move |_, row| {
            if let Some(row) = row {
                step_to(row.index() as usize);
            }
        });
        let move_list = Rc::new(MoveList { scroller, list, texts: RefCell::default() });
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
        let mut texts = vec![tr!("Empty board")];
        for (index, &cell) in board.game.moves().iter().chain(&board.future).enumerate() {
            let cell_name = board.game.size().cell_name(cell);
            let player = isolate(&names[Side::of_move(index)]);
            texts.push(format!("{}. {cell_name} – {player}", index + 1));
        }
        self.set_rows(&texts);

        let current = self.list.row_at_index(board.game.moves().len() as i32);
        self.list.select_row(current.as_ref());
        name_without_mnemonic(&self.list, &tr!("Moves"));
        self.reveal_selection();
    }

    /// Replaces the rows from the first one that differs.
    fn set_rows(&self, texts: &[String]) {
        let old_texts = self.texts.replace(texts.to_vec());
        let kept = old_texts.iter().zip(texts).take_while(|(old, new)| old == new).count();
        while let Some(row) = self.list.row_at_index(kept as i32) {
            self.list.remove(&row);
        }
        for text in &texts[kept..] {
            self.list.append(&new_row(text));
        }
    }

    fn reveal_selection(&self) {
        if let Some(bounds) = self.list.selected_row().and_then(|row| row.compute_bounds(&self.list)) {
            let bottom = bounds.y() + bounds.height();
            self.scroller.vadjustment().clamp_page(bounds.y().into(), bottom.into());
        }
    }
}

fn new_row(text: &str) -> gtk::ListBoxRow {
    let label = gtk::Label::builder()
        .label(text)
        .xalign(0.0)
        .overflow(gtk::Overflow::Hidden)
        .ellipsize(gtk::pango::EllipsizeMode::End)
        .max_width_chars(1)
        .build();
    let row = gtk::ListBoxRow::builder().child(&label).focus_on_click(false).build();
    row.update_property(&[gtk::accessible::Property::Label(text)]);
    row
}
