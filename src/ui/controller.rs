//! Connects the view to the session: turns commands into events, and carries out the effects.

use std::cell::{Ref, RefCell};
use std::path::PathBuf;
use std::rc::Rc;

use gtk::prelude::*;

use super::actions::{self, Action};
use super::board::Gesture;
use super::dialogs::{self, Complaint};
use super::gallery::{self, News};
use super::skin_watch::SkinWatch;
use super::thinker::Thinker;
use super::view::View;
use super::{launcher, weakly};
use crate::i18n::{self, Language, tr};
use crate::series::{Effect, Event};
use crate::session::{Launch, Places, Session};
use crate::skin::{Skin, Source, has_skin_extension};
use crate::store::SettingsFile;
use crate::wording;

pub struct Controller {
    session: RefCell<Session>,
    view: View,
    thinker: Thinker,
    skin_watch: RefCell<Option<Rc<SkinWatch>>>,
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
            skin_watch: RefCell::default(),
            last_file: RefCell::default(),
        });
        actions::install(app, &controller);
        controller.view.board.connect_gesture(weakly(&controller, Controller::on_gesture));
        controller.view.scoreboard.connect_next_game(weakly(&controller, |this, ()| {
            this.view.board.focus_cursor();
            this.send(Event::NextGame);
        }));

        controller.view.connect_file_dropped(weakly(&controller, Controller::open));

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

    pub fn activate(self: &Rc<Self>, action: Action) {
        let window = self.window();
        match action {
            Action::New => self.send(Event::New),
            Action::Undo => self.send(Event::Undo),
            Action::Redo => self.send(Event::Redo),
            Action::Quit => window.close(),
            Action::Open => dialogs::files::open_game(window, self.last_file(), weakly(self, Controller::open)),
            Action::Save => dialogs::files::save_game(window, self.last_file(), weakly(self, Controller::save)),
            Action::GameOptions => {
                let configure = weakly(self, |this, options| this.update(|session| session.configure(options)));
                dialogs::options::show(window, &self.session().record().options, configure);
            }
            Action::ChangeSkin => {
                let (library, current) = (self.session().library().clone(), self.session().skin().source.clone());
                gallery::show(window, library, current, weakly(self, Controller::on_gallery_news));
            }
            Action::Help => launcher::show_manual().unwrap_or_else(|complaint| complaint.show(window)),
            Action::Shortcuts => dialogs::shortcuts::show(window),
            Action::About => dialogs::about::show(window),
        }
    }

    pub fn switch_language(self: &Rc<Self>, language: Language) {
        i18n::switch_to(language);
        // The menu that asked for the switch must finish its signal before it is replaced.
        let translate = weakly(self, move |this, ()| {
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
        self.watch_skin();
        self.view.banner.add(notices);
        self.view.show(&self.session());
        for effect in effects {
            match effect {
                Effect::Search(request, position, level) => {
                    let answer = weakly(self, move |this, cell| this.send(Event::Answer(request, cell)));
                    self.thinker.ask(position, level, answer);
                }
                Effect::CancelSearch => self.thinker.cancel(),
                Effect::Ended(_) => self.view.board.blink(),
                Effect::Changed => {}
            }
        }
    }

    fn watch_skin(self: &Rc<Self>) {
        let source = self.session().skin().source.clone();
        if self.skin_watch.borrow().as_ref().is_none_or(|watch| watch.source != source) {
            self.view.banner.forget_reload();
            let reload = weakly(self, |this, ()| {
                this.view.banner.forget_reload();
                this.update(Session::reload_skin);
            });
            self.skin_watch.replace(Some(SkinWatch::new(source, reload)));
        }
    }

    fn on_gallery_news(self: &Rc<Self>, news: News) {
        match news {
            News::Chosen(skin) => self.change_skin(skin),
            News::Replaced { old, new } => self.update(|session| session.skin_replaced(&old, new)),
        }
    }

    fn on_gesture(self: &Rc<Self>, gesture: Gesture) {
        self.send(match gesture {
            Gesture::Pick(cell) => Event::Play(cell),
            Gesture::Continue => Event::NextGame,
        });
    }

    /// Opens a saved game, or tries a skin.
    fn open(self: &Rc<Self>, path: PathBuf) {
        if has_skin_extension(&path) {
            return match Skin::load(Source::File(path)) {
                Ok(skin) => self.change_skin(skin),
                Err(error) => Complaint::about_skin(&error).show(self.window()),
            };
        }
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

    fn change_skin(self: &Rc<Self>, skin: Skin) {
        let size = skin.size();
        let would_lose_game = self.session().would_lose_game(&skin);
        let change = weakly(self, |this, skin: Skin| this.update(|session| session.change_skin(skin.into())));
        if would_lose_game {
            let question = dialogs::Question {
                heading: tr!("Abandon this game?"),
                detail: tr!(
                    "The skin is for a {size} board, so the game has to start again. The score is kept.",
                    size = size
                ),
                agreement: tr!("_Start again"),
            };
            question.ask(self.window(), move || change(skin));
        } else {
            change(skin);
        }
    }
}
