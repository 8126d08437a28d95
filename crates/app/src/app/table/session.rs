//! One window's time at a table: on this screen alone, as a network table's host, or as its guest.

use std::rc::Rc;
use std::time::{Duration, Instant};

use ttt3d_core::rules::Size;
use ttt3d_core::series::{Cause, Forfeit, PerPlayer, Player};
use ttt3d_core::table::message::Update;
use ttt3d_core::table::view::{Connection, Countdown, TableView};
use ttt3d_core::table::{Announcement, TableEvent, TableOptions, TableState, VisitorId, legacy};

use super::log::{Log, LogLine};
use super::recorder::Recorder;
use crate::app::context::{Context, GameEvent};
use crate::app::effect::{Effect, Notification, Sound};
use crate::app::time::Time;
use crate::net::{Address, Code, HOST, LinkInfo, NetError, NetEvent, Outgoing, TableHost, TableRole};
use crate::store::history::Venue;

/// A host that keeps time wakes up this often, so that it can tell when it has not been running.
const HEARTBEAT: Duration = Duration::from_secs(1);
/// A longer time between two ticks means that the program was frozen, or the computer asleep.
const LONGEST_SILENCE: Duration = Duration::from_secs(3);
const LOCAL_PEOPLE: [VisitorId; 2] = [VisitorId(1), VisitorId(2)];

pub struct TableSession {
    /// The table itself runs here, unless this window is a guest.
    host: Option<TableHost>,
    /// The table as the last update has it. A host follows its own updates, just as a guest does.
    state: TableState,
    countdown: Countdown,
    /// Where the table is reached. A local table has no address.
    addresses: Vec<Address>,
    /// Only a network table's host has the code.
    code: Option<Code>,
    connection: Connection,
    /// Why the connection has ended, once it has.
    error: Option<Rc<NetError>>,
    /// The people at this screen.
    own: Vec<VisitorId>,
    /// The person whom the user has named to pick next. That holds until the phase changes.
    pub(super) named_picker: Option<VisitorId>,
    log: Log,
    recorder: Recorder,
    last_tick: Time,
}

/// Tells one turn at a table from the next.
#[derive(Clone, Copy, PartialEq, Eq)]
struct TurnNumber {
    round: u32,
    moves_made: usize,
}

impl TurnNumber {
    fn of(state: &TableState) -> Option<TurnNumber> {
        let round = state.round_in_play()?;
        Some(TurnNumber { round: round.number, moves_made: round.record.game.moves().len() })
    }
}

impl TableSession {
    /// Opens a table for two people at one screen.
    pub fn local(options: TableOptions, cx: &mut Context) -> TableSession {
        let host = TableHost::new(options, cx.now.instant);
        let mut session = TableSession::new(Some(host), Vec::new(), cx);
        session.seat_local_people(cx.settings.names_at_table(), cx);
        session
    }

    pub fn connected(role: TableRole, name: String, link: LinkInfo, cx: &mut Context) -> TableSession {
        let mut session = match role {
            TableRole::Host { code, options, .. } => {
                let host = TableHost::new(options, cx.now.instant);
                let mut session = TableSession::new(Some(host), link.addresses, cx);
                session.code = Some(code);
                session.own.push(HOST);
                session.handle(TableEvent::Arrive(HOST, name), cx);
                session
            }
            TableRole::Guest(_) => TableSession::new(None, link.addresses, cx),
        };
        if let Some(event) = link.first_event {
            session.receive_from_network(event, cx);
        }
        session
    }

    fn new(host: Option<TableHost>, addresses: Vec<Address>, cx: &Context) -> TableSession {
        let state = match &host {
            Some(host) => host.table().state().clone(),
            None => TableState::new(Size::default()),
        };
        let venue = if addresses.is_empty() { Venue::Table } else { Venue::Network };
        TableSession {
            host,
            state,
            countdown: Countdown::default(),
            addresses,
            code: None,
            connection: Connection::Up,
            error: None,
            own: Vec::new(),
            named_picker: None,
            log: Log::default(),
            recorder: Recorder::new(venue),
            last_tick: cx.now,
        }
    }

    /// Shows the table as it is at the time of the last input.
    pub fn view(&self) -> TableView<'_> {
        TableView {
            state: &self.state,
            own: &self.own,
            named_picker: self.named_picker,
            is_host: self.host.is_some(),
            is_network: self.is_network(),
            connection: self.connection,
            countdown: self.countdown,
            now: self.last_tick.instant,
        }
    }

    pub fn state(&self) -> &TableState {
        &self.state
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

    /// Says why the connection has ended, once it has.
    pub fn error(&self) -> Option<&NetError> {
        self.error.as_deref()
    }

    pub fn log(&self) -> impl Iterator<Item = &LogLine> {
        self.log.lines()
    }

    /// Gives the log's last line, if it is one that a player must not miss.
    pub fn warning(&self) -> Option<&LogLine> {
        self.log().last().filter(|line| line.is_warning())
    }

    /// Says when the countdown or the table next changes by itself.
    pub(super) fn next_wake_up(&self, now: Instant) -> Option<Instant> {
        let heartbeat = self.keeps_time().then(|| now + HEARTBEAT);
        [self.countdown.next_change(now), self.next_alarm(), heartbeat].into_iter().flatten().min()
    }

    fn next_alarm(&self) -> Option<Instant> {
        self.host.as_ref()?.table().next_alarm()
    }

    /// Whether somebody could lose something by this computer's absence.
    fn keeps_time(&self) -> bool {
        let hosts_network_game = self.code.is_some() && self.view().is_playing();
        self.next_alarm().is_some() || hosts_network_game
    }

    /// Lets the deadlines that have passed take effect, unless the program was frozen or the computer asleep meanwhile.
    pub(super) fn pass_time(&mut self, cx: &mut Context) {
        let time_awake = cx.now.instant.saturating_duration_since(self.last_tick.instant);
        let time_asleep = cx.now.suspended.saturating_sub(self.last_tick.suspended);
        self.last_tick = cx.now;
        if self.keeps_time() && time_awake + time_asleep > LONGEST_SILENCE {
            self.handle(TableEvent::Interrupted(time_awake), cx);
        } else if self.next_alarm().is_some_and(|alarm| alarm <= cx.now.instant) {
            self.handle(TableEvent::Tick, cx);
        }
    }

    /// Takes an event to the table. A guest can only send intents there, and drops any other event.
    pub(super) fn handle(&mut self, event: TableEvent, cx: &mut Context) {
        if let Some(host) = &mut self.host {
            for message in host.handle(event, cx.now.instant) {
                self.publish(message, cx);
            }
        } else if let TableEvent::Intend(you, intent) = event {
            for intent in legacy::intents_for_host(intent, you, &self.state) {
                cx.emit(Effect::Send(Outgoing::Intent(intent)));
            }
        }
    }

    /// Passes what this window's own table says on to the people here, and to the guests.
    fn publish(&mut self, message: Outgoing, cx: &mut Context) {
        match &message {
            Outgoing::Update(update) => self.follow(update, cx),
            Outgoing::Refusal(id, refusal) if self.own.contains(id) => self.log.push(LogLine::Refused(*refusal)),
            Outgoing::Refusal(..) | Outgoing::Intent(_) => {}
        }
        if self.is_network() {
            cx.emit(Effect::Send(message));
        }
    }

    pub fn receive_from_network(&mut self, event: NetEvent, cx: &mut Context) {
        match event {
            NetEvent::Event(event) => self.handle(event, cx),
            NetEvent::Update(you, update) => {
                if !self.own.contains(&you) {
                    self.own.push(you);
                }
                self.connection = Connection::Up;
                self.follow(&update, cx);
            }
            NetEvent::Refused(refusal) => self.log.push(LogLine::Refused(refusal)),
            NetEvent::Lost => {
                self.connection = Connection::Lost;
                self.countdown = Countdown::default();
                self.log.push(LogLine::Lost);
            }
            NetEvent::Ended(error) => {
                let error = Rc::new(error);
                self.connection = Connection::Ended;
                self.error = Some(error.clone());
                self.countdown = Countdown::default();
                self.recorder.set_aside(cx);
                self.log.push(LogLine::Ended(error));
                cx.emit(Effect::WithdrawNotification);
            }
        }
    }

    /// These two people take the places of those at a local table, without a word in the log.
    pub(super) fn seat_local_people(&mut self, names: PerPlayer<String>, cx: &mut Context) {
        let log = self.log.clone();
        let earlier_people = std::mem::replace(&mut self.own, LOCAL_PEOPLE.into());
        for id in earlier_people {
            self.handle(TableEvent::Leave(id), cx);
        }
        for (id, player) in LOCAL_PEOPLE.into_iter().zip(Player::BOTH) {
            self.handle(TableEvent::Arrive(id, names[player].clone()), cx);
        }
        self.log = log;
    }

    /// Leaves the table. A game that somebody here is playing is forfeited, or else kept unfinished.
    pub(super) fn close(&mut self, cx: &mut Context) {
        let loser = self.view().forfeiting_player();
        if let Some(leaver) = self.view().player() {
            self.handle(TableEvent::Leave(leaver), cx);
        }
        // A guest records the forfeit itself, since the host's word of it would come too late.
        if let Some(loser) = loser
            && let Some(mut round) = self.state.round_in_play().cloned()
        {
            round.record.forfeit = round.side_of(loser).map(|loser| Forfeit { loser, cause: Cause::Left });
            self.recorder.follow(&round, &self.own, cx);
        }
        self.recorder.set_aside(cx);
        cx.game_event = None;
        cx.emit(Effect::WithdrawNotification);
        cx.emit(Effect::Disconnect);
    }

    /// Takes in a change that the table has been through.
    fn follow(&mut self, update: &Update, cx: &mut Context) {
        let earlier = std::mem::replace(&mut self.state, update.state.clone());
        self.countdown = Countdown::of(update, cx.now.instant);
        if self.state.phase != earlier.phase {
            self.named_picker = None;
        }
        // The cells in the log have their names only on the board that they were played on.
        if self.state.size != earlier.size {
            self.log = Log::default();
        }
        if !self.view().may_move() && !self.is_asked_from_another_screen() {
            cx.emit(Effect::WithdrawNotification);
        }
        for announcement in &update.announcements {
            self.react_to(announcement, cx);
            self.log.push(LogLine::Announced(announcement.clone()));
        }
        self.call_to_new_turn(TurnNumber::of(&earlier), cx);
        if let Some(round) = &self.state.round {
            self.recorder.follow(round, &self.own, cx);
        }
    }

    fn is_asked_from_another_screen(&self) -> bool {
        self.is_network() && self.view().offer_to_answer().is_some()
    }

    fn react_to(&self, announcement: &Announcement, cx: &mut Context) {
        match announcement {
            Announcement::Moved(..) => cx.raise(GameEvent::Moved),
            Announcement::Won(_) | Announcement::Drawn => cx.raise(GameEvent::Ended),
            Announcement::TimeIsShort(_) if self.view().may_move() => cx.emit(Effect::CloseDialogs),
            Announcement::Offered(who, kind) if self.is_asked_from_another_screen() => {
                cx.emit(Effect::Notify(Notification::Offer(who.clone(), *kind)));
                cx.play(Sound::Move);
            }
            _ => {}
        }
    }

    /// Brings a player at this screen back to the board when their game or their turn begins.
    fn call_to_new_turn(&self, earlier_turn: Option<TurnNumber>, cx: &mut Context) {
        let view = self.view();
        let Some(round) = view.live_round() else { return };
        if !view.has_player() || TurnNumber::of(&self.state) == earlier_turn {
            return;
        }
        let is_new_round = earlier_turn.is_none_or(|earlier| earlier.round != round.number);
        if is_new_round {
            cx.emit(Effect::CloseDialogs);
            cx.emit(Effect::FocusBoard);
        }
        if view.may_move()
            && let Some(side) = round.record.side_to_move()
        {
            cx.emit(Effect::CloseDialogs);
            cx.emit(Effect::Notify(Notification::Turn(round.record.players[side].clone())));
        }
    }
}
