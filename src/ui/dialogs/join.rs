//! Game → Join a table.

use std::cell::Cell;
use std::rc::Rc;

use gtk::ResponseType;
use gtk::prelude::*;
use ttt3d_app::net::discovery::{DiscoveredTable, ServiceBrowser};
use ttt3d_app::net::{Address, Code, Guest, Invitation};
use ttt3d_core::series::tidy_name;
use ttt3d_core::table::VisitorId;
use ttt3d_core::table::message::Update;

use crate::i18n::tr;
use crate::ui::background::Task;
use crate::ui::widgets::{
    centred, line_length, name_without_mnemonic, on_click, set_class, show_text, text, vbox, weak_handler,
};
use crate::wording;

/// What [`Guest::join`] gives, and the name that was typed.
type Joined = ((Guest, VisitorId, Update), String);

struct JoinForm {
    nearby: gtk::Box,
    address: gtk::Entry,
    code: gtk::Entry,
    name: gtk::Entry,
    progress: gtk::Label,
    browsing: Cell<Option<Task>>,
    joining: Cell<Option<Task>>,
}

/// Stays open, and says why, until a table has let the guest in.
pub fn show(
    parent: &impl IsA<gtk::Window>,
    name: &str,
    invitation: Option<Invitation>,
    accept: impl Fn(Joined) + 'static,
) {
    let entry =
        |hint: String| gtk::Entry::builder().activates_default(true).placeholder_text(hint).max_length(1000).build();
    let form = Rc::new(JoinForm {
        nearby: vbox(0, &[]),
        address: entry(tr!("Paste the invitation here")),
        code: entry(tr!("Six digits, from the host")),
        name: super::name_entry(name),
        progress: text("body"),
        browsing: Cell::default(),
        joining: Cell::default(),
    });
    let dialog = super::frame(parent, &tr!("Join a table"), &form.lay_out());
    dialog.set_resizable(false);
    super::add_cancel_and(&dialog, &tr!("_Join"));
    form.browse();
    form.address.grab_focus();
    if let Some(invitation) = &invitation {
        form.fill_in(invitation);
    }
    for entry in [&form.address, &form.code] {
        let fill_in = Rc::new(weak_handler(&form, |form, invitation| form.fill_in(&invitation)));
        entry.connect_changed(move |entry| {
            // The entry is still in the middle of pasting.
            if let Some(invitation) = Invitation::find_in(&entry.text()) {
                let fill_in = fill_in.clone();
                glib::idle_add_local_once(move || fill_in(invitation));
            }
        });
    }

    let accept = Rc::new(accept);
    dialog.connect_response(move |dialog, response| {
        let (dialog, accept) = (dialog.clone(), accept.clone());
        let close = weak_handler(&form, move |form, ()| {
            form.browsing.take();
            form.joining.take();
            super::dismiss(&dialog);
        });
        if response != ResponseType::Ok {
            return close(());
        }
        form.join(move |arrival| {
            close(());
            accept(arrival);
        });
    });
    dialog.present();
}

impl JoinForm {
    fn lay_out(&self) -> gtk::Box {
        let heading = text("heading");
        heading.set_text(&tr!("Tables on this network"));
        heading.set_width_chars(line_length(44));
        let list = gtk::ScrolledWindow::builder().hscrollbar_policy(gtk::PolicyType::Never).child(&self.nearby);
        let list = list.min_content_height(110).css_classes(["well"]).build();
        name_without_mnemonic(&list, &heading.text());
        let fields = super::form(&[
            (tr!("_Address"), self.address.upcast_ref()),
            (tr!("Co_de"), self.code.upcast_ref()),
            (tr!("Your _name"), self.name.upcast_ref()),
        ]);
        self.progress.set_visible(false);
        vbox(10, &[heading.upcast_ref(), list.upcast_ref(), fields.upcast_ref(), self.progress.upcast_ref()])
    }

    fn fill_in(&self, Invitation { address, code }: &Invitation) {
        self.address.set_text(&address.to_string());
        self.code.set_text(&code.to_string());
    }

    fn browse(self: &Rc<Self>) {
        self.list(Vec::new());
        let list = weak_handler(self, JoinForm::list);
        self.browsing.set(Some(Task::spawn(async move {
            let Some(mut browser) = ServiceBrowser::start() else { return };
            while let Some(tables) = browser.next().await {
                list(tables);
            }
        })));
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
            on_click(&row, self, move |form| {
                form.address.set_text(&address.to_string());
                form.code.grab_focus();
            });
            self.nearby.append(&row);
        }
    }

    fn join(self: &Rc<Self>, arrive: impl FnOnce(Joined) + 'static) {
        let Some(address) = Address::parse(&self.address.text()).or_else(|| {
            self.address.grab_focus();
            None
        }) else {
            return self.report(
                &tr!("Paste the host’s invitation, or type a host name or an IP address, with a colon and the port if the host gave one."),
                true,
            );
        };
        let Some(code) = Code::parse(&self.code.text()) else {
            self.code.grab_focus();
            return self.report(&tr!("The code has six digits."), true);
        };
        self.report(&tr!("Connecting…"), false);
        let name = tidy_name(&self.name.text());
        let report_error = weak_handler(self, |form, error| form.report(&wording::net::error(&error), true));
        self.joining.set(Some(Task::spawn(async move {
            match Guest::join(Invitation { address, code }, name.clone()).await {
                Ok(joined) => arrive((joined, name)),
                Err(error) => report_error(error),
            }
        })));
    }

    fn report(&self, text: &str, is_error: bool) {
        show_text(&self.progress, text);
        set_class(&self.progress, "reason", is_error);
    }
}
