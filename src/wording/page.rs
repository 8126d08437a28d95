//! What only the page for guests says. The rest of its words are the table's.

use serde::Serialize;
use ttt3d_core::table::MatchRules;
use ttt3d_core::table::message::DisconnectReason;
use ttt3d_core::table::view::{SeatView, TableView};

use super::table::{self, TableRule};
use super::text::without_mnemonic;
use super::{level, net, program_name};
use crate::i18n::tr;

/// The texts that the page needs without a word from the table. It fills their `{placeholders}` itself.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct PageTexts {
    program: String,
    table: String,
    board: String,
    connecting: String,
    connection_lost: String,
    has_left: String,
    come_back: String,
    empty_cell: String,
    play: String,
    move_waits: String,
    move_dropped: String,
    flat: String,
    planes: String,
    rules: String,
    leave: String,
    cancel: String,
    close: String,
    your_name: String,
    seat_computer: String,
}

pub fn texts() -> PageTexts {
    PageTexts {
        program: program_name(),
        table: tr!("Tic⁴ table"),
        board: tr!("Board"),
        connecting: tr!("Connecting…"),
        connection_lost: table::connection_lost(),
        has_left: tr!("You have left the table."),
        come_back: tr!("Go to the table"),
        empty_cell: tr!("{cell}, empty"),
        play: tr!("Play {cell}"),
        move_waits: table::move_waits("{cell}"),
        move_dropped: table::move_dropped("{cell}"),
        flat: tr!("Flat layers"),
        planes: tr!("Turn the planes"),
        rules: tr!("Rules"),
        leave: without_mnemonic(&tr!("_Leave")),
        cancel: without_mnemonic(&tr!("_Cancel")),
        close: without_mnemonic(&tr!("_Close")),
        your_name: without_mnemonic(&tr!("Your _name")),
        seat_computer: tr!("Seat the computer"),
    }
}

/// A browser shows the title on the page's tab, also while another is in front.
pub fn title(view: &TableView) -> String {
    if view.may_move() {
        tr!("Your turn – {program}", program = program_name())
    } else if let Some(offer) = view.offer_to_answer() {
        table::offer(&offer)
    } else {
        program_name()
    }
}

pub fn status(view: &TableView) -> String {
    let is_against_another = view.displayed_round().is_some_and(|round| !round.record.is_solo());
    if view.may_move() && is_against_another { tr!("Your turn") } else { table::status(view, None) }
}

/// Words what stands below the board.
pub fn advice(view: &TableView) -> Option<String> {
    if view.may_move() {
        Some(tr!("Tap a cell, then tap it again"))
    } else if !view.is_playing() || view.has_player() {
        None
    } else if view.seats().iter().any(|seat| seat.is_away) {
        Some(tr!("You are watching. If you were playing, go back to that browser."))
    } else {
        Some(tr!("You are watching."))
    }
}

/// A phone's card has room for one note only, so this is the most pressing one.
pub fn seat(seat: &SeatView) -> String {
    let level = seat.player.as_ref().and_then(|player| player.identity.level());
    match level {
        Some(level) => level::name(level),
        None if seat.is_you => tr!("You"),
        None => table::seat(seat),
    }
}

pub fn question_before_resigning() -> String {
    tr!("Resign, and lose this game?")
}

pub fn question_before_leaving() -> String {
    tr!("Leave the table, and lose this game?")
}

pub fn rules(match_rules: MatchRules) -> [TableRule; 6] {
    let mut rules = table::rules(match_rules, true);
    let [_, playing, looking, ..] = &mut rules;
    playing.text = tr!(
        "Take turns. Tap a cell to see its lines, and tap it again to play it. The first to fill a straight line right across the cube, in any direction, has won."
    );
    looking.text = tr!(
        "Drag to turn the cube, or lay its layers out flat. The player to move may turn the planes, to slice the cube another way."
    );
    rules
}

pub fn bye(reason: DisconnectReason) -> String {
    match reason {
        DisconnectReason::WrongCode => tr!(
            "This link is incomplete or out of date. Scan the host’s QR code, or ask them to send you the invitation."
        ),
        DisconnectReason::Replaced => tr!("The table is open in another tab."),
        _ => net::disconnect_reason(reason),
    }
}
