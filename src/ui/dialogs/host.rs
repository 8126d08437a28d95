//! Game → Host a table.

use gtk::ResponseType;
use gtk::prelude::*;
use ttt3d_app::net::{Code, DEFAULT_PORT, Server};
use ttt3d_core::series::tidy_name;
use ttt3d_core::table::TableOptions;

use super::table_options::OptionsForm;
use crate::i18n::tr;
use crate::ui::widgets::{line_length, show_text, text, vbox};
use crate::wording;

/// Stays open, and says why, until it has a server that listens.
pub fn show(
    parent: &impl IsA<gtk::Window>,
    name: &str,
    options: TableOptions,
    accept: impl Fn((Server, TableOptions, String)) + 'static,
) {
    let (name, port) = (super::name_entry(name), gtk::SpinButton::with_range(1.0, u16::MAX.into(), 1.0));
    port.set_value(DEFAULT_PORT.into());
    let options = OptionsForm::new(options);
    let [first, last] = [(tr!("Your _name"), name.upcast_ref()), (tr!("_Port"), port.upcast_ref())];
    let form = super::form(&Vec::from_iter([first].into_iter().chain(options.fields()).chain([last])));
    let (advice, problem) = (text("dim-label"), text("reason"));
    advice.set_text(&tr!(
        "You will get an invitation to pass on. Play is not encrypted, so host only on a network that you trust."
    ));
    advice.set_width_chars(line_length(44));
    problem.set_visible(false);

    let body = vbox(12, &[form.upcast_ref(), advice.upcast_ref(), problem.upcast_ref()]);
    let dialog = super::frame(parent, &tr!("Host a table"), &body);
    dialog.set_resizable(false);
    super::add_cancel_and(&dialog, &tr!("_Host"));
    dialog.connect_response(move |dialog, response| {
        if response != ResponseType::Ok {
            return super::dismiss(dialog);
        }
        port.update();
        match Server::bind_all(port.value() as u16, Code::random()) {
            Ok(server) => {
                let hosted = (server, options.read(), tidy_name(&name.text()));
                super::dismiss(dialog);
                accept(hosted);
            }
            Err(error) => show_text(&problem, &wording::net::error(&error)),
        }
    });
    dialog.present();
}
