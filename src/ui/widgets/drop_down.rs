//! Drop-down lists whose texts may change.

use std::cell::Cell;

use gtk::pango::EllipsizeMode;
use gtk::prelude::*;

/// Makes a list whose button shortens a long text, such as a name, rather than grow with it.
pub fn drop_down() -> gtk::DropDown {
    let factory = gtk::SignalListItemFactory::new();
    factory.connect_bind(|_, item| {
        let Some(item) = item.downcast_ref::<gtk::ListItem>() else { return };
        let Some(choice) = item.item().and_downcast::<gtk::StringObject>() else { return };
        let label = gtk::Label::builder().label(choice.string()).xalign(0.0).ellipsize(EllipsizeMode::End).build();
        item.set_child(Some(&label));
    });
    let chooser = gtk::DropDown::from_strings(&[]);
    chooser.set_list_factory(chooser.factory().as_ref());
    chooser.set_factory(Some(&factory));
    chooser
}

/// Replaces the list's texts and keeps its selection. The handler of [`on_choice`] does not hear of it.
pub fn set_choices(chooser: &gtk::DropDown, choices: &[String]) {
    let choices: Vec<&str> = choices.iter().map(String::as_str).collect();
    if has_choices(chooser, &choices) {
        return;
    }
    let selected = chooser.selected();
    let _frozen = chooser.freeze_notify();
    chooser.set_model(Some(&gtk::StringList::new(&choices)));
    chooser.set_selected(if (selected as usize) < choices.len() { selected } else { 0 });
}

fn has_choices(chooser: &gtk::DropDown, choices: &[&str]) -> bool {
    let Some(model) = chooser.model().and_downcast::<gtk::StringList>() else { return false };
    let listed = (0..model.n_items()).filter_map(|index| model.string(index));
    listed.eq(choices.iter().copied())
}

/// Calls `choose` with the new index whenever the selection changes.
pub fn on_choice(chooser: &gtk::DropDown, choose: impl Fn(usize) + 'static) {
    let last_index = Cell::new(0);
    chooser.connect_selected_notify(move |chooser| {
        let index = chooser.selected();
        if index != gtk::INVALID_LIST_POSITION && index != last_index.get() {
            last_index.set(index);
            choose(index as usize);
        }
    });
}
