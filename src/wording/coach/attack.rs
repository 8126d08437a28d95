//! A forced win, move by move.

use ttt3d_core::rules::Side;
use ttt3d_engine::coach::attack::{Attack, AttackStep};
use ttt3d_engine::coach::playback::Playback;

use super::places::{in_plane, on_line};
use crate::i18n::{tr, trn};
use crate::wording::text::sentences;

pub fn title(attack: &Attack, player: Side) -> String {
    match attack.attacker() == player {
        true => trn!("Your win in {n} move", "Your win in {n} moves", attack.length()),
        false => trn!("Your opponent’s win in {n} move", "Your opponent’s win in {n} moves", attack.length()),
    }
}

/// Names the plane that is lit, if there is one.
pub fn plane(attack: &Attack) -> Option<String> {
    Some(tr!("It all happens {place}.", place = in_plane(attack.plane()?, attack.start().size())))
}

/// Where its first threat lies.
pub fn first_place(attack: &Attack) -> String {
    attack.first_lines().first().map(|&line| on_line(line, attack.start().size())).unwrap_or_default()
}

/// What the move that is on the board has done.
pub fn step(playback: &Playback) -> String {
    let Playback { attack, player, .. } = playback;
    let Some(index) = playback.shown().checked_sub(1) else {
        return sentences([plane(attack), Some(tr!("Click the board, or press →, to see it move by move."))]);
    };
    let size = attack.start().size();
    let (cell, is_own) =
        (size.cell_name(attack.moves()[index]), Side::of_move(attack.start().moves().len() + index) == *player);
    match (attack.step(index), is_own) {
        (AttackStep::Quiet, true) => {
            tr!("You play {cell}. It threatens nothing yet, but what it prepares cannot be stopped.", cell = cell)
        }
        (AttackStep::Quiet, false) => tr!("Your opponent plays {cell}, which threatens nothing yet.", cell = cell),
        (AttackStep::Threat(line), true) => {
            tr!("You play {cell}, and threaten to win {place}.", cell = cell, place = on_line(line, size))
        }
        (AttackStep::Threat(line), false) => {
            tr!("Your opponent plays {cell}, and threatens to win {place}.", cell = cell, place = on_line(line, size))
        }
        (AttackStep::CounterThreat(line), true) => {
            tr!("You block at {cell}, and so threaten to win {place}.", cell = cell, place = on_line(line, size))
        }
        (AttackStep::CounterThreat(line), false) => {
            tr!(
                "Your opponent blocks at {cell}, and so threatens to win {place}.",
                cell = cell,
                place = on_line(line, size)
            )
        }
        (AttackStep::Fork, true) => tr!("You play {cell}, a fork: two threats at once.", cell = cell),
        (AttackStep::Fork, false) => tr!("Your opponent plays {cell}, a fork: two threats at once.", cell = cell),
        (AttackStep::Finish, true) => tr!("You fill the line at {cell}, and win.", cell = cell),
        (AttackStep::Finish, false) => tr!("Your opponent fills the line at {cell}, and wins.", cell = cell),
        (AttackStep::Block, true) => tr!("You have to block at {cell}.", cell = cell),
        (AttackStep::Block, false) => tr!("Your opponent has to block at {cell}.", cell = cell),
        (AttackStep::HalfBlock, true) => tr!("You block one line at {cell}, but the other stays open.", cell = cell),
        (AttackStep::HalfBlock, false) => {
            tr!("Your opponent blocks one line at {cell}, but the other stays open.", cell = cell)
        }
        (AttackStep::Elsewhere, true) => tr!("You play {cell}, which does not stop the attack.", cell = cell),
        (AttackStep::Elsewhere, false) => {
            tr!("Your opponent plays {cell}, which does not stop the attack.", cell = cell)
        }
    }
}
