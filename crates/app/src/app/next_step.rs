//! The one thing that is suggested beside the classic game.

use ttt3d_core::level::{Difficulty, Level};
use ttt3d_core::rules::{Outcome, Side};
use ttt3d_core::series::{GameRecord, SeriesState};
use ttt3d_engine::Stop;
use ttt3d_engine::coach::lesson::Topic;
use ttt3d_engine::coach::review::Review;
use ttt3d_engine::coach::turning_point::TurningPoint;

use super::board::GameToReview;
use super::strengths::strengths;
use crate::store::Progress;
use crate::store::history::HistoryEntry;

/// So many of the latest losses are searched for the same mistake.
const LOSSES_SEARCHED: usize = 6;
const WINS_TO_MOVE_UP: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextStep {
    /// With the number of the move at which the game turned.
    Review(Option<usize>),
    /// On a mistake that keeps happening.
    Lesson(Topic),
    MoveUp {
        to: Level,
        wins: usize,
    },
    BeginLessons,
    GoOnWithLessons(Topic),
    Daily {
        streak: usize,
    },
}

impl NextStep {
    /// `history` ends with the series' finished game. Nothing is suggested twice in a row, other than the review.
    pub(super) fn after_game(
        series: &SeriesState,
        history: &[HistoryEntry],
        progress: &Progress,
        stop: &Stop,
    ) -> NextStep {
        let (record, side) = (series.record(), GameToReview::of_series(series).first_player());
        let key_moment = |record: &GameRecord, side: Side| {
            let strengths = strengths(record, history, series.options.difficulty().strength());
            Review::of(&record.game, record.outcome(), strengths, stop)?.turning_points[side].first().cloned()
        };
        let (point, player) = (key_moment(&record, side), &record.players[side]);
        let games = history.iter().rev().filter(|entry| !entry.is_solo()).filter_map(|entry| {
            Some((&entry.record, Side::BOTH.into_iter().find(|&side| entry.local_player(side) == Some(player))?))
        });
        let has_won = |&(record, side): &(&GameRecord, Side)| record.outcome() == Some(Outcome::Win(side));
        let has_lost = |&(record, side): &(&GameRecord, Side)| has_won(&(record, side.other()));

        if let Some(topic) = point.as_ref().and_then(Topic::for_turning_point).filter(|_| has_lost(&(&record, side))) {
            let losses = games.clone().filter(has_lost).take(LOSSES_SEARCHED);
            let topics = losses.filter_map(|(record, side)| Topic::for_turning_point(&key_moment(record, side)?));
            let times = topics.filter(|&it| it == topic).count();
            if times == 4 || times == 2 && !progress.lessons.contains(topic.key()) {
                return NextStep::Lesson(topic);
            }
        }
        let is_like_this = |other: &GameRecord| {
            !other.assisted && (other.difficulty(), other.game.size()) == (record.difficulty(), record.game.size())
        };
        if let Some(Difficulty::Level(level)) = record.difficulty().filter(|&it| it == series.options.difficulty())
            && let Some(to) = Level::from_number(level.number() + 1)
            && !record.assisted
            && has_won(&(&record, side))
        {
            let wins = games.filter(has_won).filter(|(record, _)| is_like_this(record)).count();
            if wins > 0 && wins.is_multiple_of(WINS_TO_MOVE_UP) {
                return NextStep::MoveUp { to, wins };
            }
        }
        NextStep::Review(point.as_ref().map(TurningPoint::number))
    }
}
