//! The variations of the games that have been on the board since the start. A review begins with those of its game.

use ttt3d_core::rules::{Game, Variations};

#[derive(Default)]
pub struct Explored(Vec<(Game, Variations)>);

impl Explored {
    pub fn of(&self, record: &Game) -> Variations {
        let known = self.0.iter().find(|(game, _)| game == record);
        known.map(|(_, variations)| variations.clone()).unwrap_or_default()
    }

    pub fn keep(&mut self, record: &Game, variations: &Variations) {
        self.0.retain(|(game, _)| game != record);
        if !variations.is_empty() {
            self.0.push((record.clone(), variations.clone()));
        }
    }

    /// Adds the variations that a saved game has brought.
    pub fn add(&mut self, record: &Game, variations: &Variations) {
        let both = variations.all().iter().chain(self.of(record).all()).cloned().collect();
        self.keep(record, &both);
    }
}
