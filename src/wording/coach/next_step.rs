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
        NextStep::BeginLessons => tr!("Take the _lessons"),
        NextStep::Daily { .. } => tr!("Puzzle of the _day"),
    }
}
