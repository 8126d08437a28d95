//! Lines of play that were tried beside a game.

use super::Game;

/// Each variation is whole, from the empty board, and none is the start of another. The oldest comes first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Variations(Vec<Game>);

impl Variations {
    /// More would make the move list too long to be of use.
    pub const MOST: usize = 100;

    pub fn all(&self) -> &[Game] {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Finds the oldest variation that begins with these moves.
    pub fn through(&self, game: &Game) -> Option<&Game> {
        self.0.iter().find(|line| line.begins_with(game))
    }

    /// Makes a variation longer, or adds a new one if there is room.
    pub fn add(&mut self, game: Game) {
        if self.through(&game).is_some() {
            return;
        }
        let has_room = self.0.len() < Variations::MOST;
        match self.0.iter_mut().find(|line| game.begins_with(line)) {
            Some(shorter) => *shorter = game,
            None if has_room => self.0.push(game),
            None => {}
        }
    }

    pub fn remove(&mut self, game: &Game) {
        self.0.retain(|line| line != game);
    }
}

impl FromIterator<Game> for Variations {
    fn from_iter<I: IntoIterator<Item = Game>>(games: I) -> Variations {
        let mut variations = Variations::default();
        for game in games {
            variations.add(game);
        }
        variations
    }
}
