//! A forced win, move by move.

use ttt3d_core::rules::{Side, Size};
use ttt3d_engine::coach::attack::{Attack, AttackStep};
use ttt3d_engine::coach::playback::Playback;

use super::places::on_line;
use crate::i18n::{tr, trn};

pub fn title(attack: &Attack, player: Side) -> String {
    if attack.attacker() == player {
        trn!("Your win in {n} move", "Your win in {n} moves", attack.length())
    } else {
        trn!("Your opponent’s win in {n} move", "Your opponent’s win in {n} moves", attack.length())
    }
}

/// Says where an attack's first threat lies.
pub fn first_place(attack: &Attack) -> String {
    attack.first_lines().first().map(|&line| on_line(line, attack.start().size())).unwrap_or_default()
}

/// Says what the last move shown has done.
pub fn step(playback: &Playback) -> String {
    let Playback { attack, player, .. } = playback;
    let Some(index) = playback.shown().checked_sub(1) else {
        return tr!("Click the board, or press →, to see it move by move.");
    };
    move_of(attack, index, *player)
}

/// Tells `player` what one of the attack's moves does.
pub fn move_of(attack: &Attack, index: usize, player: Side) -> String {
    let size = attack.start().size();
    let cell = size.cell_name(attack.moves()[index]);
    let mover = Side::of_move(attack.start().moves().len() + index);
    if mover == player {
        own_step(attack.step(index), &cell, size)
    } else {
        opponents_step(attack.step(index), &cell, size)
    }
}

fn own_step(step: AttackStep, cell: &str, size: Size) -> String {
    match step {
        AttackStep::Quiet => {
            tr!("You play {cell}. It threatens nothing yet, but what it prepares cannot be stopped.", cell = cell)
        }
        AttackStep::Threat(line) => {
            tr!("You play {cell}, and threaten to win {place}.", cell = cell, place = on_line(line, size))
        }
        AttackStep::CounterThreat(line) => {
            tr!("You block at {cell}, and so threaten to win {place}.", cell = cell, place = on_line(line, size))
        }
        AttackStep::Fork => tr!("You play {cell}, a fork: two threats at once.", cell = cell),
        AttackStep::Finish => tr!("You fill the line at {cell}, and win.", cell = cell),
        AttackStep::Block => tr!("You have to block at {cell}.", cell = cell),
        AttackStep::HalfBlock => tr!("You block one line at {cell}, but the other stays open.", cell = cell),
        AttackStep::Elsewhere => tr!("Suppose that you play {cell}, which does not stop the attack.", cell = cell),
    }
}

fn opponents_step(step: AttackStep, cell: &str, size: Size) -> String {
    match step {
        AttackStep::Quiet => tr!("Your opponent plays {cell}, which threatens nothing yet.", cell = cell),
        AttackStep::Threat(line) => {
            tr!("Your opponent plays {cell}, and threatens to win {place}.", cell = cell, place = on_line(line, size))
        }
        AttackStep::CounterThreat(line) => {
            let place = on_line(line, size);
            tr!("Your opponent blocks at {cell}, and so threatens to win {place}.", cell = cell, place = place)
        }
        AttackStep::Fork => tr!("Your opponent plays {cell}, a fork: two threats at once.", cell = cell),
        AttackStep::Finish => tr!("Your opponent fills the line at {cell}, and wins.", cell = cell),
        AttackStep::Block => tr!("Your opponent has to block at {cell}.", cell = cell),
        AttackStep::HalfBlock => tr!("Your opponent blocks one line at {cell}, but the other stays open.", cell = cell),
        AttackStep::Elsewhere => tr!("Your opponent plays {cell}, which does not stop the attack.", cell = cell),
    }
}
