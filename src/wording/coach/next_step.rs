//! What the card beside the classic game suggests.

use ttt3d_app::NextStep;

use super::{lessons, puzzles};
use crate::i18n::{tr, trn};
use crate::wording::level;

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
            tr!("_Move up to {level}", level = level::name(to)),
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
