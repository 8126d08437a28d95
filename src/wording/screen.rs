//! What a screen reader is told when the board changes.

use super::{coach, game, lessons, sentences, table};
use crate::app::{BoardView, Screen, Task};
use crate::coach::lesson::Topic;
use crate::i18n::tr;

/// The hint, or else the last move and how things stand.
pub fn news(screen: Screen, board: &BoardView) -> String {
    if let Some(hint) = board.hint.as_ref().and_then(|state| state.hint.as_ref()) {
        return coach::hint(hint, board.game.size());
    }
    let names = game::names(&board.lineup);
    let last_move = board.game.moves().len().checked_sub(1).map(|index| game::played(&board.game, &names, index));
    let status = match screen {
        Screen::Classic(classic) => {
            let offer = classic.replaced().map(|_| tr!("The series before is set aside, and Undo brings it back."));
            Some(sentences([offer, Some(game::status(classic.state()))]))
        }
        Screen::Table(session) => Some(sentences([table::warning(session), Some(table::status(session))])),
        Screen::Review(review) => Some(coach::commentary(review.study(), &names, review.may_tell())),
        Screen::Puzzles(puzzles) => puzzles.attempt().map(coach::attempt),
        Screen::Lessons(mode) => Some(match mode.task() {
            Task::Win(attempt) => coach::attempt(attempt),
            Task::Move(exercise) if exercise.is_done || exercise.misses > 0 => lessons::feedback(exercise),
            Task::Move(_) => lessons::lesson(Topic::ALL[mode.index()], mode.size()).1,
        }),
    };
    sentences([last_move, status])
}
