//! A game at the table: moves, the turn clock and forfeits.

use super::clock::{Alarm, TURN_TIME, WARNING_TIME};
use super::{Announcement, Phase, Refusal, Round, SeatedPlayer, Table, VisitorId};
use crate::rules::{Cell, Game, Outcome, PerSide, Slicing};
use crate::series::{Cause, Forfeit, GameRecord};

impl Table {
    pub(super) fn begin(&mut self, players: PerSide<SeatedPlayer>) {
        let round = Round {
            number: self.state.round.as_ref().map_or(1, |last| last.number + 1),
            visitors: players.map(|player| player.visitor),
            colours: players.map(|player| player.colour),
            record: GameRecord::new(players.map(|player| player.identity.clone()), Game::new(self.state.size)),
        };
        (self.state.round, self.state.phase, self.state.planes) = (Some(round), Phase::Playing, Slicing::default());
        self.start_turn();
    }

    pub(super) fn check_turn(&self, id: VisitorId) -> Result<(), Refusal> {
        let round = self.state.round_in_play().filter(|round| round.side_of(id).is_some()).ok_or(Refusal::NotSeated)?;
        if round.visitor_to_move() == Some(id) { Ok(()) } else { Err(Refusal::NotYourTurn) }
    }

    /// For the side to move.
    pub(super) fn place(&mut self, cell: Cell) -> Result<(), Refusal> {
        let record = self.record_in_play().ok_or(Refusal::NotSeated)?;
        let mover = record.players[record.game.position().side_to_move()].clone();
        record.game.play(cell).map_err(|_| Refusal::IllegalMove)?;
        let is_over = record.outcome().is_some();
        self.announce(Announcement::Moved(mover, cell));
        if is_over {
            self.finish(None);
        } else {
            self.start_turn();
        }
        Ok(())
    }

    pub(super) fn mark_assisted(&mut self) {
        if let Some(record) = self.record_in_play() {
            record.assisted = true;
        }
    }

    pub(super) fn forfeit(&mut self, id: VisitorId, cause: Cause) -> Result<(), Refusal> {
        let loser = self.state.round_in_play().and_then(|round| round.side_of(id)).ok_or(Refusal::NotSeated)?;
        self.finish(Some(Forfeit { loser, cause }));
        Ok(())
    }

    pub(super) fn finish(&mut self, forfeit: Option<Forfeit>) {
        let Some(round) = &mut self.state.round else { return };
        round.record.forfeit = forfeit;
        let round = round.clone();
        if let Some(Forfeit { loser, cause }) = forfeit {
            self.announce(Announcement::Forfeited(round.record.players[loser].clone(), cause));
        }
        let outcome = round.record.outcome().expect("a game is finished on the board or by a forfeit");
        self.announce(Announcement::of_outcome(outcome, &round.record.players));
        self.reopen(match outcome {
            Outcome::Win(side) if !round.record.is_solo() => Some(round.seated(side)),
            Outcome::Win(_) | Outcome::Draw => None,
        });
    }

    fn record_in_play(&mut self) -> Option<&mut GameRecord> {
        self.state.round.as_mut().filter(|_| self.state.phase == Phase::Playing).map(|round| &mut round.record)
    }

    fn start_turn(&mut self) {
        self.clock.set(Alarm::Deadline, self.now + TURN_TIME);
        self.clock.set(Alarm::Warning, self.now + TURN_TIME - WARNING_TIME);
    }
}
