//! The classic series: the players, the score and whose turn it is.

use std::cell::Cell;
use std::rc::Rc;

use gtk::accessible::Property;
use gtk::prelude::*;

use super::study::StudyRoom;
use super::{Room, Stage, piece_of};
use crate::i18n::tr;
use crate::series::{Event, GameResult, PerPlayer, Player, SeriesState};
use crate::ui::actions::Action;
use crate::ui::board::{Gesture, Look};
use crate::ui::controller::Controller;
use crate::ui::player_card::PlayerCard;
use crate::ui::{centred, on_click, panel_button, show_button, show_text, vbox};
use crate::wording::game as words;

const PIECE_SIZE: i32 = 44;

pub struct Classic {
    controller: Rc<Controller>,
    panel: gtk::Box,
    cards: PerPlayer<(PlayerCard, gtk::Label)>,
    draws: gtk::Label,
    status: gtk::Label,
    last_move: gtk::Label,
    next_game: gtk::Button,
    review: gtk::Button,
    /// Offers the lessons during the first run, until play begins.
    welcome: gtk::Label,
    lessons: gtk::Button,
    is_new_here: Cell<bool>,
}

impl Classic {
    pub fn new(controller: &Rc<Controller>, is_new_here: bool) -> Rc<Classic> {
        let cards = PerPlayer::from_fn(|_| {
            let (card, points) = (PlayerCard::new(PIECE_SIZE), gtk::Label::builder().css_classes(["points"]).build());
            card.frame.append(&points);
            (card, points)
        });
        let (draws, status, last_move) = (centred("dim-label"), centred("status"), centred("dim-label"));
        status.set_margin_top(24);
        let next_game = panel_button();
        next_game.set_margin_top(6);
        next_game.add_css_class("suggested-action");
        on_click(&next_game, controller, |controller| {
            controller.focus_board();
            controller.send(Event::NextGame);
        });

        let panel = vbox(8, &[cards.player1.0.frame.upcast_ref(), cards.player2.0.frame.upcast_ref()]);
        [&draws, &status, &last_move].into_iter().for_each(|label| panel.append(label));
        let (review, welcome, lessons) = (panel_button(), centred("dim-label"), panel_button());
        on_click(&review, controller, |controller| controller.activate(Action::Review));
        on_click(&lessons, controller, |controller| controller.activate(Action::Lessons));
        welcome.set_margin_top(36);
        [next_game.upcast_ref(), review.upcast_ref(), welcome.upcast_ref::<gtk::Widget>(), lessons.upcast_ref()]
            .into_iter()
            .for_each(|it| panel.append(it));

        let (controller, is_new_here) = (controller.clone(), Cell::new(is_new_here));
        Rc::new(Classic {
            controller,
            panel,
            cards,
            draws,
            status,
            last_move,
            next_game,
            review,
            welcome,
            lessons,
            is_new_here,
        })
    }

    fn show_player(&self, record: &SeriesState, player: Player, look: &Look) {
        let (card, points) = &self.cards[player];
        let level = record.options.identity(player).level().map(words::level);
        card.show(look.piece(piece_of(player)), &words::name(&record.options, player), &level.unwrap_or_default());
        card.light(record.player_to_move() == Some(player), record.result() == Some(GameResult::Win(player)));
        let wins = record.score().wins[player];
        show_text(points, &wins.to_string());
        points.update_property(&[Property::Description(&words::points(wins))]);
    }
}

impl Room for Classic {
    fn panel(&self) -> gtk::Widget {
        self.panel.clone().upcast()
    }

    fn stage(&self) -> Stage {
        let session = self.controller.session();
        let record = session.record();
        Stage {
            invites_move: record.person_to_move().is_some(),
            offers_next_game: record.result().is_some(),
            offers_sizes: true,
            status: words::status(record),
            ..Stage::of(record)
        }
    }

    fn show(&self, _: &Stage, look: &Look) {
        let record = self.controller.session().record().clone();
        Player::BOTH.into_iter().for_each(|player| self.show_player(&record, player, look));
        show_text(&self.draws, &words::draws(record.score().draws));
        show_text(&self.status, &words::status(&record));
        show_text(&self.last_move, &words::last_move(&record.game).unwrap_or_default());
        show_button(&self.next_game, record.result().map(|_| tr!("Ne_xt game")));
        show_button(&self.review, record.result().map(|_| tr!("Revie_w the game")));
        self.is_new_here.set(self.is_new_here.get() && record.is_blank());
        let welcome =
            self.is_new_here.get().then(|| tr!("New to the game? Five minutes on the board show you how it goes."));
        show_button(&self.lessons, welcome.as_ref().map(|_| tr!("Take the _lessons")));
        show_text(&self.welcome, &welcome.unwrap_or_default());
    }

    fn on_gesture(self: Rc<Self>, gesture: Gesture) {
        match gesture {
            Gesture::Pick(cell) => self.controller.send(Event::Play(cell)),
            Gesture::Continue => self.controller.send(Event::NextGame),
            Gesture::TurnPlanes => {}
        }
    }

    fn offers(&self, action: Action) -> bool {
        let session = self.controller.session();
        match action {
            Action::Undo => session.series().can_undo(),
            Action::Redo => session.series().can_redo(),
            Action::Hint => session.record().person_to_move().is_some(),
            Action::Review => !session.record().game.moves().is_empty(),
            _ => true,
        }
    }

    fn activate(self: Rc<Self>, action: Action) {
        match action {
            Action::New => self.controller.send(Event::New),
            Action::Undo => self.controller.send(Event::Undo),
            Action::Redo => self.controller.send(Event::Redo),
            Action::Hint => self.controller.send(Event::Assist),
            Action::Review => {
                let record = self.controller.session().record().clone();
                if record.result().is_none() {
                    self.controller.send(Event::Assist);
                }
                StudyRoom::review(&self.controller, record.clone(), Box::new(move || Stage::of(&record)));
            }
            _ => {}
        }
    }

    fn record(&self) -> Option<SeriesState> {
        Some(self.controller.session().record().clone())
    }
}
