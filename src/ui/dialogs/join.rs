//! Game → Join a table.

use std::rc::Rc;
use std::time::Instant;

use gtk::ResponseType;
use gtk::prelude::*;

use crate::i18n::tr;
use crate::net::discovery::{Lookout, Nearby};
use crate::net::{Address, Code, Guest, Invitation};
use crate::series::tidy_name;
use crate::session::sitting::Sitting;
use crate::ui::{Task, centred, name_without_mnemonic, on_click, set_class, show_text, text, vbox, weakly};
use crate::wording;

struct Form {
    nearby: gtk::Box,
    address: gtk::Entry,
    code: gtk::Entry,
    name: gtk::Entry,
    progress: gtk::Label,
    looking: Task,
    joining: Task,
}

/// Stays open, and says why, until a table has let the guest in.
pub fn show(parent: &impl IsA<gtk::Window>, name: &str, accept: impl Fn((Sitting, String)) + 'static) {
    let entry =
        |hint: String| gtk::Entry::builder().activates_default(true).placeholder_text(hint).max_length(300).build();
    let form = Rc::new(Form {
        nearby: vbox(0, &[]),
        address: entry(tr!("Host name or IP address")),
        code: entry(tr!("Six digits, from the host")),
        name: super::name_entry(name),
        progress: text("body"),
        looking: Task::default(),
        joining: Task::default(),
    });
    let dialog = super::frame(parent, &tr!("Join a table"), &form.lay_out());
    dialog.set_resizable(false);
    super::add_cancel_and(&dialog, &tr!("_Join"));
    form.look_out();
    form.address.grab_focus();

    let accept = Rc::new(accept);
    dialog.connect_response(move |dialog, response| {
        let (dialog, accept) = (dialog.clone(), accept.clone());
        let close = weakly(&form, move |form, ()| {
            form.looking.stop();
            form.joining.stop();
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

impl Form {
    fn lay_out(&self) -> gtk::Box {
        let heading = text("heading");
        heading.set_text(&tr!("Tables on this network"));
        heading.set_width_chars(44);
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

    fn look_out(self: &Rc<Self>) {
        self.list(Vec::new());
        let list = weakly(self, Form::list);
        self.looking.start(async move {
            let Some(mut lookout) = Lookout::start() else { return };
            while let Some(tables) = lookout.next().await {
                list(tables);
            }
        });
    }

    fn list(self: &Rc<Self>, tables: Vec<Nearby>) {
        while let Some(row) = self.nearby.first_child() {
            self.nearby.remove(&row);
        }
        if tables.is_empty() {
            let nothing = centred("dim-label");
            nothing.set_text(&tr!("None in sight yet. You can type an address."));
            nothing.set_vexpand(true);
            self.nearby.append(&nothing);
        }
        for Nearby { computer, address } in tables {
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

    fn join(self: &Rc<Self>, arrive: impl FnOnce((Sitting, String)) + 'static) {
        let Some(address) = Address::parse(&self.address.text()).or_else(|| {
            self.address.grab_focus();
            None
        }) else {
            return self.report(
                &tr!("Type a host name or an IP address, with a colon and the port if the host gave one."),
                true,
            );
        };
        let Some(code) = Code::parse(&self.code.text()) else {
            self.code.grab_focus();
            return self.report(&tr!("The code has six digits."), true);
        };
        self.report(&tr!("Connecting…"), false);
        let name = tidy_name(&self.name.text());
        let complain = weakly(self, |form, trouble| form.report(&wording::net::trouble(&trouble), true));
        self.joining.start(async move {
            match Guest::join(Invitation { address, code, name: name.clone() }).await {
                Ok(joined) => arrive((Sitting::guest(joined, Instant::now()), name)),
                Err(trouble) => complain(trouble),
            }
        });
    }

    fn report(&self, text: &str, is_trouble: bool) {
        show_text(&self.progress, text);
        set_class(&self.progress, "reason", is_trouble);
    }
}
