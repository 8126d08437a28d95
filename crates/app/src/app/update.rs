//! The one way in which the state changes: an input goes to whom it concerns, and all else follows from the state.

use std::path::Path;
use std::time::Duration;

use super::action::Destination;
use super::dialog::Question;
use super::effect::Effect;
use super::input::{BoardInput, Input};
use super::installer::Installer;
use super::look_writes::LookWrites;
use super::modes::Modes;
use super::notice::{Failure, Notice};
use super::scheduler::{OwnerId, Pending, Scheduler};
use super::startup::StartupData;
use super::state::App;
use super::storage::{StoreReply, StoreRequest};
use super::table::TableSession;
use super::time::Time;
use super::viewer::Viewer;
use crate::store::{ProgressChange, Setting};

/// What a full disk has refused is tried again this often.
const RETRY_INTERVAL: Duration = Duration::from_secs(3);

impl App {
    pub fn start(data: StartupData, now: Time) -> (App, Vec<Effect>) {
        let resumes_table = data.resumes_table;
        let opened = data.opened_series();
        let (classic, cx) = data.into_state(now);
        let mut app = App {
            last_folder: classic.file().and_then(Path::parent).map(Path::to_owned),
            cx,
            modes: Modes::new(classic),
            viewer: Viewer::default(),
            history: None,
            gallery: None,
            installer: Installer::default(),
            look_writes: LookWrites::default(),
            scheduler: Scheduler::default(),
            opening: Pending::default(),
            connecting: None,
            retry_at: None,
            is_quitting: false,
            has_unsaved: false,
        };
        if let Some(opened) = opened {
            app.review_variations_of(&opened);
        }
        let effects = app.update(if resumes_table { Destination::LocalTable.into() } else { Input::Tick }, now);
        (app, effects)
    }

    pub fn update(&mut self, input: Input, now: Time) -> Vec<Effect> {
        self.cx.now = now;
        self.viewer.tick(now.instant);
        self.modes.change_each(&mut self.cx, |_, mode, cx| mode.tick(cx));
        if self.retry_at.is_some_and(|at| at <= now.instant) {
            self.retry_at = Some(now.instant + RETRY_INTERVAL);
            self.cx.store(StoreRequest::Retry);
        }
        self.after_change();

        self.route(input);
        self.after_change();

        while self.scheduler.release_one(now.instant) {
            self.poll_jobs();
            self.after_change();
        }
        self.quit_once_written();
        std::mem::take(&mut self.cx.effects)
    }

    /// Brings all that follows from the state in line with it: the modes, then the board and the settings, then the jobs.
    fn after_change(&mut self) {
        self.modes.after_change(&mut self.cx);
        if self.modes.must_stay_in_sight() {
            self.history = None;
        }
        // The gallery goes at once, so that its designer does not cover the table with a question.
        if self.cx.effects.iter().any(|effect| matches!(effect, Effect::CloseDialogs)) {
            self.gallery = None;
        }
        self.viewer.follow(&self.modes, &mut self.cx);
        for setting in self.cx.skins.take_unstored() {
            self.cx.remember(setting);
        }

        self.scheduler.forget_polls();
        self.poll_jobs();
        self.cx.effects.extend(self.scheduler.start_and_cancel(self.cx.now.instant));
    }

    fn poll_jobs(&mut self) {
        self.modes.change_each(&mut self.cx, |id, mode, cx| mode.poll_jobs(&mut self.scheduler.jobs_of(id), cx));

        // A write may change which skin is shown, and the gallery's list waits for that skin.
        self.poll_look_writes();
        self.poll_skin_jobs();
        let jobs = &mut self.scheduler.jobs_of(OwnerId::APP);
        if let Some(gallery) = &mut self.gallery {
            gallery.poll_jobs(jobs, &mut self.cx);
        }
        self.viewer.poll_jobs(jobs);
        if let Some(history) = &mut self.history {
            history.poll_jobs(jobs, &self.cx);
        }
        if let Some(opened) = jobs.finish(&mut self.opening) {
            self.use_opened_file(opened);
        }
    }

    fn route(&mut self, input: Input) {
        let cx = &mut self.cx;
        match input {
            Input::Action(action) => self.activate(action),
            Input::Go(destination) => self.go(destination),
            Input::Back => self.go_back(),
            Input::Board(input) => self.viewer.update(input, &mut self.modes, cx),
            Input::Mode(input) => input.deliver(&mut self.modes, cx),
            Input::ShowAnswer => {
                self.viewer.reset();
                self.modes.shown_mut().show_answer(cx);
                self.viewer.update(BoardInput::PlayOut, &mut self.modes, cx);
            }
            Input::History(input) => self.use_history(input),
            Input::Skin(input) => self.update_skin(input),
            Input::Gallery(input) => self.update_gallery(input),
            Input::Designer(input) => self.update_designer(input),
            Input::Confirmed(question) => self.confirm(question),
            Input::Open(path) => self.open(path),
            Input::SaveAs(path, game) => self.save_as(path, game),
            Input::Toggle(switch) => self.toggle(switch),
            Input::Language(code) => {
                cx.emit(Effect::SwitchLanguage(code));
                cx.remember(Setting::Language(code.to_owned()));
            }
            Input::Remember(setting) => cx.remember(setting),
            Input::DismissNotices => cx.notices.clear(),
            Input::Colours(style) => cx.window_style = style,
            Input::Paste(text) => self.paste(&text),
            Input::Animations(are_on) => self.viewer.has_animations = are_on,
            Input::Connect(input) => self.connect(input),
            Input::Net(event) => {
                self.modes.change(cx, |table: &mut TableSession, cx| table.receive_from_network(event, cx));
            }
            Input::Job(id, output) => {
                if let Err(panic) = self.scheduler.receive(id, output) {
                    cx.fail(Failure::Panic(panic));
                }
            }
            Input::Stored(reply) => self.note_stored(reply),
            Input::Tick => {}
        }
    }

    fn note_backlog(&mut self, has_backlog: bool) {
        if has_backlog {
            self.retry_at.get_or_insert(self.cx.now.instant + RETRY_INTERVAL);
        } else if self.retry_at.take().is_some() {
            self.cx.notices.retain(|notice| !matches!(notice, Notice::Store(error) if error.may_pass()));
            self.cx.note_history_changed();
        }
    }

    fn note_stored(&mut self, reply: StoreReply) {
        self.cx.writes_pending -= 1;
        self.has_unsaved = reply.has_unsaved;
        self.note_backlog(reply.has_backlog);
        self.cx.notify(reply.errors.into_iter().map(Notice::Store));
        if let Some(failure) = reply.failure {
            // A save that has failed must not be followed by quitting.
            self.is_quitting = false;
            self.cx.fail(failure);
        }
        if let Some(progress) = reply.progress {
            let person = self.cx.person();
            let stored = progress.of(&person).clone();
            self.cx.all_progress.apply(&ProgressChange::Add(person, stored));
            self.modes.change_each(&mut self.cx, |_, mode, cx| mode.follow_progress(cx.progress()));
        }
    }

    fn quit_once_written(&mut self) {
        if !self.is_quitting || self.cx.writes_pending > 0 || self.is_writing_looks() {
            return;
        }
        self.is_quitting = false;
        if self.has_unsaved {
            self.cx.ask(Question::QuitUnsaved);
        } else {
            self.cx.emit(Effect::Quit);
        }
    }
}
