//! What the history adds up to, for one player.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use ttt3d_core::level::{Difficulty, Level};
use ttt3d_core::rules::{Outcome, Side, Size};
use ttt3d_core::series::{GameRecord, Identity};

use super::HistoryEntry;

pub const DAY: i64 = 24 * 60 * 60;
const MOST_PERIODS: i64 = 30;
const FEWEST_PERIODS: i64 = 14;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    /// The wins in a row, up to the last game.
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
    /// Days are counted from 1970, in local time.
    pub first_day: i64,
    pub days_per_period: i64,
    pub periods: Vec<Tally>,
}

impl Timeline {
    /// Makes empty periods that cover the days from `first` to `last`, and end with `last`.
    fn covering(first: i64, last: i64) -> Timeline {
        let days_per_period = (last - first) / MOST_PERIODS + 1;
        let periods_needed = (last - first) / days_per_period + 1;
        let period_count = periods_needed.max(FEWEST_PERIODS);
        let first_day = last + 1 - period_count * days_per_period;
        Timeline { first_day, days_per_period, periods: vec![Tally::default(); period_count as usize] }
    }

    fn period_of(&mut self, day: i64) -> &mut Tally {
        let index = (day - self.first_day) / self.days_per_period;
        &mut self.periods[index as usize]
    }
}

/// Which games are counted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Filter {
    /// One of the players at this screen.
    pub player: Identity,
    pub counts_assisted: bool,
}

/// Why a game is not counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exclusion {
    Assisted,
    Solo,
    OtherPlayers,
}

impl Filter {
    /// The player's side in a game that counts.
    pub fn side_in(&self, entry: &HistoryEntry) -> Result<Side, Exclusion> {
        let is_players = |&side: &Side| entry.local_player(side) == Some(&self.player);
        let side = Side::BOTH.into_iter().find(is_players).ok_or(Exclusion::OtherPlayers)?;
        if entry.is_solo() {
            return Err(Exclusion::Solo);
        }
        if entry.record.assisted && !self.counts_assisted {
            return Err(Exclusion::Assisted);
        }
        Ok(side)
    }
}

/// What the results are grouped by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum OpponentKind {
    Person,
    Level(Level),
    /// The computer that matches the player, at whatever strength.
    Matched,
}

impl OpponentKind {
    fn of(difficulty: Option<Difficulty>) -> OpponentKind {
        match difficulty {
            None => OpponentKind::Person,
            Some(Difficulty::Level(level)) => OpponentKind::Level(level),
            Some(Difficulty::Matched(_)) => OpponentKind::Matched,
        }
    }
}

/// Every game is either in the total or left out.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    pub total: Tally,
    /// How many of the counted games had undo or hints.
    pub assisted: usize,
    pub left_out: BTreeMap<Exclusion, usize>,
    pub by_kind: BTreeMap<(Size, OpponentKind), Tally>,
    /// The levels that were beaten without undo or hints.
    pub levels_beaten: BTreeMap<Size, BTreeSet<Level>>,
    pub timeline: Timeline,
}

/// A game that has passed the filter.
struct CountedGame<'a> {
    record: &'a GameRecord,
    /// The side of the filter's player.
    side: Side,
    outcome: Outcome,
    day: i64,
}

impl Statistics {
    /// `utc_offset` is in seconds.
    pub fn of(entries: &[HistoryEntry], filter: &Filter, utc_offset: i64) -> Statistics {
        let mut statistics = Statistics::default();
        let mut games = Vec::new();
        for entry in entries {
            match (filter.side_in(entry), entry.record.outcome()) {
                (Err(exclusion), _) => *statistics.left_out.entry(exclusion).or_default() += 1,
                (Ok(side), Some(outcome)) => {
                    let day = (entry.finished as i64 + utc_offset).div_euclid(DAY);
                    games.push(CountedGame { record: &entry.record, side, outcome, day });
                }
                (Ok(_), None) => {}
            }
        }
        let days = games.iter().map(|game| game.day);
        if let Some(first) = days.clone().min()
            && let Some(last) = days.max()
        {
            statistics.timeline = Timeline::covering(first, last);
        }
        for game in games {
            statistics.count(game);
        }
        statistics
    }

    fn count(&mut self, CountedGame { record, side, outcome, day }: CountedGame) {
        let size = record.game.size();
        let opponent = OpponentKind::of(record.difficulty_on(side.other()));
        if record.assisted {
            self.assisted += 1;
        } else if let OpponentKind::Level(level) = opponent
            && outcome == Outcome::Win(side)
        {
            self.levels_beaten.entry(size).or_default().insert(level);
        }
        self.total.count(outcome, side);
        self.by_kind.entry((size, opponent)).or_default().count(outcome, side);
        self.timeline.period_of(day).count(outcome, side);
    }
}

/// This screen's players: people before the computer, and those with the most games first.
pub fn players(entries: &[HistoryEntry]) -> Vec<Identity> {
    let mut games = BTreeMap::<&Identity, usize>::new();
    for entry in entries {
        for side in Side::BOTH {
            if let Some(player) = entry.local_player(side) {
                *games.entry(player).or_default() += 1;
            }
        }
    }
    let mut players: Vec<_> = games.into_iter().collect();
    players.sort_by_key(|&(player, games)| (player.level(), Reverse(games)));
    players.into_iter().map(|(player, _)| player.clone()).collect()
}

#[cfg(test)]
mod tests {
    use ttt3d_core::rules::PerSide;
    use ttt3d_core::rules::samples::{DRAW_ON_FOUR, game};

    use super::*;
    use crate::store::history::Venue;

    const ME: Identity = Identity::Numbered(1);
    const FRIEND: Identity = Identity::Numbered(2);
    const EASY: Identity = Identity::Computer(Level::Easy);
    const FIRST_WINS: &str = "Aa1 Ba1 Ab1 Bb1 Ac1 Bc1 Ad1";

    fn filter(counts_assisted: bool) -> Filter {
        Filter { player: ME, counts_assisted }
    }

    fn entry([first, second]: [Identity; 2], moves: &str, assisted: bool, day: i64) -> HistoryEntry {
        let record = GameRecord { assisted, ..GameRecord::new(PerSide::new(first, second), game(Size::Four, moves)) };
        HistoryEntry::new(record, Venue::Table, (day * DAY) as u64)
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
        let mine = Statistics::of(&entries, &filter(false), 0);
        assert_eq!(mine.total, Tally { wins: 3, draws: 1, losses: 1, streak: 1, best_streak: 2 });
        assert_eq!(mine.by_kind[&(Size::Four, OpponentKind::Level(Level::Easy))].streak, 3);
        assert_eq!(
            mine.by_kind[&(Size::Four, OpponentKind::Person)],
            Tally { draws: 1, losses: 1, ..Tally::default() }
        );
        assert_eq!(mine.timeline.periods[10..].iter().map(|day| day.wins).collect::<Vec<_>>(), [2, 0, 0, 1]);
        assert_eq!(mine.left_out, [(Exclusion::Assisted, 1), (Exclusion::Solo, 1)].into());
        let all = Statistics::of(&entries, &filter(true), 0);
        assert_eq!(all.total.losses, 2);
        assert_eq!(all.assisted, 1);
        assert_eq!(all.left_out, [(Exclusion::Solo, 1)].into());
        assert_eq!(players(&entries), [ME, FRIEND, EASY]);
        assert_eq!(all.levels_beaten, [(Size::Four, [Level::Easy].into())].into());
        let helped = Statistics::of(&[entry([ME, EASY], FIRST_WINS, true, 0)], &filter(true), 0);
        assert_eq!(helped.total.wins, 1);
        assert_eq!(helped.levels_beaten.len(), 0);
    }

    #[test]
    fn a_network_game_counts_for_the_player_at_this_screen_alone() {
        let lost_as_guest = |players| {
            let record = entry(players, FIRST_WINS, false, 0).record;
            HistoryEntry::new(record, Venue::Network, 0).with_remote(Some(Side::First))
        };
        let ann = || Identity::Named("Ann".into());
        let entries = [[ME, FRIEND], [ann(), Identity::Numbered(3)], [ME, ann()]].map(lost_as_guest);
        let mine = Statistics::of(&entries, &filter(true), 0);
        assert_eq!(mine.total, Tally { losses: 2, ..Tally::default() });
        assert_eq!(mine.left_out, [(Exclusion::OtherPlayers, 1)].into());
        assert_eq!(players(&entries), [ME, ann()]);
    }

    #[test]
    fn any_span_of_days_fits_the_chart() {
        for span in (0..200).chain([20_000]) {
            let entries = [span, 0].map(|day| entry([ME, EASY], FIRST_WINS, false, day));
            let periods = Statistics::of(&entries, &filter(false), -3600).timeline.periods;
            assert!(periods.len() <= 30 && periods.last().unwrap().wins > 0);
            assert_eq!(periods.iter().map(|period| period.wins).sum::<u32>(), 2);
        }
    }
}
