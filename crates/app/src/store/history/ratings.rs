//! How one person does against the computer, on each size. It is worked out from the history, and stored nowhere else.

use std::collections::BTreeMap;

use ttt3d_core::rating::Rating;
use ttt3d_core::rules::Size;
use ttt3d_core::series::Identity;

use super::HistoryEntry;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    pub rating: Rating,
    /// The points won or lost in the last rated game.
    pub change: i32,
}

/// A rating after one game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RatingStep {
    pub size: Size,
    pub rating: Rating,
}

#[derive(Debug, Default)]
pub struct Ratings {
    standings: BTreeMap<Size, Standing>,
    steps: Vec<RatingStep>,
}

impl Ratings {
    pub fn of(person: &Identity, entries: &[HistoryEntry]) -> Ratings {
        let mut ratings = Ratings::default();
        for entry in entries {
            ratings.count(person, entry);
        }
        ratings
    }

    /// A person has a standing once they have played a rated game on the size.
    pub fn standing(&self, size: Size) -> Option<Standing> {
        self.standings.get(&size).copied()
    }

    pub fn rating(&self, size: Size) -> Rating {
        self.standing(size).map_or_else(|| Rating::newcomer(size), |standing| standing.rating)
    }

    /// The oldest step comes first.
    pub fn steps(&self) -> &[RatingStep] {
        &self.steps
    }

    fn count(&mut self, person: &Identity, entry: &HistoryEntry) {
        let record = &entry.record;
        let Some(side) = entry.side_of(person).filter(|&side| entry.is_rated(side)) else { return };
        let Some(outcome) = record.outcome() else { return };
        let Some(computer) = record.difficulty() else { return };
        let size = record.game.size();
        let before = self.rating(size);
        let rating = before.after_computer(size, computer.strength(), outcome, side);
        self.standings.insert(size, Standing { rating, change: rating.points() - before.points() });
        self.steps.push(RatingStep { size, rating });
    }
}

#[cfg(test)]
mod tests {
    use ttt3d_core::level::{Level, Strength};
    use ttt3d_core::rules::samples::game;
    use ttt3d_core::rules::{Game, PerSide, Side};
    use ttt3d_core::series::{Cause, Forfeit, GameOrigin, GameRecord};

    use super::*;
    use crate::store::history::Venue;

    const ME: Identity = Identity::Numbered(1);
    const EASY: Identity = Identity::Computer(Level::Easy);

    fn won_by(winner: Identity, loser: Identity) -> HistoryEntry {
        let game = game(Size::Four, "Aa1 Ba1 Ab1 Bb1 Ac1 Bc1 Ad1");
        HistoryEntry::new(GameRecord::new(PerSide::new(winner, loser), game), Venue::Classic, 0)
    }

    fn with_help(mut entry: HistoryEntry) -> HistoryEntry {
        entry.record.assisted = true;
        entry
    }

    fn change(entry: HistoryEntry) -> Option<i32> {
        Ratings::of(&ME, &[entry]).standing(Size::Four).map(|standing| standing.change)
    }

    #[test]
    fn a_win_counts_for_more_the_stronger_the_computer_really_was() {
        let mut matched = won_by(ME, EASY);
        matched.record.matched = Strength::from_points(42);
        let loss = change(won_by(EASY, ME)).unwrap();
        let win = change(won_by(ME, EASY)).unwrap();
        let win_against_stronger = change(matched).unwrap();
        assert!(loss < 0 && 0 < win, "{loss} {win}");
        assert!(win < win_against_stronger, "{win} {win_against_stronger}");
    }

    #[test]
    fn help_costs_a_win_its_rating_and_spares_no_loss() {
        assert_eq!(change(with_help(won_by(ME, EASY))), None);
        assert_eq!(change(with_help(won_by(EASY, ME))), change(won_by(EASY, ME)));
        assert_eq!(change(HistoryEntry { origin: None, ..with_help(won_by(EASY, ME)) }), None);
    }

    #[test]
    fn only_a_first_result_against_the_computer_from_the_empty_board_is_rated() {
        let mut without_a_move = won_by(EASY, ME);
        without_a_move.record.game = Game::new(Size::Four);
        without_a_move.record.forfeit = Some(Forfeit { loser: Side::Second, cause: Cause::Left });
        for entry in [
            won_by(ME, ME),
            won_by(ME, Identity::Numbered(2)),
            won_by(ME, EASY).with_remote(Some(Side::First)),
            won_by(ME, EASY).with_origin(GameOrigin::Imported),
            won_by(EASY, ME).with_origin(GameOrigin::Reopened),
            without_a_move,
        ] {
            assert_eq!(change(entry.clone()), None, "{entry:?}");
        }
    }

    #[test]
    fn a_rating_goes_with_a_name_in_any_letter_case_and_with_one_size() {
        let named = |name: &str| Identity::Named(name.into());
        let ratings = Ratings::of(&named("Ľuba"), &[won_by(named("ľuba"), EASY), won_by(named("ĽUBA"), EASY)]);
        assert_eq!(ratings.steps().len(), 2);
        assert_eq!(ratings.standing(Size::Five), None);
    }
}
