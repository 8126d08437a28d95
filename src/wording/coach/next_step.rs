//! What the card beside the classic game suggests.

use super::{lessons, puzzles};
use crate::app::NextStep;
use crate::i18n::{tr, trn};
use crate::wording::game;

/// Why, and the button's label.
pub fn suggestion(step: NextStep) -> (String, String) {
    match step {
        NextStep::Review(Some(number)) => {
            (tr!("This game turned at move {number}.", number = number), tr!("Revie_w the game"))
        }
        NextStep::Review(None) => (tr!("See how the chances went up and down."), tr!("Revie_w the game")),
        NextStep::Lesson(topic) => (
            tr!(
                "You have lost this way before. There is a short lesson on it: “{title}”.",
                title = lessons::title(topic)
            ),
            tr!("Take the _lesson"),
        ),
        NextStep::MoveUp { to, wins } => (
            trn!(
                "That makes {n} win at this level without help.",
                "That makes {n} wins at this level without help.",
                wins
            ),
            tr!("_Move up to {level}", level = game::level(to)),
        ),
        NextStep::BeginLessons => {
            (tr!("New to the game? A few short lessons on the board show you how it goes."), tr!("Take the _lessons"))
        }
        NextStep::GoOnWithLessons(topic) => {
            (tr!("Your next lesson is “{title}”.", title = lessons::title(topic)), tr!("Take the _lesson"))
        }
        NextStep::Daily { streak } => {
            let streak = puzzles::streak(streak).map(|days| format!("\n{days}")).unwrap_or_default();
            (tr!("Today’s puzzle is ready.") + &streak, tr!("Puzzle of the _day"))
        }
    }
}
