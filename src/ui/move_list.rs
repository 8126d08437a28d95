//! The moves of the game on the board. Choosing one shows the board as it was after it.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gtk::prelude::*;

use super::{name_without_mnemonic, weakly};
use crate::i18n::tr;

pub struct MoveList {
    scroller: gtk::ScrolledWindow,
    list: gtk::ListBox,
    rows: RefCell<Vec<String>>,
    /// Tells the program's own selections from the user's.
    is_updating: Cell<bool>,
}

impl MoveList {
    pub fn new() -> Rc<MoveList> {
        let list = gtk::ListBox::builder().css_classes(["moves"]).build();
        let scroller = gtk::ScrolledWindow::builder().hscrollbar_policy(gtk::PolicyType::Never).child(&list);
        let scroller =
            scroller.min_content_height(90).vexpand(true).css_classes(["well"]).overflow(gtk::Overflow::Hidden).build();
        let this = Rc::new(MoveList { scroller, list, rows: RefCell::default(), is_updating: Cell::default() });
        let reveal = Rc::new(weakly(&this, |this, ()| this.reveal_selection()));
        this.scroller.vadjustment().connect_changed(move |_| {
            let reveal = reveal.clone();
            glib::idle_add_local_once(move || reveal(()));
        });
        this
    }

    pub fn widget(&self) -> &gtk::ScrolledWindow {
        &self.scroller
    }

    /// Gives the number of moves to show.
    pub fn connect_step(self: &Rc<Self>, step: impl Fn(usize) + 'static) {
        let step = weakly(self, move |this, length| {
            if !this.is_updating.get() {
                step(length);
            }
        });
        self.list.connect_row_selected(move |_, row| row.into_iter().for_each(|row| step(row.index() as usize)));
    }

    pub fn show(&self, moves: impl Iterator<Item = String>, moves_shown: usize) {
        self.is_updating.set(true);
        let rows: Vec<String> = [tr!("Empty board")].into_iter().chain(moves).collect();
        let kept = self.rows.replace(rows.clone()).iter().zip(&rows).take_while(|(old, new)| old == new).count();
        while let Some(row) = self.list.row_at_index(kept as i32) {
            self.list.remove(&row);
        }
        for text in &rows[kept..] {
            let label = gtk::Label::builder()
                .label(text)
                .xalign(0.0)
                .ellipsize(gtk::pango::EllipsizeMode::End)
                .max_width_chars(1);
            let row = gtk::ListBoxRow::builder().child(&label.build()).focus_on_click(false).build();
            row.update_property(&[gtk::accessible::Property::Label(text)]);
            self.list.append(&row);
        }
        self.list.select_row(self.list.row_at_index(moves_shown as i32).as_ref());
        name_without_mnemonic(&self.list, &tr!("Moves"));
        self.reveal_selection();
        self.is_updating.set(false);
    }

    fn reveal_selection(&self) {
        if let Some(bounds) = self.list.selected_row().and_then(|row| row.compute_bounds(&self.list)) {
            self.scroller.vadjustment().clamp_page(bounds.y().into(), (bounds.y() + bounds.height()).into());
        }
    }
}
