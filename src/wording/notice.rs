//! What the program tells and asks the user of its own accord.

use std::path::Path;

use ttt3d_app::{Failure, LeavingCost, Notice, Panic, Question};
use ttt3d_core::series::Identity;

use super::file::file_error;
use super::text::Passage;
use super::{design, game, sharing, skin, store, text};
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

/// Says what could not be done.
pub fn failure_heading(failure: &Failure) -> String {
    let file_name = |path: &Path| path.file_name().unwrap_or_default().display().to_string();
    match failure {
        Failure::OpenGame(path, _) => store::not_opened(path),
        Failure::SaveGame(path, _) => tr!("Could not save “{file}”", file = file_name(path)),
        Failure::Paste(_) => tr!("Could not paste a game"),
        Failure::Skin(_) | Failure::DrawOwnBoard(_) => tr!("Could not use the skin"),
        Failure::OpenDesign(..) => tr!("Could not open the design"),
        Failure::Picture(path, _) => design::picture_not_used(path.as_deref()),
        Failure::DrawLook(_) | Failure::SaveLook(_) => tr!("Could not save the skin"),
        Failure::RemoveLook(_) => tr!("Could not remove the skin"),
        Failure::Install { is_partial: true, .. } => tr!("Not everything could be installed"),
        Failure::Install { is_partial: false, .. } => tr!("Could not install the skin"),
        Failure::Export { is_partial: true, .. } => tr!("Not everything could be exported"),
        Failure::Export { is_partial: false, .. } => tr!("Could not export the skin"),
        Failure::ClearHistory(_) => tr!("Could not clear the history"),
        Failure::Panic(_) => tr!("Something went wrong in the game"),
    }
}

pub fn failure_cause(failure: &Failure) -> String {
    match failure {
        Failure::OpenGame(_, error) => store::load_error(error),
        Failure::OpenDesign(file, error) => format!("{file}: {}", store::load_error(error)),
        Failure::SaveGame(_, error)
        | Failure::SaveLook(error)
        | Failure::RemoveLook(error)
        | Failure::ClearHistory(error) => file_error(error),
        Failure::Paste(error) => store::text_error(error),
        Failure::Skin(error) => skin::error(error),
        Failure::Picture(_, error) => skin::chosen_picture_error(error),
        Failure::DrawLook(_) | Failure::DrawOwnBoard(_) => design::no_memory(),
        Failure::Install { errors, .. } | Failure::Export { errors, .. } => sharing::errors(errors),
        Failure::Panic(bug) => panic(bug),
    }
}

pub fn panic(Panic(message): &Panic) -> String {
    tr!(
        "A bug has stopped some work in the background. You can go on playing. Its message is: {message}",
        message = message
    )
}

pub struct QuestionWords {
    pub heading: String,
    pub detail: String,
    /// The label of the button that goes ahead.
    pub agreement: String,
}

pub fn question(question: &Question) -> QuestionWords {
    match question {
        Question::LeaveTable { cost, .. } => {
            QuestionWords { heading: tr!("Leave the table?"), detail: leaving_cost(cost), agreement: tr!("_Leave") }
        }
        Question::Resign { player: name, .. } | Question::ResignClassic { name, .. } => {
            QuestionWords { heading: tr!("Resign this game?"), detail: loss_for(name), agreement: tr!("_Resign") }
        }
        Question::SendAway { name, .. } => QuestionWords {
            heading: tr!("Send {name} away?", name = game::player(name)),
            detail: tr!(
                "The link and the code are renewed, so that they cannot come back. A game that they are playing ends without a result."
            ),
            agreement: tr!("_Send away"),
        },
        Question::QuitUnsaved => QuestionWords {
            heading: tr!("Quit all the same?"),
            detail: tr!(
                "A game or your progress could not be written to disk, and will be lost. Make room on the disk, or put the game elsewhere with Game → Save."
            ),
            agreement: tr!("_Quit"),
        },
        Question::ClearHistory => QuestionWords {
            heading: tr!("Clear the history?"),
            detail: tr!(
                "Everybody’s finished games and unfinished series are deleted for good, and their ratings with them."
            ),
            agreement: tr!("C_lear"),
        },
        Question::DiscardSeries(stored) => QuestionWords {
            heading: tr!("Discard this series?"),
            detail: tr!(
                "Its score, {score}, and the game on its board are deleted for good. Its finished games stay in the history.",
                score = game::score(&stored.game.series)
            ),
            agreement: tr!("_Discard"),
        },
        Question::DiscardDesign => QuestionWords {
            heading: tr!("Discard your changes?"),
            detail: tr!("The changes to this skin have not been saved."),
            agreement: tr!("_Discard"),
        },
        Question::SaveVariant(look) | Question::RenameLook(look) => QuestionWords {
            heading: tr!("Keep “{name}” as well?", name = sharing::name(look)),
            detail: tr!("You have given the skin a new name. It can stand beside the old one, or replace it."),
            agreement: if question.is_destructive() { tr!("_Replace") } else { tr!("_Keep both") },
        },
        Question::RemoveLook(look) => QuestionWords {
            heading: tr!("Remove your skin “{name}”?", name = sharing::name(look)),
            detail: sharing::removal(look),
            agreement: tr!("_Remove"),
        },
        Question::MakeDefault(look) => {
            let Passage { heading, body: detail } = sharing::making_default(look);
            QuestionWords { heading, detail, agreement: tr!("_Make it the default") }
        }
        Question::KeepBoth(clash) => {
            let Passage { heading, body: detail } = sharing::name_taken(&clash.pairs());
            QuestionWords { heading, detail, agreement: tr!("_Keep both") }
        }
        Question::Update(clash) => {
            let Passage { heading, body: detail } = sharing::updating(&clash.pairs());
            QuestionWords { heading, detail, agreement: tr!("_Update") }
        }
        Question::ReplaceRivals(clash) => {
            let Passage { heading, body: detail } = sharing::name_taken(&clash.pairs());
            QuestionWords { heading, detail, agreement: tr!("_Replace") }
        }
    }
}

fn leaving_cost(cost: &LeavingCost) -> String {
    let loss = cost.loser.as_ref().map(loss_for);
    let closing = cost.closes_table.then(|| tr!("The table closes for everybody."));
    text::sentences([loss, closing])
}

fn loss_for(player: &Identity) -> String {
    tr!("It counts as a loss for {name}.", name = game::player(player))
}
