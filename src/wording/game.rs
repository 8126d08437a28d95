//! Players, levels and the state of a game.

use ttt3d_app::store::history::{Ratings, Standing};
use ttt3d_app::{Lineup, PlayerName};
use ttt3d_core::level::{Difficulty, Level};
use ttt3d_core::rules::{Cell, Game, Outcome, PerSide, Position, Side};
use ttt3d_core::series::{Cause, Identity, Options, Player, SeriesState};
use unicode_width::UnicodeWidthChar;

use super::level;
use crate::i18n::{tr, trc, trn};

/// Where no heading says that it is a level.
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
        Difficulty::Level(it) => level::name(it),
        Difficulty::Matched(strength) => tr!("Strength {points}", points = strength.points()),
    }
}

pub fn matching() -> String {
    tr!("Match my strength")
}

/// What stands below a player's name. `ratings` are missing while they are being read.
pub fn standing(series: &SeriesState, player: Player, ratings: Option<&Ratings>) -> String {
    if let Some(it) = series.shown_difficulty(player) {
        return if let Difficulty::Level(level) = it { level_in_full(level) } else { difficulty(it) };
    }
    let standing = own_standing(series, ratings);
    standing.map(|it| tr!("Rating {points}", points = it.rating.points())).unwrap_or_default()
}

/// Shown only against a matching computer, so that the plain game stays plain.
fn own_standing(series: &SeriesState, ratings: Option<&Ratings>) -> Option<Standing> {
    ratings.filter(|_| series.options.is_matching())?.standing(&series.options.identity(Player::One), series.size())
}

/// What the game that has just ended has changed.
fn rating_change(series: &SeriesState, ratings: Option<&Ratings>) -> Option<String> {
    let Standing { rating, change } = own_standing(series, ratings).filter(|_| series.result().is_some())?;
    let (change, next) = (super::text::signed(change), rating.matching_strength(series.size()));
    Some(tr!("Rating {change}. Next: strength {points}.", change = change, points = next.points()))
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
    let mut marks = 0;
    let fits = |character: &char| {
        marks = if character.width() == Some(0) { marks + 1 } else { 0 };
        marks <= MOST_MARKS
    };
    name.chars().filter(fits).collect()
}

/// Tells the computer's levels apart.
pub fn player_in_full(identity: &Identity) -> String {
    identity.level().map_or_else(|| player(identity), |it| format!("{} ({})", player(identity), level_in_full(it)))
}

pub fn name(options: &Options, player: Player) -> String {
    match options.names[player].as_str() {
        "" => default_name(options, player),
        name => without_stacked_accents(name),
    }
}

pub fn default_name(options: &Options, whose: Player) -> String {
    player(&Options { names: Default::default(), ..options.clone() }.identity(whose))
}

pub fn names(lineup: &Lineup) -> PerSide<String> {
    lineup.names.map(|name| match name {
        PlayerName::Known(identity) => player(identity),
        PlayerName::Remote(Identity::Numbered(_)) => tr!("Remote player"),
        PlayerName::Remote(identity) => tr!("{name} (remote)", name = player(identity)),
        PlayerName::You => tr!("You"),
        PlayerName::Opponent => tr!("Opponent"),
    })
}

pub fn status(series: &SeriesState) -> String {
    let to_move = series.game.position().side_to_move();
    turn(&names(&Lineup::of_series(series)), series.outcome(), to_move, series.person_to_move().is_none())
}

/// What stands below the status.
pub fn details(series: &SeriesState, ratings: Option<&Ratings>) -> String {
    let ending = series.forfeit.map(|it| forfeit(&name(&series.options, series.player_on(it.loser)), it.cause));
    let is_lower =
        |it: &Difficulty| it.strength() < series.options.difficulty().strength() && series.result().is_none();
    let counts_as = match series.lowest_difficulty.filter(is_lower) {
        _ if series.assisted && series.options.is_matching() => Some(tr!("With undo or hints, a game is not rated.")),
        Some(Difficulty::Level(it)) => Some(tr!("This game counts at the level {level}.", level = level::name(it))),
        Some(Difficulty::Matched(it)) => Some(tr!("This game counts at strength {points}.", points = it.points())),
        None => rating_change(series, ratings),
    };
    super::text::lines([ending.or_else(|| last_move(&series.game)), counts_as])
}

pub fn score(series: &SeriesState) -> String {
    format!("{}–{}", series.score().wins.player1, series.score().wins.player2)
}

/// How far the game on a series' board has got.
pub fn progress(series: &SeriesState) -> String {
    match series.game.moves().len() {
        _ if series.result().is_some() => tr!("A finished game"),
        0 => tr!("Empty board"),
        moves => trn!("{n} move", "{n} moves", moves),
    }
}

/// Enough to know a series again.
pub fn summary(series: &SeriesState) -> String {
    let facts =
        [Some(score(series)), Some(series.size().to_string()), series.is_in_progress().then(|| progress(series))];
    format!("{}\n{}", players(series), facts.into_iter().flatten().collect::<Vec<_>>().join(" · "))
}

pub fn players(series: &SeriesState) -> String {
    Player::BOTH.map(|player| name(&series.options, player)).join(" – ")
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

pub fn last_played(game: &Game, names: &PerSide<String>) -> Option<String> {
    let cell = game.size().cell_name(*game.moves().last()?);
    Some(plays(&names[Side::of_move(game.moves().len() - 1)], &cell))
}

pub fn plays(name: &str, cell: &str) -> String {
    tr!("{name} plays {cell}.", name = name, cell = cell)
}

fn last_move(game: &Game) -> Option<String> {
    Some(tr!("Last move: {cell}", cell = game.size().cell_name(*game.moves().last()?)))
}

/// A cell's accessible name.
pub fn cell(position: &Position, names: &PerSide<String>, cell: Cell) -> String {
    let cell_name = position.size().cell_name(cell);
    match position.owner(cell) {
        Some(owner) => format!("{cell_name}, {}", names[owner]),
        None => tr!("{cell}, empty", cell = cell_name),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_shown_with_its_real_accents_and_no_tower_of_them() {
        let shown = |name: &str| player(&Identity::Named(name.into()));
        for name in ["ľubomír", "nguye\u{302}\u{303}n", "น้ำผึ้ง"] {
            assert_eq!(shown(name), name);
        }
        assert_eq!(shown(&format!("Z{}oe\u{308}", "\u{301}".repeat(24))), "Z\u{301}\u{301}\u{301}oe\u{308}");
    }
}
