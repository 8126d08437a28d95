//! What the moves of a position lead to.

use ttt3d_app::SolvedMoves;
use ttt3d_core::rules::{MoveValue, PerSide};

use crate::i18n::{tr, trc};
use crate::wording::text::lines;

/// Follows a cell's name.
pub fn of_move(value: MoveValue) -> String {
    match value {
        MoveValue::Win => trc!("what a move does", "wins"),
        MoveValue::Draw => trc!("what a move does", "draws"),
        MoveValue::Loss => trc!("what a move does", "loses"),
        MoveValue::Estimate(percent) => tr!("estimated at {percent}%", percent = percent),
    }
}

/// Says how the game ends if nobody errs, as far as that is known, and what the signs mean.
pub fn summary(solved: &SolvedMoves, names: &PerSide<String>) -> String {
    lines([verdict(solved, names), explain_estimates(solved)])
}

fn verdict(solved: &SolvedMoves, names: &PerSide<String>) -> Option<String> {
    let to_move = solved.position.side_to_move();
    let name = &names[to_move];
    let best = |value| solved.best(value).map(|cell| solved.position.size().cell_name(cell));
    if let Some(cell) = best(MoveValue::Win) {
        Some(tr!(
            "{name} wins with any green cell, whatever the reply. {cell} looks the strongest.",
            name = name,
            cell = cell
        ))
    } else if solved.open_count() > 0 {
        None
    } else if solved.count(MoveValue::Draw) > 0 {
        Some(tr!("{name} can hold the draw, but cannot force a win.", name = name))
    } else {
        Some(tr!(
            "{name} wins against any reply. Play one to see the answer; {cell} looks the toughest.",
            name = names[to_move.other()],
            cell = best(MoveValue::Loss)?
        ))
    }
}

fn explain_estimates(solved: &SolvedMoves) -> Option<String> {
    if solved.open_count() == 0 {
        None
    } else if solved.is_final {
        Some(tr!("A number is only an estimate of the chances. That cell is too deep to be solved here."))
    } else {
        Some(tr!("A number is only an estimate of the chances, while the search goes on."))
    }
}

/// Names a sign in the legend, with the number of cells that have it.
pub fn legend(value: MoveValue, count: usize) -> String {
    format!("{} ({count})", of_move(value))
}
