//! What happened at one of a game's turning points. The position before its move is on the board.

use ttt3d_engine::coach::attack::{Attack, AttackStep};
use ttt3d_engine::coach::review::Review;
use ttt3d_engine::coach::turning_point::{TurningKind, TurningPoint};

use super::attack::first_place;
use crate::i18n::{tr, trn};
use crate::wording::text::sentences;

pub fn headline(point: &TurningPoint) -> String {
    let number = point.number();
    match point.kind {
        _ if point.has_lost_game => tr!("Move {number} lost the game", number = number),
        TurningKind::MissedWin => tr!("Move {number} missed a win", number = number),
        TurningKind::Allowed => tr!("Move {number} could have lost the game", number = number),
        TurningKind::Beaten => tr!("Lost in theory from the start"),
        TurningKind::Won => tr!("Move {number} began your winning attack", number = number),
        TurningKind::Unblocked => tr!("Move {number} left your threat unblocked", number = number),
    }
}

pub fn explanation(point: &TurningPoint, review: &Review) -> String {
    let attack = &point.attack;
    let played = point.played.map(|cell| attack.start().size().cell_name(cell)).unwrap_or_default();
    let story = match point.kind {
        TurningKind::MissedWin => missed_win(point, &played),
        TurningKind::Allowed => allowed_attack(attack, &played),
        TurningKind::Beaten => lost_from_start(point, &played),
        TurningKind::Won => own_attack(attack),
        TurningKind::Unblocked => tr!(
            "You lacked only one piece {place}, and your opponent played {played} instead of blocking.",
            place = first_place(attack),
            played = played
        ),
    };
    let excuse = review.is_first_hard_point(point).then(|| tr!("That was hard to see."));
    sentences([Some(story), excuse])
}

/// Names the better moves, for a reader who has no board to look at.
pub fn better_moves(point: &TurningPoint) -> Option<String> {
    let better = point.better.as_ref()?;
    let cells = point.attack.start().size().notation(better.cells.iter().copied());
    Some(tr!("Better: {cells}", cells = cells))
}

fn missed_win(point: &TurningPoint, played: &str) -> String {
    let place = first_place(&point.attack);
    let story = match point.attack.length() {
        1 => tr!("You could have won at once, {place}, but you played {played}.", place = place, played = played),
        2 => tr!(
            "You could have won with a fork where these two lines of yours cross, but you played {played}.",
            played = played
        ),
        length => trn!(
            "You could have won in {n} move with a chain of threats, beginning {place}, but you played {played}.",
            "You could have won in {n} moves with a chain of threats, beginning {place}, but you played {played}.",
            length,
            place = place,
            played = played
        ),
    };
    let sequel = point.has_lost_game.then(|| tr!("After that, the win was your opponent’s."));
    sentences([Some(story), sequel])
}

fn allowed_attack(attack: &Attack, played: &str) -> String {
    let first = first_cell(attack);
    match attack.step(1) {
        AttackStep::Finish => tr!(
            "Your opponent lacked only one piece {place}, and you played {played} instead of blocking.",
            place = first_place(attack),
            played = played
        ),
        AttackStep::Fork => tr!(
            "Your {played} let your opponent make a fork at {cell}: two threats at once, and you can block only one.",
            cell = first,
            played = played
        ),
        _ if attack.is_forcing() => trn!(
            "Your {played} let your opponent win in {n} move, with the chain of threats that is numbered on the board.",
            "Your {played} let your opponent win in {n} moves, with the chain of threats that is numbered on the board.",
            attack.length(),
            played = played
        ),
        _ => tr!(
            "Your {played} left your opponent free to build the attack that is numbered on the board, and nothing stops it.",
            played = played
        ),
    }
}

fn lost_from_start(point: &TurningPoint, played: &str) -> String {
    let theory = tr!("On this board, whoever starts can force a win, and your opponent never let it go.");
    let longer = point.better.as_ref().map(|_| {
        tr!(
            "At move {number}, a better move than {played} would have made the game last longer.",
            number = point.number(),
            played = played
        )
    });
    sentences([Some(theory), longer])
}

fn own_attack(attack: &Attack) -> String {
    let first = first_cell(attack);
    match attack.length() {
        1 => tr!("You lack only one piece {place}.", place = first_place(attack)),
        2 => tr!("Your {cell} makes two threats at once, and only one can be blocked.", cell = first),
        _ => tr!("From {cell} on, you make one threat after another, and in the end two at once.", cell = first),
    }
}

fn first_cell(attack: &Attack) -> String {
    attack.start().size().cell_name(attack.first_move())
}
