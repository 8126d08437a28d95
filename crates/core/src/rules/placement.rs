//! Pieces that are put on the board at will, and the game that leads to them, if there is one.

use super::{Cell, Game, PerSide, Position, Side, Size};

/// Why no game leads to a placement.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Impossible {
    #[error("the first player has as many pieces as the second, or one more")]
    Counts(PerSide<usize>),
    #[error("a line was full before the last move")]
    PlayedOn,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placement {
    size: Size,
    /// Each side's pieces are in the order in which they were put down.
    pieces: PerSide<Vec<Cell>>,
}

impl Placement {
    pub fn empty(size: Size) -> Placement {
        Placement { size, pieces: PerSide::default() }
    }

    pub fn of(game: &Game) -> Placement {
        let pieces = PerSide::from_fn(|side| game.turns_of(side).map(|index| game.moves()[index]).collect());
        Placement { size: game.size(), pieces }
    }

    /// Gives a cell to a side, or empties it.
    pub fn set(&mut self, cell: Cell, owner: Option<Side>) {
        for side in Side::BOTH {
            self.pieces[side].retain(|&piece| piece != cell);
        }
        if let Some(owner) = owner {
            self.pieces[owner].push(cell);
        }
    }

    /// Takes a cell from empty to the first side, from there to the second, and from there to empty.
    pub fn cycle(&mut self, cell: Cell) {
        let next_owner = match self.picture().owner(cell) {
            None => Some(Side::First),
            Some(Side::First) => Some(Side::Second),
            Some(Side::Second) => None,
        };
        self.set(cell, next_owner);
    }

    /// Gives the pieces as a position, which is only to be shown.
    pub fn picture(&self) -> Position {
        Position::unchecked(self.size, self.pieces.map(|cells| cells.iter().copied().collect()))
    }

    /// Finds an order of moves that leads here, as near to the order of the pieces as it can be.
    pub fn game(&self) -> Result<Game, Impossible> {
        let counts = self.pieces.map(Vec::len);
        let last_mover = match counts[Side::First].checked_sub(counts[Side::Second]) {
            Some(0) => Side::Second,
            Some(1) => Side::First,
            _ => return Err(Impossible::Counts(counts)),
        };
        if counts[last_mover] == 0 {
            return Ok(Game::new(self.size));
        }
        // Only the last move may fill a line, so each piece is tried as the last.
        let ending_with = |&last: &Cell| {
            let mut reordered = self.clone();
            reordered.set(last, Some(last_mover));
            reordered.play_in_order()
        };
        self.pieces[last_mover].iter().rev().find_map(ending_with).ok_or(Impossible::PlayedOn)
    }

    fn play_in_order(&self) -> Option<Game> {
        let mut game = Game::new(self.size);
        for index in 0..self.pieces.iter().map(Vec::len).sum() {
            game.play(self.pieces[Side::of_move(index)][index / 2]).ok()?;
        }
        Some(game)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::samples::any_game;

    fn arranged(first: &str, second: &str) -> Result<String, Impossible> {
        let mut placement = Placement::empty(Size::Three);
        for (side, names) in [(Side::First, first), (Side::Second, second)] {
            for name in names.split_whitespace() {
                placement.set(Size::Three.parse_cell(name).unwrap(), Some(side));
            }
        }
        placement.game().map(|game| game.notation())
    }

    #[test]
    fn the_piece_that_fills_a_line_is_played_last() {
        assert_eq!(arranged("Aa1 Ab1 Ac1 Cc3", "Ba1 Bb1 Ca2").unwrap(), "Aa1 Ba1 Ab1 Bb1 Cc3 Ca2 Ac1");
    }

    #[test]
    fn an_impossible_placement_names_its_fault() {
        assert_eq!(arranged("Aa1 Ab1", ""), Err(Impossible::Counts(PerSide::new(2, 0))));
        assert_eq!(arranged("", "Aa1"), Err(Impossible::Counts(PerSide::new(0, 1))));
        assert_eq!(arranged("Aa1 Ab1 Ac1", "Ba1 Bb1 Ca2"), Err(Impossible::PlayedOn));
        assert_eq!(arranged("Aa1 Ab1 Ac1 Cc3", "Ba1 Bb1 Bc1"), Err(Impossible::PlayedOn));
    }

    proptest! {
        #[test]
        fn the_pieces_of_a_game_lead_back_to_it(game in any_game()) {
            prop_assert_eq!(Placement::of(&game).game(), Ok(game));
        }
    }
}
