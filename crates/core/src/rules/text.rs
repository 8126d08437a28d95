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

    /// Finds the moves in a chat message, whatever stands before and after them on each line.
    /// Moves that fit the smallest board, and name no size, are taken to be on `usual`.
    pub fn from_text(text: &str, usual: Size) -> Result<Game, TextError> {
        if text.len() > LONGEST_TEXT {
            return Err(TextError::TooLong);
        }
        let moves: Vec<_> = text.lines().flat_map(moves_in_line).collect();
        if !moves.iter().any(|word| Size::Five.parse_cell(word).is_ok()) {
            return Err(TextError::Empty);
        }
        let size = named_size(text).or_else(|| implied_size(moves.iter().copied())).unwrap_or(usual);
        Ok(Game::from_notation(size, &moves.join(" "))?)
    }
}

/// Gives the words from the first that looks like a cell to the last, so that a slip among them is not passed over.
fn moves_in_line(line: &str) -> Vec<&str> {
    let is_sender_or_link = |part: &str| part.ends_with(':') || part.contains("://");
    let parts = line.split_whitespace().filter(|part| !is_sender_or_link(part));
    let is_number = |word: &str| word.chars().all(char::is_numeric);
    let words = parts.flat_map(|part| part.split(|c: char| !c.is_alphanumeric())).filter(|word| !is_number(word));
    let mut moves: Vec<_> = words.skip_while(|word| !looks_like_cell(word)).collect();
    let length = moves.iter().rposition(|word| looks_like_cell(word)).map_or(0, |last| last + 1);
    moves.truncate(length);
    moves
}

/// A cell's name looks like one even with a character too many, too few or wrong.
fn looks_like_cell(word: &str) -> bool {
    const LONGEST: usize = 4;
    word.chars().count() <= LONGEST && word.starts_with(char::is_alphabetic) && word.contains(char::is_numeric)
}

/// Finds a size such as `4×4×4` or `4 x 4 x 4`.
fn named_size(text: &str) -> Option<Size> {
    let compact = text.replace(char::is_whitespace, "").replace(['x', 'X'], "×");
    Size::ALL.into_iter().find(|size| compact.contains(&size.to_string()))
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
    fn a_game_is_found_inside_a_chat_message() {
        for text in [
            "[08:02, 3/1/2027] Ed2: Ab1 Bb2 Cc3",
            "look at this Ab1 Bb2 Cc3 and it is your turn at 8pm :)",
            "Ab1 Bb2 Cc3 (4 X 4 x 4) https://example.org/aa1",
            "Dad, [Sunday 9:41 AM]\nAb1 Bb2\n\nMum, [Sunday 9:50 AM]\nthen Cc3!",
        ] {
            assert_eq!(Game::from_text(text, Size::Four), Ok(game(Size::Four, "Ab1 Bb2 Cc3")), "{text}");
        }
        assert_eq!(Game::from_text("Ab1 on 5 x 5 x 5", Size::Four), Ok(game(Size::Five, "Ab1")));
    }

    #[test]
    fn a_bad_text_names_its_fault() {
        for (text, cause) in [
            (" 1. ", "no moves"),
            ("see you at 8", "no moves"),
            ("Aa1 Bb Cc3", "move 2 (Bb): not a cell of this board"),
            ("Eva: Aa1 B2 your move", "move 2 (B2): not a cell of this board"),
            ("1. Ax1\n2. Bb2", "move 1 (Ax1): not a cell of this board"),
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
