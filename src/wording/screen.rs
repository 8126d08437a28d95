//! What a screen reader is told when the board changes.

use ttt3d_app::{BoardView, Classic, Lessons, Puzzles, ReviewMode, TableSession};

use super::coach::{attack, hint, lessons, puzzles, review, set_up, values};
use super::text::{Passage, lines, sentences};
use super::{game, table};

/// Words the step that is played out, or else the hint. Either comes before what the mode has to say.
pub fn playback_or_hint(board: &BoardView) -> Option<String> {
    if let Some(playback) = &board.playback {
        return Some(attack::step(playback));
    }
    let state = board.hint.as_ref()?;
    Some(hint::hint(state.hint.as_ref()?, state.stage))
}

pub fn classic(classic: &Classic, board: &BoardView) -> String {
    sentences([last_move(board), game::way_back(classic), Some(game::status(classic.state()))])
}

pub fn table(session: &TableSession, board: &BoardView) -> String {
    let view = session.view();
    sentences([
        last_move(board),
        session.warning().map(|line| table::log_line(line, view.state.size)),
        Some(table::status(&view, session.error())),
        table::prompt(view.prompt()),
        view.open_offer().as_ref().map(table::offer),
    ])
}

pub fn review(mode: &ReviewMode, board: &BoardView) -> String {
    let names = game::names(&board.lineup);
    if let Some(placement) = mode.placement() {
        return set_up::status(placement, &names);
    }
    let Passage { heading, body } = review::commentary(mode, &board.lineup);
    let summary = mode.solved_moves().filter(|solved| solved.is_final).map(|solved| values::summary(solved, &names));
    lines([Some(heading), Some(body), summary])
}

pub fn puzzles(mode: &Puzzles, board: &BoardView) -> String {
    sentences([last_move(board), mode.attempt().map(puzzles::attempt)])
}

pub fn lessons(mode: &Lessons, board: &BoardView) -> String {
    let status = lessons::feedback(mode).unwrap_or_else(|| lessons::explanation(mode.topic()));
    sentences([last_move(board), Some(status)])
}

fn last_move(board: &BoardView) -> Option<String> {
    game::last_played(&board.game, &board.lineup)
}
