//! The one way in which the state changes: an input goes to whom it concerns, and all else follows from the state.

use std::path::Path;

use super::context::Context;
use super::dialog::{Destination, Dialog, Question};
use super::effect::Effect;
use super::input::{BoardInput, Input, LessonsInput, PuzzlesInput};
use super::job::{Job, JobOutput};
use super::modes::{Activity, ModeId, Modes, Screen};
use super::notice::{Failure, Notice};
use super::scheduler::Scheduler;
use super::skin_change;
use super::startup::StartupData;
use super::state::{App, Owner};
use super::storage::{StoreReply, StoreRequest, TableGameChange};
use super::table::TableSession;
use super::time::Time;
use super::viewer::Viewer;
use crate::store::{Setting, Switch};

impl App {
    pub fn start(data: StartupData, now: Time) -> (App, Vec<Effect>) {
        let (classic, cx) = data.into_state(now);
        let mut app = App {
            last_folder: classic.file().and_then(Path::parent).map(Path::to_owned),
            cx,
            modes: Modes::new(classic),
            viewer: Viewer::default(),
            history: None,
            ratings: None,
            after_game: None,
            scheduler: Scheduler::new(),
            opening: None,
            writes_pending: 0,
            is_quitting: false,
        };
        let effects = app.update(Input::Tick, now);
        (app, effects)
    }

    pub fn update(&mut self, input: Input, now: Time) -> Vec<Effect> {
        self.cx.now = now;
        self.viewer.tick(now.instant);
        let mut effects = self.step(|app| app.with_table(TableSession::tick));
        effects.extend(self.step(|app| app.route(input)));
        while let Some((owner, output)) = self.scheduler.take_due(now.instant) {
            effects.extend(self.step(|app| app.deliver(owner, output)));
        }
        effects
    }

    /// Makes one change, and brings everything that follows from the state in line with it.
    fn step(&mut self, change: impl FnOnce(&mut App)) -> Vec<Effect> {
        let shown = self.modes.shown_id();
        change(self);
        (self.cx.skins.is_dark, self.cx.skins.defaults) = (self.cx.is_dark(), self.cx.settings.default_skins());
        if matches!(self.modes.activity(), Some(Activity::Lessons(lessons)) if lessons.is_finished()) {
            self.modes.return_to_classic(&mut self.cx);
        }
        if self.modes.is_seated() {
            self.modes.leave_review();
            self.history = None;
        }
        if self.modes.shown_id() != shown {
            self.viewer.reset();
        }
        if let Some(ratings) = &self.ratings {
            self.modes.classic.match_strength(ratings, &mut self.cx);
        }
        if let Some(event) = self.cx.game_event.take() {
            self.viewer.announce(event, &self.modes.shown().board(), &mut self.cx);
        }
        self.viewer.follow(&self.modes);
        self.after_game.take_if(|(game, _)| *game != self.modes.classic.state().record());
        self.modes.classic.autosave(&mut self.cx);

        let mut effects = std::mem::take(&mut self.cx.effects);
        for effect in &effects {
            let Effect::Store(request) = effect else { continue };
            self.writes_pending += 1;
            let changes_history = matches!(
                request,
                StoreRequest::Record(_)
                    | StoreRequest::ClearHistory
                    | StoreRequest::DiscardSeries(_)
                    | StoreRequest::TableGame(TableGameChange::SetAside(_))
            );
            if let Some(history) = self.history.as_mut().filter(|_| changes_history) {
                history.invalidate();
            }
            self.ratings.take_if(|_| changes_history);
        }
        effects.extend(self.scheduler.keep_only(self.wanted_jobs(), self.cx.now.instant));
        effects
    }

    fn wanted_jobs(&self) -> Vec<(Owner, Job)> {
        let sizes = [self.modes.shown().board().game.size(), self.modes.classic.state().size()];
        // The history is read once what is on its way there has arrived.
        let history = self.history.as_ref().filter(|_| self.writes_pending == 0).and_then(|history| history.job());
        let needs_ratings = self.ratings.is_none() && self.modes.classic.state().options.is_matching();
        let ratings = (needs_ratings && self.writes_pending == 0).then_some(Job::LoadRatings);
        let series = self.modes.classic.state();
        let needs_step =
            self.after_game.is_none() && series.result().is_some() && self.cx.settings.is_on(Switch::NextStep);
        let next_step = (needs_step && self.writes_pending == 0)
            .then(|| Job::FindNextStep(Box::new((series.clone(), self.cx.progress.clone()))));
        let opening = self.opening.clone().map(|path| Job::Open(path, sizes[0]));
        let own = [self.viewer.job(), history, ratings, next_step, opening];
        (self.modes.jobs().map(|(id, job)| (Owner::Mode(id), job)))
            .chain(self.cx.skins.jobs(sizes).into_iter().map(|job| (Owner::Skins, job)))
            .chain(own.into_iter().flatten().map(|job| (Owner::App, job)))
            .collect()
    }

    fn route(&mut self, input: Input) {
        let cx = &mut self.cx;
        match input {
            Input::Action(action) => self.activate(action),
            Input::Board(input) => self.viewer.update(input, &mut self.modes, cx),
            Input::Classic(input) => self.modes.classic.update(input, cx),
            Input::Table(input) => self.with_table(|table, cx| table.update(input, cx)),
            Input::Review(input) => {
                if let Some(review) = self.modes.review_mut() {
                    review.update(input);
                }
            }
            Input::Puzzles(input) => match (self.modes.activity_mut(), input) {
                (Some(Activity::Puzzles(puzzles)), _) => puzzles.update(input, cx),
                (_, PuzzlesInput::Choose(collection)) => self.go(Destination::Puzzles(collection), None),
                _ => {}
            },
            Input::Lessons(LessonsInput::Open(topic)) => self.go(Destination::Lessons(topic), None),
            Input::Lessons(LessonsInput::Step(by)) => {
                if let Some(Activity::Lessons(lessons)) = self.modes.activity_mut() {
                    lessons.step(by, cx);
                }
            }
            Input::ShowAnswer => {
                self.viewer.reset();
                self.modes.shown_mut().show_answer(cx);
                self.viewer.update(BoardInput::PlayOut, &mut self.modes, cx);
            }
            Input::History(input) => self.use_history(input),
            Input::Skin(input) => skin_change::update(input, &mut self.modes, cx),
            Input::Back => self.go_back(),
            Input::Confirmed(question) => self.confirm(question),
            Input::Open(path) => self.open(path),
            Input::SaveAs(path, game) => self.save_as(path, game),
            Input::Toggle(switch) => self.toggle(switch),
            Input::Language(language) => {
                cx.emit(Effect::SwitchLanguage(language));
                cx.remember(Setting::Language(language.to_owned()));
            }
            Input::Remember(setting) => cx.remember(setting),
            Input::DismissNotices => cx.notices.clear(),
            Input::DesktopDark(is_dark) => cx.is_desktop_dark = is_dark,
            Input::Paste(text) => self.paste(&text),
            Input::Animations(are_on) => self.viewer.has_animations = are_on,
            Input::Connected(connected) => self.enter_network_table(connected),
            Input::Net(event) => self.with_table(|table, cx| table.receive_from_network(event, cx)),
            Input::Job(id, output) => self.scheduler.receive(id, output),
            Input::Stored(reply) => self.note_stored(reply),
            Input::Tick => {}
        }
    }

    fn deliver(&mut self, owner: Owner, output: JobOutput) {
        match (owner, output) {
            (Owner::Mode(id), output) => self.deliver_to_mode(id, output),
            (Owner::Skins, output) => skin_change::receive(output, &mut self.modes, &mut self.cx),
            (Owner::App, JobOutput::Hint(hint)) => self.viewer.set_hint(*hint),
            (Owner::App, JobOutput::NextStep(step)) => {
                self.after_game = Some((self.modes.classic.state().record(), step))
            }
            (Owner::App, JobOutput::History(loaded)) => {
                if let Some(history) = &mut self.history {
                    history.set(*loaded);
                }
            }
            (Owner::App, JobOutput::Ratings(ratings)) => self.ratings = Some(ratings),
            (Owner::App, JobOutput::Game(path, game)) => {
                self.opening = None;
                match game {
                    Ok(game) => self.go(Destination::File(path, game), None),
                    Err(error) => self.cx.show(Dialog::Error(Failure::OpenGame(path, error))),
                }
            }
            (Owner::App, output @ JobOutput::TriedSkin(_)) => {
                self.opening = None;
                skin_change::receive(output, &mut self.modes, &mut self.cx);
            }
            (Owner::App, _) => {}
        }
    }

    /// A move in a mode that is covered is neither heard nor seen.
    fn deliver_to_mode(&mut self, id: ModeId, output: JobOutput) {
        if let Some(mode) = self.modes.get_mut(id) {
            mode.receive(output, &mut self.cx);
        }
        self.cx.game_event.take_if(|_| id != self.modes.shown_id());
    }

    pub(super) fn with_table(&mut self, change: impl FnOnce(&mut TableSession, &mut Context)) {
        if let Some(table) = self.modes.table_mut() {
            change(table, &mut self.cx);
            self.cx.game_event.take_if(|_| !matches!(self.modes.screen(), Screen::Table(_)));
        }
    }

    fn note_stored(&mut self, StoreReply { errors, failure, progress, has_unsaved }: StoreReply) {
        self.writes_pending -= 1;
        self.cx.notify(errors.into_iter().map(Notice::Store));
        if let Some(failure) = failure {
            // A save that has failed must not be followed by quitting.
            self.is_quitting = false;
            self.cx.show(Dialog::Error(failure));
        }
        if let Some(progress) = progress {
            self.cx.progress.merge(progress);
            if let Some(Activity::Puzzles(puzzles)) = self.modes.activity_mut() {
                puzzles.follow(&self.cx.progress);
            }
        }
        if self.writes_pending == 0 && std::mem::take(&mut self.is_quitting) {
            if has_unsaved {
                self.cx.ask(Question::QuitUnsaved);
            } else {
                self.cx.emit(Effect::Quit);
            }
        }
    }
}
