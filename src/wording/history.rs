//! Finished games, as the history lists them.

use super::game;
use crate::i18n::{tr, trn};
use crate::level::Level;
use crate::rules::{Outcome, Size};
use crate::series::Cause;
use crate::store::history::{Contents, Entry, Venue};

pub fn players(entry: &Entry) -> String {
    entry.bout.players.each_ref().map(game::player).join(" – ")
}

pub fn level(entry: &Entry) -> String {
    entry.bout.level().map(game::level).unwrap_or_default()
}

pub fn result(entry: &Entry) -> String {
    match entry.bout.outcome() {
        Some(Outcome::Win(side)) => tr!("Won by {name}", name = game::player(entry.bout.player(side))),
        _ => tr!("Draw"),
    }
}

pub fn ending(entry: &Entry) -> String {
    match (entry.bout.forfeit.map(|forfeit| forfeit.cause), entry.bout.outcome()) {
        (Some(Cause::Time), _) => tr!("Out of time"),
        (Some(Cause::Left), _) => tr!("Left the table"),
        (Some(Cause::Quit), _) => tr!("Gave up"),
        (Some(Cause::Connection), _) => tr!("Connection lost"),
        (None, Some(Outcome::Draw)) => tr!("Full board"),
        (None, _) => tr!("Line filled"),
    }
}

pub fn notes(entry: &Entry) -> String {
    let notes = [
        (entry.venue == Venue::Table).then(|| tr!("table")),
        (entry.venue == Venue::Network).then(|| tr!("network")),
        entry.bout.assisted.then(|| tr!("undo or hints")),
        entry.bout.is_solo().then(|| tr!("not counted")),
    ];
    notes.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

/// A row of the statistics. The level is the opponent's.
pub fn kind(size: Size, level: Option<Level>) -> String {
    format!("{size} · {}", level.map_or_else(|| tr!("A person"), game::level))
}

/// What stands below the list.
pub fn note(contents: &Contents) -> String {
    let Contents { entries, damaged, newer } = contents;
    let sentences = [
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
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}
