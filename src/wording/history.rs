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
use super::text::sentences;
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
        Some(Outcome::Win(side)) => tr!("Won by {name}", name = game::names(&Lineup::of_entry(entry))[side]),
        _ => tr!("Draw"),
    }
}

pub fn ending(entry: &HistoryEntry) -> String {
    match (entry.record.forfeit.map(|forfeit| forfeit.cause), entry.record.outcome()) {
        (Some(Cause::Time), _) => tr!("Out of time"),
        (Some(Cause::Left), _) => tr!("Left the table"),
        (Some(Cause::Quit), _) => tr!("Resigned"),
        (Some(Cause::Connection), _) => tr!("Connection lost"),
        (None, Some(Outcome::Draw)) => tr!("Full board"),
        (None, _) => tr!("Line filled"),
    }
}

pub fn notes(entry: &HistoryEntry) -> String {
    let notes = [
        (entry.venue == Venue::Table).then(|| tr!("table")),
        (entry.venue == Venue::Network).then(|| tr!("network")),
        entry.record.assisted.then(|| tr!("undo or hints")),
        entry.is_solo().then(|| tr!("not counted")),
    ];
    notes.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

/// A row of the statistics.
pub fn kind(size: Size, opponent: OpponentKind) -> String {
    let opponent = match opponent {
        OpponentKind::Person => tr!("A person"),
        OpponentKind::Level(level) => game::level_in_full(level),
        OpponentKind::Matched => game::matching(),
    };
    format!("{size} · {opponent}")
}

/// Empty for a player who has none.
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

/// A line for each size.
pub fn levels_beaten(statistics: &Statistics) -> String {
    let on_size = |size| {
        let levels = statistics.levels_beaten.get(&size).into_iter().flatten().map(|&level| level::name(level));
        let levels = levels.reduce(|list, level| format!("{list}, {level}"));
        format!("{size}: {}", levels.unwrap_or_else(|| tr!("none yet")))
    };
    Size::ALL.map(on_size).join("\n")
}

pub fn training(puzzles: PuzzleStanding, lessons: usize) -> String {
    let lines = [
        Some(tr!("Lessons done: {done} of {count}", done = lessons, count = Topic::iter().len())),
        Some(tr!("Puzzles solved: {solved} of {count}", solved = puzzles.solved, count = puzzles.count)),
        Some(tr!("Your puzzle rating: {points}", points = puzzles.rating)),
        puzzles::streak(puzzles.streak).map(|days| tr!("Puzzle of the day: {days}", days = days)),
    ];
    super::text::lines(lines)
}

/// The worst first.
pub fn oversights(oversights: &Oversights) -> String {
    let lines = oversights.worst_first().into_iter().map(|(kind, count)| {
        tr!(
            "{lines}: overlooked {missed} of {count}",
            lines = places::lines(kind),
            missed = count.overlooked,
            count = count.turns
        )
    });
    lines.reduce(|text, line| format!("{text}\n{line}")).unwrap_or_else(|| tr!("None so far."))
}

/// How the totals relate to the list: every game in it is either counted or named here.
pub fn coverage(Statistics { total, assisted, left_out, .. }: &Statistics) -> String {
    let counted = total.wins + total.draws + total.losses;
    let reason = |(exclusion, &count): (&Exclusion, &usize)| match exclusion {
        Exclusion::Assisted => trn!("{n} game with undo or hints", "{n} games with undo or hints", count),
        Exclusion::Solo => trn!("{n} game against oneself", "{n} games against oneself", count),
        Exclusion::OtherPlayers => trn!("{n} game of other players", "{n} games of other players", count),
    };
    let reasons: Vec<_> = left_out.iter().map(reason).collect();
    sentences([
        (counted > 0 && *assisted == 0).then(|| trn!("Counted: {n} game.", "Counted: {n} games.", counted)),
        (*assisted > 0).then(|| {
            trn!(
                "Counted: {n} game ({assisted} with undo or hints).",
                "Counted: {n} games ({assisted} with undo or hints).",
                counted,
                assisted = assisted
            )
        }),
        (!reasons.is_empty()).then(|| tr!("Left out, and grey in the list: {games}.", games = reasons.join(", "))),
    ])
}

/// What stands below the list.
pub fn note(contents: &Contents) -> String {
    let Contents { entries, damaged, newer } = contents;
    let parts = [
        Some(if entries.is_empty() {
            tr!("No game has been finished yet.")
        } else {
            trn!("{n} game.", "{n} games.", entries.len())
        }),
        (*damaged > 0).then(|| trn!("{n} damaged entry is left out.", "{n} damaged entries are left out.", *damaged)),
        (*newer > 0).then(|| {
            trn!(
                "{n} entry from a newer version is left out.",
                "{n} entries from a newer version are left out.",
                *newer
            )
        }),
    ];
    sentences(parts)
}
