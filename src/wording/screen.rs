//! What a screen reader is told when the board changes.

use ttt3d_app::{BoardView, HintState, Screen};

use super::coach::{attack, hint, lessons, puzzles, review};
use super::text::sentences;
use super::{game, table};
use crate::i18n::tr;

/// The step that is played out, the hint, or else the last move and how things stand.
pub fn news(screen: Screen, board: &BoardView) -> String {
    if let Some(playback) = &board.playback {
        return attack::step(playback);
    }
    if let Some(HintState { hint: Some(found), stage, .. }) = &board.hint {
        return hint::hint(found, *stage);
    }
    let names = game::names(&board.lineup);
    let last_move = game::last_played(&board.game, &names);
    let status = match screen {
        Screen::Classic(classic) => {
            let offer = classic.replaced().map(|_| tr!("The series before is set aside, and Undo brings it back."));
            Some(sentences([offer, Some(game::status(classic.state()))]))
        }
        Screen::Table(session) => Some(sentences([
            table::warning(session),
            Some(table::status(session)),
            table::prompt(session),
            session.open_offer().as_ref().map(table::offer),
        ])),
        Screen::Review(mode) => return <[String; 2]>::from(review::commentary(mode.study(), &names)).join(" "),
        Screen::Puzzles(mode) => mode.attempt().map(puzzles::attempt),
        Screen::Lessons(mode) => Some(lessons::feedback(mode).unwrap_or_else(|| lessons::explanation(mode.topic()))),
    };
    sentences([last_move, status])
}
