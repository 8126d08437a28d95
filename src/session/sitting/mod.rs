//! One window's time at a table: on this screen alone, as a network table's host, or as its guest.

mod keeper;
mod people;

use std::collections::VecDeque;
use std::rc::Rc;
use std::time::{Duration, Instant};

use crate::level::Level;
use crate::net::{Address, Guest, HOST, Inbox, NetError, NetEvent, Server, Update};
use crate::rules::{Position, Side, Size};
use crate::series::table::{Announcement, Effect, Event, Intent, Refusal, Round, TableState, VisitorId};
use crate::series::{Cause, Forfeit, GameRecord, PerPlayer, Player, Request};
use crate::store::history::{Entry, Venue};
use keeper::Keeper;

const LOG_LENGTH: usize = 80;

/// What the window must do for the sitting.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Duty {
    Search(Request, Position, Level),
    CancelSearch,
    Keep(Entry),
    /// It has become the turn of somebody at this screen.
    Summon,
}

#[derive(Clone, Debug)]
pub enum LogLine {
    Announced(Announcement),
    Refused(Refusal),
    Lost,
    Ended(Rc<NetError>),
}

#[derive(Clone, Debug)]
pub enum Connection {
    Up,
    Lost,
    Ended(Rc<NetError>),
}

enum Link {
    Keeper(Box<Keeper>),
    Guest(Guest),
}

pub struct Sitting {
    link: Link,
    state: TableState,
    deadline: Option<Instant>,
    connection: Connection,
    /// The people at this screen. A guest who came back too late has had several numbers.
    own: Vec<VisitorId>,
    /// Whom the user has named to pick next.
    chosen_picker: Option<VisitorId>,
    log: VecDeque<LogLine>,
    /// The number of the last round that has gone into the history.
    recorded: u32,
    duties: Vec<Duty>,
}

impl Sitting {
    /// For two people at one screen.
    pub fn local(names: &PerPlayer<String>, now: Instant) -> Sitting {
        let mut sitting = Sitting::new(Link::Keeper(Keeper::new(Size::Four, None, now)), Size::Four);
        sitting.rename(names, now);
        sitting
    }

    pub fn host(server: Server, size: Size, name: &str, now: Instant) -> Sitting {
        let mut sitting = Sitting::new(Link::Keeper(Keeper::new(size, Some(server), now)), size);
        sitting.own.push(HOST);
        sitting.handle(Event::Arrive(HOST, name.to_owned()), now);
        sitting
    }

    pub fn guest((guest, you, update): (Guest, VisitorId, Update), now: Instant) -> Sitting {
        let mut sitting = Sitting::new(Link::Guest(guest), update.state.size);
        sitting.hear(NetEvent::Update(you, Box::new(update)), now);
        sitting
    }

    fn new(link: Link, size: Size) -> Sitting {
        Sitting {
            link,
            state: TableState::new(size),
            deadline: None,
            connection: Connection::Up,
            own: Vec::new(),
            chosen_picker: None,
            log: VecDeque::new(),

            recorded: 0,
            duties: Vec::new(),
        }
    }

    pub fn state(&self) -> &TableState {
        &self.state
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

    pub fn server(&self) -> Option<&Server> {
        if let Link::Keeper(keeper) = &self.link { keeper.server.as_ref() } else { None }
    }

    pub fn host_address(&self) -> Option<&Address> {
        if let Link::Guest(guest) = &self.link { Some(&guest.address) } else { None }
    }

    pub fn inbox(&self) -> Option<Inbox> {
        match &self.link {
            Link::Keeper(keeper) => keeper.server.as_ref().map(|server| server.inbox.clone()),
            Link::Guest(guest) => Some(guest.inbox.clone()),
        }
    }

    pub fn venue(&self) -> Venue {
        if self.inbox().is_some() { Venue::Network } else { Venue::Table }
    }

    /// The latest lines.
    pub fn log(&self) -> impl Iterator<Item = &LogLine> {
        self.log.iter()
    }

    /// Rounded up, so that the countdown reaches nought at the deadline.
    pub fn seconds_left(&self, now: Instant) -> Option<u64> {
        Some(self.deadline?.saturating_duration_since(now).as_nanos().div_ceil(1_000_000_000) as u64)
    }

    /// When the countdown or the table next changes by itself.
    pub fn next_change(&self, now: Instant) -> Option<Instant> {
        let shown = self.seconds_left(now).and_then(|seconds| seconds.checked_sub(1));
        let countdown = self.deadline.zip(shown).map(|(deadline, seconds)| deadline - Duration::from_secs(seconds));
        countdown.into_iter().chain(self.next_alarm()).min()
    }

    /// Whether [`Event::Tick`] would change the table.
    pub fn is_due(&self, now: Instant) -> bool {
        self.next_alarm().is_some_and(|at| at <= now)
    }

    fn next_alarm(&self) -> Option<Instant> {
        if let Link::Keeper(keeper) = &self.link { keeper.next_alarm() } else { None }
    }

    pub fn take_duties(&mut self) -> Vec<Duty> {
        std::mem::take(&mut self.duties)
    }

    /// A guest can only intend; the rest is for whoever keeps the table.
    pub fn handle(&mut self, event: Event, now: Instant) {
        let (update, effects) = match (&mut self.link, event) {
            (Link::Keeper(keeper), event) => keeper.handle(event, now),
            (Link::Guest(guest), Event::Intend(_, intent)) => return guest.intend(intent),
            (Link::Guest(_), _) => return,
        };
        self.follow(update, now);
        for effect in effects {
            match effect {
                Effect::Search(request, position, level) => self.duties.push(Duty::Search(request, position, level)),
                Effect::CancelSearch => self.duties.push(Duty::CancelSearch),
                Effect::Refuse(id, refusal) if self.own.contains(&id) => self.note(LogLine::Refused(refusal)),
                Effect::Refuse(..) | Effect::Announce(_) => {}
            }
        }
    }

    /// On behalf of whoever at this screen it fits.
    pub fn intend(&mut self, intent: Intent, now: Instant) {
        if let Some(id) = self.actor_for(intent) {
            self.handle(Event::Intend(id, intent), now);
        }
    }

    pub fn hear(&mut self, news: NetEvent, now: Instant) {
        match news {
            NetEvent::Event(event) => self.handle(event, now),
            NetEvent::Update(you, update) => {
                if !self.own.contains(&you) {
                    self.own.push(you);
                }
                self.connection = Connection::Up;
                self.follow(*update, now);
            }
            NetEvent::Refused(refusal) => self.note(LogLine::Refused(refusal)),
            NetEvent::Lost => {
                self.connection = Connection::Lost;
                self.note(LogLine::Lost);
            }
            NetEvent::Ended(trouble) => {
                let trouble = Rc::new(trouble);
                (self.connection, self.deadline) = (Connection::Ended(trouble.clone()), None);
                self.note(LogLine::Ended(trouble));
            }
        }
    }

    /// Two people take the places of those at a local table, without a word in the log.
    pub fn rename(&mut self, names: &PerPlayer<String>, now: Instant) {
        let log = self.log.clone();
        let leavers = std::mem::replace(&mut self.own, vec![VisitorId(1), VisitorId(2)]);
        let arrivals = self.own.iter().zip(Player::BOTH).map(|(&id, player)| Event::Arrive(id, names[player].clone()));
        let events: Vec<_> = leavers.into_iter().map(Event::Leave).chain(arrivals).collect();
        events.into_iter().for_each(|event| self.handle(event, now));
        self.log = log;
    }

    /// A game that somebody here is playing is forfeited.
    pub fn leave(&mut self, now: Instant) {
        let Some(leaver) = self.players().first().copied() else { return };
        self.handle(Event::Leave(leaver), now);
        // The host's word of it would come too late for a guest.
        if let Some(round) = self.state.round_in_play() {
            let forfeit = round.side_of(leaver).map(|loser| Forfeit { loser, cause: Cause::Left });
            self.duties
                .push(self.record(&Round { bout: GameRecord { forfeit, ..round.bout.clone() }, ..round.clone() }));
        }
    }

    fn follow(&mut self, update: Update, now: Instant) {
        let turn = |state: &TableState| state.round_in_play().map(|it| (it.number, it.bout.game.moves().len()));
        let (is_new_turn, is_new_phase) =
            (turn(&self.state) != turn(&update.state), self.state.phase != update.state.phase);
        self.chosen_picker.take_if(|_| is_new_phase);
        self.deadline = update.remaining().map(|time| now + time);
        self.state = update.state;
        update.announcements.into_iter().for_each(|it| self.note(LogLine::Announced(it)));

        self.duties.extend((is_new_turn && self.may_move()).then_some(Duty::Summon));
        let finished = self.state.round.as_ref().filter(|it| it.number > self.recorded && it.bout.outcome().is_some());
        if let Some(round) = finished.filter(|round| round.visitors.iter().flatten().any(|id| self.own.contains(id))) {
            self.recorded = round.number;
            self.duties.push(self.record(round));
        }
    }

    fn record(&self, round: &Round) -> Duty {
        let is_remote = |&side: &Side| round.visitors[side as usize].is_some_and(|id| !self.own.contains(&id));
        Duty::Keep(Entry::finished_now(round.bout.clone(), self.venue(), Side::BOTH.into_iter().find(is_remote)))
    }

    fn note(&mut self, line: LogLine) {
        if matches!((self.log.back(), &line), (Some(LogLine::Refused(last)), LogLine::Refused(new)) if last == new) {
            return;
        }
        if self.log.len() == LOG_LENGTH {
            self.log.pop_front();
        }
        self.log.push_back(line);
    }
}

#[cfg(test)]
mod tests;
