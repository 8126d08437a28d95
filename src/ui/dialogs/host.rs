//! Game → Host a table.

use gtk::ResponseType;
use gtk::prelude::*;
use ttt3d_app::net::{Code, DEFAULT_PORT, TableRole};
use ttt3d_app::{ConnectInput, ConnectRequest};
use ttt3d_core::series::tidy_name;
use ttt3d_core::table::TableOptions;

use super::connect_status::ConnectStatus;
use super::table_options::OptionsForm;
use crate::i18n::tr;
use crate::ui::sender::Sender;
use crate::ui::widgets::{line_length, text, vbox};

/// The dialog stays open until the table is open too, so that its status can say what has gone wrong.
pub fn show(parent: &gtk::Window, name: &str, options: TableOptions, sender: &Sender) -> ConnectStatus {
    let name = super::name_entry(name);
    let options = OptionsForm::new(options);
    let port = gtk::SpinButton::with_range(1.0, u16::MAX.into(), 1.0);
    port.set_value(DEFAULT_PORT.into());
    let mut fields = vec![(tr!("Your _name"), name.upcast_ref())];
    fields.extend(options.fields());
    fields.push((tr!("_Port"), port.upcast_ref()));
    let form = super::form(&fields);

    let advice = text("dim-label");
    advice.set_text(&tr!(
        "You will get an invitation to pass on. Play is not encrypted, so host only on a network that you trust."
    ));
    advice.set_width_chars(line_length(44));
    let status = ConnectStatus::new();

    let body = vbox(12, &[form.upcast_ref(), advice.upcast_ref(), status.widget()]);
    let dialog = super::frame(parent, &tr!("Host a table"), &body);
    dialog.set_resizable(false);
    super::add_cancel_and(&dialog, &tr!("_Host"));
    let sender = sender.clone();
    dialog.connect_response(move |dialog, response| {
        if response != ResponseType::Ok {
            super::dismiss(dialog);
            sender.send(ConnectInput::Cancel);
            return;
        }
        port.update();
        let role = TableRole::Host { port: port.value() as u16, code: Code::random(), options: options.read() };
        sender.send(ConnectInput::Start(ConnectRequest { role, name: tidy_name(&name.text()), is_from_dialog: true }));
    });
    dialog.present();
    status
}
