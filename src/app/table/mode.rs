//! What the people at this screen do at the table.

use super::session::TableSession;
use crate::app::action::Action;
use crate::app::board::{BoardState, GameToReview, Lineup};
use crate::app::context::Context;
use crate::app::dialog::{Dialog, Question};
use crate::app::input::TableInput;
use crate::app::job::{Job, JobOutput};
use crate::app::mode::Mode;
use crate::rules::{Cell, Game, Side};
use crate::series::table::{Event, Intent, VisitorId};
use crate::series::{Player, SeriesState};
use crate::store::Setting;

impl TableSession {
    pub fn update(&mut self, input: TableInput, cx: &mut Context) {
        match input {
            TableInput::Pick(colour) => self.intend(Intent::Pick(colour), cx),
            TableInput::SeatComputer(level) => self.intend(Intent::SeatComputer(level), cx),
            TableInput::FreeSeat if self.may_free_seat() => self.intend(Intent::Quit, cx),
            TableInput::Resign(side) => {
                if let Some(round) = self.state().round_in_play()
                    && let Some(visitor) = round.visitors[side].filter(|id| self.own.contains(id))
                {
                    cx.ask(Question::Resign {
                        round: round.number,
                        visitor,
                        player: round.record.players[side].clone(),
                    });
                }
            }
            TableInput::ChoosePicker(index) => self.choose_picker(index),
            TableInput::AskForNames => cx.show(Dialog::TableNames(cx.settings.table_names.clone())),
            TableInput::Rename(names) if !self.is_network() && !self.is_seated() => {
                for player in Player::BOTH {
                    if names[player] != cx.settings.table_names[player] {
                        cx.remember(Setting::TableName(player, names[player].clone()));
                    }
                }
                self.seat_local_people(cx);
            }
            TableInput::ShowRules => cx.show(Dialog::TableRules),
            TableInput::FreeSeat | TableInput::Rename(_) => {}
        }
    }

    /// The game may have ended while the question was open.
    pub fn resign(&mut self, round: u32, visitor: VisitorId, cx: &mut Context) {
        if self.state().round_in_play().is_some_and(|in_play| in_play.number == round) {
            self.handle(Event::Intend(visitor, Intent::Quit), cx);
        }
    }

    /// On behalf of whoever at this screen it fits.
    pub fn intend(&mut self, intent: Intent, cx: &mut Context) {
        if let Some(id) = self.actor_for(intent) {
            self.handle(Event::Intend(id, intent), cx);
        }
    }
}

impl Mode for TableSession {
    fn board(&self) -> BoardState {
        let state = self.state();
        let game = state.round.as_ref().map_or_else(|| Game::new(state.size), |round| round.record.game.clone());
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
            Action::Review => self.may_review(),
            _ => false,
        }
    }

    fn activate(&mut self, action: Action, cx: &mut Context) {
        if action == Action::Hint {
            self.handle(Event::Assist, cx);
        }
    }

    fn jobs(&self) -> Vec<Job> {
        Vec::from_iter(self.state().computer_to_move().filter(|_| self.is_host()).map(Job::computer_move))
    }

    fn receive(&mut self, output: JobOutput, cx: &mut Context) {
        if let JobOutput::Move(cell) = output {
            self.handle(Event::Answer(cell), cx);
        }
    }

    fn series(&self) -> Option<SeriesState> {
        self.state().round.as_ref().map(|round| SeriesState::of_record(&round.record))
    }

    fn game_to_review(&self) -> Option<GameToReview> {
        let visitors = self.state().round.as_ref()?.visitors;
        let own_sides = Side::BOTH.into_iter().filter(|&side| visitors[side].is_some_and(|id| self.own.contains(&id)));
        Some(GameToReview { series: self.series()?, lineup: self.board().lineup, own_sides: own_sides.collect() })
    }
}
