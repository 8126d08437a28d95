//! A game at the table: the series plays it, and the table adds the turn clock and forfeits.

use super::clock::{Alarm, TURN_TIME, WARNING_TIME};
use super::{Announcement, Effect, Phase, Refusal, Round, SeatedPlayer, Table, VisitorId};
use crate::rules::{Cell, Game, Outcome, Slicing};
use crate::series::{self, Cause, Forfeit, GameRecord, Options, SeriesState};

impl Table {
    pub(super) fn begin(&mut self, seated_players: [SeatedPlayer; 2]) {
        let round = Round {
            number: self.state.round.as_ref().map_or(1, |last| last.number + 1),
            visitors: seated_players.each_ref().map(|seated| seated.visitor),
            colours: seated_players.each_ref().map(|seated| seated.colour),
            bout: GameRecord {
                players: seated_players.map(|seated| seated.identity),
                game: Game::new(self.state.size),
                forfeit: None,
                assisted: false,
            },
        };
        let record = SeriesState::of_record(&round.bout);
        (self.state.round, self.state.phase, self.state.planes) = (Some(round), Phase::Playing, Slicing::default());
        self.start_turn();
        self.tell_series(series::Event::Restore(record));
    }

    pub(super) fn check_turn(&self, id: VisitorId) -> Result<(), Refusal> {
        let round = self.state.round_in_play().filter(|round| round.side_of(id).is_some()).ok_or(Refusal::NotSeated)?;
        if round.visitor_to_move() == Some(id) { Ok(()) } else { Err(Refusal::NotYourTurn) }
    }

    pub(super) fn play(&mut self, id: VisitorId, cell: Cell) -> Result<(), Refusal> {
        self.check_turn(id)?;
        if self.tell_series(series::Event::Play(cell)) { Ok(()) } else { Err(Refusal::IllegalMove) }
    }

    /// Tells whether a move came of it.
    pub(super) fn tell_series(&mut self, event: series::Event) -> bool {
        let Some(round) = self.state.round.as_mut().filter(|_| self.state.phase == Phase::Playing) else {
            return false;
        };
        let mover = round.bout.game.position().side_to_move();
        self.effects.extend(self.series.handle(event).into_iter().filter_map(for_the_engine));
        let record = self.series.record();
        let played = record.game.moves().get(round.bout.game.moves().len()).copied();
        (round.bout.game, round.bout.assisted) = (record.game.clone(), record.assisted);

        let Some(cell) = played else { return false };
        let (identity, is_over) = (round.bout.player(mover).clone(), round.bout.outcome().is_some());
        self.announce(Announcement::Moved(identity, cell));
        if is_over {
            self.finish(None)
        } else {
            self.start_turn()
        }
        true
    }

    pub(super) fn forfeit(&mut self, id: VisitorId, cause: Cause) -> Result<(), Refusal> {
        let loser = self.state.round_in_play().and_then(|round| round.side_of(id)).ok_or(Refusal::NotSeated)?;
        self.finish(Some(Forfeit { loser, cause }));
        Ok(())
    }

    pub(super) fn finish(&mut self, forfeit: Option<Forfeit>) {
        let Some(round) = &mut self.state.round else { return };
        round.bout.forfeit = forfeit;
        let (round, blank) = (round.clone(), SeriesState::new(self.state.size, Options::default()));
        // The computer may be thinking.
        self.effects.extend(self.series.handle(series::Event::Restore(blank)).into_iter().filter_map(for_the_engine));
        if let Some(Forfeit { loser, cause }) = forfeit {
            self.announce(Announcement::Forfeited(round.bout.player(loser).clone(), cause));
        }
        let outcome = round.bout.outcome().expect("a game is finished on the board or by a forfeit");
        self.announce(Announcement::of_outcome(outcome, &round.bout.players));
        self.reopen(match outcome {
            Outcome::Win(side) if !round.bout.is_solo() => Some(round.seated(side)),
            Outcome::Win(_) | Outcome::Draw => None,
        });
    }

    fn start_turn(&mut self) {
        self.clock.set(Alarm::Deadline, self.now + TURN_TIME);
        self.clock.set(Alarm::Warning, self.now + TURN_TIME - WARNING_TIME);
    }
}

fn for_the_engine(effect: series::Effect) -> Option<Effect> {
    match effect {
        series::Effect::Search(request, position, level) => Some(Effect::Search(request, position, level)),
        series::Effect::CancelSearch => Some(Effect::CancelSearch),
        series::Effect::Ended(_) | series::Effect::Changed => None,
    }
}
