//! What the people at this screen do at the table.

use ttt3d_core::rules::{Cell, Game};
use ttt3d_core::series::{PerPlayer, Player, SeriesState};
use ttt3d_core::table::{Intent, OfferKind, Phase, TableEvent, TableOptions, VisitorId};

use super::session::TableSession;
use crate::app::action::Action;
use crate::app::board::{BoardState, GameToReview, Lineup};
use crate::app::context::Context;
use crate::app::dialog::{Dialog, Question, TableSetup};
use crate::app::effect::Effect;
use crate::app::input::TableInput;
use crate::app::job::{Job, JobOutput};
use crate::app::mode::Mode;
use crate::net::Invitation;
use crate::store::Setting;

impl TableSession {
    pub fn update(&mut self, input: TableInput, cx: &mut Context) {
        match input {
            TableInput::Pick(colour) => self.intend(Intent::Pick(colour), cx),
            TableInput::SeatComputer(level) => self.intend(Intent::SeatComputer(level), cx),
            TableInput::PlayBoth => self.intend(Intent::PlayBoth, cx),
            TableInput::FreeSeat if self.may_free_seat() => self.intend(Intent::Quit, cx),
            TableInput::PassPick if self.may_pass_pick() => self.pass_pick(cx),
            TableInput::Rematch => {
                self.intend(Intent::Offer(OfferKind::Rematch), cx);
                // The two people at one screen need not click in turn.
                if self.open_offer().is_some_and(|offer| offer.kind == OfferKind::Rematch && offer.is_to_answer) {
                    self.intend(Intent::Agree, cx);
                }
            }
            TableInput::Agree => self.intend(Intent::Agree, cx),
            TableInput::Decline => self.intend(Intent::Decline, cx),
            TableInput::Resign => {
                if let Some(round) = self.state().round_in_play()
                    && let Some(player) = self.players().first().and_then(|&id| self.state().visitor(id))
                {
                    cx.ask(Question::Resign {
                        round: round.number,
                        visitor: player.id,
                        player: player.identity.clone(),
                    });
                }
            }
            TableInput::Configure(options, names) if self.may_configure() => self.configure(options, names, cx),
            TableInput::CopyInvitation => {
                let invitation = self.addresses().first().cloned().zip(self.code());
                cx.effects
                    .extend(invitation.map(|(address, code)| Effect::CopyInvitation(Invitation { address, code })));
            }
            TableInput::ShowRules => {
                cx.show(Dialog::TableRules { rules: self.options().rules, is_network: self.is_network() })
            }
            TableInput::FreeSeat | TableInput::PassPick | TableInput::Configure(..) => {}
        }
    }

    fn pass_pick(&mut self, cx: &mut Context) {
        let other = self.other_picker().map(|person| person.id);
        if matches!(self.state().phase, Phase::Reserved(_)) {
            self.intend(Intent::Quit, cx);
        }
        self.chosen_picker = other.map(|id| (id, self.state().phase.clone()));
    }

    fn configure(&mut self, options: TableOptions, names: Option<PerPlayer<String>>, cx: &mut Context) {
        cx.remember(Setting::Table(options));
        self.handle(TableEvent::Configure(options), cx);
        let old_names = cx.settings.names_at_table();
        if let Some(names) = names.filter(|names| *names != old_names && !self.is_network()) {
            for player in Player::BOTH.into_iter().filter(|&player| names[player] != old_names[player]) {
                cx.remember(Setting::TableName(player, names[player].clone()));
            }
            self.seat_local_people(names, cx);
        }
    }

    /// The game may have ended while the question was open.
    pub fn resign(&mut self, round: u32, visitor: VisitorId, cx: &mut Context) {
        if self.state().round_in_play().is_some_and(|in_play| in_play.number == round) {
            self.handle(TableEvent::Intend(visitor, Intent::Quit), cx);
        }
    }

    /// On behalf of whoever at this screen it fits.
    pub fn intend(&mut self, intent: Intent, cx: &mut Context) {
        if let Some(id) = self.actor_for(intent) {
            self.handle(TableEvent::Intend(id, intent), cx);
        }
    }
}

impl Mode for TableSession {
    fn board(&self) -> BoardState {
        let state = self.state();
        let game = state.shown_round().map_or_else(|| Game::new(state.size), |round| round.record.game.clone());
        BoardState {
            accepts_move: self.may_move(),
            planes: state.round_in_play().filter(|_| !self.has_ended()).map(|_| state.planes),
            ..BoardState::new(game, Lineup::of_table(state.round.as_ref()))
        }
    }

    fn play(&mut self, cell: Cell, cx: &mut Context) {
        self.intend(Intent::Play(cell), cx);
    }

    fn allows(&self, action: Action) -> bool {
        match action {
            Action::Hint => self.may_move() && !self.is_network(),
            Action::Undo => self.offering_player(OfferKind::TakeBack).is_some(),
            Action::Review => self.may_review(),
            Action::GameOptions => self.may_configure(),
            _ => false,
        }
    }

    fn activate(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Hint => self.handle(TableEvent::Assist, cx),
            Action::Undo => self.intend(Intent::Offer(OfferKind::TakeBack), cx),
            Action::GameOptions => cx.show(Dialog::TableOptions(TableSetup {
                options: self.options(),
                may_resize: self.state().may_resize(),
                names: (!self.is_network()).then(|| cx.settings.names_at_table()),
            })),
            _ => {}
        }
    }

    fn jobs(&self) -> Vec<Job> {
        Vec::from_iter(self.state().computer_to_move().filter(|_| self.is_host()).map(Job::computer_move))
    }

    fn receive(&mut self, output: JobOutput, cx: &mut Context) {
        if let JobOutput::Move(cell) = output {
            self.handle(TableEvent::Answer(cell), cx);
        }
    }

    fn series(&self) -> Option<SeriesState> {
        self.state().round.as_ref().map(|round| SeriesState::of_record(&round.record))
    }

    fn game_to_review(&self) -> Option<GameToReview> {
        let own_sides = self.state().round.as_ref()?.sides_of(&self.own);
        Some(GameToReview { series: self.series()?, lineup: self.board().lineup, own_sides })
    }
}
