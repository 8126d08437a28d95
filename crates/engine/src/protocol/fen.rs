//! A position in one line: `x2/1o1/3/3/3/3/3/3/3 x`.

use ttt3d_core::rules::{CellSet, Position, Side, Size};

/// `fields` are the rows, and optionally the side to move.
pub fn parse(size: Size, fields: &[&str]) -> Result<Position, String> {
    let (rows, side) = match *fields {
        [rows] => (rows, None),
        [rows, side] => (rows, Some(side)),
        _ => return Err("a fen is the rows and the side to move".into()),
    };
    let n = size.edge();
    let rows: Vec<String> = rows.split('/').map(expand_row).collect::<Result<_, _>>()?;
    if rows.len() != n * n || rows.iter().any(|row| row.len() != n) {
        return Err(format!("with Size {n}, a fen has {} rows of {n} cells", n * n));
    }
    let marks = rows.concat();
    let pieces = |mark: char| -> CellSet {
        size.cells().zip(marks.chars()).filter(|(_, it)| *it == mark).map(|(cell, _)| cell).collect()
    };
    let position = Position::with_pieces(size, pieces('x'), pieces('o')).ok_or("no game leads to this fen")?;
    let to_move = if position.side_to_move() == Side::First { "x" } else { "o" };
    match side {
        Some(side) if !side.eq_ignore_ascii_case(to_move) => {
            Err(format!("by the pieces of this fen, {to_move} is to move"))
        }
        _ => Ok(position),
    }
}

/// A row with a dot for each empty cell.
fn expand_row(row: &str) -> Result<String, String> {
    let cells = |mark: char| match (mark.to_ascii_lowercase(), mark.to_digit(10)) {
        (piece @ ('x' | 'o'), _) => Ok(piece.to_string()),
        (_, Some(count @ 1..)) => Ok(".".repeat(count as usize)),
        _ => Err(format!("{mark:?} has no meaning in a fen")),
    };
    row.chars().map(cells).collect()
}
