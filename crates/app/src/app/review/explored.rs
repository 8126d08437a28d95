//! The variations of the games that have been reviewed since the start.

use ttt3d_core::rules::{Game, Variations};

#[derive(Default)]
pub struct Explored(Vec<(Game, Variations)>);

impl Explored {
    pub fn of(&self, record: &Game) -> Option<&Variations> {
        self.0.iter().find(|(game, _)| game == record).map(|(_, variations)| variations)
    }

    pub(super) fn keep(&mut self, record: &Game, variations: &Variations) {
        if self.of(record) != Some(variations) {
            self.0.retain(|(game, _)| game != record);
            self.0.push((record.clone(), variations.clone()));
        }
    }

    /// Adds the variations that a file has brought.
    pub fn add(&mut self, record: &Game, variations: &Variations) {
        let known = self.of(record).map_or(&[][..], Variations::all);
        let both = variations.all().iter().chain(known).cloned().collect();
        self.keep(record, &both);
    }
}
