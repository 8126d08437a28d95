//! What one person's games add up to.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use ttt3d_core::level::{Difficulty, Level};
use ttt3d_core::rules::{Outcome, Side, Size};
use ttt3d_core::series::Identity;
use ttt3d_engine::coach::oversights::Oversights;

use super::{HistoryEntry, Ratings};

/// Oversights are counted in so many of the latest games.
const GAMES_WITH_OVERSIGHTS: usize = 100;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

impl Tally {
    pub fn games(self) -> u32 {
        self.wins + self.draws + self.losses
    }

    fn count(&mut self, outcome: Outcome, side: Side) {
        match outcome {
            Outcome::Win(winner) if winner == side => self.wins += 1,
            Outcome::Win(_) => self.losses += 1,
            Outcome::Draw => self.draws += 1,
        }
    }
}

#[derive(Debug, Default)]
pub struct Statistics {
    pub ratings: Ratings,
    /// The highest level that was beaten in a rated game.
    pub best_wins: BTreeMap<Size, Level>,
    pub against_computer: Tally,
    /// The person who was played most often comes first.
    pub against_people: Vec<(Identity, Tally)>,
    pub oversights: Oversights,
}

impl Statistics {
    pub fn of(person: &Identity, entries: &[HistoryEntry]) -> Statistics {
        let mut statistics = Statistics { ratings: Ratings::of(person, entries), ..Statistics::default() };
        // The latest spelling of a name is the one that is shown.
        let mut people = BTreeMap::<Identity, (Identity, Tally)>::new();
        let counted = entries.iter().rev().filter(|entry| entry.is_counted());
        let games = counted.filter_map(|entry| Some((entry, entry.side_of(person)?, entry.record.outcome()?)));
        for (index, (entry, side, outcome)) in games.enumerate() {
            let opponent = &entry.record.players[side.other()];
            if opponent.level().is_some() {
                statistics.count_against_computer(entry, side, outcome);
            } else {
                let (_, tally) = people.entry(opponent.key()).or_insert_with(|| (opponent.clone(), Tally::default()));
                tally.count(outcome, side);
            }
            if index < GAMES_WITH_OVERSIGHTS {
                statistics.oversights.add(&entry.record.game, side);
            }
        }
        statistics.against_people = people.into_values().collect();
        statistics.against_people.sort_by_key(|(_, tally)| Reverse(tally.games()));
        statistics
    }

    fn count_against_computer(&mut self, entry: &HistoryEntry, side: Side, outcome: Outcome) {
        self.against_computer.count(outcome, side);
        if outcome == Outcome::Win(side)
            && entry.is_rated(side)
            && let Some(Difficulty::Level(level)) = entry.record.difficulty()
        {
            let best = self.best_wins.entry(entry.record.game.size()).or_insert(level);
            *best = level.max(*best);
        }
    }
}

#[cfg(test)]
mod tests {
    use ttt3d_core::rules::PerSide;
    use ttt3d_core::rules::samples::{DRAW_ON_FOUR, game};
    use ttt3d_core::series::{GameOrigin, GameRecord};

    use super::*;
    use crate::store::history::Venue;

    const ME: Identity = Identity::Numbered(1);
    const EASY: Identity = Identity::Computer(Level::Easy);
    const HARD: Identity = Identity::Computer(Level::Hard);
    const FIRST_WINS: &str = "Aa1 Ba1 Ab1 Bb1 Ac1 Bc1 Ad1";

    fn named(name: &str) -> Identity {
        Identity::Named(name.into())
    }

    fn entry([first, second]: [Identity; 2], moves: &str) -> HistoryEntry {
        HistoryEntry::new(GameRecord::new(PerSide::new(first, second), game(Size::Four, moves)), Venue::Table, 0)
    }

    #[test]
    fn results_go_by_opponent_and_leave_out_what_the_person_did_not_play() {
        let mut helped = entry([ME, HARD], FIRST_WINS);
        helped.record.assisted = true;
        let entries = [
            entry([ME, EASY], FIRST_WINS),
            entry([HARD, ME], FIRST_WINS),
            helped,
            entry([ME, HARD], FIRST_WINS).with_origin(GameOrigin::Imported),
            entry([ME, ME], FIRST_WINS),
            entry([named("Ann"), HARD], FIRST_WINS),
            entry([ME, named("Ann")], FIRST_WINS),
            entry([named("bob"), ME], FIRST_WINS),
            entry([ME, named("Bob")], DRAW_ON_FOUR),
        ];
        let mine = Statistics::of(&ME, &entries);
        assert_eq!(mine.against_computer, Tally { wins: 2, draws: 0, losses: 1 });
        assert_eq!(mine.best_wins, [(Size::Four, Level::Easy)].into());
        let against_bob = Tally { wins: 0, draws: 1, losses: 1 };
        let against_ann = Tally { wins: 1, ..Tally::default() };
        assert_eq!(mine.against_people, [(named("Bob"), against_bob), (named("Ann"), against_ann)]);
    }

    #[test]
    fn a_network_game_counts_for_the_player_at_this_screen_alone() {
        let lost_as_guest = |players| {
            let entry = HistoryEntry { venue: Venue::Network, ..entry(players, FIRST_WINS) };
            entry.with_remote(Some(Side::First))
        };
        let entries = [[named("Ann"), Identity::Numbered(3)], [ME, named("Ann")]].map(lost_as_guest);
        let one_loss = Tally { losses: 1, ..Tally::default() };
        assert_eq!(Statistics::of(&ME, &entries).against_people, [(named("Ann"), one_loss)]);
        assert_eq!(Statistics::of(&named("Ann"), &entries).against_people, [(ME, one_loss)]);
    }
}
