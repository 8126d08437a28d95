//! A puzzle being solved on the board, for the puzzles and the lessons alike.

use std::cell::{Ref, RefCell};
use std::rc::Rc;

use gtk::prelude::*;

use super::Stage;
use crate::coach::attempt::{Attempt, AttemptState, Reply, Verdict};
use crate::i18n::tr;
use crate::rules::{Cell, Game, Side};
use crate::scene::Aids;
use crate::skin::Role;
use crate::ui::board::Look;
use crate::ui::player_card::PlayerCard;
use crate::ui::thinker::SHORTEST_PAUSE;
use crate::ui::*;
use crate::wording::coach as words;

pub struct Solving {
    pub widget: gtk::Box,
    player: PlayerCard,
    feedback: gtk::Label,
    retry: gtk::Button,
    answer: gtk::Button,
    attempt: RefCell<Option<Attempt>>,
    defender: Job,
    on_change: RefCell<Box<dyn Fn(())>>,
}

impl Solving {
    pub fn new() -> Rc<Solving> {
        let (player, feedback, [retry, answer]) = (PlayerCard::new(44), text("body"), [(); 2].map(|()| panel_button()));
        [&retry, &answer].into_iter().for_each(|button| button.set_hexpand(true));
        feedback.set_height_request(54);
        feedback.set_yalign(0.0);
        let card = vbox(8, &[feedback.upcast_ref(), hbox(6, &[retry.upcast_ref(), answer.upcast_ref()]).upcast_ref()]);
        card.add_css_class("card");
        let widget = vbox(8, &[player.frame.upcast_ref(), card.upcast_ref()]);
        let (attempt, defender, on_change) =
            (RefCell::default(), Job::default(), RefCell::new(Box::new(drop) as Box<dyn Fn(())>));
        let this = Rc::new(Solving { widget, player, feedback, retry, answer, attempt, defender, on_change });
        on_click(&this.retry, &this, |this| this.change(Attempt::restart));
        on_click(&this.answer, &this, |this| this.change(Attempt::give_up));
        this
    }

    pub fn connect_changed(&self, changed: impl Fn(()) + 'static) {
        *self.on_change.borrow_mut() = Box::new(changed);
    }

    pub fn attempt(&self) -> Option<Ref<'_, Attempt>> {
        Ref::filter_map(self.attempt.borrow(), Option::as_ref).ok()
    }

    pub fn set(&self, attempt: Option<Attempt>) {
        self.defender.cancel();
        self.attempt.replace(attempt);
    }

    pub fn play(self: &Rc<Self>, cell: Cell) {
        if self.attempt().is_some_and(|attempt| attempt.invites_move()) {
            self.change(|attempt| attempt.play(cell));
        }
    }

    pub fn may_restart(&self) -> bool {
        self.attempt().is_some_and(|attempt| attempt.progress != AttemptState::Fresh)
    }

    pub fn change(self: &Rc<Self>, change: impl FnOnce(&mut Attempt)) {
        self.defender.cancel();
        self.attempt.borrow_mut().as_mut().map(change);
        if let Some(attempt) = self.attempt().filter(|attempt| attempt.progress == AttemptState::Waiting) {
            let (position, moves_left) = (*attempt.game.position(), attempt.moves_left());
            let reply = move |stop: &_| {
                std::thread::sleep(SHORTEST_PAUSE);
                Reply::to(&position, moves_left, stop)
            };
            self.defender.start(reply, weakly(self, Solving::hear));
        }
        self.on_change.borrow()(());
    }

    fn hear(self: &Rc<Self>, reply: Reply) {
        self.change(|attempt| attempt.hear(reply));
    }

    /// The solver always has player 1's pieces.
    pub fn stage(&self) -> Option<Stage> {
        let attempt = self.attempt()?;
        let mut stage = Stage {
            invites_move: attempt.invites_move(),
            aids: Aids { ghosts: attempt.sequence().to_vec(), ..Aids::default() },
            status: words::attempt(&attempt),
            ..against_opponent(attempt.game.clone())
        };
        if attempt.side() == Side::Second {
            stage.pieces.reverse();
            stage.names.reverse();
        }
        Some(stage)
    }

    pub fn show(&self, look: &Look) {
        self.widget.set_visible(self.attempt().is_some());
        let Some(attempt) = self.attempt() else { return };
        let goal = tr!("Win in {length}", length = attempt.puzzle.length);
        self.player.show(look.piece(Role::Player1), &goal, &tr!("These pieces are yours"));
        self.player.light(attempt.invites_move(), attempt.progress == AttemptState::Solved);
        show_text(&self.feedback, &words::attempt(&attempt));
        show_button(&self.retry, self.may_restart().then(|| tr!("_Try again")));
        set_class(&self.retry, "suggested-action", matches!(attempt.progress, AttemptState::Judged(Verdict::Wrong(_))));
        show_button(&self.answer, (!attempt.is_over()).then(|| tr!("_Answer")));
    }
}

pub fn against_opponent(game: Game) -> Stage {
    Stage::new(game, [tr!("You"), tr!("Opponent")])
}
