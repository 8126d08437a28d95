//! How things stand in one position of a review.

use ttt3d_app::{Lineup, ReviewMode};
use ttt3d_core::level::Strength;
use ttt3d_core::rules::{PerSide, Side};
use ttt3d_engine::Value;
use ttt3d_engine::coach::attack::Attack;
use ttt3d_engine::coach::review::Prospect;
use ttt3d_engine::coach::study::Study;
use ttt3d_engine::coach::turning_point::TurningPoint;

use super::attack::{first_place, move_of};
use super::{puzzles, turning_point};
use crate::i18n::{tr, trn};
use crate::wording::text::{Passage, sentences};
use crate::wording::{game, level};

/// Words what there is to say of the position on the board.
pub fn commentary(mode: &ReviewMode, lineup: &Lineup) -> Passage {
    let study = mode.study();
    if study.review().is_none() {
        return Passage { heading: tr!("Looking through the game…"), body: String::new() };
    }
    if let Some(point) = study.turning_point()
        && let Some(review) = study.review()
    {
        return match study.retry() {
            Some(attempt) => Passage {
                heading: tr!("Move {number} once more", number = point.number()),
                body: puzzles::attempt(attempt),
            },
            None if mode.solved_moves().is_some() => beside_values(point, mode.refutes_better_move()),
            None => {
                Passage { heading: turning_point::headline(point), body: turning_point::explanation(point, review) }
            }
        };
    }
    let position = study.shown().position();
    let heading = game::turn(&game::names(lineup), position.outcome(), position.side_to_move(), mode.awaits_computer());
    let is_at_end = study.shown() == study.replay().record();
    let is_complete = study.shows_review() && study.review().is_some_and(|review| review.is_complete);
    let deserves_praise =
        study.has_record() && !mode.wants_values() && is_at_end && is_complete && study.turning_points().is_empty();
    let is_new_board = !study.has_record() && study.shown().moves().is_empty();
    let body = sentences([
        is_new_board.then(|| tr!("Play for both sides, set up a position, or paste one with Ctrl+V.")),
        game::last_played(study.shown(), lineup),
        what_is_forced(study),
        deserves_praise.then(no_mistake),
    ]);
    Passage { heading, body }
}

/// The values take the attack's place on the board, so nothing is said of that.
fn beside_values(point: &TurningPoint, is_better_move_refuted: bool) -> Passage {
    let size = point.attack.start().size();
    let played = point.played.map(|cell| tr!("In the game, you played {cell} here.", cell = size.cell_name(cell)));
    if !is_better_move_refuted {
        return Passage { heading: turning_point::headline(point), body: played.unwrap_or_default() };
    }
    let refutation = tr!(
        "The better move stops the attack that came. A deeper search shows that it loses too, but only to perfect play."
    );
    Passage { heading: tr!("The better move is not enough"), body: sentences([played, Some(refutation)]) }
}

fn what_is_forced(study: &Study) -> Option<String> {
    let attack = study.attack()?;
    let block = attack.begins_with_block().then(|| move_of(attack, 0, study.player()));
    Some(sentences([block, Some(forced_win(attack, attack.attacker() == study.player()))]))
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
pub fn prospect(prospect: Option<Prospect>) -> String {
    match prospect {
        Some(Prospect::Won) => tr!("Here you can still force a win"),
        Some(Prospect::Lost) => tr!("Here your opponent can force a win"),
        Some(Prospect::Chance(chance)) => {
            tr!("Your chances here: about {percent}%", percent = (100.0 * chance).round())
        }
        None => tr!("Your chances"),
    }
}

pub fn no_mistake() -> String {
    tr!("None of your moves missed or allowed a win by threats alone.")
}

pub fn estimated_for(strength: Strength) -> String {
    tr!("Estimated for two players at the level {level}.", level = level::name(strength.nearest_level()))
}

pub fn graph_tip(strength: Strength) -> String {
    [estimated_for(strength), tr!("At the top or the bottom, one player could force the win.")].join("\n")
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
