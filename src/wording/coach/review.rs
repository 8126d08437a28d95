//! A game's turning points, and how things stand in one of its positions.

use ttt3d_core::level::Strength;
use ttt3d_core::rules::{Merit, PerSide, Side};
use ttt3d_engine::Value;
use ttt3d_engine::coach::attack::Attack;
use ttt3d_engine::coach::study::{Retry, Study};
use ttt3d_engine::coach::turning_point::{TurningKind, TurningPoint};

use super::attack::{first_place, plane};
use crate::i18n::{tr, trn};
use crate::wording::text::{Passage, sentences};
use crate::wording::{game, level};

/// Names a turning point in the list of them.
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

/// Explains a turning point, with the position before its move on the board.
pub fn turning_point(point: &TurningPoint) -> String {
    let attack = &point.attack;
    let size = attack.start().size();
    let first = size.cell_name(attack.first_move());
    let played = point.played.map(|cell| size.cell_name(cell)).unwrap_or_default();
    let story = match point.kind {
        TurningKind::MissedWin => missed_win(attack, &played),
        TurningKind::Allowed => allowed_attack(attack, &first, &played),
        TurningKind::Beaten | TurningKind::Won if attack.length() == 1 => {
            return forced_win(attack, point.kind == TurningKind::Won);
        }
        TurningKind::Beaten => opponents_attack(attack, &first),
        TurningKind::Won => own_attack(attack, &first),
        TurningKind::Unblocked => tr!(
            "You lacked only one piece {place}, and your opponent played {played} instead of blocking.",
            place = first_place(attack),
            played = played
        ),
    };
    // Without a word on it, the move list would seem to contradict the story.
    let game_went_otherwise =
        point.kind == TurningKind::Beaten && point.played.is_some_and(|cell| cell != attack.first_move());
    let in_game =
        game_went_otherwise.then(|| tr!("In the game, your opponent began with {played} instead.", played = played));
    sentences([Some(story), plane(attack), in_game])
}

fn missed_win(attack: &Attack, played: &str) -> String {
    let place = first_place(attack);
    match attack.length() {
        1 => tr!("You could have won at once, {place}, but you played {played}.", place = place, played = played),
        2 => tr!(
            "These two lines of yours cross, so one move would have made two threats at once. You played {played} instead.",
            played = played
        ),
        length => trn!(
            "You could have won in {n} move, with one threat after another, beginning {place}. You played {played} instead.",
            "You could have won in {n} moves, with one threat after another, beginning {place}. You played {played} instead.",
            length,
            place = place,
            played = played
        ),
    }
}

fn allowed_attack(attack: &Attack, first: &str, played: &str) -> String {
    match attack.length() {
        1 => tr!(
            "Your opponent lacked only one piece {place}, and you played {played} instead of blocking.",
            place = first_place(attack),
            played = played
        ),
        2 => tr!(
            "Two of your opponent’s lines cross at {cell}, where one piece makes two threats at once. Your {played} did not stop that.",
            cell = first,
            played = played
        ),
        length => trn!(
            "After your {played}, your opponent could win in {n} move, with one threat after another from {cell} on.",
            "After your {played}, your opponent could win in {n} moves, with one threat after another from {cell} on.",
            length,
            played = played,
            cell = first
        ),
    }
}

fn opponents_attack(attack: &Attack, first: &str) -> String {
    if attack.length() == 2 {
        tr!("Your opponent’s {cell} makes two threats at once, and you can block only one.", cell = first)
    } else {
        tr!(
            "From {cell} on, your opponent can make one threat after another, and in the end two at once. All you can do is block.",
            cell = first
        )
    }
}

fn own_attack(attack: &Attack, first: &str) -> String {
    if attack.length() == 2 {
        tr!("Your {cell} makes two threats at once, and only one can be blocked.", cell = first)
    } else {
        tr!("From {cell} on, you make one threat after another, and in the end two at once.", cell = first)
    }
}

/// Words what there is to say of the position on the board.
pub fn commentary(study: &Study, names: &PerSide<String>) -> Passage {
    if let Some(point) = study.turning_point() {
        let advice = match point.kind {
            TurningKind::MissedWin | TurningKind::Allowed => Some(tr!("Try a better move on the board.")),
            TurningKind::Beaten => Some(tr!("The time to stop it was earlier: step back, and show the good moves.")),
            TurningKind::Won | TurningKind::Unblocked => None,
        };
        return Passage { heading: headline(point), body: sentences([Some(turning_point(point)), advice]) };
    }
    let position = study.shown().position();
    let retry = study.retry();
    let heading = match retry {
        Some(Retry::Better) => tr!("Yes, that is better."),
        Some(Retry::Postpones) => tr!("That only puts it off."),
        Some(Retry::NoBetter) => tr!("No, that does not do it."),
        None => game::turn(names, position.outcome(), position.side_to_move(), study.awaits_computer()),
    };
    let last_move = if retry.is_none() { game::last_played(study.shown(), names) } else { None };
    let attack = study.attack().map(|attack| attack_on_board(study, attack));
    let is_at_end = study.shown() == study.replay().record();
    let deserves_praise = is_at_end && study.shows_review() && study.turning_points().is_empty();
    let praise = deserves_praise.then(no_mistake);
    Passage { heading, body: sentences([last_move, attack, praise]) }
}

fn attack_on_board(study: &Study, attack: &Attack) -> String {
    let is_own = attack.attacker() == study.player();
    let remark = if !is_own
        && study.retry() == Some(Retry::Better)
        && let Some(number) = study.lost_since()
    {
        Some(tr!("The game had already gone wrong at move {number}.", number = number))
    } else if !study.is_in_sight(attack) {
        Some(tr!("That is hard to see."))
    } else {
        None
    };
    sentences([Some(forced_win(attack, is_own)), remark])
}

fn forced_win(attack: &Attack, is_own: bool) -> String {
    match (is_own, attack.length()) {
        (true, 1) => tr!("You lack only one piece {place}.", place = first_place(attack)),
        (false, 1) => tr!("Your opponent lacks only one piece {place}.", place = first_place(attack)),
        (true, length) => trn!("You can force a win in {n} move.", "You can force a win in {n} moves.", length),
        (false, length) => {
            trn!("Your opponent can force a win in {n} move.", "Your opponent can force a win in {n} moves.", length)
        }
    }
}

/// The title above the graph.
pub fn chance(chance: Option<f32>) -> String {
    match chance {
        Some(chance) => tr!("Your chances: {percent}%", percent = (100.0 * chance).round()),
        None => tr!("Your chances"),
    }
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

/// Says how the game ends with perfect play. `value` is that of the side to move.
pub fn perfect_play(value: Value, to_move: Side, names: &PerSide<String>) -> String {
    let winner = if value == Value::Win { to_move } else { to_move.other() };
    match value {
        Value::Win | Value::Loss => tr!("If nobody errs from here, {name} wins.", name = names[winner]),
        Value::Draw => tr!("If nobody errs from here, it is a draw."),
        Value::Unknown => tr!("This position is too deep to be solved."),
    }
}
