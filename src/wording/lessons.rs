//! The lessons' texts.

use crate::coach::lesson::{MoveExercise, Topic, most_lines};
use crate::i18n::tr;
use crate::rules::Size;

/// A title, and what to learn and do.
pub fn lesson(topic: Topic, size: Size) -> (String, String) {
    match topic {
        Topic::Row => (
            tr!("A row"),
            tr!(
                "The board is a cube, drawn layer by layer. Whoever first fills a straight line right across it has won. Your pieces lack one cell of a row: click it."
            ),
        ),
        Topic::LayerDiagonal => (
            tr!("A layer’s diagonal"),
            tr!(
                "Within a layer, a line may also run from corner to corner. Point at one of your pieces to see its lines, then finish the diagonal."
            ),
        ),
        Topic::Pillar => (
            tr!("A pillar"),
            tr!("Lines also run through the layers. A pillar has the same cell in every layer. Finish yours."),
        ),
        Topic::Stairs => (
            tr!("Stairs"),
            tr!(
                "Stairs go one cell further with each layer down. They are the lines that people overlook most. Find the last step."
            ),
        ),
        Topic::CubeDiagonal => (
            tr!("The cube’s diagonal"),
            tr!(
                "Four lines run from a top corner, through the middle, to the opposite bottom corner. Finish this one."
            ),
        ),
        Topic::Block => (
            tr!("Blocking"),
            tr!(
                "A line that lacks one piece is a threat. Your opponent has made one: find its last cell, and take it first."
            ),
        ),
        Topic::StrongCells => (
            tr!("The strong cells"),
            tr!(
                "The more lines run through a cell, the more it is worth. Point at cells to see their lines, and take one that has the most: {count}.",
                count = most_lines(size)
            ),
        ),
        Topic::DoubleThreat => (
            tr!("The double threat"),
            tr!(
                "One threat can be blocked, but two cannot. Find the cell where two of your lines cross, each lacking two pieces. Then fill the line that is left open."
            ),
        ),
        Topic::ForcingSequence => (
            tr!("The forcing sequence"),
            tr!(
                "A threat leaves your opponent no choice, so the piece is yours for free. Make a threat that prepares a double threat. Most games are won this way."
            ),
        ),
    }
}

pub fn feedback(pick: &MoveExercise) -> String {
    match (pick.is_done, pick.misses) {
        (true, _) => tr!("Well done."),
        (_, 0) => String::new(),
        (_, 1) => tr!("Not there. Have another look."),
        _ => tr!("Take a cell that is marked with a ring."),
    }
}
