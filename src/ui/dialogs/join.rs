//! Game → Join a table.

use std::rc::Rc;

use glib::clone;
use gtk::ResponseType;
use gtk::prelude::*;
use ttt3d_app::net::discovery::DiscoveredTable;
use ttt3d_app::net::{Address, Invitation, Password, TableRole};
use ttt3d_app::{ConnectInput, ConnectRequest};

use super::connect_status::ConnectStatus;
use super::name_field::NameField;
use crate::i18n::tr;
use crate::ui::sender::Sender;
use crate::ui::widgets::{centred, line_length, name_without_mnemonic, text, vbox};

/// The dialog stays open until a table has let the guest in, so that its status can say what has gone wrong.
pub struct JoinDialog {
    window: gtk::Dialog,
    form: Rc<JoinForm>,
}

struct JoinForm {
    nearby: gtk::Box,
    address: gtk::Entry,
    code: gtk::Entry,
    name: NameField,
    status: ConnectStatus,
}

impl JoinDialog {
    pub fn show(parent: &gtk::Window, name: NameField, invitation: Option<&Invitation>, sender: &Sender) -> JoinDialog {
        let form = JoinForm::new(name);
        let window = super::frame(parent, &tr!("Join a table"), &form.lay_out());
        window.set_resizable(false);
        super::add_cancel_and(&window, &tr!("_Join"));
        form.list(Vec::new());
        if let Some(invitation) = invitation {
            form.fill_in(invitation);
        }
        form.address.grab_focus();
        form.accept_pasted_invitations();
        window.connect_response(clone!(
            #[strong]
            form,
            #[strong]
            sender,
            move |window, response| {
                if response != ResponseType::Ok {
                    super::dismiss(window);
                    sender.send(ConnectInput::Cancel);
                } else if let Some(request) = form.read() {
                    form.status.show_progress(&tr!("Connecting…"));
                    sender.send(ConnectInput::Start(request));
                }
            }
        ));
        window.present();
        JoinDialog { window, form }
    }

    pub fn window(&self) -> &gtk::Dialog {
        &self.window
    }

    pub fn status(&self) -> &ConnectStatus {
        &self.form.status
    }

    /// Shows the tables that have been found on the local network.
    pub fn list(&self, tables: Vec<DiscoveredTable>) {
        self.form.list(tables);
    }
}

impl JoinForm {
    fn new(name: NameField) -> Rc<JoinForm> {
        let entry = |placeholder: String| {
            gtk::Entry::builder().activates_default(true).placeholder_text(placeholder).max_length(1000).build()
        };
        Rc::new(JoinForm {
            nearby: vbox(0, &[]),
            address: entry(tr!("Paste the invitation or link here")),
            code: entry(tr!("Six digits, from the host")),
            name,
            status: ConnectStatus::new(),
        })
    }

    fn lay_out(&self) -> gtk::Box {
        let heading = text("heading");
        heading.set_text(&tr!("Tables on this network"));
        heading.set_width_chars(line_length(44));
        let list = gtk::ScrolledWindow::builder()
            .hscrollbar_policy(gtk::PolicyType::Never)
            .child(&self.nearby)
            .min_content_height(110)
            .css_classes(["well"])
            .build();
        name_without_mnemonic(&list, &heading.text());
        let fields = super::form(&[
            (tr!("_Address"), self.address.upcast_ref()),
            (tr!("Co_de"), self.code.upcast_ref()),
            (tr!("Your _name"), self.name.widget()),
        ]);
        vbox(10, &[heading.upcast_ref(), list.upcast_ref(), fields.upcast_ref(), self.status.widget()])
    }

    fn fill_in(&self, invitation: &Invitation) {
        self.address.set_text(&invitation.address.to_string());
        self.code.set_text(&invitation.password.to_string());
    }

    fn accept_pasted_invitations(self: &Rc<Self>) {
        for entry in [&self.address, &self.code] {
            entry.connect_changed(clone!(
                #[weak(rename_to = form)]
                self,
                move |entry| {
                    if let Some(invitation) = Invitation::find_in(&entry.text()) {
                        // The entry is still in the middle of pasting.
                        glib::idle_add_local_once(move || form.fill_in(&invitation));
                    }
                }
            ));
        }
    }

    fn list(self: &Rc<Self>, tables: Vec<DiscoveredTable>) {
        while let Some(row) = self.nearby.first_child() {
            self.nearby.remove(&row);
        }
        if tables.is_empty() {
            let nothing = centred("dim-label");
            nothing.set_text(&tr!("None in sight yet. Paste an invitation, or type an address."));
            nothing.set_vexpand(true);
            self.nearby.append(&nothing);
        }
        for DiscoveredTable { computer, address } in tables {
            let label = text("body");
            label.set_text(&format!("{computer} – {address}"));
            let row = gtk::Button::builder().child(&label).has_frame(false).build();
            row.update_property(&[gtk::accessible::Property::Label(&label.text())]);
            row.connect_clicked(clone!(
                #[weak(rename_to = form)]
                self,
                move |_| {
                    form.address.set_text(&address.to_string());
                    form.code.grab_focus();
                }
            ));
            self.nearby.append(&row);
        }
    }

    /// Points out the first field that is wrong, if there is one.
    fn read(&self) -> Option<ConnectRequest> {
        if self.address.text().contains("://") {
            self.address.grab_focus();
            self.status.show_error(&tr!("This link does not lead straight to a table. Open it in a web browser."));
            return None;
        }
        let Some(address) = Address::parse(&self.address.text()) else {
            self.address.grab_focus();
            self.status.show_error(&tr!(
                "Paste the host’s invitation, or type a host name or an IP address, with a colon and the port if the host gave one."
            ));
            return None;
        };
        let Some(password) = Password::parse(&self.code.text()) else {
            self.code.grab_focus();
            self.status.show_error(&tr!("The code has six digits."));
            return None;
        };
        let role = TableRole::Guest(Invitation { address, password }.into());
        Some(ConnectRequest { role, name: self.name.name(), is_from_dialog: true })
    }
}
