//! Carries out the program's effects: its searches, writes, sounds, dialogs and notifications.

use std::any::TypeId;
use std::cell::{Cell, RefCell};
use std::collections::{HashMap, VecDeque};
use std::rc::Rc;
use std::sync::{Arc, Mutex, PoisonError};

use glib::clone;
use gtk::prelude::*;
use ttt3d_app::design::PictureSource;
use ttt3d_app::net::Server;
use ttt3d_app::{
    AnyJob, ClassicInput, DesignerInput, Destination, Dialog, Dirs, Effect, GalleryInput, Input, JobContext, JobId,
    Sound, Storage, StoreReply, StoreRequest, TableInput,
};
use ttt3d_skin::stem_for;

use super::background::{Task, Worker};
use super::dialogs::{self, ErrorDialog, NameField, files};
use super::launcher;
use super::network::Network;
use super::notification::Notifier;
use super::sender::Sender;
use super::skins::editor;
use super::view::View;
use crate::i18n::{self, Language, tr};
use crate::{design, desktop_pictures, wording};

/// Quick moves overlap, but must not start players without end.
const MOST_SOUNDS_AT_ONCE: usize = 3;

pub struct Effects {
    view: Rc<View>,
    sender: Sender,
    dirs: Dirs,
    job_context: Arc<JobContext>,
    /// Each kind of job has a worker, so that a long review does not hold up a move.
    job_workers: RefCell<HashMap<TypeId, Worker>>,
    jobs: RefCell<HashMap<JobId, Task>>,
    storage: Arc<Mutex<Storage>>,
    storage_worker: Worker,
    store_replies: async_channel::Sender<StoreReply>,
    _store_listener: Task,
    /// The player that has rested longest is first.
    sound_players: RefCell<VecDeque<SoundPlayer>>,
    pasting: Cell<Option<Task>>,
    network: Rc<Network>,
    notification: Rc<Notifier>,
    has_quit: Cell<bool>,
}

#[derive(Default)]
struct SoundPlayer {
    worker: Worker,
    playing: Option<Task>,
}

impl Effects {
    pub fn new(view: Rc<View>, sender: Sender, dirs: Dirs, storage: Storage, server: Option<Server>) -> Rc<Effects> {
        let (store_replies, replies) = async_channel::unbounded();
        let store_listener = Task::listen(
            replies,
            clone!(
                #[strong]
                sender,
                move |replies| sender.send_all(replies.into_iter().map(Input::Stored))
            ),
        );
        Rc::new(Effects {
            job_context: Arc::new(JobContext::new(
                dirs.clone(),
                rand::random(),
                design::draw_draft,
                desktop_pictures::load,
            )),
            job_workers: RefCell::default(),
            jobs: RefCell::default(),
            storage: Arc::new(Mutex::new(storage)),
            storage_worker: Worker::default(),
            store_replies,
            _store_listener: store_listener,
            sound_players: RefCell::new((0..MOST_SOUNDS_AT_ONCE).map(|_| SoundPlayer::default()).collect()),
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
        if self.has_quit() {
            return;
        }
        match effect {
            Effect::StartJob(id, job) => self.start_job(id, job),
            Effect::CancelJob(id) => {
                self.jobs.borrow_mut().remove(&id);
            }
            Effect::Store(request) => self.store(request),
            Effect::Connect(role, name) => self.network.connect(role, name),
            Effect::ReportConnectError(role, error) => {
                self.network.report_error(&role, &error, self.view.window.upcast_ref());
            }
            Effect::Send(message) => self.network.send(message),
            Effect::Disconnect => self.network.disconnect(),
            Effect::Sound(sound) => self.play(sound),
            Effect::Notify(notification) => self.notification.send(&notification),
            Effect::WithdrawNotification => self.notification.withdraw(),
            Effect::ShowDialog(dialog) => self.show(dialog),
            Effect::CloseDialogs => dialogs::close_all_but_messages(),
            Effect::FocusBoard => self.view.focus_board(),
            Effect::TellTime(seats) => self.view.tell(&wording::table::time_left(&seats)),
            Effect::Copy(text) => {
                self.view.window.clipboard().set_text(&text);
                self.view.toast.show(&tr!("The moves are copied, ready to paste into any chat."));
            }
            Effect::CopyInvitation(hosting) => {
                self.view.window.clipboard().set_text(&wording::table::invitation(&hosting));
                self.view.toast.show(&tr!("The invitation is copied. Send it to a friend, who opens its link."));
            }
            Effect::ReadClipboard => self.read_clipboard(),
            Effect::SwitchLanguage(code) => self.switch_language(code),
            Effect::Quit => {
                self.has_quit.set(true);
                self.jobs.borrow_mut().clear();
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
        let storage = self.storage.clone();
        let replies = self.store_replies.clone();
        self.storage_worker.run(move || {
            let reply = storage.lock().unwrap_or_else(PoisonError::into_inner).handle(request);
            // Nobody listens once the window has closed.
            let _ = replies.send_blocking(reply);
        });
    }

    fn play(&self, sound: Sound) {
        let mut players = self.sound_players.borrow_mut();
        let cache = self.dirs.cache.clone();
        if let Some(player) = players.front_mut() {
            player.playing = Some(player.worker.start(move |_, _| crate::sound::play(sound, &cache), |_: Vec<()>| {}));
        }
        players.rotate_left(1);
    }

    fn read_clipboard(&self) {
        let clipboard = self.view.window.clipboard();
        let sender = self.sender.clone();
        self.pasting.set(Some(Task::spawn(async move {
            let text = clipboard.read_text_future().await.ok().flatten();
            sender.send(Input::Paste(text.unwrap_or_default().into()));
        })));
    }

    fn switch_language(self: &Rc<Self>, code: &str) {
        i18n::switch_to(Language::from_code(code).unwrap_or_default());
        // The menu that asked for the switch must finish its signal before it is replaced.
        glib::idle_add_local_once(clone!(
            #[weak(rename_to = this)]
            self,
            move || {
                this.view.translate();
                this.sender.send(Input::Tick);
            }
        ));
    }

    fn show(&self, dialog: Dialog) {
        let parent = &dialogs::frontmost().unwrap_or(self.view.window.clone().upcast());
        let sender = &self.sender;
        match dialog {
            Dialog::Open { folder } => files::open_game(parent, folder, sender.handler(Input::Open)),
            Dialog::Save { game, folder, file } => {
                let save = sender.handler(move |path| Input::SaveAs(path, game.clone()));
                files::save_game(parent, folder, file, save);
            }
            Dialog::Options(series, people) => {
                let sender = sender.clone();
                dialogs::options::show(parent, *series, people, move |(size, options)| {
                    sender.send_all([Destination::Classic.into(), ClassicInput::Accept(size, options).into()]);
                });
            }
            Dialog::OpenSkin => files::open_skin(parent, sender.handler(GalleryInput::Open)),
            Dialog::OpenSkinFolder => files::open_skin_folder(parent, sender.handler(GalleryInput::Open)),
            Dialog::OwnSkinsFolder => launcher::show_folder(self.dirs.library().user_folder(), parent),
            Dialog::Export(look) => {
                let stem = stem_for(&wording::sharing::name(&look));
                files::save_archive(
                    parent,
                    &stem,
                    sender.handler(move |path| GalleryInput::Export(look.clone(), path)),
                );
            }
            Dialog::OpenPicture { part, last } => {
                let use_picture =
                    sender.handler(move |path| DesignerInput::UsePicture(part, PictureSource::File(path)));
                files::open_picture(parent, &wording::design::picture_title(part), last, use_picture);
            }
            Dialog::NodeEditor { draft, origin, is_designed } => {
                editor::show(
                    parent,
                    self.dirs.library(),
                    *draft,
                    origin,
                    is_designed,
                    sender.handler(GalleryInput::Edited),
                );
            }
            Dialog::UnsavedNodes => editor::resume(parent, self.dirs.library(), sender.handler(GalleryInput::Edited)),
            Dialog::Host { name, people, options, public_url } => {
                self.network.show_host_dialog(parent, NameField::new(&name, &people), options, &public_url);
            }
            Dialog::Join { name, people, invitation } => {
                self.network.show_join_dialog(parent, NameField::new(&name, &people), invitation.as_ref());
            }
            Dialog::TableOptions(setup) => {
                let configure = sender.handler(|(options, names)| TableInput::Configure(options, names));
                dialogs::table_options::show(parent, setup, configure);
            }
            Dialog::TableRules { rules, is_network } => dialogs::rules_card::show(parent, rules, is_network),
            Dialog::Manual(section) => launcher::show_manual(section, &self.dirs, parent),
            Dialog::Shortcuts => dialogs::shortcuts::show(parent),
            Dialog::About => dialogs::about::show(parent),
            Dialog::Question(question) => dialogs::ask(parent, question, sender),
            Dialog::Error(failure) => ErrorDialog::of(&failure).show(parent),
        }
    }
}
