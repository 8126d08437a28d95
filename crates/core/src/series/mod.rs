//! A run of games between two players: turns, score, undo and who starts.
//!
//! [`Series`] is a state machine. It has no threads, files or widgets of its own.

mod game_record;
mod identity;
mod options;
mod player;
mod score;
mod state;

pub use game_record::{Cause, Forfeit, GameOrigin, GameRecord};
pub use identity::{Identity, MAX_NAME_LENGTH, Rename, tidy_name};
pub use options::{Opponent, Options, Seat};
pub use player::{PerPlayer, Player};
pub use score::{GameResult, Score};
pub use state::SeriesState;

use crate::rules::{Cell, Game, Side, Variations};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SeriesEvent {
    /// A person picks a cell.
    Play(Cell),
    /// The computer answers [`SeriesState::computer_to_move`].
    Answer(Cell),
    /// The finished game is cleared, and the score is kept.
    NextGame,
    Resign(Player),
    Undo,
    Redo,
    /// A person has been given help with the game on the board.
    Assist,
    /// The same players change their options. Other players need a series of their own.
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

    pub fn rename(&mut self, rename: &Rename) {
        self.state.options.rename(rename);
    }

    pub fn set_variations(&mut self, variations: Variations) {
        self.state.variations = variations;
    }

    pub fn can_undo(&self) -> bool {
        self.state.forfeit.is_some() || self.state.last_move_by_person().is_some()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// An event that does not fit the moment, such as a move out of turn, changes nothing.
    pub fn handle(&mut self, event: SeriesEvent) -> Vec<SeriesEffect> {
        if !self.fits(&event) {
            return Vec::new();
        }
        match event {
            SeriesEvent::Play(cell) | SeriesEvent::Answer(cell) => return self.play(cell),
            SeriesEvent::Redo => return self.redo(),
            SeriesEvent::Resign(loser) => return self.resign(loser),
            SeriesEvent::NextGame => {
                self.state.earlier_score = self.state.score();
                self.begin(self.state.next_starter);
            }
            SeriesEvent::Undo => self.undo(),
            SeriesEvent::Assist => self.state.assisted = true,
            SeriesEvent::Configure(options) => self.configure(options),
        }
        Vec::new()
    }

    fn fits(&self, event: &SeriesEvent) -> bool {
        match event {
            SeriesEvent::Play(_) => self.state.person_to_move().is_some(),
            SeriesEvent::Answer(_) => self.state.computer_to_move().is_some(),
            SeriesEvent::NextGame => self.state.result().is_some(),
            SeriesEvent::Resign(loser) => self.state.resigning_player() == Some(*loser),
            SeriesEvent::Undo => self.can_undo(),
            SeriesEvent::Redo => self.can_redo(),
            SeriesEvent::Assist => self.state.result().is_none(),
            SeriesEvent::Configure(options) => self.state.options.has_same_players(options),
        }
    }

    fn play(&mut self, cell: Cell) -> Vec<SeriesEffect> {
        if self.state.game.play(cell).is_err() {
            return Vec::new();
        }
        self.undone.clear();
        let strength = self.state.options.difficulty().strength();
        if self.state.lowest_difficulty.is_some_and(|lowest| strength <= lowest.strength()) {
            self.state.lowest_difficulty = None;
        }
        self.with_new_ending(SeriesEffect::Moved)
    }

    fn resign(&mut self, player: Player) -> Vec<SeriesEffect> {
        let loser = if player == self.state.started_by { Side::First } else { Side::Second };
        self.state.forfeit = Some(Forfeit { loser, cause: Cause::Quit });
        self.undone.clear();
        self.with_new_ending(SeriesEffect::Forfeited)
    }

    /// Follows an effect with [`SeriesEffect::Ended`], if the game has just reached an ending that is new.
    fn with_new_ending(&self, effect: SeriesEffect) -> Vec<SeriesEffect> {
        let is_new_ending = self.state.result().is_some() && !self.undone_endings.contains(&self.state.game);
        if is_new_ending { vec![effect, SeriesEffect::Ended] } else { vec![effect] }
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
        if self.state.result().is_some() {
            self.undone_endings.push(self.state.game.clone());
            if self.state.origin == GameOrigin::Played {
                self.state.origin = GameOrigin::Reopened;
            }
        }
        if self.state.forfeit.is_some() {
            self.state.forfeit = None;
        } else if let Some(index) = self.state.last_move_by_person() {
            let taken_back = self.state.game.rewind_to(index);
            self.undone.extend(taken_back.into_iter().rev());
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
        let is_fresh = self.state.is_fresh();
        let counted = self.state.counted_difficulty();
        let old = std::mem::replace(&mut self.state.options, new.clone());
        let counts_at_another = new.opponent == Opponent::Computer && counted != new.difficulty();
        self.state.lowest_difficulty = counts_at_another.then_some(counted);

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
        if is_fresh && self.state.lowest_difficulty.is_some() {
            self.state.lowest_difficulty = None;
            self.state.game = Game::new(self.state.size());
            self.undone.clear();
        }
    }
}

#[cfg(test)]
mod tests;
