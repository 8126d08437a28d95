//! One window's time at a table: on this screen alone, as a network table's host, or as its guest.

use std::rc::Rc;
use std::time::{Duration, Instant};

use super::log::{Log, LogLine};
use crate::app::context::{Context, GameEvent};
use crate::app::effect::Effect;
use crate::app::input::Connected;
use crate::app::storage::StoreRequest;
use crate::net::{Address, Code, HOST, NetError, NetEvent, Outgoing, TableHost, Update};
use crate::rules::{Side, Size};
use crate::series::table::{Announcement, Event, Phase, Round, TableState, VisitorId};
use crate::series::{Cause, Forfeit, GameRecord, Player};
use crate::store::history::{Entry, Venue};

#[derive(Clone, Debug)]
pub enum Connection {
    Up,
    Lost,
    Ended(Rc<NetError>),
}

enum Role {
    Host(TableHost),
    /// With what the host last said.
    Guest {
        state: TableState,
        deadline: Option<Instant>,
    },
}

pub struct TableSession {
    role: Role,
    /// Where the table is reached. A local one has none.
    addresses: Vec<Address>,
    /// A network table's host knows it.
    code: Option<Code>,
    connection: Connection,
    /// The people at this screen. A guest who came back too late has had several numbers.
    pub(super) own: Vec<VisitorId>,
    /// Whom the user has named to pick next, and in which phase.
    pub(super) chosen_picker: Option<(VisitorId, Phase)>,
    log: Log,
    /// The round's number and its length, when the last turn began.
    turn: Option<(u32, usize)>,
    /// The number of the last round that has gone into the history.
    recorded: u32,
}

impl TableSession {
    /// For two people at one screen.
    pub fn local(cx: &mut Context) -> TableSession {
        let mut session = TableSession::new(Role::Host(TableHost::new(Size::Four, cx.now.instant)), Vec::new(), None);
        session.seat_local_people(cx);
        session
    }

    pub fn connected(connected: Connected, cx: &mut Context) -> TableSession {
        match connected {
            Connected::Host { addresses, code, size, name } => {
                let mut session =
                    TableSession::new(Role::Host(TableHost::new(size, cx.now.instant)), addresses, Some(code));
                session.own.push(HOST);
                session.handle(Event::Arrive(HOST, name), cx);
                session
            }
            Connected::Guest { address, you, update } => {
                let role = Role::Guest { state: update.state.clone(), deadline: None };
                let mut session = TableSession::new(role, vec![address], None);
                session.receive_from_network(NetEvent::Update(you, update), cx);
                session
            }
        }
    }

    fn new(role: Role, addresses: Vec<Address>, code: Option<Code>) -> TableSession {
        let (own, chosen_picker, log, turn, recorded) = Default::default();
        TableSession { role, addresses, code, connection: Connection::Up, own, chosen_picker, log, turn, recorded }
    }

    pub fn state(&self) -> &TableState {
        match &self.role {
            Role::Host(host) => host.table().state(),
            Role::Guest { state, .. } => state,
        }
    }

    pub fn addresses(&self) -> &[Address] {
        &self.addresses
    }

    pub fn code(&self) -> Option<Code> {
        self.code
    }

    pub fn is_network(&self) -> bool {
        !self.addresses.is_empty()
    }

    pub fn connection(&self) -> &Connection {
        &self.connection
    }

    pub fn is_connected(&self) -> bool {
        matches!(self.connection, Connection::Up)
    }

    pub fn has_ended(&self) -> bool {
        matches!(self.connection, Connection::Ended(_))
    }

    pub fn is_host(&self) -> bool {
        matches!(self.role, Role::Host(_))
    }

    pub fn log(&self) -> impl Iterator<Item = &LogLine> {
        self.log.lines()
    }

    /// Rounded up, so that the countdown reaches nought at the deadline.
    pub fn seconds_left(&self, now: Instant) -> Option<u64> {
        Some(self.deadline()?.saturating_duration_since(now).as_nanos().div_ceil(1_000_000_000) as u64)
    }

    /// When the countdown or the table next changes by itself.
    pub fn next_change(&self, now: Instant) -> Option<Instant> {
        let shown = self.seconds_left(now).and_then(|seconds| seconds.checked_sub(1));
        let countdown = self.deadline().zip(shown).map(|(deadline, seconds)| deadline - Duration::from_secs(seconds));
        countdown.into_iter().chain(self.next_alarm()).min()
    }

    fn deadline(&self) -> Option<Instant> {
        match &self.role {
            Role::Host(host) => host.table().deadline(),
            Role::Guest { deadline, .. } => deadline.filter(|_| !self.has_ended()),
        }
    }

    fn next_alarm(&self) -> Option<Instant> {
        if let Role::Host(host) = &self.role { host.table().next_alarm() } else { None }
    }

    /// Lets the deadlines that have passed take effect.
    pub fn tick(&mut self, cx: &mut Context) {
        if self.next_alarm().is_some_and(|at| at <= cx.now.instant) {
            self.handle(Event::Tick, cx);
        }
    }

    /// A guest can only intend; the rest is for the host.
    pub(super) fn handle(&mut self, event: Event, cx: &mut Context) {
        let messages = match (&mut self.role, event) {
            (Role::Host(host), event) => host.handle(event, cx.now.instant),
            (Role::Guest { .. }, Event::Intend(_, intent)) => vec![Outgoing::Intent(intent)],
            (Role::Guest { .. }, _) => return,
        };
        for message in messages {
            match &message {
                Outgoing::Update(update) => self.follow(update, cx),
                Outgoing::Refusal(id, refusal) if self.own.contains(id) => self.log.push(LogLine::Refused(*refusal)),
                Outgoing::Refusal(..) | Outgoing::Intent(_) => {}
            }
            if self.is_network() {
                cx.emit(Effect::Send(message));
            }
        }
    }

    pub fn receive_from_network(&mut self, event: NetEvent, cx: &mut Context) {
        match event {
            NetEvent::Event(event) => self.handle(event, cx),
            NetEvent::Update(you, update) => {
                if !self.own.contains(&you) {
                    self.own.push(you);
                }
                let deadline = update.remaining().map(|time| cx.now.instant + time);
                (self.role, self.connection) = (Role::Guest { state: update.state.clone(), deadline }, Connection::Up);
                self.follow(&update, cx);
            }
            NetEvent::Refused(refusal) => self.log.push(LogLine::Refused(refusal)),
            NetEvent::Lost => {
                self.connection = Connection::Lost;
                self.log.push(LogLine::Lost);
            }
            NetEvent::Ended(error) => {
                let error = Rc::new(error);
                self.connection = Connection::Ended(error.clone());
                self.log.push(LogLine::Ended(error));
                cx.emit(Effect::WithdrawNotification);
            }
        }
    }

    /// The two people of the settings take the places of those at a local table, without a word in the log.
    pub(super) fn seat_local_people(&mut self, cx: &mut Context) {
        let (log, ids) = (self.log.clone(), [VisitorId(1), VisitorId(2)]);
        for id in std::mem::replace(&mut self.own, ids.into()) {
            self.handle(Event::Leave(id), cx);
        }
        for (id, player) in ids.into_iter().zip(Player::BOTH) {
            self.handle(Event::Arrive(id, cx.settings.table_names[player].clone()), cx);
        }
        self.log = log;
    }

    /// A game that somebody here is playing is forfeited.
    pub fn leave(mut self, cx: &mut Context) {
        if let Some(&leaver) = self.players().first() {
            self.handle(Event::Leave(leaver), cx);
            // The host's word of it would come too late for a guest.
            if let Some(round) = self.state().round_in_play() {
                let forfeit = round.side_of(leaver).map(|loser| Forfeit { loser, cause: Cause::Left });
                self.record(&Round { record: GameRecord { forfeit, ..round.record.clone() }, ..round.clone() }, cx);
            }
        }
        cx.game_event = None;
        cx.emit(Effect::WithdrawNotification);
        cx.emit(Effect::Disconnect);
    }

    /// Reacts to a change that the table has been through already.
    fn follow(&mut self, Update { state, announcements, .. }: &Update, cx: &mut Context) {
        self.chosen_picker.take_if(|(_, phase)| *phase != state.phase);
        for announcement in announcements {
            match announcement {
                Announcement::Moved(..) => cx.raise(GameEvent::Moved),
                Announcement::Won(_) | Announcement::Drawn => cx.raise(GameEvent::Ended),
                Announcement::TimeIsShort(_) if self.may_move() => cx.emit(Effect::CloseDialogs),
                _ => {}
            }
            self.log.push(LogLine::Announced(announcement.clone()));
        }

        let turn = state.round_in_play().map(|round| (round.number, round.record.game.moves().len()));
        let last_turn = std::mem::replace(&mut self.turn, turn);
        if let Some(round) = state.round_in_play().filter(|_| turn != last_turn && !self.players().is_empty()) {
            if last_turn.is_none_or(|(number, _)| number != round.number) {
                cx.effects.extend([Effect::CloseDialogs, Effect::FocusBoard]);
            }
            if self.may_move() {
                cx.effects.extend([Effect::CloseDialogs, Effect::NotifyTurn(round.record.clone())]);
            }
        }
        if !self.may_move() {
            cx.emit(Effect::WithdrawNotification);
        }

        let finished =
            state.round.as_ref().filter(|round| round.number > self.recorded && round.record.outcome().is_some());
        if let Some(round) = finished.filter(|round| round.visitors.iter().flatten().any(|id| self.own.contains(id))) {
            self.recorded = round.number;
            self.record(round, cx);
        }
    }

    fn record(&self, round: &Round, cx: &mut Context) {
        let is_remote = |&side: &Side| round.visitors[side].is_some_and(|id| !self.own.contains(&id));
        let venue = if self.is_network() { Venue::Network } else { Venue::Table };
        let entry =
            Entry::new(round.record.clone(), venue, cx.now.unix).with_remote(Side::BOTH.into_iter().find(is_remote));
        cx.store(StoreRequest::Record(Box::new(entry)));
    }
}
