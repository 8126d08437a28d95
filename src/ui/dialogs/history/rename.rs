//! Giving a person another name, which may join them with somebody else.

use gtk::ResponseType;
use gtk::prelude::*;
use ttt3d_app::People;
use ttt3d_core::series::{Identity, tidy_name};

use crate::i18n::tr;
use crate::ui::dialogs::{self, NameField};
use crate::ui::widgets::{line_length, text, vbox};
use crate::wording::{game, history as words};

pub fn show(parent: &impl IsA<gtk::Window>, person: &Identity, people: &People, accept: impl Fn(String) + 'static) {
    let others = People::of(people.all().iter().filter(|other| !other.is_same(person)).cloned());
    let field = NameField::new(person.given_name(), &others);
    let consequence = text("body");
    consequence.set_width_chars(line_length(56));
    let form = dialogs::form(&[(tr!("New _name"), field.widget())]);
    let body = vbox(12, &[form.upcast_ref(), consequence.upcast_ref()]);
    let dialog = dialogs::frame(parent, &tr!("Rename {name}", name = game::player(person)), &body);

    let person = person.clone();
    let follow_name = glib::clone!(
        #[weak]
        dialog,
        move |entry: &gtk::Entry| {
            let name = tidy_name(&entry.text());
            let is_change = !name.is_empty() && name != person.given_name();
            let is_known = others.contains(&Identity::Named(name.clone()));
            dialog.set_response_sensitive(ResponseType::Ok, is_change);
            consequence.set_text(&if is_change {
                words::renaming(&person, &name, is_known)
            } else {
                tr!("To join two people, give one the other’s name.")
            });
        }
    );
    let entry = field.entry.clone();
    dialogs::present_with_ok(&dialog, move || accept(field.name()));
    follow_name(&entry);
    entry.connect_changed(follow_name);
}
