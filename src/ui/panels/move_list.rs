//! The moves of the game on the board. Choosing one shows the board as it was after it.

use std::cell::RefCell;
use std::rc::Rc;

use gtk::prelude::*;
use ttt3d_app::{BoardInput, BoardView};
use ttt3d_core::rules::{PerSide, Side};

use crate::i18n::tr;
use crate::ui::sender::Sender;
use crate::ui::widgets::{name_without_mnemonic, weak_handler};

pub struct MoveList {
    scroller: gtk::ScrolledWindow,
    list: gtk::ListBox,
    rows: RefCell<Vec<String>>,
}

impl MoveList {
    pub fn new(sender: &Sender) -> Rc<MoveList> {
        let list = gtk::ListBox::builder().css_classes(["moves"]).build();
        let scroller = gtk::ScrolledWindow::builder().hscrollbar_policy(gtk::PolicyType::Never).child(&list);
        let scroller =
            scroller.min_content_height(90).vexpand(true).css_classes(["well"]).overflow(gtk::Overflow::Hidden).build();
        let step_to = sender.handler(BoardInput::StepTo);
        list.connect_row_selected(move |_, row| {
            if let Some(row) = row {
                step_to(row.index() as usize);
            }
        });
        let this = Rc::new(MoveList { scroller, list, rows: RefCell::default() });
        let reveal = Rc::new(weak_handler(&this, |this, ()| this.reveal_selection()));
        this.scroller.vadjustment().connect_changed(move |_| {
            let reveal = reveal.clone();
            glib::idle_add_local_once(move || reveal(()));
        });
        this
    }

    pub fn widget(&self) -> &gtk::ScrolledWindow {
        &self.scroller
    }

    pub fn draw(&self, board: &BoardView, names: &PerSide<String>) {
        let (size, moves_shown) = (board.game.size(), board.game.moves().len());
        let row = |(index, &cell)| format!("{}. {} – {}", index + 1, size.cell_name(cell), names[Side::of_move(index)]);
        let moves = board.game.moves().iter().chain(&board.future).enumerate().map(row);
        let rows: Vec<String> = [tr!("Empty board")].into_iter().chain(moves).collect();
        let kept = self.rows.replace(rows.clone()).iter().zip(&rows).take_while(|(old, new)| old == new).count();
        while let Some(row) = self.list.row_at_index(kept as i32) {
            self.list.remove(&row);
        }
        for text in &rows[kept..] {
            let label = gtk::Label::builder()
                .label(text)
                .xalign(0.0)
                .overflow(gtk::Overflow::Hidden)
                .ellipsize(gtk::pango::EllipsizeMode::End)
                .max_width_chars(1);
            let row = gtk::ListBoxRow::builder().child(&label.build()).focus_on_click(false).build();
            row.update_property(&[gtk::accessible::Property::Label(text)]);
            self.list.append(&row);
        }
        self.list.select_row(self.list.row_at_index(moves_shown as i32).as_ref());
        name_without_mnemonic(&self.list, &tr!("Moves"));
        self.reveal_selection();
    }

    fn reveal_selection(&self) {
        if let Some(bounds) = self.list.selected_row().and_then(|row| row.compute_bounds(&self.list)) {
            self.scroller.vadjustment().clamp_page(bounds.y().into(), (bounds.y() + bounds.height()).into());
        }
    }
}
