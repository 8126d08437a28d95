//! A cell's name as it is being typed.

use ttt3d_core::rules::{Cell, Size};

const NAME_LENGTH: usize = 3;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct NameEntry {
    /// The text is all ASCII, and cased as names are.
    text: String,
    /// Where the cursor was before the first letter.
    origin: Cell,
}

impl NameEntry {
    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn is_digit_due(&self) -> bool {
        self.text.len() == NAME_LENGTH - 1
    }

    /// Takes an ASCII letter or digit. After a whole name, it starts the next name.
    pub fn push(&mut self, character: char, cursor: Cell) {
        if self.text.is_empty() || self.text.len() == NAME_LENGTH {
            *self = NameEntry { text: character.to_ascii_uppercase().into(), origin: cursor };
        } else {
            self.text.push(character.to_ascii_lowercase());
        }
    }

    pub fn pop(&mut self) {
        self.text.pop();
    }

    pub fn clear(&mut self) {
        self.text.clear();
    }

    /// Gives the cell where the cursor was, moved by as much of the text as makes sense.
    pub fn cursor(&self, size: Size) -> Cell {
        let origin = size.cell_name(self.origin);
        for length in (0..=self.text.len()).rev() {
            let completed = format!("{}{}", &self.text[..length], &origin[length..]);
            if let Ok(cell) = size.parse_cell(&completed) {
                return cell;
            }
        }
        Cell::default()
    }

    /// Ends the entry, and gives the cell that Enter plays: none for a name that is unfinished or off the board.
    pub fn finish(&mut self, size: Size, cursor: Cell) -> Option<Cell> {
        let text = std::mem::take(&mut self.text);
        if text.is_empty() { Some(cursor) } else { size.parse_cell(&text).ok() }
    }
}
