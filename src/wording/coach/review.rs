//! A game's turning points, and how things stand in one of its positions.

use ttt3d_core::level::Strength;
use ttt3d_core::rules::{Merit, PerSide, Side};
use ttt3d_engine::Value;
use ttt3d_engine::coach::attack::Attack;
use ttt3d_engine::coach::study::{Retry, Study};
use ttt3d_engine::coach::turning_point::{TurningKind, TurningPoint};

use super::attack::{first_place, plane};
use crate::i18n::{tr, trn};
use crate::wording::text::sentences;
use crate::wording::{game, level};

/// For the list.
pub fn headline(point: &TurningPoint) -> String {
    let length = point.attack.length();
    let what = match (point.kind, length) {
        (TurningKind::MissedWin, 2) => tr!("a missed fork"),
        (TurningKind::MissedWin, _) => trn!("a missed win in {n} move", "a missed win in {n} moves", length),
        (TurningKind::Allowed, 1) => tr!("a threat left unblocked"),
        (TurningKind::Allowed, 2) => tr!("a fork not stopped"),
        (TurningKind::Allowed, _) => tr!("an attack not stopped"),
        (TurningKind::Beaten, _) => tr!("your opponent’s winning attack"),
        (TurningKind::Won, _) => tr!("your winning attack"),
        (TurningKind::Unblocked, _) => tr!("your threat was not blocked"),
    };
    tr!("Move {number}: {what}", number = point.number(), what = what)
}

/// For the position before its move.
pub fn turning_point(point: &TurningPoint) -> String {
    let (attack, length) = (&point.attack, point.attack.length());
    let name = |cell| attack.start().size().cell_name(cell);
    let (first, played, place) =
        (name(attack.first_move()), point.played.map(name).unwrap_or_default(), first_place(attack));
    let story = match (point.kind, length) {
        (TurningKind::MissedWin, 1) => {
            tr!("You could have won at once, {place}, but you played {played}.", place = place, played = played)
        }
        (TurningKind::MissedWin, 2) => tr!(
            "These two lines of yours cross, so one move would have made two threats at once. You played {played} instead.",
            played = played
        ),
        (TurningKind::MissedWin, _) => trn!(
            "You could have won in {n} move, with one threat after another, beginning {place}. You played {played} instead.",
            "You could have won in {n} moves, with one threat after another, beginning {place}. You played {played} instead.",
            length,
            place = place,
            played = played
        ),
        (TurningKind::Allowed, 1) => tr!(
            "Your opponent lacked only one piece {place}, and you played {played} instead of blocking.",
            place = place,
            played = played
        ),
        (TurningKind::Allowed, 2) => tr!(
            "Two of your opponent’s lines cross at {cell}, where one piece makes two threats at once. Your {played} did not stop that.",
            cell = first,
            played = played
        ),
        (TurningKind::Allowed, _) => trn!(
            "After your {played}, your opponent could win in {n} move, with one threat after another from {cell} on.",
            "After your {played}, your opponent could win in {n} moves, with one threat after another from {cell} on.",
            length,
            played = played,
            cell = first
        ),
        (TurningKind::Beaten | TurningKind::Won, 1) => return forced_win(attack, point.kind == TurningKind::Won),
        (TurningKind::Beaten, 2) => {
            tr!("Your opponent’s {cell} makes two threats at once, and you can block only one.", cell = first)
        }
        (TurningKind::Beaten, _) => tr!(
            "From {cell} on, your opponent can make one threat after another, and in the end two at once. All you can do is block.",
            cell = first
        ),
        (TurningKind::Won, 2) => {
            tr!("Your {cell} makes two threats at once, and only one can be blocked.", cell = first)
        }
        (TurningKind::Won, _) => {
            tr!("From {cell} on, you make one threat after another, and in the end two at once.", cell = first)
        }
        (TurningKind::Unblocked, _) => tr!(
            "You lacked only one piece {place}, and your opponent played {played} instead of blocking.",
            place = place,
            played = played
        ),
    };
    // Otherwise the move list would seem to contradict the story.
    let is_other = point.kind == TurningKind::Beaten && point.played.is_some_and(|cell| cell != attack.first_move());
    let in_game = is_other.then(|| tr!("In the game, your opponent began with {played} instead.", played = played));
    sentences([Some(story), plane(attack), in_game])
}

/// A heading, and what there is to say of the position on the board.
pub fn commentary(study: &Study, names: &PerSide<String>) -> (String, String) {
    if let Some(point) = study.turning_point() {
        let advice = match point.kind {
            TurningKind::MissedWin | TurningKind::Allowed => Some(tr!("Try a better move on the board.")),
            TurningKind::Beaten => Some(tr!("The time to stop it was earlier: step back, and show the good moves.")),
            TurningKind::Won | TurningKind::Unblocked => None,
        };
        return (headline(point), sentences([Some(turning_point(point)), advice]));
    }
    let position = study.shown().position();
    let heading = match study.retry() {
        Some(Retry::Better) => tr!("Yes, that is better."),
        Some(Retry::Postpones) => tr!("That only puts it off."),
        Some(Retry::NoBetter) => tr!("No, that does not do it."),
        None => game::turn(names, position.outcome(), position.side_to_move(), study.awaits_computer()),
    };
    let attack = study.attack().map(|attack| {
        let is_own = attack.attacker() == study.player();
        let remark = match (study.retry(), study.lost_since()) {
            (Some(Retry::Better), Some(number)) if !is_own => {
                Some(tr!("The game had already gone wrong at move {number}.", number = number))
            }
            _ => (!study.is_in_sight(attack)).then(|| tr!("That is hard to see.")),
        };
        sentences([Some(forced_win(attack, is_own)), remark])
    });
    let is_blameless =
        study.may_tell() && study.turning_points().is_empty() && study.shown() == study.replay().record();
    let praise = is_blameless.then(no_mistake);
    let last_move = game::last_played(study.shown(), names);
    (heading, sentences([last_move.filter(|_| study.retry().is_none()), attack, praise]))
}

pub fn forced_win(attack: &Attack, is_own: bool) -> String {
    match (is_own, attack.length()) {
        (true, 1) => tr!("You lack only one piece {place}.", place = first_place(attack)),
        (false, 1) => tr!("Your opponent lacks only one piece {place}.", place = first_place(attack)),
        (true, length) => trn!("You can force a win in {n} move.", "You can force a win in {n} moves.", length),
        (false, length) => {
            trn!("Your opponent can force a win in {n} move.", "Your opponent can force a win in {n} moves.", length)
        }
    }
}

/// Above the graph.
pub fn chance(chance: Option<f32>) -> String {
    chance.map_or_else(|| tr!("Your chances"), |it| tr!("Your chances: {percent}%", percent = (100.0 * it).round()))
}

pub fn no_mistake() -> String {
    tr!("You made no mistake that a player of your strength could have seen.")
}

pub fn estimated_for(strength: Strength) -> String {
    tr!("Estimated for two players at the level {level}.", level = level::name(strength.nearest_level()))
}

pub fn graph_legend(strength: Strength) -> String {
    [estimated_for(strength), tr!("Bars mark forced wins: yours above, your opponent’s below.")].join(" ")
}

pub fn merit(merit: Merit) -> String {
    match merit {
        Merit::Wins => tr!("Wins by force"),
        Merit::Defends => tr!("Stops the attack"),
        Merit::Delays => tr!("Holds out longest"),
        Merit::Promising => tr!("Looks best (an estimate)"),
    }
}

/// `value` is that of the side to move.
pub fn perfect_play(value: Value, to_move: Side, names: &PerSide<String>) -> String {
    let winner = if value == Value::Win { to_move } else { to_move.other() };
    match value {
        Value::Win | Value::Loss => tr!("If nobody errs from here, {name} wins.", name = names[winner]),
        Value::Draw => tr!("If nobody errs from here, it is a draw."),
        Value::Unknown => tr!("This position is too deep to be solved."),
    }
}
