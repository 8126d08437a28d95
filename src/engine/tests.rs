use std::collections::HashSet;

use super::*;
use crate::rules::samples::game;
use crate::rules::{Game, Outcome, Side, Size};

fn play(size: Size, levels: [Level; 2], engine: &mut Engine) -> Game {
    let mut game = Game::new(size);
    while let Some(cell) = engine.choose(game.position(), levels[game.moves().len() % 2], &Stop::default()) {
        game.play(cell).unwrap();
    }
    game
}

#[test]
fn each_level_beats_the_one_below_with_varied_play() {
    let mut engine = Engine::new(1);
    for pair in Level::ALL.windows(2) {
        let (mut lead, mut games) = (0, HashSet::new());
        for side in [Side::First, Side::Second].repeat(15) {
            let levels = if side == Side::First { [pair[1], pair[0]] } else { [pair[0], pair[1]] };
            let game = play(Size::Four, levels, &mut engine);
            if let Some(Outcome::Win(winner)) = game.position().outcome() {
                lead += if winner == side { 1 } else { -1 };
            }
            games.insert(game.notation());
        }
        assert!(lead > 0 && games.len() > 25, "{pair:?}: lead {lead}, {} games", games.len());
    }
}

#[test]
fn the_top_levels_win_by_forcing_sequences() {
    let mut engine = Engine::new(1);
    for level in [Level::Hard, Level::VeryHard] {
        // Three corners of an empty layer win by force.
        let mut game = game(Size::Four, "Aa1 Bb1 Ad1 Ca2 Aa4 Dc1");
        while let Some(cell) = engine.choose(game.position(), level, &Stop::default()) {
            game.play(cell).unwrap();
        }
        assert_eq!(game.position().outcome(), Some(Outcome::Win(Side::First)));
    }
}
