//! One window's time at a table: on this screen alone, as a network table's host, or as its guest.

use std::rc::Rc;
use std::time::{Duration, Instant};

use ttt3d_core::rules::Size;
use ttt3d_core::series::{Cause, Forfeit, PerPlayer, Player};
use ttt3d_core::table::message::Update;
use ttt3d_core::table::{Announcement, Phase, TableEvent, TableOptions, TableState, VisitorId, legacy};

use super::countdown::Countdown;
use super::log::{Log, LogLine};
use super::recorder::Recorder;
use crate::app::context::{Context, GameEvent};
use crate::app::effect::{Effect, Notification, Sound};
use crate::app::time::Time;
use crate::net::{Address, Code, HOST, LinkInfo, NetError, NetEvent, Outgoing, TableHost, TableRole};
use crate::store::history::Venue;

/// A host that keeps time wakes up this often, so that it can tell when it has not been running.
const HEARTBEAT: Duration = Duration::from_secs(1);
const LONGEST_SILENCE: Duration = Duration::from_secs(3);

#[derive(Clone, Debug)]
pub enum Connection {
    Up,
    Lost,
    Ended(Rc<NetError>),
}

enum Endpoint {
    Host(Box<TableHost>),
    /// With what the host last said.
    Guest(Box<TableState>),
}

impl Endpoint {
    fn host(options: TableOptions, cx: &Context) -> Endpoint {
        Endpoint::Host(Box::new(TableHost::new(options, cx.now.instant)))
    }
}

pub struct TableSession {
    endpoint: Endpoint,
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
    /// That the cells in the log belong to.
    log_size: Size,
    countdown: Countdown,
    /// The round's number and its length, when the last turn began.
    turn: Option<(u32, usize)>,
    recorder: Recorder,
    last_tick: Time,
}

impl TableSession {
    /// For two people at one screen.
    pub fn local(options: TableOptions, cx: &mut Context) -> TableSession {
        let mut session = TableSession::new(Endpoint::host(options, cx), Vec::new(), None, cx);
        session.seat_local_people(cx.settings.names_at_table(), cx);
        session
    }

    pub fn connected(role: TableRole, name: String, link: LinkInfo, cx: &mut Context) -> TableSession {
        let mut session = match role {
            TableRole::Host { code, options, .. } => {
                let mut session = TableSession::new(Endpoint::host(options, cx), link.addresses, Some(code), cx);
                session.own.push(HOST);
                session.handle(TableEvent::Arrive(HOST, name), cx);
                session
            }
            TableRole::Guest(_) => {
                let endpoint = Endpoint::Guest(Box::new(TableState::new(Size::default())));
                TableSession::new(endpoint, link.addresses, None, cx)
            }
        };
        if let Some(event) = link.first_event {
            session.receive_from_network(event, cx);
        }
        session
    }

    fn new(endpoint: Endpoint, addresses: Vec<Address>, code: Option<Code>, cx: &Context) -> TableSession {
        TableSession {
            recorder: Recorder::new(if addresses.is_empty() { Venue::Table } else { Venue::Network }),
            connection: Connection::Up,
            own: Vec::new(),
            chosen_picker: None,
            log: Log::default(),
            log_size: Size::default(),
            countdown: Countdown::default(),
            turn: None,
            last_tick: cx.now,
            endpoint,
            addresses,
            code,
        }
    }

    pub fn state(&self) -> &TableState {
        match &self.endpoint {
            Endpoint::Host(host) => host.table().state(),
            Endpoint::Guest(state) => state,
        }
    }

    /// With the clock that the game in play really has.
    pub fn options(&self) -> TableOptions {
        let mut rules = self.state().rules.unwrap_or_default();
        rules.clock = self.state().time_control();
        TableOptions { size: self.state().size, rules }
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
        matches!(self.endpoint, Endpoint::Host(_))
    }

    pub fn log(&self) -> impl Iterator<Item = &LogLine> {
        self.log.lines()
    }

    pub fn seconds_left(&self, now: Instant) -> Option<u64> {
        self.countdown.seconds_left(now)
    }

    pub(super) fn countdown(&self) -> &Countdown {
        &self.countdown
    }

    /// When the countdown or the table next changes by itself.
    pub(super) fn next_wake_up(&self, now: Instant) -> Option<Instant> {
        let heartbeat = self.keeps_time().then(|| now + HEARTBEAT);
        [self.countdown.next_change(now), self.next_alarm(), heartbeat].into_iter().flatten().min()
    }

    fn next_alarm(&self) -> Option<Instant> {
        if let Endpoint::Host(host) = &self.endpoint { host.table().next_alarm() } else { None }
    }

    /// Whether somebody could lose something by this computer's absence.
    fn keeps_time(&self) -> bool {
        self.next_alarm().is_some() || (self.code.is_some() && self.state().phase == Phase::Playing)
    }

    /// Lets the deadlines that have passed take effect, unless the program was frozen or the computer asleep meanwhile.
    pub(super) fn pass_time(&mut self, cx: &mut Context) {
        let last = std::mem::replace(&mut self.last_tick, cx.now);
        let passed = cx.now.instant.saturating_duration_since(last.instant);
        if self.keeps_time() && passed + cx.now.suspended.saturating_sub(last.suspended) > LONGEST_SILENCE {
            self.handle(TableEvent::Interrupted(passed), cx);
        } else if self.next_alarm().is_some_and(|at| at <= cx.now.instant) {
            self.handle(TableEvent::Tick, cx);
        }
    }

    /// A guest can only intend; the rest is for the host.
    pub(super) fn handle(&mut self, event: TableEvent, cx: &mut Context) {
        let messages = match (&mut self.endpoint, event) {
            (Endpoint::Host(host), event) => host.handle(event, cx.now.instant),
            (Endpoint::Guest(state), TableEvent::Intend(you, intent)) if state.rules.is_none() => {
                legacy::intents_for_host(intent, you, state).into_iter().map(Outgoing::Intent).collect()
            }
            (Endpoint::Guest(_), TableEvent::Intend(_, intent)) => vec![Outgoing::Intent(intent)],
            (Endpoint::Guest(_), _) => return,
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
                (self.endpoint, self.connection) = (Endpoint::Guest(Box::new(update.state.clone())), Connection::Up);
                self.follow(&update, cx);
            }
            NetEvent::Refused(refusal) => self.log.push(LogLine::Refused(refusal)),
            NetEvent::Lost => {
                (self.connection, self.countdown) = (Connection::Lost, Countdown::default());
                self.log.push(LogLine::Lost);
            }
            NetEvent::Ended(error) => {
                let error = Rc::new(error);
                (self.connection, self.countdown) = (Connection::Ended(error.clone()), Countdown::default());
                self.recorder.set_aside(cx);
                self.log.push(LogLine::Ended(error));
                cx.emit(Effect::WithdrawNotification);
            }
        }
    }

    /// These two people take the places of those at a local table, without a word in the log.
    pub(super) fn seat_local_people(&mut self, names: PerPlayer<String>, cx: &mut Context) {
        let (log, ids) = (self.log.clone(), [VisitorId(1), VisitorId(2)]);
        for id in std::mem::replace(&mut self.own, ids.into()) {
            self.handle(TableEvent::Leave(id), cx);
        }
        for (id, player) in ids.into_iter().zip(Player::BOTH) {
            self.handle(TableEvent::Arrive(id, names[player].clone()), cx);
        }
        self.log = log;
    }

    /// A game that somebody here is playing is forfeited, or else kept unfinished.
    pub(super) fn close(&mut self, cx: &mut Context) {
        let loser = self.forfeiting_player();
        if let Some(&leaver) = self.players().first() {
            self.handle(TableEvent::Leave(leaver), cx);
        }
        // The host's word of it would come too late for a guest.
        if let Some((mut round, loser)) = self.state().round_in_play().cloned().zip(loser) {
            round.record.forfeit = round.side_of(loser).map(|loser| Forfeit { loser, cause: Cause::Left });
            self.recorder.follow(&round, &self.own, cx);
        }
        self.recorder.set_aside(cx);
        cx.game_event = None;
        cx.emit(Effect::WithdrawNotification);
        cx.emit(Effect::Disconnect);
    }

    /// Reacts to a change that the table has been through already.
    fn follow(&mut self, update @ Update { state, announcements, .. }: &Update, cx: &mut Context) {
        self.countdown = Countdown::of(update, cx.now.instant);
        self.chosen_picker.take_if(|(_, phase)| *phase != state.phase);
        if std::mem::replace(&mut self.log_size, state.size) != state.size {
            self.log = Log::default();
        }
        let offer = self.open_offer().filter(|offer| offer.is_to_answer && self.is_network());
        if !self.may_move() && offer.is_none() {
            cx.emit(Effect::WithdrawNotification);
        }
        for announcement in announcements {
            match announcement {
                Announcement::Moved(..) => cx.raise(GameEvent::Moved),
                Announcement::Won(_) | Announcement::Drawn => cx.raise(GameEvent::Ended),
                Announcement::TimeIsShort(_) if self.may_move() => cx.emit(Effect::CloseDialogs),
                Announcement::Offered(who, kind) if offer.is_some() => {
                    cx.emit(Effect::Notify(Notification::Offer(who.clone(), *kind)));
                    cx.play(Sound::Move);
                }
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
            if let Some(side) = round.record.side_to_move().filter(|_| self.may_move()) {
                let turn = Notification::Turn(round.record.players[side].clone());
                cx.effects.extend([Effect::CloseDialogs, Effect::Notify(turn)]);
            }
        }
        if let Some(round) = &state.round {
            self.recorder.follow(round, &self.own, cx);
        }
    }
}
