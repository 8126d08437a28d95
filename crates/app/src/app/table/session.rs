//! One window's time at a table: on this screen alone, as a network table's host, or as its guest.

use std::time::{Duration, Instant};

use ttt3d_core::rules::{Cell, Size};
use ttt3d_core::series::{Cause, Forfeit, PerPlayer, Player};
use ttt3d_core::table::message::Update;
use ttt3d_core::table::view::{Connection, Countdown, TableView};
use ttt3d_core::table::{Announcement, Intent, Table, TableEvent, TableOptions, TableState, VisitorId, legacy};

use super::alerts::alert;
use super::log::{Log, LogLine};
use super::recorder::Recorder;
use super::sent_move::{MoveOutcome, SentMove};
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::time::Time;
use crate::net::{HOST, Hosting, LinkInfo, NetError, NetEvent, Outgoing, Secrets, TableHost, TableRole};
use crate::store::history::Venue;
use crate::store::{KeptTable, SeatTicket};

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
    venue: Venue,
    /// Only a network table's host knows the ways in.
    hosting: Option<Hosting>,
    connection: Connection,
    /// Why the connection has ended, once it has.
    error: Option<NetError>,
    /// The people at this screen.
    own: Vec<VisitorId>,
    /// The person whom the user has named to pick next. That holds until the phase changes.
    pub(super) named_picker: Option<VisitorId>,
    sent_move: Option<SentMove>,
    log: Log,
    recorder: Recorder,
    last_tick: Time,
}

impl TableSession {
    /// Opens a table for two people at one screen.
    pub fn local(options: TableOptions, cx: &mut Context) -> TableSession {
        let host = TableHost::new(options, cx.now.instant);
        let mut session = TableSession::new(Some(host), Venue::Table, cx);
        session.seat_local_people(cx.settings.names_at_table(), cx);
        session
    }

    /// Opens a table at one screen as it was left. A game in play is paused.
    pub fn resumed(kept: KeptTable, cx: &mut Context) -> TableSession {
        let mut session = TableSession::new(None, Venue::Table, cx);
        session.own = kept.state.visitors.iter().map(|visitor| visitor.id).collect();
        if let Some(round) = kept.state.round.as_ref().filter(|round| round.is_over()) {
            session.recorder.closed = round.number;
        }
        session.restore(kept, cx);
        session
    }

    /// Puts a table that is set up like this in the place of the one that runs here.
    pub(super) fn restore(&mut self, KeptTable { state, clocks_ms }: KeptTable, cx: &mut Context) {
        let times = clocks_ms.map(|times| times.map(|&time| Duration::from_millis(time.into())));
        let table = Table::restore(state, times, cx.now.instant);
        let update = Update::of(&table, &[], cx.now.instant);
        self.host = Some(TableHost::of(table));
        self.follow(&update, cx);
    }

    pub fn connected(role: TableRole, name: String, link: LinkInfo, cx: &mut Context) -> TableSession {
        let host = match &role {
            TableRole::Host { options, .. } => Some(TableHost::new(*options, cx.now.instant)),
            TableRole::Guest(_) => None,
        };
        let mut session = TableSession::new(host, Venue::Network, cx);
        match link {
            LinkInfo::Hosting(hosting) => {
                session.hosting = Some(hosting);
                session.own.push(HOST);
                session.handle(TableEvent::Arrive(HOST, name), cx);
            }
            LinkInfo::Joined { you, update, token } => {
                if let TableRole::Guest(join) = role {
                    session.recorder.ticket =
                        Some(SeatTicket { address: join.address.to_string(), token, name, round: 0 });
                }
                session.receive_from_network(NetEvent::Update(you, update), cx);
            }
        }
        session
    }

    fn new(host: Option<TableHost>, venue: Venue, cx: &Context) -> TableSession {
        let state = match &host {
            Some(host) => host.table().state().clone(),
            None => TableState::new(Size::default()),
        };
        TableSession {
            host,
            state,
            countdown: Countdown::default(),
            venue,
            hosting: None,
            connection: Connection::Up,
            error: None,
            own: Vec::new(),
            named_picker: None,
            sent_move: None,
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

    pub fn hosting(&self) -> Option<&Hosting> {
        self.hosting.as_ref()
    }

    pub fn is_network(&self) -> bool {
        self.venue == Venue::Network
    }

    /// Says why the connection has ended, once it has.
    pub fn error(&self) -> Option<&NetError> {
        self.error.as_ref()
    }

    /// Lists what has lately happened, the oldest first. People at one screen see what they do, and get only a warning.
    pub fn log(&self) -> Vec<&LogLine> {
        if self.is_network() { self.log.lines().collect() } else { self.warning().into_iter().collect() }
    }

    /// Gives the log's last line, if it is one that a player must not miss.
    pub fn warning(&self) -> Option<&LogLine> {
        match self.log.lines().last()? {
            LogLine::Announced(Announcement::Reset) if !self.view().shows_rainbow() => None,
            line => line.is_warning().then_some(line),
        }
    }

    pub fn set_paused(&mut self, is_paused: bool, cx: &mut Context) {
        if self.view().may_pause() {
            self.log = Log::default();
            self.handle(TableEvent::Pause(is_paused), cx);
        }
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
        let hosts_network_game = self.hosting.is_some() && self.view().is_playing();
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
        } else if let TableEvent::Intend(you, intent) = event
            && self.connection == Connection::Up
        {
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
            _ => {}
        }
        if self.is_network() {
            cx.emit(Effect::Send(message));
        }
    }

    pub fn receive_from_network(&mut self, event: NetEvent, cx: &mut Context) {
        match event {
            NetEvent::Event(event) => self.handle(event, cx),
            NetEvent::Addresses(addresses) => {
                if let Some(hosting) = &mut self.hosting {
                    hosting.addresses = addresses;
                }
            }
            NetEvent::Update(you, update) => {
                if !self.own.contains(&you) {
                    self.own.push(you);
                }
                let has_returned = self.connection == Connection::Lost;
                self.connection = Connection::Up;
                self.follow(&update, cx);
                self.follow_sent_move(has_returned, cx);
            }
            NetEvent::Refused(refusal) => self.log.push(LogLine::Refused(refusal)),
            NetEvent::Lost => {
                self.connection = Connection::Lost;
                self.countdown = Countdown::default();
            }
            NetEvent::Ended(error) => self.end(error, cx),
        }
    }

    fn end(&mut self, error: NetError, cx: &mut Context) {
        // A host that has said goodbye keeps no seat. One that could not be reached may.
        if matches!(error, NetError::Disconnected(_)) {
            self.recorder.ticket = None;
        }
        self.connection = Connection::Ended;
        self.error = Some(error);
        self.countdown = Countdown::default();
        self.recorder.set_aside(cx);
        if let Some(sent) = self.sent_move.take() {
            self.log.push(LogLine::MoveDropped(sent.cell));
        }
        cx.emit(Effect::WithdrawNotification);
    }

    /// A guest holds on to their move, since the connection may be down without anybody knowing yet.
    pub(super) fn keep_move(&mut self, cell: Cell) {
        let view = self.view();
        if view.is_host || !view.is_own_turn() || view.is_taken(cell) {
            return;
        }
        // Of two quick clicks, the table plays the first. Without a connection, the player may change their mind.
        let is_lost = self.connection == Connection::Lost;
        if is_lost || self.sent_move.is_none() {
            self.sent_move = self.state.turn().map(|turn| SentMove { turn, cell });
        }
        if is_lost {
            self.log.push(LogLine::MoveWaits(cell));
        }
    }

    fn follow_sent_move(&mut self, has_returned: bool, cx: &mut Context) {
        let Some(sent) = self.sent_move else { return };
        match sent.outcome_at(&self.state) {
            MoveOutcome::Awaited => {
                if has_returned && let Some(you) = self.view().player() {
                    self.handle(TableEvent::Intend(you, Intent::Play(sent.cell)), cx);
                }
            }
            MoveOutcome::Played => self.sent_move = None,
            MoveOutcome::TooLate => {
                self.sent_move = None;
                self.log.push(LogLine::MoveDropped(sent.cell));
            }
        }
    }

    /// Those at the table stay, and can still return after a lost connection.
    pub(super) fn renew_invitation(&mut self, cx: &mut Context) {
        if let Some(hosting) = &mut self.hosting {
            hosting.secrets = Secrets::random();
            cx.emit(Effect::Send(Outgoing::Renew(hosting.secrets)));
        }
    }

    /// The invitation is renewed too, or it would let them straight back in.
    pub fn send_away(&mut self, visitor: VisitorId, cx: &mut Context) {
        if self.hosting.is_some() {
            self.renew_invitation(cx);
            cx.emit(Effect::Send(Outgoing::SendAway(visitor)));
            self.handle(TableEvent::SendAway(visitor), cx);
        }
    }

    /// These two people take the places of those at a local table.
    pub(super) fn seat_local_people(&mut self, names: PerPlayer<String>, cx: &mut Context) {
        let earlier_people = std::mem::replace(&mut self.own, LOCAL_PEOPLE.into());
        for id in earlier_people {
            self.handle(TableEvent::Leave(id), cx);
        }
        for (id, player) in LOCAL_PEOPLE.into_iter().zip(Player::BOTH) {
            self.handle(TableEvent::Arrive(id, names[player].clone()), cx);
        }
    }

    /// Leaves the table. A game that somebody here is playing is forfeited, or else kept unfinished.
    pub(super) fn close(&mut self, cx: &mut Context) {
        self.set_paused(true, cx);
        // A host who has heard that a guest leaves keeps no seat for them.
        if self.connection == Connection::Up {
            self.recorder.ticket = None;
        }
        let loser = self.view().forfeiting_player();
        if let Some(leaver) = loser {
            self.handle(TableEvent::Leave(leaver), cx);
        }
        // A guest records the forfeit itself, since the host's word of it would come too late.
        if let Some(loser) = loser
            && let Some(mut round) = self.state.round_in_play().cloned()
        {
            round.record.forfeit = round.side_of(loser).map(|loser| Forfeit { loser, cause: Cause::Left });
            self.recorder.follow(&round, None, &self.own, cx);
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
        alert(&self.view(), &update.announcements, earlier.turn(), cx);
        for announcement in &update.announcements {
            self.log.push(LogLine::Announced(announcement.clone()));
        }
        if let Some(round) = &self.state.round {
            let table = KeptTable { state: self.state.clone(), clocks_ms: update.clocks_ms };
            self.recorder.follow(round, (!self.is_network()).then_some(table), &self.own, cx);
        }
    }
}
