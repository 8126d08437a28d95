//! A position in one line: `x2/1o1/3/3/3/3/3/3/3 x`.

use ttt3d_core::rules::{Placement, Position, Side, Size};

/// `fields` are the rows, and optionally the side to move.
pub fn parse(size: Size, fields: &[&str]) -> Result<Position, String> {
    match *fields {
        [rows] => parse_rows(size, rows),
        [rows, side] => {
            let position = parse_rows(size, rows)?;
            let to_move = if position.side_to_move() == Side::First { "x" } else { "o" };
            if !side.eq_ignore_ascii_case(to_move) {
                return Err(format!("by the pieces of this fen, {to_move} is to move"));
            }
            Ok(position)
        }
        _ => Err("a fen is the rows and the side to move".into()),
    }
}

fn parse_rows(size: Size, text: &str) -> Result<Position, String> {
    let edge = size.edge();
    let row_count = edge * edge;
    let rows: Vec<String> = text.split('/').map(expand_row).collect::<Result<_, _>>()?;
    if rows.len() != row_count || rows.iter().any(|row| row.len() != edge) {
        return Err(format!("with Size {edge}, a fen has {row_count} rows of {edge} cells"));
    }
    let mut placement = Placement::empty(size);
    for (cell, mark) in size.cells().zip(rows.concat().chars()) {
        match mark {
            'x' => placement.set(cell, Some(Side::First)),
            'o' => placement.set(cell, Some(Side::Second)),
            _ => {}
        }
    }
    let game = placement.game().map_err(|fault| format!("no game leads to this fen: {fault}"))?;
    Ok(*game.position())
}

/// Writes a row with a dot for each empty cell.
fn expand_row(row: &str) -> Result<String, String> {
    let mut expanded = String::new();
    for mark in row.chars() {
        if matches!(mark, 'x' | 'X' | 'o' | 'O') {
            expanded.push(mark.to_ascii_lowercase());
        } else if let Some(empty_cells @ 1..) = mark.to_digit(10) {
            expanded += &".".repeat(empty_cells as usize);
        } else {
            return Err(format!("{mark:?} has no meaning in a fen"));
        }
    }
    Ok(expanded)
}
