//! A position together with the moves that led to it.

use serde::{Deserialize, Serialize};

use super::{Cell, IllegalMove, MoveError, Position, Side, Size};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "SerializedGame", into = "SerializedGame")]
pub struct Game {
    moves: Vec<Cell>,
    position: Position,
}

/// The first move of a written list that cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {number} ({name}): {fault}")]
pub struct NotationError {
    /// Moves are counted from 1.
    pub number: usize,
    pub name: String,
    pub fault: MoveError,
}

impl Game {
    pub fn new(size: Size) -> Game {
        Game { moves: Vec::new(), position: Position::empty(size) }
    }

    /// Replays cell names that are separated by white space.
    pub fn from_notation(size: Size, notation: &str) -> Result<Game, NotationError> {
        let mut game = Game::new(size);
        for (name, number) in notation.split_whitespace().zip(1..) {
            game.play_named(name).map_err(|fault| NotationError { number, name: name.to_owned(), fault })?;
        }
        Ok(game)
    }

    pub fn notation(&self) -> String {
        self.size().notation(self.moves.iter().copied())
    }

    pub fn size(&self) -> Size {
        self.position.size()
    }

    pub fn moves(&self) -> &[Cell] {
        &self.moves
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn play(&mut self, cell: Cell) -> Result<(), IllegalMove> {
        self.position = self.position.after(cell)?;
        self.moves.push(cell);
        Ok(())
    }

    pub fn after(&self, cell: Cell) -> Result<Game, IllegalMove> {
        let mut game = self.clone();
        game.play(cell)?;
        Ok(game)
    }

    /// The game as it stood after so many moves.
    pub fn up_to(&self, length: usize) -> Game {
        let mut game = self.clone();
        game.rewind_to(length);
        game
    }

    pub fn begins_with(&self, start: &Game) -> bool {
        self.size() == start.size() && self.moves.starts_with(&start.moves)
    }

    /// The game before its last move, and that move.
    pub fn split_last(&self) -> Option<(Game, Cell)> {
        let (&last, earlier) = self.moves.split_last()?;
        Some((self.up_to(earlier.len()), last))
    }

    /// The indices of a side's moves.
    pub fn turns_of(&self, side: Side) -> impl DoubleEndedIterator<Item = usize> + use<> {
        (0..self.moves.len()).filter(move |&index| Side::of_move(index) == side)
    }

    /// Keeps the first `length` moves and returns the others.
    pub fn rewind_to(&mut self, length: usize) -> Vec<Cell> {
        let taken_back = self.moves.split_off(length);
        self.position = Position::empty(self.size());
        for &cell in &self.moves {
            self.position = self.position.after(cell).expect("the start of a legal game is legal");
        }
        taken_back
    }

    fn play_named(&mut self, name: &str) -> Result<(), MoveError> {
        let cell = self.size().parse_cell(name)?;
        self.play(cell)?;
        Ok(())
    }
}

#[derive(Serialize, Deserialize)]
struct SerializedGame {
    size: Size,
    moves: String,
}

impl From<Game> for SerializedGame {
    fn from(game: Game) -> SerializedGame {
        SerializedGame { size: game.size(), moves: game.notation() }
    }
}

impl TryFrom<SerializedGame> for Game {
    type Error = NotationError;

    fn try_from(written: SerializedGame) -> Result<Game, NotationError> {
        Game::from_notation(written.size, &written.moves)
    }
}
