//! Keeps the games that people at this screen play at the table: each move on disk, and each result in the history.
//!
//! A result is the host's to give. A game that gets none is kept as an unfinished series, and so is a match at one
//! screen between two of its games.

use ttt3d_core::rules::Side;
use ttt3d_core::series::{GameOrigin, SeriesState};
use ttt3d_core::table::{Round, VisitorId};

use crate::app::context::Context;
use crate::app::storage::{SeriesChange, StoreRequest};
use crate::store::history::{HistoryEntry, Venue};
use crate::store::{GameId, KeptTable, SavedGame, SeatTicket};

pub struct Recorder {
    venue: Venue,
    /// A guest saves this with each round in play, under that round's number.
    pub ticket: Option<SeatTicket>,
    saved: Option<SavedRound>,
    /// The number of the last round whose ending is dealt with.
    pub closed: u32,
}

/// The round that was last written.
#[derive(PartialEq)]
struct SavedRound {
    round: Round,
    table: Option<KeptTable>,
    id: GameId,
}

impl Recorder {
    pub fn new(venue: Venue) -> Recorder {
        Recorder { venue, ticket: None, saved: None, closed: 0 }
    }

    /// `table` is given at one screen, where a game can go on at the table.
    pub fn follow(&mut self, round: &Round, table: Option<KeptTable>, own: &[VisitorId], cx: &mut Context) {
        if self.saved.as_ref().is_some_and(|saved| saved.round.number != round.number && !saved.round.is_over()) {
            self.set_aside(cx);
        }
        if round.sides_of(own).is_empty() {
            return;
        }
        let is_open = round.number > self.closed;
        if is_open && round.is_over() {
            self.close(round, own, cx);
        }
        let is_in_play = is_open && !round.is_over();
        if is_in_play || table.as_ref().is_some_and(|table| table.state.has_open_match()) {
            self.save(round, table, cx);
        } else if self.saved.take().is_some() {
            cx.store(StoreRequest::TableGame(SeriesChange::Remove));
        }
    }

    /// Keeps what was last written, if anything, as an unfinished series.
    pub fn set_aside(&mut self, cx: &mut Context) {
        let Some(saved) = self.saved.take() else { return };
        self.closed = saved.round.number;
        let game = self.saved_game(&saved, cx);
        if !game.is_worth_keeping() {
            cx.store(StoreRequest::TableGame(SeriesChange::Remove));
            return;
        }
        if game.ticket.is_some() {
            cx.game_with_ticket = Some(game.clone());
        }
        if game.table.is_some() {
            cx.game_with_table = Some(game.clone());
        }
        cx.store(StoreRequest::TableGame(SeriesChange::SetAside(Box::new(game))));
    }

    /// Deals with a round's ending. A game without a move has no result, whatever an older host says.
    fn close(&mut self, round: &Round, own: &[VisitorId], cx: &mut Context) {
        self.closed = round.number;
        if round.record.game.moves().is_empty() {
            return;
        }
        if round.is_void {
            self.save(round, None, cx);
            self.set_aside(cx);
            return;
        }
        let is_remote = |&side: &Side| round.visitors[side].is_some_and(|id| !own.contains(&id));
        let remote_side = Side::BOTH.into_iter().find(is_remote);
        let entry = HistoryEntry::new(round.record.clone(), self.venue, cx.now.unix);
        cx.record(entry.with_id(self.id_of(round)).with_remote(remote_side));
    }

    fn save(&mut self, round: &Round, table: Option<KeptTable>, cx: &mut Context) {
        let saved = SavedRound { round: round.clone(), table, id: self.id_of(round) };
        if self.saved.as_ref() != Some(&saved) {
            let game = SavedGame { id: Some(saved.id.clone()), ..self.saved_game(&saved, cx) };
            cx.store(StoreRequest::TableGame(SeriesChange::Save(Box::new(game))));
            self.saved = Some(saved);
        }
    }

    /// A round keeps the id that it was first saved with.
    fn id_of(&self, round: &Round) -> GameId {
        match &self.saved {
            Some(saved) if saved.round.number == round.number => saved.id.clone(),
            _ => GameId::random(),
        }
    }

    fn saved_game(&self, SavedRound { round, table, .. }: &SavedRound, cx: &Context) -> SavedGame {
        let mut series = SeriesState::of_record(&round.record);
        // Whoever plays it on may be playing both sides, which must not count for the absent one.
        if self.venue == Venue::Network {
            series.origin = GameOrigin::Imported;
        }
        series.earlier_score.draws = round.earlier.draws;
        for side in Side::BOTH {
            let player = series.player_on(side);
            series.earlier_score.wins[player] = round.earlier.wins[side];
        }
        let skin = cx.skins.reference(series.size());
        let mut game = SavedGame { table: table.clone(), ..SavedGame::new(series, skin) };
        if !round.is_void {
            game.ticket = self.ticket.clone().map(|ticket| SeatTicket { round: round.number, ..ticket });
        }
        game
    }
}
