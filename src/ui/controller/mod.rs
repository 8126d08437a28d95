//! Connects the view to the session and the rooms: routes commands, and carries out the effects.

mod documents;
mod rooms;
mod showing;
mod skins;

use std::cell::{Cell, Ref, RefCell};
use std::path::PathBuf;
use std::rc::Rc;

use gtk::prelude::*;

use super::actions::{self, Action};
use super::room::Room;
use super::room::classic::Classic;
use super::room::lessons::Lessons;
use super::room::puzzles::Puzzles;
use super::room::table::{self, Entrance};
use super::skin_watch::SkinWatch;
use super::thinker::Thinker;
use super::view::View;
use super::{dialogs, history, launcher, weakly};
use crate::i18n::{self, Language};
use crate::rules::{Game, Slicing};
use crate::series::{Effect, Event};
use crate::session::{Belongings, Session};
use crate::store::Settings;

pub struct Controller {
    session: RefCell<Session>,
    view: View,
    /// The classic game first, and the one that is shown last. They own the controller until the window closes.
    rooms: RefCell<Vec<Rc<dyn Room>>>,
    thinker: Thinker,
    /// For the rooms that leave the planes to the viewer.
    planes: Cell<Slicing>,
    shown_game: RefCell<Option<Game>>,
    /// So many moves are shown, while the move list looks back on the game.
    looking_back: Cell<Option<usize>>,
    skin_watch: RefCell<Option<Rc<SkinWatch>>>,
    /// Where the file dialogs start.
    last_file: RefCell<Option<PathBuf>>,
}

impl Controller {
    pub fn open_window(app: &gtk::Application, belongings: Belongings) -> Rc<Controller> {
        let (mut session, effects) = Session::start(belongings);
        let is_new_here = session.offer_lessons();
        let this = Rc::new(Controller {
            view: View::new(app, session.settings().window),
            session: RefCell::new(session),
            rooms: RefCell::default(),
            thinker: Thinker::default(),
            planes: Cell::default(),
            shown_game: RefCell::default(),
            looking_back: Cell::default(),
            skin_watch: RefCell::default(),
            last_file: RefCell::default(),
        });
        let classic = Classic::new(&this, is_new_here);
        this.rooms.borrow_mut().push(classic);
        actions::install(app, &this);
        this.view.board.connect_gesture(weakly(&this, Controller::on_gesture));
        let resize = Rc::new(weakly(&this, Controller::resize));
        this.view.tools.connect_size(move |size| resize(size));
        this.view.connect_file_dropped(weakly(&this, Controller::open));
        this.view.adviser.connect_changed(weakly(&this, |this, ()| this.refresh()));
        this.view.moves.connect_step(weakly(&this, Controller::step_to));
        let weak = Rc::downgrade(&this);
        this.window().connect_close_request(move |_| weak.upgrade().is_some_and(|this| this.keeps_open()).into());

        this.update(|_| effects);
        this.view.present();
        this
    }

    pub fn window(&self) -> &gtk::ApplicationWindow {
        &self.view.window
    }

    pub fn session(&self) -> Ref<'_, Session> {
        self.session.borrow()
    }

    pub fn focus_board(&self) {
        self.view.board.focus_cursor();
    }

    pub fn activate(self: &Rc<Self>, action: Action) {
        let (window, Some(room)) = (self.window(), self.room()) else { return };
        match action {
            Action::New | Action::Undo | Action::Redo | Action::Review => room.activate(action),
            Action::Hint => {
                room.clone().activate(action);
                self.hint(&room.stage());
            }
            Action::Puzzles => self.return_to_classic(Puzzles::open),
            Action::Lessons => self.return_to_classic(Lessons::open),
            Action::Open => dialogs::files::open_game(window, self.last_file(), weakly(self, Controller::open)),
            Action::Save => room.record().into_iter().for_each(|record| self.save(window, record)),
            Action::History => history::show(self),
            Action::Table => Entrance::Local.pass(self),
            Action::Host => table::offer_to_host(self),
            Action::Join => table::offer_to_join(self),
            Action::Quit => window.close(),
            Action::GameOptions => {
                let configure = weakly(self, |this, options| this.update(|session| session.configure(options)));
                dialogs::options::show(window, &self.session().record().options, configure);
            }
            Action::ChangeSkin => self.show_gallery(),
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
            this.remember(|settings| settings.language = Some(language.code().to_owned()));
        });
        glib::idle_add_local_once(move || translate(()));
    }

    /// To the classic series.
    pub fn send(self: &Rc<Self>, event: Event) {
        self.update(|session| session.handle(event));
    }

    pub fn remember(self: &Rc<Self>, change: impl Fn(&mut Settings)) {
        self.change(|session| session.remember(change));
    }

    /// For a change that leaves the classic series alone.
    pub fn change<T>(self: &Rc<Self>, change: impl FnOnce(&mut Session) -> T) -> T {
        let result = change(&mut self.session.borrow_mut());
        self.refresh();
        result
    }

    /// Changes the session, then shows it. GTK's signals re-enter, so the change has ended by then.
    fn update(self: &Rc<Self>, change: impl FnOnce(&mut Session) -> Vec<Effect>) {
        let effects = change(&mut self.session.borrow_mut());
        self.watch_skin();
        self.refresh();
        for effect in effects {
            match effect {
                Effect::Search(request, position, level) => {
                    let answer = weakly(self, move |this, cell| this.send(Event::Answer(request, cell)));
                    self.thinker.ask(position, level, answer);
                }
                Effect::CancelSearch => self.thinker.cancel(),
                Effect::Ended(_) | Effect::Changed => {}
            }
        }
    }
}
