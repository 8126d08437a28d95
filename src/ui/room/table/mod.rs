//! The Tic⁴ table: shows a sitting, and carries out its duties.

mod controls;
mod entrance;
mod log;
mod panel;
mod rainbow;
mod summons;

use std::cell::RefCell;
use std::rc::Rc;
use std::time::{Duration, Instant};

use gtk::prelude::*;

pub use entrance::{Entrance, offer_to_host, offer_to_join};

use super::study::StudyRoom;
use super::{Room, Stage};
use crate::i18n::tr;
use crate::paint::Tints;
use crate::rules::{Game, Side};
use crate::series::table::{Event, Intent, Phase, Round, VisitorId};
use crate::series::{PerPlayer, SeriesState};
use crate::session::sitting::{Duty, Sitting};
use crate::sound::Sound;
use crate::store::Switch;
use crate::store::history::Venue;
use crate::ui::actions::Action;
use crate::ui::board::{Gesture, Look};
use crate::ui::controller::Controller;
use crate::ui::dialogs::{self, Question};
use crate::ui::thinker::Thinker;
use crate::ui::{Task, weakly};
use crate::wording::{self, game as words};
use panel::Panel;
use summons::Summons;

pub struct Table {
    controller: Rc<Controller>,
    sitting: RefCell<Sitting>,
    panel: Panel,
    thinker: Thinker,
    summons: Summons,
    alarm: Task,
    listener: Task,
}

impl Table {
    fn open(controller: &Rc<Controller>, sitting: Sitting) {
        let inbox = sitting.inbox();
        let this = Rc::new(Table {
            controller: controller.clone(),
            sitting: RefCell::new(sitting),
            panel: Panel::new(controller),
            thinker: Thinker::default(),
            summons: Summons::new(controller.window()),
            alarm: Task::default(),
            listener: Task::default(),
        });
        this.panel.connect(&this);
        controller.enter(this.clone());
        this.update(|_, _| ());

        let Some(inbox) = inbox else { return };
        let hear = weakly(&this, |this, batch: Vec<_>| {
            this.update(|sitting, now| batch.into_iter().for_each(|news| sitting.hear(news, now)));
        });
        this.listener.listen(inbox, hear);
    }

    fn intend(self: &Rc<Self>, intent: Intent) {
        self.update(|sitting, now| sitting.intend(intent, now));
    }

    fn update(self: &Rc<Self>, change: impl FnOnce(&mut Sitting, Instant)) {
        let now = Instant::now();
        let was_playing = !self.sitting.borrow().players().is_empty();
        change(&mut self.sitting.borrow_mut(), now);
        let duties = self.sitting.borrow_mut().take_duties();
        duties.into_iter().for_each(|duty| self.carry_out(duty));
        if !self.sitting.borrow().may_move() {
            self.summons.withdraw();
        }
        if !was_playing && !self.sitting.borrow().players().is_empty() {
            self.controller.return_to(&self.panel());
            self.controller.focus_board();
        }
        self.controller.refresh();
        self.keep_time();
    }

    /// The countdown alone changes from second to second, so the board is not redrawn for it.
    fn keep_time(self: &Rc<Self>) {
        let Some(at) = self.sitting.borrow().next_change(Instant::now()) else { return self.alarm.stop() };
        let ring = weakly(self, |this, ()| {
            let now = Instant::now();
            if this.sitting.borrow().is_due(now) {
                return this.update(|sitting, now| sitting.handle(Event::Tick, now));
            }
            this.panel.controls.show_countdown(&this.sitting.borrow());
            this.keep_time();
        });
        self.alarm.start(async move {
            // GLib rounds down to whole milliseconds.
            glib::timeout_future(at.saturating_duration_since(Instant::now()) + Duration::from_millis(1)).await;
            ring(());
        });
    }

    fn carry_out(self: &Rc<Self>, duty: Duty) {
        match duty {
            Duty::Search(request, position, level) => {
                let answer =
                    move |this: &Rc<Table>, cell| this.update(|it, now| it.handle(Event::Answer(request, cell), now));
                self.thinker.ask(position, level, weakly(self, answer));
            }
            Duty::CancelSearch => self.thinker.cancel(),
            Duty::Keep(entry) => {
                // A result on the board sounds with its move.
                entry.bout.forfeit.into_iter().for_each(|_| self.controller.play(Sound::Result));
                self.controller.change(|session| session.record_game(entry));
            }
            Duty::Summon => self.sitting.borrow().state().round.iter().for_each(|round| self.summons.send(&round.bout)),
        }
    }

    fn ask_to_quit(self: &Rc<Self>, side: Side) {
        let round = self.sitting.borrow().state().round_in_play().cloned();
        let Some((round, Some(id))) = round.map(|round| (round.clone(), round.visitors[side as usize])) else { return };
        let quit = weakly(self, move |this, id: VisitorId| {
            // The game may have ended while the question was open.
            if this.sitting.borrow().state().round_in_play().is_some_and(|now| now.number == round.number) {
                this.update(|sitting, now| sitting.handle(Event::Intend(id, Intent::Quit), now));
            }
        });
        let detail = tr!("It counts as a loss for {name}.", name = words::player(round.bout.player(side)));
        Question { heading: tr!("Quit this game?"), detail, agreement: tr!("_Quit the game") }
            .ask(self.controller.window(), move || quit(id));
    }

    fn ask_for_names(self: &Rc<Self>) {
        let rename = weakly(self, |this, names: PerPlayer<String>| {
            this.controller.remember(|settings| settings.table_names = names.clone());
            this.update(|sitting, now| sitting.rename(&names, now));
        });
        dialogs::names::show(self.controller.window(), &self.controller.session().settings().table_names, rename);
    }
}

impl Room for Table {
    fn panel(&self) -> gtk::Widget {
        self.panel.widget.clone().upcast()
    }

    fn stage(&self) -> Stage {
        let sitting = self.sitting.borrow();
        let state = sitting.state();
        let stage =
            state.round.as_ref().map_or_else(|| Stage::new(Game::new(state.size), Default::default()), stage_of);
        let planes = (state.phase == Phase::Playing && !sitting.has_ended()).then_some(state.planes);
        let status = [wording::table::warning(&sitting), Some(wording::table::status(&sitting))]
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join(" ");
        let allows_threats = sitting.venue() != Venue::Network;
        Stage {
            invites_move: sitting.may_move(),
            cube_switch: Switch::CubeAtTable,
            planes,
            status,
            allows_threats,
            ..stage
        }
    }

    fn show(&self, _: &Stage, look: &Look) {
        self.panel.show(&self.sitting.borrow(), look);
    }

    fn on_gesture(self: Rc<Self>, gesture: Gesture) {
        match gesture {
            Gesture::Pick(cell) => self.intend(Intent::Play(cell)),
            Gesture::TurnPlanes => self.intend(Intent::TurnPlanes),
            Gesture::Continue => {}
        }
    }

    fn offers(&self, action: Action) -> bool {
        let sitting = self.sitting.borrow();
        match action {
            Action::Hint => sitting.may_move() && sitting.venue() != Venue::Network,
            Action::Review => sitting.may_review(),
            Action::History => sitting.players().is_empty(),
            _ => false,
        }
    }

    fn activate(self: Rc<Self>, action: Action) {
        let round = self.sitting.borrow().state().round.clone();
        match (action, round) {
            (Action::Hint, _) => self.update(|sitting, now| sitting.handle(Event::Assist, now)),
            (Action::Review, Some(round)) => StudyRoom::review(
                &self.controller,
                SeriesState::of_record(&round.bout),
                Box::new(move || stage_of(&round)),
            ),
            _ => {}
        }
    }

    fn record(&self) -> Option<SeriesState> {
        self.sitting.borrow().state().round.as_ref().map(|round| SeriesState::of_record(&round.bout))
    }

    fn farewell(&self) -> Option<Question> {
        let sitting = self.sitting.borrow();
        let player = sitting.players().first().and_then(|&id| sitting.state().visitor(id));
        let forfeit = player.map(|it| tr!("It counts as a loss for {name}.", name = words::player(&it.identity)));
        let has_guests = sitting.server().is_some() && sitting.state().visitors.len() > 1;
        let costs: Vec<_> =
            forfeit.into_iter().chain(has_guests.then(|| tr!("The table closes for everybody."))).collect();
        (!costs.is_empty()).then(|| Question {
            heading: tr!("Leave the table?"),
            detail: costs.join(" "),
            agreement: tr!("_Leave"),
        })
    }

    fn leave(&self) {
        self.summons.withdraw();
        self.sitting.borrow_mut().leave(Instant::now());
        let duties = self.sitting.borrow_mut().take_duties();
        for duty in duties {
            if let Duty::Keep(entry) = duty {
                self.controller.change(|session| session.record_game(entry));
            }
        }
    }
}

fn stage_of(round: &Round) -> Stage {
    let stage = Stage::new(round.bout.game.clone(), round.bout.players.each_ref().map(words::player));
    Stage { tints: Tints(round.colours.map(rainbow::tint)), cube_switch: Switch::CubeAtTable, ..stage }
}
