//! The table as a mode of the window: its inputs, its board and its menu actions.

use std::time::Instant;

use ttt3d_core::level::Level;
use ttt3d_core::rules::Cell;
use ttt3d_core::series::{PerPlayer, Player, Rename, SeriesState};
use ttt3d_core::table::view::{TableControl, VisitorIntent};
use ttt3d_core::table::{Colour, Intent, TableEvent, TableOptions, VisitorId};

use super::session::TableSession;
use crate::app::action::Action;
use crate::app::board::{BoardState, GameToReview, Lineup};
use crate::app::computer_move::FindMove;
use crate::app::context::Context;
use crate::app::dialog::{Dialog, LeavingCost, ManualSection, Question, TableSetup};
use crate::app::effect::Effect;
use crate::app::mode::{Mode, ModeInput};
use crate::app::scheduler::Jobs;
use crate::store::{KeptTable, Setting};

#[derive(Clone, Debug)]
pub enum TableInput {
    Pick(Colour),
    SeatComputer(Level),
    PlayBoth,
    FreeSeat,
    /// Lets somebody else pick the next colour.
    PassPick,
    Rematch,
    /// Agrees to the offer that stands.
    Agree,
    Decline,
    /// Asks the player whether they mean it.
    Resign,
    /// The names are those of the two people at a local table.
    Configure(TableOptions, Option<PerPlayer<String>>),
    CallOff,
    /// Stops the clocks, or starts them again.
    Pause(bool),
    CopyInvitation,
    RenewInvitation,
    /// Asks the host whether they mean it.
    SendAway(VisitorId),
    ShowRules,
}

impl ModeInput for TableInput {
    type Mode = TableSession;

    fn apply(self, table: &mut TableSession, cx: &mut Context) {
        match self {
            TableInput::Pick(colour) => table.press(TableControl::Colour(colour), cx),
            TableInput::SeatComputer(level) => table.press(TableControl::SeatComputer(level), cx),
            TableInput::PlayBoth => table.press(TableControl::PlayBoth, cx),
            TableInput::FreeSeat => table.press(TableControl::FreeSeat, cx),
            TableInput::PassPick => table.pass_pick(cx),
            TableInput::Rematch => table.press(TableControl::Rematch, cx),
            TableInput::Agree => table.press(TableControl::Agree, cx),
            TableInput::Decline => table.press(TableControl::Decline, cx),
            TableInput::Resign => table.ask_before_resigning(cx),
            TableInput::Configure(options, names) => table.configure(options, names, cx),
            TableInput::CopyInvitation => table.copy_invitation(cx),
            TableInput::CallOff => table.press(TableControl::CallOff, cx),
            TableInput::Pause(is_paused) => {
                table.set_paused(is_paused, cx);
                cx.emit(Effect::FocusBoard);
            }
            TableInput::RenewInvitation => table.renew_invitation(cx),
            TableInput::SendAway(visitor) => {
                if let Some(guest) = table.state().visitor(visitor) {
                    cx.ask(Question::SendAway { visitor, name: guest.identity.clone() });
                }
            }
            TableInput::ShowRules => {
                let rules = table.view().options().rules;
                cx.show(Dialog::TableRules { rules, is_network: table.is_network() });
            }
        }
    }
}

impl TableSession {
    fn press(&mut self, control: TableControl, cx: &mut Context) {
        for VisitorIntent { visitor, intent } in self.view().intents_for(control) {
            self.handle(TableEvent::Intend(visitor, intent), cx);
        }
    }

    fn pass_pick(&mut self, cx: &mut Context) {
        let view = self.view();
        if !view.allows(TableControl::PassPick) {
            return;
        }
        let next_picker = view.other_picker().map(|person| person.id);
        // Giving up the first pick changes the phase, which would undo the naming if that came first.
        self.press(TableControl::PassPick, cx);
        self.named_picker = next_picker;
    }

    fn ask_before_resigning(&self, cx: &mut Context) {
        let view = self.view();
        if let Some(round) = view.live_round()
            && let Some(id) = view.player()
            && let Some(player) = view.state.visitor(id)
        {
            cx.ask(Question::Resign { round: round.number, visitor: id, player: player.identity.clone() });
        }
    }

    /// Does nothing if the round has ended while the question was open.
    pub fn resign(&mut self, round: u32, visitor: VisitorId, cx: &mut Context) {
        if self.state().round_in_play().is_some_and(|in_play| in_play.number == round) {
            self.handle(TableEvent::Intend(visitor, Intent::Quit), cx);
        }
    }

    /// Gives what the table's options dialog begins with.
    pub fn setup(&self, cx: &Context) -> TableSetup {
        let names = (!self.is_network()).then(|| self.local_names());
        TableSetup { options: self.view().options(), may_resize: self.state().may_resize(), names, people: cx.people() }
    }

    fn local_names(&self) -> PerPlayer<String> {
        let view = self.view();
        let mut people = view.people();
        PerPlayer::from_fn(|_| people.next().map(|person| person.identity.given_name().to_owned()).unwrap_or_default())
    }

    fn configure(&mut self, options: TableOptions, names: Option<PerPlayer<String>>, cx: &mut Context) {
        if !self.view().may_configure() {
            return;
        }
        cx.remember(Setting::Table(options));
        self.handle(TableEvent::Configure(options), cx);
        if let Some(names) = names
            && !self.is_network()
        {
            self.rename_local_people(names, cx);
        }
    }

    fn rename_local_people(&mut self, names: PerPlayer<String>, cx: &mut Context) {
        let old_names = self.local_names();
        for player in Player::BOTH.into_iter().filter(|&player| names[player] != old_names[player]) {
            if let Some(rename) = cx.people().first_name(player, &old_names[player], &names[player]) {
                self.rename(&rename, cx);
                cx.rename(rename);
            }
            cx.remember(Setting::TableName(player, names[player].clone()));
        }
        if names != self.local_names() {
            self.seat_local_people(names, cx);
        }
    }

    fn copy_invitation(&self, cx: &mut Context) {
        if let Some(hosting) = self.hosting() {
            cx.emit(Effect::CopyInvitation(hosting.clone()));
        }
    }
}

impl Mode for TableSession {
    fn board(&self) -> BoardState {
        let view = self.view();
        BoardState {
            accepts_move: view.may_move(),
            planes: view.planes(),
            allows_threat_marks: view.allows_help(),
            ..BoardState::new(view.game(), Lineup::of_table(view.state.round.as_ref()))
        }
    }

    fn play(&mut self, cell: Cell, cx: &mut Context) {
        if self.state().is_paused {
            return;
        }
        self.keep_move(cell);
        self.press(TableControl::Cell(cell), cx);
    }

    fn allows(&self, action: Action) -> bool {
        let view = self.view();
        match action {
            Action::Hint => view.may_ask_for_hint(),
            Action::Undo => view.allows(TableControl::TakeBack),
            Action::Review => view.may_review(),
            Action::TellTime => view.seats().iter().any(|seat| seat.clock.is_some()),
            _ => false,
        }
    }

    fn activate(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Hint => self.handle(TableEvent::Assist, cx),
            Action::Undo => self.press(TableControl::TakeBack, cx),
            Action::TellTime => cx.emit(Effect::TellTime(self.view().seats().into())),
            _ => {}
        }
    }

    fn turn_planes(&mut self, cx: &mut Context) {
        self.press(TableControl::Planes, cx);
    }

    fn forbids(&self, action: Action) -> bool {
        let view = self.view();
        match action {
            // Either would carry the position to another window, and to its engine.
            Action::Save | Action::Copy => view.is_seated() && !view.allows_help(),
            Action::History => view.is_seated(),
            // A rematch that is agreed to would close the designer, with what is unsaved there.
            Action::ChangeSkin => view.is_seated() || view.open_offer().is_some(),
            Action::GameOptions => !view.may_configure(),
            Action::New => self.is_network(),
            _ => false,
        }
    }

    fn manual_section(&self) -> ManualSection {
        if self.is_network() { ManualSection::Network } else { ManualSection::Table }
    }

    /// At a network table, others know a person by the name that they came with.
    fn rename(&mut self, rename: &Rename, cx: &mut Context) {
        let mut state = self.state().clone();
        state.rename(rename);
        if !self.is_network() && state != *self.state() {
            // Names are changed only between games, when no clock has a time to keep.
            self.restore(KeptTable { state, clocks_ms: None }, cx);
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.pass_time(cx);
    }

    fn next_change(&self, now: Instant) -> Option<Instant> {
        self.next_wake_up(now)
    }

    /// A review would hide a running clock, and lead to the engine's help.
    fn must_stay_in_sight(&self) -> bool {
        self.view().is_seated()
    }

    fn leaving_cost(&self) -> Option<LeavingCost> {
        let loser = self.view().forfeiting_player().and_then(|id| self.state().visitor(id));
        let closes_table = self.hosting().is_some() && self.state().visitors.len() > 1;
        if loser.is_none() && !closes_table {
            return None;
        }
        Some(LeavingCost { loser: loser.map(|loser| loser.identity.clone()), closes_table })
    }

    fn leave(&mut self, cx: &mut Context) {
        self.close(cx);
    }

    fn poll_jobs(&mut self, jobs: &mut Jobs, cx: &mut Context) {
        if self.view().is_host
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
        let own_sides = self.state().round.as_ref()?.sides_of(self.view().own);
        Some(GameToReview { series: self.series()?, lineup: self.board().lineup, own_sides })
    }
}
