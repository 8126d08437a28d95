//! Players, levels and the state of a game.

use crate::i18n::{tr, trn};
use crate::rules::{Cell, Level};
use crate::series::{Options, Player, Record, Seat, Verdict};

pub fn level(level: Level) -> String {
    match level {
        Level::VeryEasy => tr!("Very easy"),
        Level::Easy => tr!("Easy"),
        Level::Medium => tr!("Medium"),
        Level::Hard => tr!("Hard"),
        Level::VeryHard => tr!("Very hard"),
    }
}

pub fn name(options: &Options, player: Player) -> String {
    match options.names[player].as_str() {
        "" => default_name(options, player),
        name => name.to_owned(),
    }
}

pub fn default_name(options: &Options, player: Player) -> String {
    match (player, options.seat(player)) {
        (_, Seat::Computer(_)) => tr!("Computer"),
        (Player::One, Seat::Person) => tr!("Player 1"),
        (Player::Two, Seat::Person) => tr!("Player 2"),
    }
}

pub fn status(record: &Record) -> String {
    let name = |player| name(&record.options, player);
    match (record.verdict(), record.player_to_move(), record.person_to_move()) {
        (Some(Verdict::Win(winner)), ..) => tr!("{name} wins!", name = name(winner)),
        (_, _, Some(person)) => tr!("{name} to move", name = name(person)),
        (_, Some(computer), _) => tr!("{name} is thinking…", name = name(computer)),
        (_, None, None) => tr!("It’s a draw"),
    }
}

pub fn points(count: u32) -> String {
    trn!("{n} point", "{n} points", count)
}

pub fn draws(count: u32) -> String {
    trn!("{n} draw", "{n} draws", count)
}

pub fn last_move(record: &Record) -> Option<String> {
    let cell = record.size().cell_name(*record.game.moves().last()?);
    Some(tr!("Last move: {cell}", cell = cell))
}

/// A cell's accessible name.
pub fn cell(record: &Record, cell: Cell) -> String {
    let cell_name = record.size().cell_name(cell);
    match record.owner(cell) {
        Some(owner) => format!("{cell_name}, {}", name(&record.options, owner)),
        None => tr!("{cell}, empty", cell = cell_name),
    }
}
