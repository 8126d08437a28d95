//! The one thing that is suggested beside the classic game.

use ttt3d_core::level::{Difficulty, Level};
use ttt3d_core::rules::{Outcome, Side};
use ttt3d_core::series::{GameRecord, Identity, SeriesState};
use ttt3d_engine::Stop;
use ttt3d_engine::coach::course::Course;
use ttt3d_engine::coach::lesson::Topic;
use ttt3d_engine::coach::turning_point::TurningKind;

use super::board::GameToReview;
use super::lessons::Lessons;
use crate::store::Progress;
use crate::store::history::HistoryEntry;

/// So many of the latest losses are searched for the same mistake.
const LOSSES_SEARCHED: usize = 6;
/// A mistake that is behind at least so many of the latest losses leads to its lesson, until that is done.
const MISTAKES_FOR_NEW_LESSON: usize = 2;
/// A mistake that is behind exactly so many of the latest losses leads to its lesson once more.
const MISTAKES_FOR_OLD_LESSON: usize = 4;
/// Another level is suggested after every so many wins, or so many losses in a row.
const GAMES_TO_CHANGE_LEVEL: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextStep {
    /// A review of the game, with the number of the move at which it turned.
    Review(Option<usize>),
    /// The game's last chance as a puzzle, with the number of the move that lost.
    PuzzleOfLoss(usize),
    /// The lesson on a mistake that keeps happening.
    Lesson(Topic),
    MoveUp {
        to: Level,
        wins: usize,
    },
    MoveDown {
        to: Level,
        losses: usize,
    },
    BeginLessons,
    GoOnWithLessons(Topic),
    Daily {
        streak: usize,
    },
}

impl NextStep {
    /// `history` ends with the series' finished game, unless that was played elsewhere. Only `person`, whose `progress`
    /// this is, is led to a lesson or a puzzle.
    pub(super) fn after_game(
        series: &SeriesState,
        person: &Identity,
        history: &[HistoryEntry],
        progress: &Progress,
        stop: &Stop,
    ) -> NextStep {
        let record = series.record();
        let game = PlayedGame { record: &record, side: GameToReview::of_series(series).first_player() };
        let past = games_of(person, history);
        let is_latest = past.first().is_some_and(|latest| latest.record.game == record.game);
        let is_own_game = is_latest && game.player().is_same(person);
        if is_own_game && let Some(step) = other_level(series, &past).or_else(|| lesson(&past, progress, stop)) {
            return step;
        }
        match game.course(stop).and_then(|course| course.decisive_point(game.side)) {
            Some(point) if point.has_lost_game && is_own_game => NextStep::PuzzleOfLoss(point.number()),
            Some(point) if point.kind != TurningKind::Beaten => NextStep::Review(Some(point.number())),
            _ => NextStep::Review(None),
        }
    }
}

/// A finished game, as one of its players sees it.
#[derive(Clone, Copy)]
struct PlayedGame<'a> {
    record: &'a GameRecord,
    side: Side,
}

impl PlayedGame<'_> {
    fn player(&self) -> &Identity {
        &self.record.players[self.side]
    }

    fn is_won_without_help(&self) -> bool {
        self.record.outcome() == Some(Outcome::Win(self.side)) && !self.record.assisted
    }

    fn is_lost(&self) -> bool {
        self.record.outcome() == Some(Outcome::Win(self.side.other()))
    }

    fn course(&self, stop: &Stop) -> Option<Course> {
        Course::of(&self.record.game, self.record.outcome(), stop)
    }

    fn lesson(&self, stop: &Stop) -> Option<Topic> {
        Topic::for_loss(&self.course(stop)?, self.side)
    }
}

/// Gives the games that a player has played against somebody else, the latest first.
fn games_of<'a>(player: &Identity, history: &'a [HistoryEntry]) -> Vec<PlayedGame<'a>> {
    let as_played = |entry: &'a HistoryEntry| Some(PlayedGame { record: &entry.record, side: entry.side_of(player)? });
    history.iter().rev().filter(|entry| entry.is_counted()).filter_map(as_played).collect()
}

/// Suggests an easier level after a run of losses, and a harder one after some wins.
fn other_level(series: &SeriesState, past: &[PlayedGame]) -> Option<NextStep> {
    let difficulty = series.options.difficulty();
    let Difficulty::Level(level) = difficulty else { return None };
    let is_alike =
        |game: &&PlayedGame| game.record.difficulty() == Some(difficulty) && game.record.game.size() == series.size();
    let latest = past.first().filter(is_alike)?;
    let is_due = |games: usize| games.is_multiple_of(GAMES_TO_CHANGE_LEVEL);

    let losses = past.iter().filter(is_alike).take_while(|game| game.is_lost()).count();
    if latest.is_lost() && is_due(losses) {
        return Some(NextStep::MoveDown { to: Level::from_number(level.number() - 1)?, losses });
    }
    let wins = past.iter().filter(is_alike).filter(|game| game.is_won_without_help()).count();
    if latest.is_won_without_help() && is_due(wins) {
        return Some(NextStep::MoveUp { to: Level::from_number(level.number() + 1)?, wins });
    }
    None
}

/// Suggests the lesson on the mistake that has lost the latest game, if it has lost others too.
fn lesson(past: &[PlayedGame], progress: &Progress, stop: &Stop) -> Option<NextStep> {
    let latest = past.first().filter(|game| game.is_lost())?;
    let topic = latest.lesson(stop)?;
    let losses = past.iter().filter(|game| game.is_lost()).take(LOSSES_SEARCHED);
    let mistakes = losses.filter(|loss| loss.lesson(stop) == Some(topic)).count();
    let is_due = if Lessons::is_done(topic, progress) {
        mistakes == MISTAKES_FOR_OLD_LESSON
    } else {
        mistakes >= MISTAKES_FOR_NEW_LESSON
    };
    is_due.then_some(NextStep::Lesson(topic))
}
