//! Options → Change skin.

use gtk::prelude::*;
use gtk::{ResponseType, pango};

use super::Complaint;
use crate::i18n::tr;
use crate::skin::{self, Choice, Description, Library, Skin, SkinError, Source};
use crate::wording;

pub fn show(parent: &impl IsA<gtk::Window>, library: &Library, current: &Skin, choose: impl Fn(Choice) + 'static) {
    let mut sources = library.sources();
    if !sources.contains(&current.source) {
        sources.push(current.source.clone());
    }
    let mut entries: Vec<_> = sources.into_iter().map(|source| (skin::describe(&source), source)).collect();
    entries.sort_by_cached_key(|(described, _)| {
        (described.is_err(), described.as_ref().ok().map(|it| (it.name.to_lowercase(), it.size)))
    });

    let list =
        gtk::ListBox::builder().selection_mode(gtk::SelectionMode::Browse).activate_on_single_click(false).build();
    list.update_property(&[gtk::accessible::Property::Label(&tr!("Skins"))]);
    for (described, source) in &entries {
        let row = row(source, described);
        list.append(&row);
        if *source == current.source {
            list.select_row(Some(&row));
        }
    }
    let scroller = gtk::ScrolledWindow::builder().child(&list).has_frame(true).vexpand(true).hexpand(true).build();
    let body = gtk::Box::builder().build();
    body.append(&scroller);
    let dialog = super::frame(parent, &tr!("Change skin"), &body);
    dialog.set_default_size(440, 420);
    let weak_dialog = dialog.downgrade();
    list.connect_row_activated(move |_, _| {
        if let Some(dialog) = weak_dialog.upgrade() {
            dialog.response(ResponseType::Ok);
        }
    });

    let (parent, selected) = (parent.clone(), list.selected_row());
    super::present_with_ok(&dialog, move || {
        let Some(row) = list.selected_row() else { return };
        match Skin::load(entries[row.index() as usize].1.clone()) {
            Ok(skin) => choose(Choice { skin, passed_over: Vec::new() }),
            Err(error) => {
                Complaint { heading: tr!("Could not use the skin"), cause: wording::skin::error(&error) }.show(&parent);
            }
        }
    });
    if let Some(row) = selected {
        row.grab_focus();
    }
}

fn row(source: &Source, described: &Result<Description, SkinError>) -> gtk::ListBoxRow {
    let (title, detail) = match described {
        Ok(description) => (format!("{} {}", description.name, description.size), description.author.clone()),
        Err(error) => (source.stem(), wording::skin::problem(&error.faults[0].problem)),
    };
    let lines = gtk::Box::builder().orientation(gtk::Orientation::Vertical).css_classes(["skin-row"]).build();
    for (text, class) in [(&title, "heading"), (&detail, "dim-label")] {
        let label = gtk::Label::builder().label(text).xalign(0.0).ellipsize(pango::EllipsizeMode::End);
        lines.append(&label.css_classes([class]).build());
    }
    let row = gtk::ListBoxRow::builder().child(&lines).build();
    row.update_property(&[gtk::accessible::Property::Label(&title)]);
    row
}
