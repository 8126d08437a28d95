//! What the coach says. A guess is always called one.

use super::game;
use crate::app::{Collection, Puzzles};
use crate::coach::analysis::{Analysis, Evaluation};
use crate::coach::attempt::{Attempt, AttemptState, Verdict};
use crate::coach::hint::{Hint, Reason};
use crate::coach::length_of;
use crate::coach::review::{Mistake, RetryOutcome, TurningPoint};
use crate::coach::study::{Quiz, Study};
use crate::i18n::{tr, trn};
use crate::rules::{Game, PerSide, Side, Size};

/// Estimates this near the middle are called even.
const EVEN: f32 = 0.06;

pub fn hint(hint: &Hint, size: Size) -> String {
    let cell = size.cell_name(hint.cell);
    match hint.reason {
        Reason::Wins => tr!("{cell} fills a line and ends the game.", cell = cell),
        Reason::Blocks => tr!("{cell} blocks a line that your opponent would fill next.", cell = cell),
        Reason::DoubleThreat => tr!("{cell} makes two threats at once, and only one can be blocked.", cell = cell),
        Reason::StartsForcedWin(length) => tr!("{cell} starts a forced win in {length}.", cell = cell, length = length),
        Reason::StopsForcedWin(length) => {
            tr!("{cell} stops your opponent’s forced win in {length}.", cell = cell, length = length)
        }
        Reason::KeepsWin => tr!("{cell} is proved to win with best play, though not by threats alone.", cell = cell),
        Reason::KeepsDraw => tr!("{cell} is proved to hold the draw.", cell = cell),
        Reason::Resists => {
            tr!("Every move is proved to lose against best play. {cell} is the engine’s best try.", cell = cell)
        }
        Reason::Guess => tr!("{cell} is only the engine’s best guess: nothing is proved here.", cell = cell),
    }
}

pub fn turning_point(point: TurningPoint, game: &Game, names: &PerSide<String>) -> String {
    let (name, cell) = (&names[point.side()], game.size().cell_name(game.moves()[point.index]));
    let mistake = match point.mistake {
        Mistake::MissedWin(Some(length)) => tr!("{name} missed a win in {length}.", name = name, length = length),
        Mistake::MissedWin(None) => tr!("{name} let a proved win go.", name = name),
        Mistake::Lost => tr!("{name} made a losing move.", name = name),
        Mistake::Allowed(1) => tr!("{name} did not block.", name = name),
        Mistake::Allowed(length) => tr!("{name} allowed a forced win in {length}.", name = name, length = length),
    };
    format!("{}. {cell}: {mistake}", point.index + 1)
}

/// About the position on the board. Unless it `may_tell`, nothing that the engine has found is given away.
pub fn commentary(study: &Study, names: &PerSide<String>, may_tell: bool) -> String {
    let position = study.shown().position();
    let turn = game::turn(names, position.outcome(), position.side_to_move(), study.awaits_computer());
    let analysis = study.analysis().filter(|_| may_tell && position.outcome().is_none());
    let has_lessons = may_tell && study.quiz().is_none() && !study.review.turning_points().is_empty();
    let advice = || has_lessons.then(|| tr!("Choose a turning point below, and try again from there."));
    let verdict = analysis.map(|analysis| evaluation(analysis, names)).or_else(advice);
    let best = analysis.and_then(|analysis| analysis.best).map(|cell| position.size().cell_name(cell));
    let opening = match (study.quiz(), study.verdict(), best) {
        (Some((point, Quiz::Asked)), ..) => {
            return [turning_point(point, &study.review.game, names), tr!("Find a better move on the board.")]
                .join("\n");
        }
        (_, Some(RetryOutcome::Better), _) => tr!("Yes, that is better."),
        (_, Some(RetryOutcome::Unclear), _) => tr!("That move is not proved to do it."),
        (_, Some(RetryOutcome::NoBetter), _) => tr!("No, that does not do it."),
        (Some((_, Quiz::Answered)), _, Some(cell)) => tr!("A better move was {cell}.", cell = cell),
        (Some((point, Quiz::Refuted)), ..) => game::played(study.shown(), names, point.index),
        _ => turn,
    };
    [opening].into_iter().chain(verdict).collect::<Vec<_>>().join("\n")
}

fn evaluation(analysis: &Analysis, names: &PerSide<String>) -> String {
    let name = |side: Side| &names[side];
    let ahead = |is_first: bool| name(if is_first { Side::First } else { Side::Second });
    match (analysis.forced_win(), analysis.evaluation_for(Side::First)) {
        (Some((winner, length)), _) => {
            tr!("Proved: {name} has a forced win in {length}.", name = name(winner), length = length)
        }
        (_, Evaluation::Drawn) => tr!("Proved: a draw with best play."),
        (_, Evaluation::Estimated(score)) if (score - 0.5).abs() < EVEN => {
            tr!("Only an estimate: the game looks even.")
        }
        (_, Evaluation::Estimated(score)) => tr!("Only an estimate: {name} stands better.", name = ahead(score > 0.5)),
        (_, proved) => tr!("Proved: {name} can win with best play.", name = ahead(proved == Evaluation::Won)),
    }
}

pub fn shade_legend() -> String {
    tr!(
        "A square is proved: a tick for a win, two bars for a draw, one for a loss. A dotted ring is an estimate: the fuller, the better."
    )
}

pub fn collection(collection: Collection) -> String {
    match collection {
        Collection::Grade(grade) => format!("{} · {}", Size::Four, game::level(grade)),
        Collection::Size(size) => size.to_string(),
        Collection::Daily => tr!("Puzzle of the day"),
        Collection::Own => tr!("From your games"),
    }
}

pub fn tally(puzzles: &Puzzles) -> String {
    match puzzles.count() {
        0 if puzzles.is_searching() => tr!("Looking through your games…"),
        0 => tr!("When you miss a win in a game, it becomes a puzzle here."),
        count => tr!("Solved: {solved} of {count}", solved = puzzles.solved(), count = count),
    }
}

pub fn attempt(attempt: &Attempt) -> String {
    let cell = attempt.game.moves().last().map(|&cell| attempt.game.size().cell_name(cell)).unwrap_or_default();
    let left = || trn!("You have {n} move left.", "You have {n} moves left.", attempt.moves_left());
    match &attempt.state {
        AttemptState::Fresh => trn!(
            "Fill a line within {n} move, whatever the defence.",
            "Fill a line within {n} moves, whatever the defence.",
            attempt.puzzle.length
        ),
        AttemptState::Waiting => tr!("The opponent is thinking…"),
        AttemptState::Judged(Verdict::Right) => [tr!("Right. The reply is {cell}.", cell = cell), left()].join(" "),
        AttemptState::Judged(Verdict::Open) => [tr!("The reply is {cell}.", cell = cell), left()].join(" "),
        AttemptState::Judged(Verdict::Wrong(_)) if attempt.game.position().outcome().is_some() => {
            tr!("That fails: {cell} ends the game.", cell = cell)
        }
        AttemptState::Judged(Verdict::Wrong(sequence)) if sequence.is_empty() => {
            tr!("That fails: after {cell}, you cannot force a win in time.", cell = cell)
        }
        AttemptState::Judged(Verdict::Wrong(sequence)) => {
            tr!(
                "That fails: {cell} starts a forced win in {length} for the opponent.",
                cell = cell,
                length = length_of(sequence) + 1
            )
        }
        AttemptState::Solved if attempt.has_seen_answer => {
            tr!("That is it. Solve it another time without the answer, and it counts.")
        }
        AttemptState::Solved => tr!("Solved!"),
        AttemptState::GivenUp if attempt.puzzle.starts_quietly() => {
            tr!("The numbers show one way. Its first move threatens nothing yet, and still cannot be met.")
        }
        AttemptState::GivenUp => tr!("The numbers show one way: the odd moves are yours."),
    }
}
