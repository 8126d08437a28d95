//! The list of finished games, the newest first. Only the rows in view are worded.

use std::cell::RefCell;
use std::rc::Rc;

use gtk::prelude::*;

use crate::i18n::tr;
use crate::store::history::Entry;
use crate::ui::name_without_mnemonic;
use crate::wording::history as words;

type Entries = Rc<RefCell<Rc<[Entry]>>>;

pub struct Games {
    scroller: gtk::ScrolledWindow,
    view: gtk::ColumnView,
    selection: gtk::SingleSelection,
    entries: Entries,
}

impl Games {
    pub fn new() -> Games {
        let (selection, entries) = (gtk::SingleSelection::default(), Entries::default());
        let view = gtk::ColumnView::builder().model(&selection).reorderable(false).css_classes(["data-table"]).build();
        name_without_mnemonic(&view, &tr!("Finished games"));
        let add = |title: String, is_wide: bool, word: fn(&Entry) -> String| {
            let column = gtk::ColumnViewColumn::new(Some(&title), Some(cells(entries.clone(), is_wide, word)));
            column.set_expand(is_wide);
            view.append_column(&column);
        };
        add(tr!("Date"), false, |entry| date(entry.finished as i64, &tr!("%Y-%m-%d %H:%M")));
        add(tr!("Players"), true, words::players);
        add(tr!("Size"), false, |entry| entry.bout.game.size().to_string());
        add(tr!("Level"), false, words::level);
        add(tr!("Result"), true, words::result);
        add(tr!("Ending"), false, words::ending);
        add(tr!("Notes"), false, words::notes);
        let scroller =
            gtk::ScrolledWindow::builder().child(&view).has_frame(true).vexpand(true).min_content_height(140).build();
        Games { scroller, view, selection, entries }
    }

    pub fn widget(&self) -> &gtk::Widget {
        self.scroller.upcast_ref()
    }

    pub fn connect_activate(&self, activate: impl Fn(()) + 'static) {
        self.view.connect_activate(move |_, _| activate(()));
    }

    pub fn show(&self, entries: Rc<[Entry]>) {
        // The model only counts the rows.
        let rows = gtk::StringList::new(&vec![""; entries.len()]);
        self.entries.replace(entries);
        self.selection.set_model(Some(&rows));
        self.view.grab_focus();
    }

    pub fn selected(&self) -> Option<Entry> {
        self.entries.borrow().iter().nth_back(self.selection.selected() as usize).cloned()
    }
}

/// In local time. `format` is as for `strftime`.
pub fn date(seconds: i64, format: &str) -> String {
    glib::DateTime::from_unix_local(seconds).and_then(|time| time.format(format)).unwrap_or_default().into()
}

fn cells(entries: Entries, may_shorten: bool, word: fn(&Entry) -> String) -> gtk::SignalListItemFactory {
    let factory = gtk::SignalListItemFactory::new();
    factory.connect_bind(move |_, item| {
        let Some(item) = item.downcast_ref::<gtk::ListItem>() else { return };
        let text = entries.borrow().iter().nth_back(item.position() as usize).map(word).unwrap_or_default();
        let label = gtk::Label::builder().label(&text).xalign(0.0).build();
        if may_shorten {
            label.set_ellipsize(gtk::pango::EllipsizeMode::Middle);
            label.set_width_chars(16);
            label.set_max_width_chars(24);
            label.set_tooltip_text(Some(&text));
        }
        item.set_child(Some(&label));
    });
    factory
}
