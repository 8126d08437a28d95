//! The one thing that is suggested beside the classic game.

use ttt3d_core::level::{Difficulty, Level, Strength};
use ttt3d_core::rules::{Outcome, Side};
use ttt3d_core::series::{GameRecord, Identity, SeriesState};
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
/// A mistake that is behind exactly so many of the latest losses leads to its lesson, unless that is done.
const MISTAKES_FOR_NEW_LESSON: usize = 2;
/// A mistake that is behind exactly so many of the latest losses leads to its lesson, even if that is done.
const MISTAKES_FOR_ANY_LESSON: usize = 4;
/// The next level is suggested after every so many wins.
const WINS_TO_MOVE_UP: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextStep {
    /// A review of the game, with the number of the move at which it turned.
    Review(Option<usize>),
    /// The lesson on a mistake that keeps happening.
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
        let record = series.record();
        let game = PlayedGame { record: &record, side: GameToReview::of_series(series).first_player() };
        let past = PastGames { history, default_strength: series.options.difficulty().strength(), stop };
        let turning_point = past.main_turning_point(game);

        if game.is_lost()
            && let Some(topic) = turning_point.as_ref().and_then(Topic::for_turning_point)
        {
            let mistakes = past.count_losses_by(topic, game.player());
            let is_lesson_new = !progress.lessons.contains(topic.key());
            if mistakes == MISTAKES_FOR_ANY_LESSON || (mistakes == MISTAKES_FOR_NEW_LESSON && is_lesson_new) {
                return NextStep::Lesson(topic);
            }
        }
        if game.is_won()
            && !record.assisted
            && record.difficulty() == Some(series.options.difficulty())
            && let Difficulty::Level(level) = series.options.difficulty()
            && let Some(next_level) = Level::from_number(level.number() + 1)
        {
            let wins = past.count_wins_like(game);
            if wins > 0 && wins.is_multiple_of(WINS_TO_MOVE_UP) {
                return NextStep::MoveUp { to: next_level, wins };
            }
        }
        NextStep::Review(turning_point.as_ref().map(TurningPoint::number))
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

    fn is_won(&self) -> bool {
        self.record.outcome() == Some(Outcome::Win(self.side))
    }

    fn is_lost(&self) -> bool {
        self.record.outcome() == Some(Outcome::Win(self.side.other()))
    }
}

/// The history, with what it takes to review its games.
struct PastGames<'a> {
    history: &'a [HistoryEntry],
    /// A game is reviewed at this strength if its players' is not known.
    default_strength: Strength,
    stop: &'a Stop,
}

impl PastGames<'_> {
    /// Gives the games that a player has played against somebody else, the latest first.
    fn played_by(&self, player: &Identity) -> impl Iterator<Item = PlayedGame<'_>> {
        self.history.iter().rev().filter(|entry| !entry.is_solo()).filter_map(move |entry| {
            let side = Side::BOTH.into_iter().find(|&side| entry.local_player(side) == Some(player))?;
            Some(PlayedGame { record: &entry.record, side })
        })
    }

    fn main_turning_point(&self, game: PlayedGame) -> Option<TurningPoint> {
        let strengths = strengths(game.record, self.history, self.default_strength);
        let review = Review::of(&game.record.game, game.record.outcome(), strengths, self.stop)?;
        review.turning_points[game.side].first().cloned()
    }

    /// Counts how many of the player's latest losses came from the mistake that a lesson is about.
    fn count_losses_by(&self, topic: Topic, player: &Identity) -> usize {
        let losses = self.played_by(player).filter(PlayedGame::is_lost).take(LOSSES_SEARCHED);
        let turning_points = losses.filter_map(|loss| self.main_turning_point(loss));
        turning_points.filter(|point| Topic::for_turning_point(point) == Some(topic)).count()
    }

    /// Counts the player's wins without help, at this game's difficulty and size.
    fn count_wins_like(&self, game: PlayedGame) -> usize {
        let is_alike = |other: &GameRecord| {
            other.difficulty() == game.record.difficulty() && other.game.size() == game.record.game.size()
        };
        let wins = self.played_by(game.player()).filter(PlayedGame::is_won);
        wins.filter(|win| !win.record.assisted && is_alike(win.record)).count()
    }
}
