//! A run of games between two players: turns, score, undo and who starts.
//!
//! [`Series`] is a state machine. It has no threads, files or widgets of its own.

mod game_record;
mod identity;
mod options;
mod player;
mod score;
mod state;

pub use game_record::{Cause, Forfeit, GameRecord};
pub use identity::{Identity, MAX_NAME_LENGTH, tidy_name};
pub use options::{Opponent, Options, Seat};
pub use player::{PerPlayer, Player};
pub use score::{GameResult, Score};
pub use state::SeriesState;

use crate::rules::{Cell, Game, Side};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SeriesEvent {
    /// A person picks a cell.
    Play(Cell),
    /// The computer answers [`SeriesState::computer_to_move`].
    Answer(Cell),
    /// Clears a finished game and keeps the score.
    NextGame,
    Resign(Player),
    Undo,
    Redo,
    /// A person has been given help with the game on the board.
    Assist,
    /// For the same players. Others need a series of their own.
    Configure(Options),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeriesEffect {
    Moved,
    Forfeited,
    /// The game has reached an ending that it has not had before, and so belongs in the history.
    Ended,
}

pub struct Series {
    state: SeriesState,
    /// Moves that were taken back; the next to redo is last.
    undone: Vec<Cell>,
    /// How the game on the board ended before an undo.
    undone_endings: Vec<Game>,
}

impl Series {
    pub fn new(state: SeriesState) -> Series {
        Series { state, undone: Vec::new(), undone_endings: Vec::new() }
    }

    pub fn state(&self) -> &SeriesState {
        &self.state
    }

    pub fn can_undo(&self) -> bool {
        self.state.forfeit.is_some() || self.state.last_move_by_person().is_some()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// An event that does not fit the moment, such as a move out of turn, changes nothing.
    pub fn handle(&mut self, event: SeriesEvent) -> Vec<SeriesEffect> {
        match event {
            SeriesEvent::Play(cell) if self.state.person_to_move().is_some() => return self.play(cell),
            SeriesEvent::Answer(cell) if self.state.computer_to_move().is_some() => return self.play(cell),
            SeriesEvent::Redo if self.can_redo() => return self.redo(),
            SeriesEvent::Resign(loser) if self.state.resigning_player() == Some(loser) => return self.resign(loser),
            SeriesEvent::NextGame if self.state.result().is_some() => {
                self.state.earlier_score = self.state.score();
                self.begin(self.state.next_starter);
            }
            SeriesEvent::Undo if self.can_undo() => self.undo(),
            SeriesEvent::Assist if self.state.result().is_none() => self.state.assisted = true,
            SeriesEvent::Configure(options) if self.state.options.has_same_players(&options) => self.configure(options),
            _ => {}
        }
        Vec::new()
    }

    fn play(&mut self, cell: Cell) -> Vec<SeriesEffect> {
        if self.state.game.play(cell).is_err() {
            return Vec::new();
        }
        self.undone.clear();
        self.state.lowest_difficulty.take_if(|lowest| lowest.strength() >= self.state.options.difficulty().strength());
        [SeriesEffect::Moved].into_iter().chain(self.new_ending()).collect()
    }

    fn resign(&mut self, player: Player) -> Vec<SeriesEffect> {
        let loser = if player == self.state.started_by { Side::First } else { Side::Second };
        self.state.forfeit = Some(Forfeit { loser, cause: Cause::Quit });
        self.undone.clear();
        [SeriesEffect::Forfeited].into_iter().chain(self.new_ending()).collect()
    }

    fn new_ending(&self) -> Option<SeriesEffect> {
        (self.state.result().is_some() && !self.undone_endings.contains(&self.state.game))
            .then_some(SeriesEffect::Ended)
    }

    fn begin(&mut self, starter: Player) {
        let SeriesState { options, earlier_score, .. } = &self.state;
        *self = Series::new(SeriesState {
            started_by: starter,
            next_starter: options.starter_after(starter),
            earlier_score: *earlier_score,
            ..SeriesState::new(self.state.size(), options.clone())
        });
    }

    /// A forfeit is taken back on its own.
    fn undo(&mut self) {
        self.state.assisted = true;
        self.undone_endings.extend(self.state.result().map(|_| self.state.game.clone()));
        if let (None, Some(index)) = (self.state.forfeit.take(), self.state.last_move_by_person()) {
            self.undone.extend(self.state.game.rewind_to(index).into_iter().rev());
        }
    }

    /// Replays a person's move and the computer's reply, if it had made one.
    fn redo(&mut self) -> Vec<SeriesEffect> {
        while let Some(cell) = self.undone.pop() {
            self.state.game.play(cell).expect("an undone move is legal again");
            if self.state.person_to_move().is_some() {
                break;
            }
        }
        vec![SeriesEffect::Moved]
    }

    /// A new order applies at once if no person has moved yet, and otherwise to the next game.
    fn configure(&mut self, new: Options) {
        let (is_fresh, counted) = (self.state.is_fresh(), self.state.counted_difficulty());
        let old = std::mem::replace(&mut self.state.options, new.clone());
        let is_against_computer = new.opponent == Opponent::Computer;
        self.state.lowest_difficulty = Some(counted).filter(|&it| is_against_computer && it != new.difficulty());

        if new.starter != old.starter || (new.absolute_order && !old.absolute_order) {
            if is_fresh {
                self.begin(new.starter);
            } else {
                self.state.next_starter = new.starter;
            }
        } else if new.absolute_order != old.absolute_order {
            self.state.next_starter = self.state.started_by.other();
        }
        // The new level makes the opening move itself, so that the game can count at that level.
        if is_fresh && self.state.lowest_difficulty.take().is_some() {
            self.state.game = Game::new(self.state.size());
            self.undone.clear();
        }
    }
}

#[cfg(test)]
mod tests;
