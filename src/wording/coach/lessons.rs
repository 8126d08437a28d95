//! The lessons' texts.

use ttt3d_app::{Exercise, Lessons};
use ttt3d_engine::coach::attempt::AttemptState;
use ttt3d_engine::coach::lesson::{SIZE, Topic};

use super::puzzles;
use crate::i18n::{tr, trn};

pub fn title(topic: Topic) -> String {
    match topic {
        Topic::Line => tr!("Four in a line"),
        Topic::AcrossLayers => tr!("Lines through the layers"),
        Topic::Block => tr!("Blocking a threat"),
        Topic::TheirThreat => tr!("Look at their lines first"),
        Topic::StrongCells => tr!("The 16 strong cells"),
        Topic::Fork => tr!("The fork"),
        Topic::StopFork => tr!("Stopping a fork"),
        Topic::Chain => tr!("A chain of threats"),
        Topic::SlantedPlane => tr!("The slanted planes"),
        Topic::ThreeCorners => tr!("Three corners win a plane"),
        Topic::SpoilPlane => tr!("Get into their plane"),
    }
}

/// Says what there is to learn, and what to do.
pub fn explanation(topic: Topic) -> String {
    match topic {
        Topic::Line => tr!(
            "The board is a cube, drawn layer by layer. Whoever first fills a straight line right across it has won. Three of your pieces are in a line: click the fourth cell."
        ),
        Topic::AcrossLayers => tr!(
            "A line may also take one cell from each layer: straight down as a pillar, or from corner to corner, like the two drawn here. Or it goes down like stairs, one cell further in each layer. Finish your stairs."
        ),
        Topic::Block => tr!(
            "A line that lacks only one piece is a threat. Your opponent has made one. Find its empty cell, and take it first. Pointing at a piece shows its lines."
        ),
        Topic::TheirThreat => tr!(
            "You are one move from a winning attack, and that is just when people lose. Before every move, look at the lines through your opponent’s last piece, which has the gold ring."
        ),
        Topic::StrongCells => tr!(
            "Most cells lie on four lines, but 16 lie on seven, so a piece there does nearly twice the work. Point at cells to see their lines, and take one of the 16."
        ),
        Topic::Fork => tr!(
            "One threat can be blocked, but two cannot. Find the cell where two of your lines cross, each with two pieces. Then fill the line that is left open."
        ),
        Topic::StopFork => tr!(
            "Once a fork is made, it is too late. Two of your opponent’s lines have two pieces each, and cross at an empty cell. Put a piece on either line now."
        ),
        Topic::Chain => tr!(
            "A threat leaves your opponent no choice, so you get that piece for free. Make a threat that prepares a fork. Most games are won this way."
        ),
        Topic::SlantedPlane => tr!(
            "Six planes cut through the cube at a slant, from one edge to the opposite one. Each has the same lines as a layer, and is much harder to see. Find the fork in the one that is lit."
        ),
        Topic::ThreeCorners => tr!(
            "Three pieces on the strong cells of a plane, with none of your opponent’s in it, are enough to win. Keep making threats in the lit plane, each one adding to your other lines, until two come at once."
        ),
        Topic::SpoilPlane => tr!(
            "Your opponent has three corners of one plane, and you know where that leads. Find the plane, and put a piece in it where it breaks the attack."
        ),
    }
}

/// Says how the task is going. There is nothing to say before the player's first move.
pub fn feedback(lessons: &Lessons) -> Option<String> {
    match lessons.exercise() {
        Exercise::Puzzle(attempt) if attempt.state == AttemptState::Fresh => None,
        Exercise::Puzzle(attempt) => Some(puzzles::attempt(attempt)),
        Exercise::Choice(choice) if choice.is_right() => Some(tr!(
            "Yes: seven lines. The strong cells are the eight corners and the eight in the very middle. They lie on the cube’s four diagonals."
        )),
        Exercise::Choice(choice) => choice.chosen.map(|cell| {
            trn!(
                "{cell} lies on only {n} line. Try a corner, or the middle of the cube.",
                "{cell} lies on only {n} lines. Try a corner, or the middle of the cube.",
                SIZE.lines_through(cell).len(),
                cell = SIZE.cell_name(cell)
            )
        }),
    }
}
