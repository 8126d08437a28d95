//! Carries out the program's effects: the only place that starts its searches, writes, sounds, dialogs and notifications.

use std::cell::{Cell, RefCell};
use std::collections::{HashMap, VecDeque};
use std::mem::{Discriminant, discriminant};
use std::rc::Rc;
use std::sync::{Arc, Mutex, PoisonError};

use gtk::prelude::*;
use ttt3d_app::net::{Guest, Invitation, Link, Server};
use ttt3d_app::store::Setting;
use ttt3d_app::{
    ClassicInput, Connected, Dialog, Dirs, Effect, Input, Job, JobId, JobRunner, Sound, Storage, StoreReply,
    StoreRequest, TableInput,
};
use ttt3d_core::rules::Size;
use ttt3d_core::table::message::Update;
use ttt3d_core::table::{TableOptions, VisitorId};

use super::background::{Task, Worker};
use super::dialogs::{self, ErrorDialog, QuestionDialog};
use super::launcher;
use super::notification::Notifier;
use super::sender::Sender;
use super::skins::{Installer, gallery};
use super::view::View;
use super::widgets::weak_handler;
use crate::i18n::{self, tr};
use crate::wording;

/// Quick moves overlap, but must not start players without end.
const MOST_SOUNDS_AT_ONCE: usize = 3;

/// A network table that the command line asks for.
pub enum NetworkStart {
    Host(Server, Size),
    Join(Invitation),
}

pub struct Effects {
    view: Rc<View>,
    sender: Sender,
    dirs: Dirs,
    runner: Arc<JobRunner>,
    /// One for each kind of job, so that a long review does not hold up a move.
    job_workers: RefCell<HashMap<Discriminant<Job>, Worker>>,
    jobs: RefCell<HashMap<JobId, Task>>,
    storage: Arc<Mutex<Storage>>,
    storage_worker: Worker,
    store_replies: (async_channel::Sender<StoreReply>, Task),
    /// The one that has rested longest is first.
    sounds: RefCell<VecDeque<(Worker, Option<Task>)>>,
    pasting: Cell<Option<Task>>,
    link: RefCell<Option<Link>>,
    /// Joins a table, or listens to the link.
    network: Cell<Option<Task>>,
    link_closer: RefCell<Worker>,
    notification: Rc<Notifier>,
    has_quit: Cell<bool>,
}

impl Effects {
    pub fn new(view: Rc<View>, sender: Sender, dirs: Dirs, storage: Storage) -> Rc<Effects> {
        let ((replies, replied), to_app) = (async_channel::unbounded(), sender.clone());
        let listener = Task::listen(replied, move |replies| to_app.send_all(replies.into_iter().map(Input::Stored)));
        Rc::new(Effects {
            runner: Arc::new(JobRunner::new(dirs.clone(), rand::random())),
            job_workers: RefCell::default(),
            jobs: RefCell::default(),
            storage: Arc::new(Mutex::new(storage)),
            storage_worker: Worker::default(),
            store_replies: (replies, listener),
            sounds: RefCell::new((0..MOST_SOUNDS_AT_ONCE).map(|_| Default::default()).collect()),
            pasting: Cell::default(),
            link: RefCell::default(),
            network: Cell::default(),
            link_closer: RefCell::default(),
            notification: Notifier::new(&view.window),
            has_quit: Cell::default(),
            view,
            sender,
            dirs,
        })
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit.get()
    }

    pub fn carry_out(self: &Rc<Self>, effect: Effect) {
        match effect {
            _ if self.has_quit() => {}
            Effect::StartJob(id, job) => self.start_job(id, job),
            Effect::CancelJob(id) => drop(self.jobs.borrow_mut().remove(&id)),
            Effect::Store(request) => self.store(request),
            Effect::Send(message) => {
                if let Some(link) = &*self.link.borrow() {
                    link.send(message);
                }
            }
            Effect::Disconnect => self.disconnect(),
            Effect::Sound(sound) => self.play(sound),
            Effect::Notify(notification) => self.notification.send(&notification),
            Effect::WithdrawNotification => self.notification.withdraw(),
            Effect::ShowDialog(dialog) => self.show(dialog),
            Effect::CloseDialogs => dialogs::close_all_but_messages(),
            Effect::FocusBoard => self.view.focus_board(),
            Effect::Copy(text) => {
                self.view.window.clipboard().set_text(&text);
                self.view.toast.show(&tr!("The moves are copied, ready to paste into any chat."));
            }
            Effect::CopyInvitation(invitation) => {
                self.view.window.clipboard().set_text(&wording::table::invitation(&invitation));
                self.view.toast.show(&tr!(
                    "The invitation is copied. Send it to a friend, who pastes it into Game → Join a table."
                ));
            }
            Effect::ReadClipboard => {
                let (clipboard, sender) = (self.view.window.clipboard(), self.sender.clone());
                self.pasting.set(Some(Task::spawn(async move {
                    let text = clipboard.read_text_future().await.ok().flatten();
                    sender.send(Input::Paste(text.unwrap_or_default().into()));
                })));
            }
            Effect::SwitchLanguage(language) => {
                i18n::switch_to(i18n::Language::from_code(language).unwrap_or_default());
                // The menu that asked for the switch must finish its signal before it is replaced.
                let translate = weak_handler(self, |this, ()| {
                    this.view.translate();
                    this.sender.send(Input::Tick);
                });
                glib::idle_add_local_once(move || translate(()));
            }
            Effect::Quit => {
                self.has_quit.set(true);
                self.jobs.take();
                self.view.window.destroy();
                self.link_closer.take().finish();
            }
        }
    }

    pub fn connect(self: &Rc<Self>, start: NetworkStart, name: String, options: TableOptions) {
        match start {
            NetworkStart::Host(server, size) => self.host(server, TableOptions { size, ..options }, name),
            NetworkStart::Join(invitation) => {
                let heading = tr!("Could not join the table at {address}", address = invitation.address);
                let arrive = weak_handler(self, move |this, joined| match joined {
                    Ok(joined) => this.join(joined),
                    Err(error) => {
                        let cause = wording::net::error(&error);
                        eprintln!("{heading}: {cause}");
                        ErrorDialog { heading: heading.clone(), cause }.show(&this.view.window);
                    }
                });
                let joining = async move { arrive(Guest::join(invitation, name).await) };
                self.network.set(Some(Task::spawn(joining)));
            }
        }
    }

    fn start_job(&self, id: JobId, job: Job) {
        let (runner, sender, mut workers) = (self.runner.clone(), self.sender.clone(), self.job_workers.borrow_mut());
        let task = workers.entry(discriminant(&job)).or_default().start(
            move |stop, report| runner.run(job, stop, report),
            move |outputs| sender.send_all(outputs.into_iter().map(|output| Input::Job(id, output))),
        );
        self.jobs.borrow_mut().insert(id, task);
    }

    fn store(&self, request: StoreRequest) {
        let (storage, replies) = (self.storage.clone(), self.store_replies.0.clone());
        self.storage_worker.run(move || {
            let reply = storage.lock().unwrap_or_else(PoisonError::into_inner).handle(request);
            // Nobody listens once the window has closed.
            let _ = replies.send_blocking(reply);
        });
    }

    fn play(&self, sound: Sound) {
        let (mut sounds, cache) = (self.sounds.borrow_mut(), self.dirs.cache.clone());
        if let Some((worker, task)) = sounds.front_mut() {
            *task = Some(worker.start(move |_, _| crate::sound::play(sound, &cache), |_: Vec<()>| ()));
        }
        sounds.rotate_left(1);
    }

    fn host(&self, server: Server, options: TableOptions, name: String) {
        let connected = Connected::Host { addresses: server.addresses.clone(), code: server.code, options, name };
        self.attach(Link::Server(server), connected);
    }

    fn join(&self, (guest, you, update): (Guest, VisitorId, Update)) {
        let connected = Connected::Guest { address: guest.address.clone(), you, update: Box::new(update) };
        self.attach(Link::Guest(guest), connected);
    }

    fn attach(&self, link: Link, connected: Connected) {
        let sender = self.sender.clone();
        self.network
            .set(Some(Task::listen(link.inbox(), move |events| sender.send_all(events.into_iter().map(Input::Net)))));
        self.link.replace(Some(link));
        self.sender.send(Input::Connected(connected));
    }

    fn disconnect(&self) {
        self.network.take();
        if let Some(link) = self.link.take() {
            self.link_closer.borrow().run(move || drop(link));
        }
    }

    fn show(self: &Rc<Self>, dialog: Dialog) {
        let (parent, sender) = (&dialogs::frontmost().unwrap_or(self.view.window.clone().upcast()), &self.sender);
        let remember_name = sender.handler(|name| Input::Remember(Setting::NetworkName(name)));
        match dialog {
            Dialog::Open { folder } => dialogs::files::open_game(parent, folder, sender.handler(Input::Open)),
            Dialog::Save { game, folder, file } => {
                dialogs::files::save_game(
                    parent,
                    folder,
                    file,
                    sender.handler(move |path| Input::SaveAs(path, game.clone())),
                );
            }
            Dialog::Options(series) => {
                let sender = sender.clone();
                // The size first, so that a series that is set aside keeps its options.
                dialogs::options::show(parent, *series, move |(size, options)| {
                    sender.send_all([ClassicInput::Resize(size).into(), ClassicInput::Configure(options).into()]);
                });
            }
            Dialog::Gallery(start) => gallery::show(parent, self.dirs.library(), start, sender.clone()),
            Dialog::Install(package) => {
                let window = self.view.window.clone().upcast();
                Installer { window, library: self.dirs.library(), sender: sender.clone() }.install(package, drop);
            }
            Dialog::Host { name, options } => {
                let remember = sender.handler(|options| Input::Remember(Setting::Table(options)));
                let host = weak_handler(self, move |this, (server, options, name): (Server, TableOptions, String)| {
                    remember_name(name.clone());
                    remember(options);
                    this.host(server, options, name);
                });
                dialogs::host::show(parent, &name, options, host);
            }
            Dialog::Join { name, invitation } => {
                let join = weak_handler(self, move |this, (joined, name)| {
                    remember_name(name);
                    this.join(joined);
                });
                dialogs::join::show(parent, &name, invitation, join);
            }
            Dialog::TableOptions(setup) => {
                let configure = sender.handler(|(options, names)| TableInput::Configure(options, names));
                dialogs::table_options::show(parent, setup, configure);
            }
            Dialog::TableRules { rules, is_network } => dialogs::rules_card::show(parent, rules, is_network),
            Dialog::Manual(section) => launcher::show_manual(section, &self.dirs, parent),
            Dialog::Shortcuts => dialogs::shortcuts::show(parent),
            Dialog::About => dialogs::about::show(parent),
            Dialog::Question(question) => {
                let sender = sender.clone();
                QuestionDialog::of(&question).ask(parent, move || sender.send(Input::Confirmed(question)));
            }
            Dialog::Error(failure) => ErrorDialog::of(&failure).show(parent),
        }
    }
}
