//! What the card beside the classic game suggests.

use ttt3d_app::NextStep;

use super::{lessons, puzzles};
use crate::i18n::{tr, trn};
use crate::wording::level;
use crate::wording::text::lines;

pub fn reason(step: NextStep) -> String {
    match step {
        NextStep::Review(Some(number)) => tr!("This game turned at move {number}.", number = number),
        NextStep::Review(None) => tr!("See how the chances went up and down."),
        NextStep::PuzzleOfLoss(number) => {
            tr!("Move {number} lost this game. Can you find a better one?", number = number)
        }
        NextStep::Lesson(topic) => {
            tr!(
                "You have lost this way before. There is a short lesson on it: “{title}”.",
                title = lessons::title(topic)
            )
        }
        NextStep::MoveUp { wins, .. } => {
            trn!(
                "That makes {n} win at this level without help.",
                "That makes {n} wins at this level without help.",
                wins
            )
        }
        NextStep::MoveDown { losses, .. } => trn!(
            "That makes {n} loss in a row. An easier opponent gives you more time to learn.",
            "That makes {n} losses in a row. An easier opponent gives you more time to learn.",
            losses
        ),
        NextStep::BeginLessons => tr!("New to the game? A few short lessons on the board show you how it goes."),
        NextStep::GoOnWithLessons(topic) => tr!("Your next lesson is “{title}”.", title = lessons::title(topic)),
        NextStep::Daily { streak } => lines([Some(tr!("Today’s puzzle is ready.")), puzzles::streak(streak)]),
    }
}

pub fn button_label(step: NextStep) -> String {
    match step {
        NextStep::Review(_) => tr!("Revie_w the game"),
        NextStep::Lesson(_) | NextStep::GoOnWithLessons(_) => tr!("Take the _lesson"),
        NextStep::MoveUp { to, .. } => tr!("_Move up to {level}", level = level::name(to)),
        NextStep::MoveDown { to, .. } => tr!("_Move down to {level}", level = level::name(to)),
        NextStep::PuzzleOfLoss(_) => tr!("_Solve it as a puzzle"),
        NextStep::BeginLessons => tr!("Take the _lessons"),
        NextStep::Daily { .. } => tr!("Puzzle of the _day"),
    }
}
