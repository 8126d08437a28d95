//! A hint at each of its stages.

use ttt3d_engine::coach::attack::Attack;
use ttt3d_engine::coach::hint::{Hint, HintReason, Stage};

use super::attack::first_place;
use super::places::in_plane;
use crate::i18n::{tr, trn};
use crate::wording::text::sentences;

pub fn hint(hint: &Hint, stage: Stage) -> String {
    let size = hint.position.size();
    match stage {
        Stage::Plane => {
            let where_to_look = tr!("Look {place}.", place = in_plane(hint.plane()));
            let is_lost = matches!(hint.reason, HintReason::Delays(_));
            let outlook = is_lost.then(|| tr!("All that you can do is make it harder."));
            sentences([Some(situation(&hint.reason)), outlook, Some(where_to_look)])
        }
        Stage::Lines => about_lines(hint),
        Stage::Cell => about_cell(&hint.reason, &size.cell_name(hint.cell)),
    }
}

/// The label of the button that leads on from a stage.
pub fn more(hint: &Hint, stage: Stage) -> Option<String> {
    stage.next().map(|next| match next {
        Stage::Lines if hint.lines().len() == 1 => tr!("_Show the line"),
        Stage::Plane | Stage::Lines => tr!("_Show the lines"),
        Stage::Cell => tr!("_Show the cell"),
    })
}

fn situation(reason: &HintReason) -> String {
    match reason {
        HintReason::Wins(attack) if attack.length() == 1 => tr!("You can win at once."),
        HintReason::Wins(attack) => {
            trn!("You can force a win in {n} move.", "You can force a win in {n} moves.", attack.length())
        }
        HintReason::Stops(attack) if attack.length() == 1 => tr!("Your opponent is about to win."),
        HintReason::Stops(attack) | HintReason::GainsTime(attack) | HintReason::Delays(attack) => trn!(
            "Your opponent threatens to force a win in {n} move.",
            "Your opponent threatens to force a win in {n} moves.",
            attack.length()
        ),
        HintReason::TooLate => tr!("Your opponent has two threats."),
        HintReason::Builds { .. } => tr!("This is the time to build up your lines."),
    }
}

fn about_lines(hint: &Hint) -> String {
    let is_fork = |attack: &Attack| attack.first_lines().len() > 1;
    match &hint.reason {
        HintReason::Wins(attack) if attack.length() == 1 => {
            tr!("You lack only one piece {place}.", place = first_place(attack))
        }
        HintReason::Wins(attack) if attack.starts_quietly() => {
            tr!("No threat works yet. Prepare one where these lines meet.")
        }
        HintReason::Wins(attack) if is_fork(attack) => tr!("These lines of yours cross, and each lacks two pieces."),
        HintReason::Wins(attack) => tr!("Begin with a threat {place}.", place = first_place(attack)),
        HintReason::Stops(attack) if attack.length() == 1 => {
            tr!("Your opponent lacks only one piece {place}.", place = first_place(attack))
        }
        HintReason::Stops(attack) | HintReason::GainsTime(attack) | HintReason::Delays(attack) => {
            if is_fork(attack) {
                tr!("These lines of your opponent’s cross, and each lacks two pieces.")
            } else {
                tr!("The attack would begin with a threat {place}.", place = first_place(attack))
            }
        }
        HintReason::TooLate => tr!("Each of these lines lacks one piece, and you can block only one."),
        HintReason::Builds { .. } => tr!("One cell lies on all of these lines."),
    }
}

fn about_cell(reason: &HintReason, cell: &str) -> String {
    match reason {
        HintReason::Wins(attack) if attack.length() == 1 => tr!("{cell} fills the line, and wins.", cell = cell),
        HintReason::Wins(attack) if attack.starts_quietly() => {
            tr!("{cell} threatens nothing yet, but what it prepares cannot be stopped.", cell = cell)
        }
        HintReason::Wins(attack) if attack.length() == 2 => {
            tr!("{cell} makes two threats at once, and only one can be blocked.", cell = cell)
        }
        HintReason::Wins(_) => tr!("{cell} starts a chain of threats that ends in a fork.", cell = cell),
        HintReason::Stops(attack) if attack.length() == 1 => tr!("Block it at {cell}.", cell = cell),
        HintReason::Stops(attack) if attack.length() == 2 => {
            tr!("{cell} spoils the fork before it is made.", cell = cell)
        }
        HintReason::Stops(_) => tr!("{cell} stops your opponent’s chain of threats before it begins.", cell = cell),
        HintReason::GainsTime(_) => {
            tr!("{cell} makes a threat of your own. Once that is blocked, the attack can be stopped.", cell = cell)
        }
        HintReason::Delays(_) => {
            tr!(
                "No move stops every attack. {cell} holds out longest, and your opponent may still go wrong.",
                cell = cell
            )
        }
        HintReason::TooLate => tr!("Block at {cell}, and hope that the other line is overlooked.", cell = cell),
        HintReason::Builds { is_proved: false } => {
            tr!("{cell} works on all these lines at once. It looks best, though that is not certain.", cell = cell)
        }
        HintReason::Builds { is_proved: true } => {
            tr!("{cell} works on all these lines at once, and is sure to give nothing away.", cell = cell)
        }
    }
}
