//! Game → Host a table.

use gtk::ResponseType;
use gtk::prelude::*;
use ttt3d_app::net::{DEFAULT_PORT, PublicUrl, Secrets, ServerSetup, TableRole};
use ttt3d_app::{ConnectInput, ConnectRequest};
use ttt3d_core::table::TableOptions;

use super::connect_status::ConnectStatus;
use super::name_field::NameField;
use super::table_options::OptionsForm;
use crate::i18n::tr;
use crate::ui::sender::Sender;
use crate::ui::widgets::{line_length, name_without_mnemonic, text, vbox};

/// The dialog stays open until the table is open too, so that its status can say what has gone wrong.
pub fn show(
    parent: &gtk::Window,
    name: NameField,
    options: TableOptions,
    public_url: &str,
    sender: &Sender,
) -> ConnectStatus {
    let options = OptionsForm::new(options);
    let network = NetworkForm::new(public_url);
    let mut fields = vec![(tr!("Your _name"), name.widget())];
    fields.extend(options.fields());
    let form = super::form(&fields);

    let advice = text("dim-label");
    advice.set_text(&tr!(
        "Friends on this network can join from a phone, by a QR code. Play is not encrypted, so host only on a network that you trust."
    ));
    advice.set_width_chars(line_length(44));
    let status = ConnectStatus::new();

    let body = vbox(12, &[form.upcast_ref(), network.widget.upcast_ref(), advice.upcast_ref(), status.widget()]);
    let dialog = super::frame(parent, &tr!("Host a table"), &body);
    dialog.set_resizable(false);
    // Translators: This verb is on the button that opens a network table.
    super::add_cancel_and(&dialog, &tr!("_Host"));
    let sender = sender.clone();
    let own_status = status.clone();
    dialog.connect_response(move |dialog, response| {
        if response != ResponseType::Ok {
            super::dismiss(dialog);
            sender.send(ConnectInput::Cancel);
            return;
        }
        let Some(role) = network.read(options.read()) else {
            own_status.show_error(&tr!("A public address looks like https://example.org/cube/, with no “?” or “#”."));
            return;
        };
        sender.send(ConnectInput::Start(ConnectRequest { role, name: name.name(), is_from_dialog: true }));
    });
    dialog.present();
    status
}

/// The fields that most hosts never need.
struct NetworkForm {
    widget: gtk::Box,
    expander: gtk::Expander,
    port: gtk::SpinButton,
    public_url: gtk::Entry,
}

impl NetworkForm {
    fn new(last_url: &str) -> NetworkForm {
        let port = gtk::SpinButton::with_range(1.0, u16::MAX.into(), 1.0);
        port.set_value(DEFAULT_PORT.into());
        let public_url = gtk::Entry::builder().activates_default(true).text(last_url).build();
        public_url.set_placeholder_text(Some(&tr!("Your proxy or tunnel, if any")));
        let form = super::form(&[(tr!("_Port"), port.upcast_ref()), (tr!("P_ublic address"), public_url.upcast_ref())]);
        form.set_margin_top(6);
        let label = tr!("_For friends far away");
        let expander = gtk::Expander::builder().label(&label).use_underline(true).build();
        name_without_mnemonic(&expander, &label);
        // An arrow key has GTK 4.8 look for the focus in a closed expander's child, so the form is not one.
        expander.bind_property("expanded", &form, "visible").sync_create().build();
        // An address that is in use must not be out of sight.
        expander.set_expanded(!last_url.is_empty());
        let widget = vbox(0, &[expander.upcast_ref(), form.upcast_ref()]);
        NetworkForm { widget, expander, port, public_url }
    }

    /// Points out the public address, if that is wrong.
    fn read(&self, options: TableOptions) -> Option<TableRole> {
        self.port.update();
        let typed = self.public_url.text();
        let public_url = PublicUrl::parse(&typed);
        if public_url.is_none() && !typed.trim().is_empty() {
            self.expander.set_expanded(true);
            self.public_url.grab_focus();
            return None;
        }
        let setup = ServerSetup { secrets: Secrets::random(), public_url };
        Some(TableRole::Host { port: self.port.value() as u16, setup, options })
    }
}
