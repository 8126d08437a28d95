//! Carries out the effects that open, use and close a network table's sockets.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use glib::clone;
use gtk::prelude::*;
use ttt3d_app::net::discovery::ServiceBrowser;
use ttt3d_app::net::{Invitation, Link, LinkInfo, NetError, Outgoing, Server, TableRole};
use ttt3d_app::{ConnectInput, Input};
use ttt3d_core::table::TableOptions;

use super::background::{Task, Worker};
use super::dialogs::connect_status::ConnectStatus;
use super::dialogs::join::JoinDialog;
use super::dialogs::{self, ErrorDialog, NameField};
use super::sender::Sender;
use crate::i18n::tr;
use crate::{page, wording};

pub struct Network {
    sender: Sender,
    /// `--host` listens before the window opens, so that a port that is taken ends the command with an error.
    early_server: Cell<Option<Server>>,
    link: RefCell<Option<Link>>,
    /// It opens the link, and then listens to it.
    task: Cell<Option<Task>>,
    /// Closing a link takes a moment.
    closer: RefCell<Worker>,
    /// The line of the Host or Join dialog that says how the attempt goes.
    status: RefCell<Option<ConnectStatus>>,
}

impl Network {
    pub fn new(sender: Sender, early_server: Option<Server>) -> Rc<Network> {
        Rc::new(Network {
            sender,
            early_server: Cell::new(early_server),
            link: RefCell::default(),
            task: Cell::default(),
            closer: RefCell::default(),
            status: RefCell::default(),
        })
    }

    pub fn show_host_dialog(&self, parent: &gtk::Window, name: NameField, options: TableOptions, public_url: &str) {
        self.status.replace(Some(dialogs::host::show(parent, name, options, public_url, &self.sender)));
    }

    /// Looks for tables on the local network for as long as the dialog is open.
    pub fn show_join_dialog(&self, parent: &gtk::Window, name: NameField, invitation: Option<&Invitation>) {
        let dialog = JoinDialog::show(parent, name, invitation, &self.sender);
        self.status.replace(Some(dialog.status().clone()));
        let window = dialog.window().clone();
        let browsing = Cell::new(Some(Task::spawn(async move {
            let Some(mut browser) = ServiceBrowser::start() else { return };
            while let Some(tables) = browser.next().await {
                dialog.list(tables);
            }
        })));
        window.connect_hide(move |_| browsing.set(None));
    }

    pub fn connect(self: &Rc<Self>, role: TableRole, name: String) {
        if let Some(server) = self.early_server.take() {
            self.finish_connecting(Ok(Link::hosting(server)));
            return;
        }
        self.task.set(Some(Task::spawn(clone!(
            #[strong(rename_to = network)]
            self,
            async move { network.finish_connecting(Link::open(role, name, page::GUEST_PAGE).await) }
        ))));
    }

    fn finish_connecting(&self, opened: Result<(Link, LinkInfo), NetError>) {
        let result = opened.map(|(link, info)| {
            self.listen_to(link);
            info
        });
        self.sender.send(ConnectInput::Finished(result));
    }

    fn listen_to(&self, link: Link) {
        let sender = self.sender.clone();
        let task = Task::listen(link.inbox.clone(), move |events| sender.send_all(events.into_iter().map(Input::Net)));
        self.task.set(Some(task));
        self.link.replace(Some(link));
    }

    pub fn report_error(&self, role: &TableRole, error: &NetError, parent: &gtk::Window) {
        let cause = wording::net::error(error);
        if let Some(status) = self.status.borrow().as_ref().filter(|status| status.is_in_sight()) {
            status.show_error(&cause);
        } else if let TableRole::Guest(request) = role {
            // No dialog has asked, so `--join` has.
            let heading = tr!("Could not join the table at {address}", address = request.address);
            eprintln!("{heading}: {cause}");
            ErrorDialog { heading, cause }.show(parent);
        }
    }

    pub fn send(&self, message: Outgoing) {
        if let Some(link) = &*self.link.borrow() {
            link.send(message);
        }
    }

    pub fn disconnect(&self) {
        self.task.set(None);
        if let Some(link) = self.link.take() {
            self.closer.borrow().run(move || drop(link));
        }
    }

    /// Waits until the other end has been told of the last disconnection.
    pub fn finish(&self) {
        self.closer.take().finish();
    }
}
