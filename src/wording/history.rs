//! Finished games, as the history lists them.

use strum::IntoEnumIterator;
use ttt3d_app::store::history::statistics::{Exclusion, OpponentKind, Statistics};
use ttt3d_app::store::history::{Contents, HistoryEntry, Ratings, Venue};
use ttt3d_app::{Lineup, PuzzleStanding};
use ttt3d_core::rules::{Outcome, Side, Size};
use ttt3d_core::series::{Cause, Identity};
use ttt3d_engine::coach::lesson::Topic;
use ttt3d_engine::coach::oversights::Oversights;

use super::coach::{places, puzzles};
use super::{game, level};
use crate::i18n::{tr, trn};

pub fn players(entry: &HistoryEntry) -> String {
    let names = game::names(&Lineup::of_entry(entry));
    format!("{} – {}", names[Side::First], names[Side::Second])
}

pub fn level(entry: &HistoryEntry) -> String {
    entry.record.difficulty().map(game::difficulty).unwrap_or_default()
}

pub fn result(entry: &HistoryEntry) -> String {
    match entry.record.outcome() {
        Some(Outcome::Win(side)) => {
            let names = game::names(&Lineup::of_entry(entry));
            tr!("Won by {name}", name = names[side])
        }
        _ => tr!("Draw"),
    }
}

pub fn ending(entry: &HistoryEntry) -> String {
    match entry.record.forfeit.map(|forfeit| forfeit.cause) {
        Some(Cause::Time) => tr!("Out of time"),
        Some(Cause::Left) => tr!("Left the table"),
        Some(Cause::Quit) => tr!("Resigned"),
        Some(Cause::Connection) => tr!("Connection lost"),
        None if entry.record.outcome() == Some(Outcome::Draw) => tr!("Full board"),
        None => tr!("Line filled"),
    }
}

pub fn notes(entry: &HistoryEntry) -> String {
    let mut notes = Vec::new();
    if entry.venue == Venue::Table {
        notes.push(tr!("table"));
    }
    if entry.venue == Venue::Network {
        notes.push(tr!("network"));
    }
    if entry.record.assisted {
        notes.push(tr!("undo or hints"));
    }
    if entry.is_solo() {
        notes.push(tr!("not counted"));
    }
    notes.join(", ")
}

/// Names a row of the statistics.
pub fn kind(size: Size, opponent: OpponentKind) -> String {
    let opponent = match opponent {
        OpponentKind::Person => tr!("A person"),
        OpponentKind::Level(level) => game::level_in_full(level),
        OpponentKind::Matched => game::matching(),
    };
    format!("{size} · {opponent}")
}

/// Lists a player's ratings. The text is empty for a player who has none.
pub fn ratings(ratings: &Ratings, player: &Identity) -> String {
    let on_size = |size| {
        let rating = ratings.standing(player, size)?.rating;
        let level = level::name(rating.matching_strength(size).nearest_level());
        Some(tr!("{points} on {size} (nearest level: {level})", points = rating.points(), size = size, level = level))
    };
    let list: Vec<String> = Size::ALL.into_iter().filter_map(on_size).collect();
    if list.is_empty() {
        String::new()
    } else {
        tr!("Rating from games without help: {ratings}", ratings = list.join(", "))
    }
}

/// Lists the levels that have been beaten, with a line for each size.
pub fn levels_beaten(statistics: &Statistics) -> String {
    let on_size = |size| {
        let levels = statistics.levels_beaten.get(&size).into_iter().flatten();
        let names: Vec<String> = levels.map(|&level| level::name(level)).collect();
        let list = if names.is_empty() { tr!("none yet") } else { names.join(", ") };
        format!("{size}: {list}")
    };
    Size::ALL.map(on_size).join("\n")
}

pub fn training(puzzles: PuzzleStanding, lessons: usize) -> String {
    let mut lines = vec![
        tr!("Lessons done: {done} of {count}", done = lessons, count = Topic::iter().len()),
        tr!("Puzzles solved: {solved} of {count}", solved = puzzles.solved, count = puzzles.count),
        tr!("Your puzzle rating: {points}", points = puzzles.rating),
    ];
    if let Some(days) = puzzles::streak(puzzles.streak) {
        lines.push(tr!("Puzzle of the day: {days}", days = days));
    }
    lines.join("\n")
}

/// Lists the kinds of line that have been overlooked, the worst first.
pub fn oversights(oversights: &Oversights) -> String {
    let mut lines = Vec::new();
    for (kind, count) in oversights.worst_first() {
        lines.push(tr!(
            "{lines}: overlooked {missed} of {count}",
            lines = places::lines(kind),
            missed = count.overlooked,
            count = count.turns
        ));
    }
    if lines.is_empty() { tr!("None so far.") } else { lines.join("\n") }
}

/// Says how the totals relate to the list: every game in the list is either counted or named here.
pub fn coverage(statistics: &Statistics) -> String {
    let Statistics { total, assisted, left_out, .. } = statistics;
    let counted = total.wins + total.draws + total.losses;
    let mut sentences = Vec::new();
    if *assisted > 0 {
        sentences.push(trn!(
            "Counted: {n} game ({assisted} with undo or hints).",
            "Counted: {n} games ({assisted} with undo or hints).",
            counted,
            assisted = assisted
        ));
    } else if counted > 0 {
        sentences.push(trn!("Counted: {n} game.", "Counted: {n} games.", counted));
    }
    if !left_out.is_empty() {
        let reasons: Vec<String> = left_out.iter().map(|(reason, &count)| excluded_games(reason, count)).collect();
        sentences.push(tr!("Left out, and grey in the list: {games}.", games = reasons.join(", ")));
    }
    sentences.join(" ")
}

fn excluded_games(reason: &Exclusion, count: usize) -> String {
    match reason {
        Exclusion::Assisted => trn!("{n} game with undo or hints", "{n} games with undo or hints", count),
        Exclusion::Solo => trn!("{n} game against oneself", "{n} games against oneself", count),
        Exclusion::OtherPlayers => trn!("{n} game of other players", "{n} games of other players", count),
    }
}

/// Returns the note that stands below the list.
pub fn note(contents: &Contents) -> String {
    let mut sentences = Vec::new();
    if contents.entries.is_empty() {
        sentences.push(tr!("No game has been finished yet."));
    } else {
        sentences.push(trn!("{n} game.", "{n} games.", contents.entries.len()));
    }
    if contents.damaged > 0 {
        sentences.push(trn!("{n} damaged entry is left out.", "{n} damaged entries are left out.", contents.damaged));
    }
    if contents.newer > 0 {
        sentences.push(trn!(
            "{n} entry from a newer version is left out.",
            "{n} entries from a newer version are left out.",
            contents.newer
        ));
    }
    sentences.join(" ")
}
