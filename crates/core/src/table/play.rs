//! A game at the table: moves, the players' clocks and forfeits.

use std::time::{Duration, Instant};

use super::{Announcement, MatchScore, Phase, Refusal, Round, SeatedPlayer, Table, TimeControl, TurnNumber, VisitorId};
use crate::rules::{Cell, Game, PerSide, Side, Slicing};
use crate::series::{Cause, Forfeit, GameRecord};

impl Table {
    /// The time on each side's clock, in a game that has clocks.
    pub fn times_left(&self, now: Instant) -> Option<PerSide<Duration>> {
        let mut times = *self.turn_times.last()?;
        let to_move = self.state.side_to_move()?;
        times[to_move] = self.clock.remaining(now)?;
        Some(times)
    }

    pub(super) fn begin(&mut self, players: PerSide<SeatedPlayer>) {
        let last = self.state.round.as_ref();
        let target = self.state.rules.and_then(|rules| rules.wins);
        let earlier = last.and_then(|last| last.score_for(&players, target));
        let round = Round {
            number: last.map_or(1, |last| last.number + 1),
            visitors: players.map(|player| player.visitor),
            colours: players.map(|player| player.colour),
            record: GameRecord::new(players.map(|player| player.identity.clone()), Game::new(self.state.size)),
            earlier: earlier.unwrap_or(MatchScore { target, ..MatchScore::default() }),
            take_backs: last.map_or(0, |last| last.take_backs),
            is_void: false,
        };
        self.state.round = Some(round);
        self.state.phase = Phase::Playing;
        self.state.planes = Slicing::default();
        self.start_turn(None);
    }

    pub(super) fn check_turn(&self, id: VisitorId) -> Result<(), Refusal> {
        let round = self.state.round_in_play().ok_or(Refusal::NotSeated)?;
        if round.side_of(id).is_none() {
            return Err(Refusal::NotSeated);
        }
        if round.visitor_to_move() != Some(id) || self.state.is_paused {
            return Err(Refusal::NotYourTurn);
        }
        Ok(())
    }

    /// Plays a cell for the side to move.
    pub(super) fn place(&mut self, cell: Cell) -> Result<(), Refusal> {
        let times = self.times_left(self.now);
        let record = self.record_in_play().ok_or(Refusal::NotSeated)?;
        let mover = record.players[record.game.position().side_to_move()].clone();
        record.game.play(cell).map_err(|_| Refusal::IllegalMove)?;
        let is_over = record.outcome().is_some();
        self.announce(Announcement::Moved(mover, cell));
        if is_over {
            self.finish(None);
        } else {
            self.start_turn(times);
        }
        Ok(())
    }

    /// Takes back the visitor's last move, and the reply if there was one. The opponent gets back the time that they have
    /// spent since, and the visitor does not.
    pub(super) fn take_back(&mut self, id: VisitorId) {
        let mut times = self.times_left(self.now);
        let Some(round) = &mut self.state.round else { return };
        let Some(index) = round.last_move_of(id) else { return };
        round.record.game.rewind_to(index);
        round.record.assisted = true;
        round.take_backs += 1;
        if let Some(times) = &mut times {
            let opponent = Side::of_move(index).other();
            times[opponent] = self.turn_times[index][opponent];
        }
        self.announce_of(id, Announcement::TookBack);
        self.start_turn(times);
    }

    pub(super) fn set_paused(&mut self, is_paused: bool) {
        if self.state.phase != Phase::Playing {
            return;
        }
        self.state.is_paused = is_paused;
        if is_paused {
            self.state.offer = None;
            self.clock.pause(self.now);
        } else {
            self.clock.resume(self.now);
        }
    }

    pub(super) fn mark_assisted(&mut self) {
        if let Some(record) = self.record_in_play() {
            record.assisted = true;
        }
    }

    pub(super) fn forfeit(&mut self, id: VisitorId, cause: Cause) -> Result<(), Refusal> {
        let round = self.state.round_in_play().ok_or(Refusal::NotSeated)?;
        let loser = round.side_of(id).ok_or(Refusal::NotSeated)?;
        self.finish(Some(Forfeit { loser, cause }));
        Ok(())
    }

    pub(super) fn finish(&mut self, forfeit: Option<Forfeit>) {
        if forfeit.is_some() && !self.state.may_be_forfeited() {
            self.void();
            return;
        }
        let Some(round) = &mut self.state.round else { return };
        round.record.forfeit = forfeit;
        let round = round.clone();
        if let Some(Forfeit { loser, cause }) = forfeit {
            self.announce(Announcement::Forfeited(round.record.players[loser].clone(), cause));
        }
        let outcome = round.record.outcome().expect("a game is finished on the board or by a forfeit");
        self.announce(Announcement::of_outcome(outcome, &round.record.players));
        if let Some(side) = round.match_winner() {
            self.announce(Announcement::WonMatch(round.record.players[side].clone()));
        }
        self.state.offer = None;
        let first = round.first_picker(self.state.rules.unwrap_or_default().starter);
        self.reopen(first.map(|side| round.seated(side)));
    }

    pub(super) fn void(&mut self) {
        if let Some(round) = &mut self.state.round {
            round.is_void = true;
        }
        self.announce(Announcement::Voided);
        self.reopen(None);
    }

    fn record_in_play(&mut self) -> Option<&mut GameRecord> {
        if self.state.phase != Phase::Playing {
            return None;
        }
        self.state.round.as_mut().map(|round| &mut round.record)
    }

    /// `times_left` is what the last turn has left on the clocks. It carries over unless each move has its own time.
    fn start_turn(&mut self, times_left: Option<PerSide<Duration>>) {
        let is_per_move = self.state.time_control() == TimeControl::PerMove;
        self.run_clocks(if is_per_move { None } else { times_left });
    }

    /// Starts the clock of the side to move. Without `times`, both sides have their full allowance.
    pub(super) fn run_clocks(&mut self, times: Option<PerSide<Duration>>) {
        self.state.offer = None;
        self.clock.stop_countdown();
        let Some(full) = self.state.time_control().allowance() else { return };
        let Some(TurnNumber { moves_made, .. }) = self.state.turn() else { return };
        let times = times.unwrap_or(PerSide::new(full, full));
        self.turn_times.resize(moves_made, times);
        self.turn_times.push(times);
        self.clock.start_countdown(times[Side::of_move(moves_made)], self.now);
        self.clock.warn_before_deadline(self.now);
    }
}
