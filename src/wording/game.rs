//! Players, levels and the state of a game.

use crate::i18n::{tr, trn};
use crate::level::Level;
use crate::rules::{Cell, Game, Outcome, Position, Side};
use crate::series::{GameRecord, Identity, Options, Player, SeriesState};

pub fn level(level: Level) -> String {
    match level {
        Level::VeryEasy => tr!("Very easy"),
        Level::Easy => tr!("Easy"),
        Level::Medium => tr!("Medium"),
        Level::Hard => tr!("Hard"),
        Level::VeryHard => tr!("Very hard"),
    }
}

pub fn player(identity: &Identity) -> String {
    match identity {
        Identity::Named(name) => name.clone(),
        Identity::Numbered(number) => tr!("Player {number}", number = number),
        Identity::Computer(_) => tr!("Computer"),
    }
}

/// Tells the computer's levels apart.
pub fn player_in_full(identity: &Identity) -> String {
    identity.level().map_or_else(|| player(identity), |it| format!("{} ({})", player(identity), level(it)))
}

pub fn name(options: &Options, player: Player) -> String {
    match options.names[player].as_str() {
        "" => default_name(options, player),
        name => name.to_owned(),
    }
}

pub fn default_name(options: &Options, whose: Player) -> String {
    player(&Options { names: Default::default(), ..options.clone() }.identity(whose))
}

pub fn status(record: &SeriesState) -> String {
    let names = Side::BOTH.map(|side| name(&record.options, record.player_on(side)));
    let position = record.game.position();
    turn(&names, position.outcome(), position.side_to_move(), record.person_to_move().is_none())
}

pub fn record_status(bout: &GameRecord) -> String {
    let side = bout.game.position().side_to_move();
    turn(&bout.players.each_ref().map(player), bout.outcome(), side, bout.player(side).level().is_some())
}

pub fn turn(names: &[String; 2], outcome: Option<Outcome>, to_move: Side, is_thinking: bool) -> String {
    match outcome {
        Some(Outcome::Win(winner)) => tr!("{name} wins!", name = names[winner as usize]),
        Some(Outcome::Draw) => tr!("It’s a draw"),
        None if is_thinking => tr!("{name} is thinking…", name = names[to_move as usize]),
        None => tr!("{name} to move", name = names[to_move as usize]),
    }
}

pub fn points(count: u32) -> String {
    trn!("{n} point", "{n} points", count)
}

pub fn draws(count: u32) -> String {
    trn!("{n} draw", "{n} draws", count)
}

/// One of a game's moves. The names go by side.
pub fn played(game: &Game, names: &[String; 2], index: usize) -> String {
    plays(&names[Side::of_move(index) as usize], &game.size().cell_name(game.moves()[index]))
}

pub fn plays(name: &str, cell: &str) -> String {
    tr!("{name} plays {cell}.", name = name, cell = cell)
}

pub fn last_move(game: &Game) -> Option<String> {
    Some(tr!("Last move: {cell}", cell = game.size().cell_name(*game.moves().last()?)))
}

/// A cell's accessible name. The names go by side.
pub fn cell(position: &Position, names: &[String; 2], cell: Cell) -> String {
    let cell_name = position.size().cell_name(cell);
    match position.owner(cell) {
        Some(owner) => format!("{cell_name}, {}", names[owner as usize]),
        None => tr!("{cell}, empty", cell = cell_name),
    }
}
