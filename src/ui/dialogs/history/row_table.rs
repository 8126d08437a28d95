//! A table of any length. Only the rows in view are worded.

use std::cell::RefCell;
use std::rc::Rc;

use gtk::prelude::*;

use crate::ui::widgets::{name_without_mnemonic, set_class};

pub struct Column {
    pub title: String,
    /// It takes the spare width, and shortens what does not fit.
    pub is_wide: bool,
}

pub struct Row {
    pub texts: Vec<String>,
    pub is_dim: bool,
}

type Rows = Rc<RefCell<Option<Box<dyn Fn(usize) -> Option<Row>>>>>;

pub struct RowTable {
    pub widget: gtk::ScrolledWindow,
    view: gtk::ColumnView,
    selection: gtk::SingleSelection,
    rows: Rows,
}

impl RowTable {
    pub fn new(name: &str, columns: impl IntoIterator<Item = Column>) -> RowTable {
        let (selection, rows) = (gtk::SingleSelection::default(), Rows::default());
        let view = gtk::ColumnView::builder().model(&selection).reorderable(false).css_classes(["data-table"]).build();
        name_without_mnemonic(&view, name);
        for (index, Column { title, is_wide }) in columns.into_iter().enumerate() {
            let column = gtk::ColumnViewColumn::new(Some(&title), Some(cells(rows.clone(), index, is_wide)));
            column.set_expand(is_wide);
            view.append_column(&column);
        }
        RowTable { widget: gtk::ScrolledWindow::builder().child(&view).has_frame(true).build(), view, selection, rows }
    }

    /// A double click or Enter on a row presses the button.
    pub fn set_default_button(&self, button: &gtk::Button) {
        let button = button.clone();
        self.view.connect_activate(move |_, _| button.emit_clicked());
    }

    pub fn draw(&self, count: usize, row: impl Fn(usize) -> Option<Row> + 'static) {
        self.rows.replace(Some(Box::new(row)));
        // The model only counts the rows.
        self.selection.set_model(Some(&gtk::StringList::new(&vec![""; count])));
    }

    /// Lets go of the rows, which GTK may take its time to do.
    pub fn clear(&self) {
        self.rows.take();
        self.selection.set_model(gtk::gio::ListModel::NONE);
    }

    pub fn grab_focus(&self) {
        self.view.grab_focus();
    }

    pub fn selected(&self) -> usize {
        self.selection.selected() as usize
    }
}

fn cells(rows: Rows, column: usize, may_shorten: bool) -> gtk::SignalListItemFactory {
    let factory = gtk::SignalListItemFactory::new();
    factory.connect_bind(move |_, item| {
        let Some(item) = item.downcast_ref::<gtk::ListItem>() else { return };
        let Some(Row { texts, is_dim }) = rows.borrow().as_ref().and_then(|row| row(item.position() as usize)) else {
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
