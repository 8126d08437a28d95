//! The three ways to a table.

use std::rc::Rc;
use std::time::Instant;

use super::Table;
use crate::i18n::tr;
use crate::net::{Address, Code, Guest, Invitation, Server};
use crate::rules::Size;
use crate::series::{MAX_NAME_LENGTH, tidy_name};
use crate::session::sitting::Sitting;
use crate::ui::controller::Controller;
use crate::ui::dialogs::{self, ErrorDialog};
use crate::ui::weakly;
use crate::wording;

/// Without a name, the one that was last given is used.
pub enum Entrance {
    Local,
    Host { server: Server, size: Size, name: Option<String> },
    Join { address: Address, code: Code, name: Option<String> },
}

impl Entrance {
    pub fn pass(self, controller: &Rc<Controller>) {
        let usual_name = usual_name(controller);
        match self {
            Entrance::Local => controller.return_to_classic(|controller| {
                let sitting = Sitting::local(&controller.session().settings().table_names, Instant::now());
                Table::open(controller, sitting);
            }),
            Entrance::Host { server, size, name } => {
                sit_down(controller, Sitting::host(server, size, &name.unwrap_or(usual_name), Instant::now()));
            }
            Entrance::Join { address, code, name } => {
                let heading = tr!("Could not join the table at {address}", address = address);
                let arrive = weakly(controller, move |controller, joined| match joined {
                    Ok(joined) => sit_down(controller, Sitting::guest(joined, Instant::now())),
                    Err(trouble) => {
                        let complaint =
                            ErrorDialog { heading: heading.clone(), cause: wording::net::trouble(&trouble) };
                        eprintln!("{}: {}", complaint.heading, complaint.cause);
                        complaint.show(controller.window());
                    }
                });
                let invitation = Invitation { address, code, name: name.unwrap_or(usual_name) };
                glib::spawn_future_local(async move { arrive(Guest::join(invitation).await) });
            }
        }
    }
}

pub fn offer_to_host(controller: &Rc<Controller>) {
    controller.return_to_classic(|controller| {
        let host = weakly(controller, |controller, (server, size, name): (Server, Size, String)| {
            controller.remember(|settings| settings.network_name = Some(name.clone()));
            Entrance::Host { server, size, name: Some(name) }.pass(controller);
        });
        dialogs::host::show(controller.window(), &usual_name(controller), host);
    });
}

pub fn offer_to_join(controller: &Rc<Controller>) {
    controller.return_to_classic(|controller| {
        let arrive = weakly(controller, |controller, (sitting, name): (Sitting, String)| {
            controller.remember(|settings| settings.network_name = Some(name.clone()));
            sit_down(controller, sitting);
        });
        dialogs::join::show(controller.window(), &usual_name(controller), arrive);
    });
}

fn sit_down(controller: &Rc<Controller>, sitting: Sitting) {
    controller.return_to_classic(|controller| Table::open(controller, sitting));
}

fn usual_name(controller: &Controller) -> String {
    let session = controller.session();
    let name = session.settings().network_name.as_ref().unwrap_or(&session.settings().options.names.player1);
    tidy_name(name).chars().take(MAX_NAME_LENGTH).collect()
}
