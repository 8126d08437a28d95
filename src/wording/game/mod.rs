//! Players, levels and the state of a game.

use ttt3d_app::store::history::{Ratings, Standing};
use ttt3d_app::{Classic, Lineup, PlayerName};
use ttt3d_core::level::{Difficulty, Level, Strength};
use ttt3d_core::rules::{Cell, Game, MoveValue, Outcome, PerSide, Position, Side};
use ttt3d_core::series::{Cause, GameOrigin, GameResult, Identity, Options, Player, SeriesState};
use unicode_width::UnicodeWidthChar;

use super::coach::values;
use super::{level, text};
use crate::i18n::{tr, trc, trn};

/// Names a level in a place where no heading says that it is one.
pub fn level_in_full(level: Level) -> String {
    match level {
        Level::VeryEasy => trc!("beside a name", "Very easy"),
        Level::Easy => trc!("beside a name", "Easy"),
        Level::Medium => trc!("beside a name", "Medium"),
        Level::Hard => trc!("beside a name", "Hard"),
        Level::VeryHard => trc!("beside a name", "Very hard"),
    }
}

pub fn difficulty(difficulty: Difficulty) -> String {
    match difficulty {
        Difficulty::Level(level) => level::name(level),
        Difficulty::Matched(strength) => on_scale(strength),
    }
}

/// Says where a strength lies among the five levels.
pub fn on_scale(strength: Strength) -> String {
    /// A strength within so many points of a level goes by that level's name.
    const TOLERANCE: usize = 3;
    let nearest = strength.nearest_level();
    let level = level::name(nearest);
    if strength.points().abs_diff(nearest.strength().points()) <= TOLERANCE {
        level
    } else if strength > nearest.strength() {
        tr!("Above {level}", level = level)
    } else {
        tr!("Below {level}", level = level)
    }
}

pub fn matching() -> String {
    tr!("Match my strength")
}

/// Returns the text below a player's name. `ratings` are missing while they are being read.
pub fn standing(series: &SeriesState, player: Player, ratings: Option<&Ratings>) -> String {
    match series.shown_difficulty(player) {
        Some(Difficulty::Level(level)) => level_in_full(level),
        Some(matched @ Difficulty::Matched(_)) => difficulty(matched),
        None => match own_standing(series, ratings) {
            Some(standing) => tr!("Rating {points}", points = standing.rating.points()),
            None => String::new(),
        },
    }
}

/// A rating is shown only against a matching computer, so that the plain game stays plain.
fn own_standing(series: &SeriesState, ratings: Option<&Ratings>) -> Option<Standing> {
    if !series.options.is_matching() {
        return None;
    }
    ratings?.standing(series.size())
}

/// Says how the game that has just ended has changed the rating.
fn rating_change(series: &SeriesState, ratings: Option<&Ratings>) -> Option<String> {
    let Standing { rating, change } = own_standing(series, ratings)?;
    let has_ended = series.result().is_some();
    if !has_ended {
        return None;
    }
    let next = rating.matching_strength(series.size());
    Some(tr!("Rating {change}. Next opponent: {level}.", change = text::signed(change), level = on_scale(next)))
}

pub fn player(identity: &Identity) -> String {
    match identity {
        Identity::Named(name) => without_stacked_accents(name),
        Identity::Numbered(number) => tr!("Player {number}", number = number),
        Identity::Computer(_) => tr!("Computer"),
    }
}

/// More marks on one letter than any language has would paint over the line above.
fn without_stacked_accents(name: &str) -> String {
    const MOST_MARKS: usize = 3;
    let mut shown = String::new();
    let mut marks = 0;
    for character in name.chars() {
        let is_mark = character.width() == Some(0);
        marks = if is_mark { marks + 1 } else { 0 };
        if marks <= MOST_MARKS {
            shown.push(character);
        }
    }
    shown
}

pub fn name(options: &Options, player: Player) -> String {
    match options.names[player].as_str() {
        "" => default_name(options, player),
        name => without_stacked_accents(name),
    }
}

pub fn default_name(options: &Options, whose: Player) -> String {
    let unnamed = Options { names: Default::default(), ..options.clone() };
    player(&unnamed.identity(whose))
}

pub fn names(lineup: &Lineup) -> PerSide<String> {
    lineup.names.map(|name| match name {
        PlayerName::Known(identity) => player(identity),
        PlayerName::Remote(Identity::Numbered(_)) => tr!("Remote player"),
        PlayerName::Remote(identity) => tr!("{name} (remote)", name = player(identity)),
        PlayerName::OfSide(Side::First) => tr!("First player"),
        PlayerName::OfSide(Side::Second) => tr!("Second player"),
        PlayerName::You => tr!("You"),
        PlayerName::Opponent => tr!("Opponent"),
    })
}

pub fn status(series: &SeriesState) -> String {
    let names = names(&Lineup::of_series(series));
    let to_move = series.game.position().side_to_move();
    let is_thinking = series.person_to_move().is_none();
    turn(&names, series.outcome(), to_move, is_thinking)
}

/// Returns the text below the status.
pub fn details(classic: &Classic, ratings: Option<&Ratings>) -> String {
    text::lines([Some(game_details(classic.state(), ratings)).filter(|text| !text.is_empty()), way_back(classic)])
}

/// Says what has happened last in the game on the board, and how that game counts.
pub fn game_details(series: &SeriesState, ratings: Option<&Ratings>) -> String {
    let last_event = match series.forfeit {
        Some(ending) => {
            let loser = name(&series.options, series.player_on(ending.loser));
            Some(forfeit(&loser, ending.cause))
        }
        None => last_move(&series.game),
    };
    text::lines([last_event, how_it_counts(series, ratings)])
}

/// Tells of the series that was just replaced.
pub fn way_back(classic: &Classic) -> Option<String> {
    classic.replaced().map(|_| tr!("Undo brings back the series before."))
}

/// Says how a game counts if that is not as the options say, or else what it has done to the rating.
fn how_it_counts(series: &SeriesState, ratings: Option<&Ratings>) -> Option<String> {
    if series.options.is_matching() {
        if series.origin != GameOrigin::Played {
            return Some(tr!("This game is not rated."));
        }
        if series.assisted && series.result() != Some(GameResult::Win(Player::Two)) {
            return Some(tr!("With undo or hints, only a loss is rated."));
        }
    }
    if let Some(lowest) = series.lowest_difficulty
        && lowest.strength() < series.options.difficulty().strength()
        && series.result().is_none()
    {
        return Some(tr!("This game counts at the level {level}.", level = difficulty(lowest)));
    }
    rating_change(series, ratings)
}

pub fn score(series: &SeriesState) -> String {
    let wins = series.score().wins;
    format!("{}–{}", wins.player1, wins.player2)
}

pub fn forfeit(name: &str, cause: Cause) -> String {
    match cause {
        Cause::Time => tr!("{name} runs out of time.", name = name),
        Cause::Left => tr!("{name} leaves the table and forfeits.", name = name),
        Cause::Quit => tr!("{name} has resigned.", name = name),
        Cause::Connection => tr!("{name} does not return in time and forfeits.", name = name),
    }
}

pub fn turn(names: &PerSide<String>, outcome: Option<Outcome>, to_move: Side, is_thinking: bool) -> String {
    match outcome {
        Some(Outcome::Win(winner)) => tr!("{name} wins!", name = names[winner]),
        Some(Outcome::Draw) => tr!("It’s a draw"),
        None if is_thinking => tr!("{name} is thinking…", name = names[to_move]),
        None => tr!("{name} to move", name = names[to_move]),
    }
}

pub fn points(count: u32) -> String {
    trn!("{n} point", "{n} points", count)
}

pub fn draws(count: u32) -> String {
    trn!("{n} draw", "{n} draws", count)
}

pub fn last_played(game: &Game, lineup: &Lineup) -> Option<String> {
    let cell = game.size().cell_name(*game.moves().last()?);
    let mover = Side::of_move(game.moves().len() - 1);
    if lineup.names[mover] == PlayerName::You {
        return Some(tr!("You play {cell}.", cell = cell));
    }
    Some(plays(&names(lineup)[mover], &cell))
}

pub fn plays(name: &str, cell: &str) -> String {
    tr!("{name} plays {cell}.", name = name, cell = cell)
}

fn last_move(game: &Game) -> Option<String> {
    let &cell = game.moves().last()?;
    Some(tr!("Last move: {cell}", cell = game.size().cell_name(cell)))
}

/// A cell's accessible name.
pub fn cell(position: &Position, names: &PerSide<String>, cell: Cell, value: Option<MoveValue>) -> String {
    let cell_name = position.size().cell_name(cell);
    if let Some(owner) = position.owner(cell) {
        return format!("{cell_name}, {}", names[owner]);
    }
    let empty = tr!("{cell}, empty", cell = cell_name);
    match value {
        Some(value) => format!("{empty}, {}", values::of_move(value)),
        None => empty,
    }
}

#[cfg(test)]
mod tests;
