//! A person's statistics, and the list of their games.

use strum::IntoEnumIterator;
use ttt3d_app::store::StoredSeries;
use ttt3d_app::store::history::{HistoryEntry, Statistics, Tally};
use ttt3d_app::{HistoryRow, Lineup, LoadedHistory};
use ttt3d_core::level::Difficulty;
use ttt3d_core::rules::{Outcome, Side, Size};
use ttt3d_core::series::{Cause, Identity, Player};
use ttt3d_engine::coach::lesson::Topic;

use super::coach::{places, puzzles};
use super::text::{self, Passage};
use super::{file, game, level, store};
use crate::i18n::{tr, trc, trn};

/// The scores against so many people are shown.
const MOST_OPPONENTS: usize = 3;

/// Words the level on the size that was played last, and below it the other sizes.
pub fn levels(statistics: &Statistics) -> Passage {
    let Some(latest) = statistics.ratings.steps().last() else {
        return Passage { heading: tr!("No level yet"), body: tr!("Play the computer, and your level shows here.") };
    };
    let best_win = statistics.best_wins.get(&latest.size);
    let mut lines = vec![
        Some(tr!("Rating {points}", points = latest.rating.points())),
        best_win.map(|&best| tr!("Best win without help: {level}", level = level::name(best))),
    ];
    let other_sizes = Size::ALL.into_iter().filter(|&size| size != latest.size);
    lines.extend(other_sizes.map(|size| level_on(size, statistics)));
    let level = level_on(latest.size, statistics).unwrap_or_default();
    Passage { heading: tr!("Level: {level}", level = level), body: text::lines(lines) }
}

fn level_on(size: Size, statistics: &Statistics) -> Option<String> {
    let strength = statistics.ratings.standing(size)?.rating.matching_strength(size);
    Some(tr!("{level} on {size}", level = game::on_scale(strength), size = size))
}

/// Words the scores, with a line for each opponent.
pub fn scores(statistics: &Statistics) -> String {
    let against_computer = (tr!("Against the computer"), statistics.against_computer);
    let against_people = statistics.against_people.iter().take(MOST_OPPONENTS);
    let against_people =
        against_people.map(|(person, tally)| (tr!("Against {name}", name = game::player(person)), *tally));
    let played = [against_computer].into_iter().chain(against_people).filter(|(_, tally)| tally.games() > 0);
    text::lines(played.map(|(opponent, tally)| Some(format!("{opponent}: {}", score(tally)))))
}

fn score(Tally { wins, draws, losses }: Tally) -> String {
    let decided = tr!("{wins} won, {losses} lost", wins = wins, losses = losses);
    if draws == 0 { decided } else { format!("{decided}, {}", game::draws(draws)) }
}

/// Words the lessons, the puzzles and the lines that are overlooked most, as far as there is anything to tell.
pub fn training(history: &LoadedHistory) -> String {
    let LoadedHistory { lessons_done, puzzles: standing, statistics, .. } = history;
    let lessons = tr!("Lessons done: {done} of {count}", done = lessons_done, count = Topic::iter().len());
    let solved = tr!("Puzzles solved: {solved} of {count}", solved = standing.solved, count = standing.count);
    let oversight = statistics.oversights.worst_first().first().map(|&(kind, count)| {
        tr!(
            "Overlooked most often: {lines}, {missed} of {count}",
            lines = places::lines(kind),
            missed = count.overlooked,
            count = count.turns
        )
    });
    text::lines([
        (*lessons_done > 0).then_some(lessons),
        (standing.solved > 0).then_some(solved),
        puzzles::streak(standing.streak).map(|days| tr!("Puzzle of the day: {days}", days = days)),
        oversight,
    ])
}

/// What the list says of one game.
pub struct RowWords {
    pub opponent: String,
    pub size: String,
    pub result: String,
    /// What a click does.
    pub action: String,
}

pub fn row(row: &HistoryRow, person: &Identity) -> RowWords {
    match row {
        HistoryRow::Finished(entry) => finished_row(entry, person),
        HistoryRow::Unfinished(stored) => unfinished_row(stored, person),
    }
}

fn finished_row(entry: &HistoryEntry, person: &Identity) -> RowWords {
    let side = entry.side_of(person).unwrap_or(Side::First);
    let names = game::names(&Lineup::of_entry(entry));
    RowWords {
        opponent: opponent(&names[side.other()], entry.record.difficulty()),
        size: entry.record.game.size().to_string(),
        result: result(entry, side),
        action: tr!("Review"),
    }
}

fn opponent(name: &str, difficulty: Option<Difficulty>) -> String {
    text::facts([name.to_owned()].into_iter().chain(difficulty.map(game::difficulty)))
}

fn result(entry: &HistoryEntry, side: Side) -> String {
    if entry.is_solo() {
        return tr!("Both sides");
    }
    if entry.record.game.moves().is_empty() {
        return tr!("No move was made");
    }
    let mut facts = vec![match entry.record.outcome() {
        Some(Outcome::Win(winner)) if winner == side => trc!("a game’s result", "Won"),
        Some(Outcome::Win(_)) => trc!("a game’s result", "Lost"),
        // Translators: Nobody has won the game.
        _ => tr!("Draw"),
    }];
    if entry.is_imported() {
        facts.push(tr!("begun elsewhere"));
    } else if entry.record.assisted {
        facts.push(tr!("with help"));
    }
    facts.extend(entry.record.forfeit.map(|forfeit| match forfeit.cause {
        Cause::Time => tr!("on time"),
        Cause::Quit => tr!("by resignation"),
        Cause::Left | Cause::Connection => tr!("by forfeit"),
    }));
    text::facts(facts)
}

fn unfinished_row(stored: &StoredSeries, person: &Identity) -> RowWords {
    let series = &stored.game.series;
    let own = if series.options.identity(Player::Two).is_same(person) { Player::Two } else { Player::One };
    let wins = series.score().wins;
    let kind = if series.is_in_progress() { tr!("Unfinished") } else { tr!("Score so far") };
    let mut facts = vec![kind, format!("{}–{}", wins[own], wins[own.other()])];
    if series.is_in_progress() {
        facts.push(trn!("{n} move", "{n} moves", series.game.moves().len()));
    }
    RowWords {
        opponent: opponent(&game::name(&series.options, own.other()), series.record().difficulty()),
        size: series.size().to_string(),
        result: text::facts(facts),
        action: tr!("Resume"),
    }
}

/// Says why the list is empty, or what is missing from it.
pub fn note(history: &LoadedHistory) -> String {
    let LoadedHistory { rows, damaged, newer, fault, .. } = history;
    if let Some((path, error)) = fault {
        return format!("{}: {}", store::not_opened(path), file::file_error(error));
    }
    text::sentences([
        rows.is_empty().then(|| tr!("No game has been finished yet.")),
        (*damaged > 0).then(|| trn!("{n} damaged entry is left out.", "{n} damaged entries are left out.", *damaged)),
        (*newer > 0).then(|| {
            trn!(
                "{n} entry from a newer version is left out.",
                "{n} entries from a newer version are left out.",
                *newer
            )
        }),
    ])
}

/// Says what a new name does to a person's record.
pub fn renaming(person: &Identity, name: &str, is_known: bool) -> String {
    if is_known {
        tr!("{old} and {new} become one person. This cannot be undone.", old = game::player(person), new = name)
    } else {
        keeps_record(person, name)
    }
}

pub fn keeps_record(person: &Identity, name: &str) -> String {
    tr!("{new} keeps the games and the progress of {old}.", old = game::player(person), new = name)
}
