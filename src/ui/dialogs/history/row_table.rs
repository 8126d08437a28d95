//! A table of any length. Only the rows in view are worded.

use std::cell::RefCell;
use std::rc::Rc;

use gtk::prelude::*;

use crate::ui::widgets::{name_without_mnemonic, set_class};

pub struct Column {
    title: String,
    is_wide: bool,
}

impl Column {
    /// Makes a column that is as wide as its texts.
    pub fn fitted(title: String) -> Column {
        Column { title, is_wide: false }
    }

    /// Makes a column that takes the spare width, and shortens what does not fit.
    pub fn wide(title: String) -> Column {
        Column { title, is_wide: true }
    }
}

pub struct Row {
    pub texts: Vec<String>,
    pub is_dim: bool,
}

/// A function that words the row with a given index.
type WordRow = Box<dyn Fn(usize) -> Option<Row>>;

/// The rows, which the table shares with its columns.
#[derive(Default)]
struct Rows(RefCell<Option<WordRow>>);

impl Rows {
    fn get(&self, index: usize) -> Option<Row> {
        self.0.borrow().as_ref().and_then(|word_row| word_row(index))
    }

    fn set(&self, word_row: Option<WordRow>) {
        self.0.replace(word_row);
    }
}

pub struct RowTable {
    pub widget: gtk::ScrolledWindow,
    view: gtk::ColumnView,
    selection: gtk::SingleSelection,
    rows: Rc<Rows>,
}

impl RowTable {
    pub fn new(name: &str, columns: impl IntoIterator<Item = Column>) -> RowTable {
        let selection = gtk::SingleSelection::default();
        let rows = Rc::new(Rows::default());
        let view = gtk::ColumnView::builder().model(&selection).reorderable(false).css_classes(["data-table"]).build();
        name_without_mnemonic(&view, name);
        for (index, Column { title, is_wide }) in columns.into_iter().enumerate() {
            let factory = cell_factory(rows.clone(), index, is_wide);
            let column = gtk::ColumnViewColumn::new(Some(&title), Some(factory));
            column.set_expand(is_wide);
            view.append_column(&column);
        }
        let widget = gtk::ScrolledWindow::builder().child(&view).has_frame(true).build();
        RowTable { widget, view, selection, rows }
    }

    /// A double click or Enter on a row presses the button.
    pub fn set_default_button(&self, button: &gtk::Button) {
        let button = button.clone();
        self.view.connect_activate(move |_, _| button.emit_clicked());
    }

    pub fn draw(&self, count: usize, word_row: impl Fn(usize) -> Option<Row> + 'static) {
        self.rows.set(Some(Box::new(word_row)));
        // The model only counts the rows.
        self.selection.set_model(Some(&gtk::StringList::new(&vec![""; count])));
    }

    /// Lets go of the rows now, because GTK may take its time to free the table.
    pub fn clear(&self) {
        self.rows.set(None);
        self.selection.set_model(gtk::gio::ListModel::NONE);
    }

    pub fn grab_focus(&self) {
        self.view.grab_focus();
    }

    pub fn selected(&self) -> usize {
        self.selection.selected() as usize
    }
}

fn cell_factory(rows: Rc<Rows>, column: usize, may_shorten: bool) -> gtk::SignalListItemFactory {
    let factory = gtk::SignalListItemFactory::new();
    factory.connect_bind(move |_, item| {
        let Some(item) = item.downcast_ref::<gtk::ListItem>() else { return };
        let Some(Row { texts, is_dim }) = rows.get(item.position() as usize) else {
            return;
        };
        let label = gtk::Label::builder().label(&texts[column]).xalign(0.0).overflow(gtk::Overflow::Hidden).build();
        set_class(&label, "dim-label", is_dim);
        if may_shorten {
            label.set_ellipsize(gtk::pango::EllipsizeMode::Middle);
            label.set_width_chars(16);
            label.set_max_width_chars(24);
            label.set_tooltip_text(Some(&texts[column]));
        }
        item.set_child(Some(&label));
    });
    factory
}
