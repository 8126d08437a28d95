//! What the program tells and asks the user of its own accord.

use ttt3d_app::{Notice, Panic, Question};

use super::{game, skin, store};
use crate::i18n::tr;

pub fn notice(notice: &Notice) -> String {
    match notice {
        Notice::Store(error) => store::store_error(error),
        Notice::SkinPassedOver(error) => {
            [tr!("A skin could not be used, so another one is shown."), skin::error(error)].join("\n")
        }
        Notice::SkinNotReloaded(error) => {
            [tr!("The skin has changed on disk and cannot be used now, so it is shown as it was."), skin::error(error)]
                .join("\n")
        }
        Notice::TableGameKept => {
            tr!(
                "Your game at the table was cut short. It is kept under Game → Statistics and history, to be played on at this screen."
            )
        }
        Notice::SkinGone(path) => tr!("The skin “{file}” is gone, so another one is shown.", file = path.display()),
    }
}

pub fn panic(Panic(message): &Panic) -> String {
    tr!(
        "A bug has stopped some work in the background. You can go on playing. Its message is: {message}",
        message = message
    )
}

/// Its heading, its detail, and the label of the button that goes ahead.
pub fn question(question: &Question) -> [String; 3] {
    let loss_for = |player| tr!("It counts as a loss for {name}.", name = game::player(player));
    match question {
        Question::LeaveTable { cost, .. } => {
            let costs =
                [cost.loser.as_ref().map(loss_for), cost.closes_table.then(|| tr!("The table closes for everybody."))];
            [tr!("Leave the table?"), super::text::sentences(costs), tr!("_Leave")]
        }
        Question::Resign { player: name, .. } | Question::ResignClassic { name, .. } => {
            [tr!("Resign this game?"), loss_for(name), tr!("_Resign")]
        }
        Question::QuitUnsaved => [
            tr!("Quit all the same?"),
            tr!(
                "A game could not be written to disk, and will be lost. Game → Save can put the one on the board elsewhere."
            ),
            tr!("_Quit"),
        ],
        Question::ClearHistory => [
            tr!("Clear the history?"),
            tr!("Every finished game and every unfinished series is deleted for good, and the statistics with them."),
            tr!("C_lear"),
        ],
        Question::DiscardSeries(stored) => [
            tr!("Discard this series?"),
            tr!(
                "Its score, {score}, and the game on its board are deleted for good. Its finished games stay in the history.",
                score = game::score(&stored.game.series)
            ),
            tr!("_Discard"),
        ],
    }
}
