//! Carries out the program's effects: the only place that starts its searches, writes, sounds, dialogs and notifications.

use std::any::TypeId;
use std::cell::{Cell, RefCell};
use std::collections::{HashMap, VecDeque};
use std::rc::Rc;
use std::sync::{Arc, Mutex, PoisonError};

use gtk::prelude::*;
use ttt3d_app::net::Server;
use ttt3d_app::{
    AnyJob, ClassicInput, Dialog, Dirs, Effect, Input, JobContext, JobId, Sound, Storage, StoreReply, StoreRequest,
    TableInput,
};

use super::background::{Task, Worker};
use super::dialogs::{self, ErrorDialog, QuestionDialog};
use super::launcher;
use super::network::Network;
use super::notification::Notifier;
use super::sender::Sender;
use super::skins::{Installer, gallery};
use super::view::View;
use super::widgets::weak_handler;
use crate::i18n::{self, Language, tr};
use crate::wording;

/// Quick moves overlap, but must not start players without end.
const MOST_SOUNDS_AT_ONCE: usize = 3;

pub struct Effects {
    view: Rc<View>,
    sender: Sender,
    dirs: Dirs,
    job_context: Arc<JobContext>,
    /// One for each kind of job, so that a long review does not hold up a move.
    job_workers: RefCell<HashMap<TypeId, Worker>>,
    jobs: RefCell<HashMap<JobId, Task>>,
    storage: Arc<Mutex<Storage>>,
    storage_worker: Worker,
    store_replies: (async_channel::Sender<StoreReply>, Task),
    /// The one that has rested longest is first.
    sounds: RefCell<VecDeque<(Worker, Option<Task>)>>,
    pasting: Cell<Option<Task>>,
    network: Rc<Network>,
    notification: Rc<Notifier>,
    has_quit: Cell<bool>,
}

impl Effects {
    pub fn new(view: Rc<View>, sender: Sender, dirs: Dirs, storage: Storage, server: Option<Server>) -> Rc<Effects> {
        let ((replies, replied), to_app) = (async_channel::unbounded(), sender.clone());
        let listener = Task::listen(replied, move |replies| to_app.send_all(replies.into_iter().map(Input::Stored)));
        Rc::new(Effects {
            job_context: Arc::new(JobContext::new(dirs.clone(), rand::random())),
            job_workers: RefCell::default(),
            jobs: RefCell::default(),
            storage: Arc::new(Mutex::new(storage)),
            storage_worker: Worker::default(),
            store_replies: (replies, listener),
            sounds: RefCell::new((0..MOST_SOUNDS_AT_ONCE).map(|_| Default::default()).collect()),
            pasting: Cell::default(),
            network: Network::new(sender.clone(), server),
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
            Effect::CancelJob(id) => {
                self.jobs.borrow_mut().remove(&id);
            }
            Effect::Store(request) => self.store(request),
            Effect::Connect(role, name) => self.network.connect(role, name),
            Effect::ReportConnectError(role, error) => {
                self.network.report_error(&role, &error, self.view.window.upcast_ref())
            }
            Effect::Send(message) => self.network.send(message),
            Effect::Disconnect => self.network.disconnect(),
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
                i18n::switch_to(Language::from_code(language).unwrap_or_default());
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
                self.network.finish();
            }
        }
    }

    fn start_job(&self, id: JobId, job: AnyJob) {
        let context = self.job_context.clone();
        let sender = self.sender.clone();
        let mut workers = self.job_workers.borrow_mut();
        let task = workers.entry(job.kind()).or_default().start(
            move |stop, report| job.run(&context, stop, report),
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

    fn show(self: &Rc<Self>, dialog: Dialog) {
        let (parent, sender) = (&dialogs::frontmost().unwrap_or(self.view.window.clone().upcast()), &self.sender);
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
            Dialog::Host { name, options } => self.network.show_host_dialog(parent, &name, options),
            Dialog::Join { name, invitation } => self.network.show_join_dialog(parent, &name, invitation.as_ref()),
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
