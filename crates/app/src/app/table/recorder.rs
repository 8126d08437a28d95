//! Keeps the games that people at this screen play at the table: each move on disk, and each result in the history.
//!
//! A result is the host's to give. A game that gets none is kept as an unfinished series.

use ttt3d_core::rules::Side;
use ttt3d_core::series::SeriesState;
use ttt3d_core::table::{Round, VisitorId};

use crate::app::context::Context;
use crate::app::storage::{StoreRequest, TableGameChange};
use crate::store::history::{HistoryEntry, Venue};
use crate::store::{GameId, SavedGame, SeatTicket};

pub struct Recorder {
    venue: Venue,
    /// A guest saves this with each round in play, under that round's number.
    pub ticket: Option<SeatTicket>,
    saved: Option<SavedRound>,
    /// The number of the last round that is dealt with.
    closed: u32,
}

/// The round in play, as it was last written.
struct SavedRound {
    round: Round,
    id: GameId,
}

impl Recorder {
    pub fn new(venue: Venue) -> Recorder {
        Recorder { venue, ticket: None, saved: None, closed: 0 }
    }

    pub fn follow(&mut self, round: &Round, own: &[VisitorId], cx: &mut Context) {
        if self.saved.as_ref().is_some_and(|saved| saved.round.number != round.number) {
            self.set_aside(cx);
        }
        if round.number <= self.closed || round.sides_of(own).is_empty() {
            return;
        }
        if round.record.outcome().is_some() {
            self.record_result(round, own, cx);
            return;
        }
        self.save(round, cx);
        if round.is_void {
            self.set_aside(cx);
        }
    }

    /// Keeps the game in play, if there is one, as an unfinished series.
    pub fn set_aside(&mut self, cx: &mut Context) {
        let Some(SavedRound { round, .. }) = self.saved.take() else { return };
        let game = Box::new(self.saved_game(&round, cx));
        if game.ticket.is_some() {
            cx.game_with_ticket = Some(*game.clone());
        }
        let change = if game.is_worth_keeping() { TableGameChange::SetAside(game) } else { TableGameChange::Remove };
        cx.store(StoreRequest::TableGame(change));
        self.closed = round.number;
    }

    fn save(&mut self, round: &Round, cx: &mut Context) {
        if self.saved.as_ref().is_some_and(|saved| saved.round == *round) {
            return;
        }
        let id = self.game_id();
        let game = SavedGame { id: Some(id.clone()), ..self.saved_game(round, cx) };
        cx.store(StoreRequest::TableGame(TableGameChange::Save(Box::new(game))));
        self.saved = Some(SavedRound { round: round.clone(), id });
    }

    fn record_result(&mut self, round: &Round, own: &[VisitorId], cx: &mut Context) {
        let is_remote = |&side: &Side| round.visitors[side].is_some_and(|id| !own.contains(&id));
        let remote_side = Side::BOTH.into_iter().find(is_remote);
        let entry = HistoryEntry::new(round.record.clone(), self.venue, cx.now.unix);
        let entry = entry.with_id(self.game_id()).with_remote(remote_side);
        cx.store(StoreRequest::Record(Box::new(entry)));
        cx.store(StoreRequest::TableGame(TableGameChange::Remove));
        self.saved = None;
        self.closed = round.number;
    }

    /// A game keeps the id that it was first saved with.
    fn game_id(&self) -> GameId {
        match &self.saved {
            Some(saved) => saved.id.clone(),
            None => GameId::random(),
        }
    }

    fn saved_game(&self, round: &Round, cx: &Context) -> SavedGame {
        let mut series = SeriesState::of_record(&round.record);
        // Whoever plays it on may be playing both sides, which must not count for the absent one.
        series.assisted |= self.venue == Venue::Network;
        series.earlier_score.draws = round.earlier.draws;
        for side in Side::BOTH {
            let player = series.player_on(side);
            series.earlier_score.wins[player] = round.earlier.wins[side];
        }
        let skin = cx.skins.reference(series.size());
        let mut game = SavedGame::new(series, skin);
        if !round.is_void {
            game.ticket = self.ticket.clone().map(|ticket| SeatTicket { round: round.number, ..ticket });
        }
        game
    }
}
