//! Game → Puzzles.

use std::cell::RefCell;
use std::rc::Rc;

use gtk::prelude::*;

use super::heading::Heading;
use super::solving::{Solving, against_opponent};
use super::stepper::Stepper;
use super::{Room, Stage};
use crate::coach::attempt::Attempt;
use crate::i18n::tr;
use crate::rules::{Game, Size};
use crate::session::puzzles::{Browser, Collection, missed_wins};
use crate::session::{Session, statistics};
use crate::ui::actions::Action;
use crate::ui::board::{Gesture, Look};
use crate::ui::controller::Controller;
use crate::ui::*;
use crate::wording::coach as words;

pub struct Puzzles {
    controller: Rc<Controller>,
    browser: RefCell<Browser>,
    search: Job,
    solving: Rc<Solving>,
    panel: gtk::Box,
    heading: Heading,
    chooser: gtk::DropDown,
    stepper: Stepper,
    tally: gtk::Label,
    next: gtk::Button,
}

impl Puzzles {
    pub fn open(controller: &Rc<Controller>) {
        let (heading, solving, chooser) = (Heading::new(controller), Solving::new(), gtk::DropDown::from_strings(&[]));
        let (tally, next) = (centred("dim-label"), panel_button());
        let stepper = Stepper::new();
        next.add_css_class("suggested-action");
        let panel = heading.above(&[
            chooser.upcast_ref(),
            stepper.row.upcast_ref(),
            tally.upcast_ref(),
            solving.widget.upcast_ref(),
            next.upcast_ref(),
        ]);
        let this = Rc::new(Puzzles {
            controller: controller.clone(),
            browser: RefCell::new(Browser::new(controller.change(Session::progress))),
            search: Job::default(),
            solving,
            panel,
            heading,
            chooser,
            stepper,
            tally,
            next,
        });
        this.connect();
        this.choose(Collection::ALL[0]);
        controller.enter(this);
    }

    fn connect(self: &Rc<Self>) {
        self.solving.connect_changed(weakly(self, |this, ()| this.note_progress()));
        self.stepper
            .connect(self, |this, by| this.browse(|browser| browser.index = browser.index.saturating_add_signed(by)));
        on_click(&self.next, self, |this| {
            this.controller.focus_board();
            this.go_on();
        });
        on_choice(&self.chooser, weakly(self, |this, index: usize| this.choose(Collection::ALL[index])));

        let history = self.controller.session().history().clone();
        let found = weakly(self, |this, own| {
            this.browser.borrow_mut().own = Some(own);
            if this.browser.borrow().collection == Collection::Own {
                this.choose(Collection::Own);
            }
        });
        // A history that cannot be read is reported where it is shown.
        self.search.start(move |stop| missed_wins(&history.load().unwrap_or_default().entries, stop), found);
    }

    fn choose(&self, collection: Collection) {
        self.browse(|browser| browser.choose(collection, today()));
    }

    fn browse(&self, change: impl FnOnce(&mut Browser)) {
        change(&mut self.browser.borrow_mut());
        self.solving.set(self.browser.borrow().current().cloned().map(Attempt::new));
        self.controller.refresh();
    }

    fn go_on(&self) {
        self.following().into_iter().for_each(|index| self.browse(|browser| browser.index = index));
    }

    /// Once the puzzle is over, the next one that is not solved.
    fn following(&self) -> Option<usize> {
        self.browser
            .borrow()
            .next_unsolved()
            .filter(|_| self.solving.attempt().is_some_and(|attempt| attempt.is_over()))
    }

    fn note_progress(&self) {
        let solved = self.solving.attempt().filter(|attempt| attempt.counts()).map(|attempt| attempt.puzzle.key());
        let Some(key) = solved else { return self.controller.refresh() };
        self.browser.borrow_mut().progress.solved.insert(key);
        self.controller.change(|session| session.keep_progress(&self.browser.borrow().progress));
    }
}

impl Room for Puzzles {
    fn panel(&self) -> gtk::Widget {
        self.panel.clone().upcast()
    }

    fn stage(&self) -> Stage {
        let stage = self.solving.stage().unwrap_or_else(|| against_opponent(Game::new(Size::default())));
        Stage { offers_next_game: stage.game.position().outcome().is_some() && self.following().is_some(), ..stage }
    }

    fn show(&self, _: &Stage, look: &Look) {
        let browser = self.browser.borrow();
        let (index, count) = (browser.index, browser.count());
        self.heading.show(&tr!("Puzzles"), &tr!("_Back"));
        set_choices(&self.chooser, &Collection::ALL.map(words::collection));
        name_without_mnemonic(&self.chooser, &tr!("Collection"));
        let tick = if browser.is_solved(index) { " ✓" } else { "" };
        let place = tr!("Puzzle {number}", number = index + 1) + tick;
        self.stepper.show(&place, [tr!("Previous puzzle"), tr!("Next puzzle")], [index > 0, index + 1 < count]);
        self.stepper.row.set_visible(count > 1);
        show_text(&self.tally, &words::tally(&browser));
        self.solving.show(look);
        show_button(&self.next, self.following().map(|_| tr!("Ne_xt unsolved puzzle")));
    }

    fn on_gesture(self: Rc<Self>, gesture: Gesture) {
        match gesture {
            Gesture::Pick(cell) => self.solving.play(cell),
            Gesture::Continue => self.go_on(),
            Gesture::TurnPlanes => {}
        }
    }

    fn offers(&self, action: Action) -> bool {
        action == Action::History || action == Action::Undo && self.solving.may_restart()
    }

    fn activate(self: Rc<Self>, _: Action) {
        self.solving.change(Attempt::restart);
    }
}

/// Counted from 1970, in local time.
fn today() -> i64 {
    glib::DateTime::now_local()
        .map_or(0, |now| (now.to_unix() + now.utc_offset().as_seconds()).div_euclid(statistics::DAY))
}
