//! A run of games between two players: turns, score, undo and who starts.
//!
//! [`Series`] is a state machine. It takes an [`Event`] and returns the [`Effect`]s that its
//! owner must carry out; it has no threads, files or widgets of its own.

mod game_record;
mod options;
mod player;
mod score;
mod state;
pub mod table;

pub use game_record::{Cause, Forfeit, GameRecord, Identity};
pub use options::{MAX_NAME_LENGTH, Opponent, Options, Seat, tidy_name};
pub use player::{PerPlayer, Player};
pub use score::{GameResult, Score};
pub use state::SeriesState;

use crate::level::Level;
use crate::rules::{Cell, Game, Position, Size};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// A person picks a cell.
    Play(Cell),
    /// The computer answers an [`Effect::Search`].
    Answer(Request, Cell),
    /// Clears a finished game and keeps the score.
    NextGame,
    /// Clears the board and the score.
    New,
    Undo,
    Redo,
    /// A person has been given a hint.
    Assist,
    Configure(Options),
    /// Starts the game again on a board of another size, and keeps the score.
    Resize(Size),
    /// Replaces the whole series.
    Restore(SeriesState),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Search(Request, Position, Level),
    CancelSearch,
    /// A move has just ended the game.
    Ended(GameResult),
    /// The record differs from before.
    Changed,
}

/// Tells the answer that is awaited from those that came too late.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Request(u64);

pub struct Series {
    record: SeriesState,
    /// Moves that were taken back; the next to redo is last.
    undone: Vec<Cell>,
    /// What the computer is thinking about, as `latest_request`.
    question: Option<(Position, Level)>,
    latest_request: Request,
}

impl Series {
    /// Returns a search as well, if the record stops on the computer's turn.
    pub fn start(record: SeriesState) -> (Series, Vec<Effect>) {
        let mut series = Series { record, undone: Vec::new(), question: None, latest_request: Request::default() };
        let effects = series.update_question();
        (series, effects)
    }

    pub fn record(&self) -> &SeriesState {
        &self.record
    }

    pub fn can_undo(&self) -> bool {
        self.record.last_move_by_person().is_some()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// An event that does not fit the moment, such as a move out of turn, changes nothing.
    pub fn handle(&mut self, event: Event) -> Vec<Effect> {
        let before = self.record.clone();
        let makes_a_move = matches!(event, Event::Play(_) | Event::Answer(..) | Event::Redo);
        self.apply(event);

        let mut effects = self.update_question();
        if self.record != before {
            effects.push(Effect::Changed);
            effects.extend(self.record.result().filter(|_| makes_a_move).map(Effect::Ended));
        }
        effects
    }

    fn apply(&mut self, event: Event) {
        match event {
            Event::Play(cell) if self.record.person_to_move().is_some() => self.play(cell),
            Event::Answer(request, cell) if self.question.is_some() && request == self.latest_request => {
                self.question = None;
                self.play(cell);
            }
            Event::NextGame if self.record.result().is_some() => self.restart(self.record.size()),
            Event::Resize(size) if size != self.record.size() => self.restart(size),
            Event::New => self.restore(SeriesState::new(self.record.size(), self.record.options.clone())),
            Event::Restore(record) => self.restore(record),
            Event::Undo => self.undo(),
            Event::Redo => self.redo(),
            Event::Assist => self.record.assisted = true,
            Event::Configure(options) => self.configure(options),
            Event::Play(_) | Event::Answer(..) | Event::NextGame | Event::Resize(_) => {}
        }
    }

    fn play(&mut self, cell: Cell) {
        if self.record.game.play(cell).is_ok() {
            self.undone.clear();
        }
    }

    fn restore(&mut self, record: SeriesState) {
        self.record = record;
        self.undone.clear();
    }

    /// A finished game is counted and passes the start on; an unfinished one leaves no trace.
    fn restart(&mut self, size: Size) {
        if self.record.result().is_some() {
            self.record.earlier_score = self.record.score();
            self.begin(size, self.record.next_starter);
        } else {
            self.clear_board(size);
        }
    }

    fn begin(&mut self, size: Size, starter: Player) {
        self.record.started_by = starter;
        self.record.next_starter = self.record.options.starter_after(starter);
        self.clear_board(size);
    }

    fn clear_board(&mut self, size: Size) {
        self.record.game = Game::new(size);
        self.record.assisted = false;
        self.undone.clear();
    }

    fn undo(&mut self) {
        if let Some(index) = self.record.last_move_by_person() {
            self.undone.extend(self.record.game.rewind_to(index).into_iter().rev());
            self.record.assisted = true;
        }
    }

    /// Replays a person's move and the computer's reply, if it had made one.
    fn redo(&mut self) {
        while let Some(cell) = self.undone.pop() {
            self.record.game.play(cell).expect("an undone move is legal again");
            if self.record.person_to_move().is_some() {
                break;
            }
        }
    }

    /// A new order applies at once if no person has moved yet, and otherwise to the next game.
    fn configure(&mut self, options: Options) {
        let untouched = !self.can_undo() && self.record.result().is_none();
        let old = std::mem::replace(&mut self.record.options, options);
        let new = &self.record.options;
        let starter = new.starter;
        if starter != old.starter || (new.absolute_order && !old.absolute_order) {
            if untouched {
                self.begin(self.record.size(), starter);
            } else {
                self.record.next_starter = starter;
            }
        } else if new.absolute_order != old.absolute_order {
            self.record.next_starter = self.record.started_by.other();
        }
    }

    /// Starts and cancels searches so that one runs exactly when it is the computer's turn.
    fn update_question(&mut self) -> Vec<Effect> {
        let wanted = match self.record.player_to_move().map(|player| self.record.options.seat(player)) {
            Some(Seat::Computer(level)) => Some((*self.record.game.position(), level)),
            Some(Seat::Person) | None => None,
        };
        let mut effects = Vec::new();
        if wanted != self.question {
            effects.extend(self.question.map(|_| Effect::CancelSearch));
            self.question = wanted;
            self.latest_request.0 += 1;
            effects.extend(wanted.map(|(position, level)| Effect::Search(self.latest_request, position, level)));
        }
        effects
    }
}

#[cfg(test)]
mod tests;
