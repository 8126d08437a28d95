//! What the history adds up to, for one player.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::level::Level;
use crate::rules::{Outcome, Side, Size};
use crate::series::Identity;
use crate::store::history::Entry;

pub const DAY: i64 = 24 * 60 * 60;
const MOST_PERIODS: i64 = 30;
const FEWEST_PERIODS: i64 = 14;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    /// Wins in a row, up to the last game.
    pub streak: u32,
    pub best_streak: u32,
}

impl Tally {
    fn count(&mut self, outcome: Outcome, side: Side) {
        match outcome {
            Outcome::Win(winner) if winner == side => self.wins += 1,
            Outcome::Win(_) => self.losses += 1,
            Outcome::Draw => self.draws += 1,
        }
        self.streak = if outcome == Outcome::Win(side) { self.streak + 1 } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
    }
}

/// Results over time, in periods of whole days.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Timeline {
    /// Counted from 1970, in local time.
    pub first_day: i64,
    pub days_per_period: i64,
    pub periods: Vec<Tally>,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    pub total: Tally,
    /// By size, and by the opponent's level; a person has none.
    pub by_kind: BTreeMap<(Size, Option<Level>), Tally>,
    pub timeline: Timeline,
}

impl Statistics {
    /// Counts either the games with undo or hints, or the others. `utc_offset` is in seconds.
    pub fn of(entries: &[Entry], player: &Identity, assisted: bool, utc_offset: i64) -> Statistics {
        let games = counted(entries).filter(|entry| entry.bout.assisted == assisted).filter_map(|entry| {
            let side = Side::BOTH.into_iter().find(|&side| entry.bout.player(side) == player)?;
            Some((entry, side, entry.bout.outcome()?, (entry.finished as i64 + utc_offset).div_euclid(DAY)))
        });
        let days = games.clone().map(|(.., day)| day);
        let Some((first, last)) = days.clone().min().zip(days.max()) else { return Statistics::default() };
        let days_per_period = (last - first) / MOST_PERIODS + 1;
        let count = ((last - first) / days_per_period + 1).max(FEWEST_PERIODS);
        let first_day = last + 1 - count * days_per_period;

        let timeline = Timeline { first_day, days_per_period, periods: vec![Tally::default(); count as usize] };
        let mut statistics = Statistics { timeline, ..Statistics::default() };
        for (entry, side, outcome, day) in games {
            let kind = (entry.bout.game.size(), entry.bout.player(side.other()).level());
            statistics.total.count(outcome, side);
            statistics.by_kind.entry(kind).or_default().count(outcome, side);
            statistics.timeline.periods[((day - first_day) / days_per_period) as usize].count(outcome, side);
        }
        statistics
    }
}

/// People before the computer, and the keenest first.
pub fn players(entries: &[Entry]) -> Vec<Identity> {
    let mut games = BTreeMap::<&Identity, usize>::new();
    for player in counted(entries).flat_map(|entry| &entry.bout.players) {
        *games.entry(player).or_default() += 1;
    }
    let mut players: Vec<_> = games.into_iter().collect();
    players.sort_by_key(|&(player, games)| (player.level(), Reverse(games)));
    players.into_iter().map(|(player, _)| player.clone()).collect()
}

fn counted(entries: &[Entry]) -> impl Iterator<Item = &Entry> + Clone {
    entries.iter().filter(|entry| !entry.bout.is_solo())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::samples::{DRAW_ON_FOUR, game};
    use crate::series::GameRecord;
    use crate::store::history::Venue;

    const ME: Identity = Identity::Numbered(1);
    const FRIEND: Identity = Identity::Numbered(2);
    const EASY: Identity = Identity::Computer(Level::Easy);
    const FIRST_WINS: &str = "Aa1 Ba1 Ab1 Bb1 Ac1 Bc1 Ad1";

    fn entry(players: [Identity; 2], moves: &str, assisted: bool, day: i64) -> Entry {
        let bout = GameRecord { players, game: game(Size::Four, moves), forfeit: None, assisted };
        Entry::new(bout, Venue::Table, (day * DAY) as u64)
    }

    #[test]
    fn results_and_streaks_go_by_opponent_and_leave_out_solo_and_assisted_games() {
        let entries = [
            entry([ME, EASY], FIRST_WINS, false, 100),
            entry([ME, EASY], FIRST_WINS, false, 100),
            entry([FRIEND, ME], FIRST_WINS, false, 101),
            entry([ME, ME], FIRST_WINS, false, 101),
            entry([EASY, ME], FIRST_WINS, true, 101),
            entry([ME, FRIEND], DRAW_ON_FOUR, false, 103),
            entry([ME, EASY], FIRST_WINS, false, 103),
        ];
        let mine = Statistics::of(&entries, &ME, false, 0);
        assert_eq!(mine.total, Tally { wins: 3, draws: 1, losses: 1, streak: 1, best_streak: 2 });
        assert_eq!(mine.by_kind[&(Size::Four, Some(Level::Easy))].streak, 3);
        assert_eq!(mine.by_kind[&(Size::Four, None)], Tally { draws: 1, losses: 1, ..Tally::default() });
        assert_eq!(mine.timeline.periods[10..].iter().map(|day| day.wins).collect::<Vec<_>>(), [2, 0, 0, 1]);
        assert_eq!(Statistics::of(&entries, &ME, true, 0).total, Tally { losses: 1, ..Tally::default() });
        assert_eq!(players(&entries), [ME, FRIEND, EASY]);
    }

    #[test]
    fn any_span_of_days_fits_the_chart() {
        for span in (0..200).chain([20_000]) {
            let entries = [span, 0].map(|day| entry([ME, EASY], FIRST_WINS, false, day));
            let periods = Statistics::of(&entries, &ME, false, -3600).timeline.periods;
            assert!(periods.len() <= 30 && periods.last().unwrap().wins > 0);
            assert_eq!(periods.iter().map(|period| period.wins).sum::<u32>(), 2);
        }
    }
}
