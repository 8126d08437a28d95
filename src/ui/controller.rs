//! Connects the view to the session: turns commands into events, and carries out the effects.

use std::cell::{Ref, RefCell};
use std::path::PathBuf;
use std::rc::Rc;

use gtk::prelude::*;

use super::actions::{self, Action};
use super::board::Gesture;
use super::browser;
use super::dialogs::{self, Complaint};
use super::thinker::Thinker;
use super::view::View;
use crate::i18n::{self, Language, tr};
use crate::series::{Effect, Event};
use crate::session::{Launch, Places, Session};
use crate::skin::Choice;
use crate::store::SettingsFile;
use crate::wording;

pub struct Controller {
    session: RefCell<Session>,
    view: View,
    thinker: Thinker,
    /// Where the file dialogs start.
    last_file: RefCell<Option<PathBuf>>,
}

impl Controller {
    pub fn open_window(app: &gtk::Application, places: &Places, launch: Launch) -> Rc<Controller> {
        let (session, effects) = Session::start(places, launch);
        let size = SettingsFile::in_folder(&places.settings).peek().ok().and_then(|settings| settings.window);
        let controller = Rc::new(Controller {
            session: RefCell::new(session),
            view: View::new(app, size),
            thinker: Thinker::new(),
            last_file: RefCell::default(),
        });
        actions::install(app, &controller);
        controller.view.board.connect_gesture(controller.callback(Controller::on_gesture));
        controller.view.scoreboard.connect_next_game(controller.callback(|this, ()| {
            this.view.board.focus_cursor();
            this.send(Event::NextGame);
        }));

        // This handler owns the controller for as long as the window is open.
        let this = controller.clone();
        controller.window().connect_close_request(move |_| {
            this.thinker.cancel();
            let size = this.view.size();
            this.session.borrow_mut().remember(|settings| settings.window = Some(size));
            glib::Propagation::Proceed
        });

        controller.update(|_| effects);
        controller.view.present();
        controller
    }

    pub fn window(&self) -> &gtk::ApplicationWindow {
        &self.view.window
    }

    /// A handler that does not keep the controller alive.
    pub fn callback<T, F: Fn(&Rc<Self>, T)>(self: &Rc<Self>, handle: F) -> impl Fn(T) + use<T, F> {
        let weak = Rc::downgrade(self);
        move |value| {
            if let Some(this) = weak.upgrade() {
                handle(&this, value);
            }
        }
    }

    pub fn activate(self: &Rc<Self>, action: Action) {
        let window = self.window();
        match action {
            Action::New => self.send(Event::New),
            Action::Undo => self.send(Event::Undo),
            Action::Redo => self.send(Event::Redo),
            Action::Quit => window.close(),
            Action::Open => dialogs::files::open_game(window, self.last_file(), self.callback(Controller::open)),
            Action::Save => dialogs::files::save_game(window, self.last_file(), self.callback(Controller::save)),
            Action::GameOptions => {
                let configure = self.callback(|this, options| this.update(|session| session.configure(options)));
                dialogs::options::show(window, &self.session().record().options, configure);
            }
            Action::ChangeSkin => {
                let session = self.session();
                dialogs::skins::show(window, session.library(), session.skin(), self.callback(Controller::change_skin));
            }
            Action::Help => browser::show_manual().unwrap_or_else(|complaint| complaint.show(window)),
            Action::Shortcuts => dialogs::shortcuts::show(window),
            Action::About => dialogs::about::show(window),
        }
    }

    pub fn switch_language(self: &Rc<Self>, language: Language) {
        i18n::switch_to(language);
        // The menu that asked for the switch must finish its signal before it is replaced.
        let translate = self.callback(move |this, ()| {
            this.view.translate();
            this.update(|session| {
                session.remember(|settings| settings.language = Some(language.code().to_owned()));
                Vec::new()
            });
        });
        glib::idle_add_local_once(move || translate(()));
    }

    fn session(&self) -> Ref<'_, Session> {
        self.session.borrow()
    }

    fn last_file(&self) -> Option<PathBuf> {
        self.last_file.borrow().clone()
    }

    fn send(self: &Rc<Self>, event: Event) {
        self.update(|session| session.handle(event));
    }

    /// Changes the session, then shows it. GTK's signals re-enter, so the change has ended by then.
    fn update(self: &Rc<Self>, change: impl FnOnce(&mut Session) -> Vec<Effect>) {
        let effects = change(&mut self.session.borrow_mut());
        let notices = self.session.borrow_mut().take_notices();
        self.view.banner.add(notices);
        self.view.show(&self.session());
        for effect in effects {
            match effect {
                Effect::Search(request, position, level) => {
                    let answer = self.callback(move |this, cell| this.send(Event::Answer(request, cell)));
                    self.thinker.ask(position, level, answer);
                }
                Effect::CancelSearch => self.thinker.cancel(),
                Effect::Ended(_) => self.view.board.blink(),
                Effect::Changed => {}
            }
        }
    }

    fn on_gesture(self: &Rc<Self>, gesture: Gesture) {
        self.send(match gesture {
            Gesture::Pick(cell) => Event::Play(cell),
            Gesture::Continue => Event::NextGame,
        });
    }

    fn open(self: &Rc<Self>, path: PathBuf) {
        let opened = self.session.borrow_mut().open(&path);
        match opened {
            Ok(effects) => {
                self.last_file.replace(Some(path));
                self.update(|_| effects);
            }
            Err(error) => {
                Complaint { heading: wording::store::not_opened(&path), cause: wording::store::load_error(&error) }
                    .show(self.window());
            }
        }
    }

    fn save(self: &Rc<Self>, path: PathBuf) {
        let saved = self.session().save(&path);
        match saved {
            Ok(()) => drop(self.last_file.replace(Some(path))),
            Err(error) => {
                let heading = tr!("Could not save “{file}”", file = path.file_name().unwrap_or_default().display());
                Complaint { heading, cause: wording::store::file_error(&error) }.show(self.window());
            }
        }
    }

    fn change_skin(self: &Rc<Self>, choice: Choice) {
        let size = choice.skin.size();
        let would_lose_game = self.session().would_lose_game(&choice.skin);
        let change = self.callback(|this, choice| this.update(|session| session.change_skin(choice)));
        if would_lose_game {
            let question = dialogs::Question {
                heading: tr!("Abandon this game?"),
                detail: tr!(
                    "The skin is for a {size} board, so the game has to start again. The score is kept.",
                    size = size
                ),
                agreement: tr!("_Start again"),
            };
            question.ask(self.window(), move || change(choice));
        } else {
            change(choice);
        }
    }
}
