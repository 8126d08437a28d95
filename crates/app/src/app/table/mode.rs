//! What the people at this screen do at the table.

use std::time::Instant;

use ttt3d_core::level::Level;
use ttt3d_core::rules::{Cell, Game};
use ttt3d_core::series::{PerPlayer, Player, SeriesState};
use ttt3d_core::table::{Colour, Intent, OfferKind, Phase, TableEvent, TableOptions, VisitorId};

use super::session::TableSession;
use crate::app::action::Action;
use crate::app::board::{BoardState, GameToReview, Lineup};
use crate::app::computer_move::FindMove;
use crate::app::context::Context;
use crate::app::dialog::{Dialog, LeavingCost, ManualSection, Question, TableSetup};
use crate::app::effect::Effect;
use crate::app::mode::{Mode, ModeInput};
use crate::app::scheduler::Jobs;
use crate::net::Invitation;
use crate::store::Setting;

#[derive(Clone, Debug)]
pub enum TableInput {
    Pick(Colour),
    SeatComputer(Level),
    PlayBoth,
    FreeSeat,
    /// Lets somebody else pick the next colour.
    PassPick,
    Rematch,
    /// To the offer that stands.
    Agree,
    Decline,
    /// Asks first.
    Resign,
    /// With the names of the two people at a local table.
    Configure(TableOptions, Option<PerPlayer<String>>),
    CopyInvitation,
    ShowRules,
}

impl ModeInput for TableInput {
    type Mode = TableSession;

    fn apply(self, table: &mut TableSession, cx: &mut Context) {
        table.update(self, cx);
    }
}

impl TableSession {
    fn update(&mut self, input: TableInput, cx: &mut Context) {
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
    fn intend(&mut self, intent: Intent, cx: &mut Context) {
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
            allows_threat_marks: !self.is_network(),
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

    fn turn_planes(&mut self, cx: &mut Context) {
        self.intend(Intent::TurnPlanes, cx);
    }

    fn forbids(&self, action: Action) -> bool {
        match action {
            // Either would carry the position to another window, and to its engine.
            Action::Save | Action::Copy => self.is_network() && self.is_seated(),
            Action::History | Action::ChangeSkin => self.is_seated(),
            _ => false,
        }
    }

    fn manual_section(&self) -> ManualSection {
        if self.is_network() { ManualSection::Network } else { ManualSection::Table }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.pass_time(cx);
    }

    fn next_change(&self, now: Instant) -> Option<Instant> {
        self.next_wake_up(now)
    }

    /// A review would hide a running clock, and lead to the engine's help.
    fn must_stay_in_sight(&self) -> bool {
        self.is_seated()
    }

    fn leaving_cost(&self) -> Option<LeavingCost> {
        self.cost_of_leaving()
    }

    fn leave(&mut self, cx: &mut Context) {
        self.close(cx);
    }

    fn poll_jobs(&mut self, jobs: &mut Jobs, cx: &mut Context) {
        if self.is_host()
            && let Some((game, strength)) = self.state().computer_to_move()
            && let Some(cell) = jobs.poll(FindMove { game: game.clone(), strength })
        {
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
