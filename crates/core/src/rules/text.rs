//! A game as text that can be sent in a chat: its moves, and its size where they do not tell it.

use super::{Game, NotationError, Size};

/// The limit is in bytes. The longest game takes a quarter of it, with its moves numbered.
pub const LONGEST_TEXT: usize = 4096;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TextError {
    #[error("no moves")]
    Empty,
    #[error("longer than {LONGEST_TEXT} bytes")]
    TooLong,
    #[error(transparent)]
    Move(#[from] NotationError),
}

impl Game {
    pub fn to_text(&self) -> String {
        let moves = self.notation();
        let is_size_plain = implied_size(moves.split(' ')) == Some(self.size());
        if is_size_plain { moves } else { format!("{moves} ({})", self.size()) }
    }

    /// Passes over what people and chats put round moves: numbers, punctuation and line ends.
    /// Moves that fit the smallest board, and name no size, are taken to be on `usual`.
    pub fn from_text(text: &str, usual: Size) -> Result<Game, TextError> {
        if text.len() > LONGEST_TEXT {
            return Err(TextError::TooLong);
        }
        let is_separator = |c: char| !c.is_alphanumeric() && c != '×';
        let is_number = |word: &str| word.chars().all(char::is_numeric);
        let words: Vec<_> = text.split(is_separator).filter(|word| !is_number(word)).collect();
        let moves: Vec<_> = words.iter().copied().filter(|word| parse_size(word).is_none()).collect();
        if !moves.iter().any(|word| Size::Five.parse_cell(word).is_ok()) {
            return Err(TextError::Empty);
        }
        let named_size = words.into_iter().find_map(parse_size);
        let size = named_size.or_else(|| implied_size(moves.iter().copied())).unwrap_or(usual);
        Ok(Game::from_notation(size, &moves.join(" "))?)
    }
}

/// Reads a size such as `4×4×4` or `4x4x4`.
fn parse_size(word: &str) -> Option<Size> {
    let word = word.replace(['x', 'X'], "×");
    Size::ALL.into_iter().find(|size| size.to_string() == word)
}

/// The smallest size that has all these cells. Moves that fit every board imply no size.
fn implied_size<'a>(names: impl Iterator<Item = &'a str>) -> Option<Size> {
    let smallest_with = |name| Size::ALL.into_iter().find(|size| size.parse_cell(name).is_ok());
    let needed = names.filter_map(smallest_with).max()?;
    (needed > Size::Three).then_some(needed)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::samples::{any_game, game};

    #[test]
    fn the_size_is_written_only_where_the_moves_do_not_tell_it() {
        for (size, moves, text) in [
            (Size::Four, "Aa1 Bb2", "Aa1 Bb2 (4×4×4)"),
            (Size::Four, "Dd4", "Dd4"),
            (Size::Three, "Aa1", "Aa1 (3×3×3)"),
            (Size::Five, "Dd4", "Dd4 (5×5×5)"),
            (Size::Five, "Ee5", "Ee5"),
        ] {
            assert_eq!(game(size, moves).to_text(), text);
        }
    }

    #[test]
    fn a_text_reads_the_same_however_it_was_passed_on() {
        for text in ["aa1 BB2\r\n", "“1. Aa1, 2. Bb2.”", "\u{feff}> `Aa1\u{a0}Bb2`", "3x3x3: Aa1;Bb2"] {
            assert_eq!(Game::from_text(text, Size::Three), Ok(game(Size::Three, "Aa1 Bb2")), "{text}");
        }
    }

    #[test]
    fn a_bad_text_names_its_fault() {
        for (text, cause) in [
            (" 1. ", "no moves"),
            ("see you at 8", "no moves"),
            ("Aa1 hello", "move 2 (hello): not a cell of this board"),
            ("Aa1 Aa1", "move 2 (Aa1): the cell is taken"),
            ("Dd4 (3×3×3)", "move 1 (Dd4): not a cell of this board"),
            (&"Aa1 ".repeat(1025), "longer than 4096 bytes"),
        ] {
            assert_eq!(Game::from_text(text, Size::Four).unwrap_err().to_string(), cause);
        }
    }

    proptest! {
        #[test]
        fn any_game_comes_back_from_its_text(game in any_game()) {
            prop_assume!(!game.moves().is_empty());
            for usual in Size::ALL {
                prop_assert_eq!(Game::from_text(&game.to_text(), usual), Ok(game.clone()));
            }
        }
    }
}
