//! How the levels play.

use std::collections::HashSet;

use super::*;
use crate::rules::samples::game;
use crate::rules::{Outcome, PerSide, Side};

fn play_out(mut game: Game, levels: PerSide<Level>, engine: &mut Engine) -> Game {
    while let Some(answer) =
        engine.search(game.position(), levels[game.position().side_to_move()], nodes(300), &Stop::default())
    {
        game.play(answer.cell).unwrap();
    }
    game
}

#[test]
fn each_level_beats_the_one_below_on_every_size() {
    let mut engine = Engine::new(1, Resources::default());
    for (size, pair) in Size::ALL.into_iter().flat_map(|size| Level::ALL.windows(2).map(move |pair| (size, pair))) {
        let (mut lead, mut games) = (0, HashSet::new());
        let count = if pair[1] == Level::VeryHard { 8 } else { 60 };
        for side in [Side::First, Side::Second].repeat(count) {
            let levels = PerSide::from_fn(|it| if it == side { pair[1] } else { pair[0] });
            let game = play_out(Game::new(size), levels, &mut engine);
            if let Some(Outcome::Win(winner)) = game.position().outcome() {
                lead += if winner == side { 1 } else { -1 };
            }
            games.insert(game.notation());
        }
        // Whoever starts on the smallest board wins, unless they are very weak.
        assert!(lead > 0 || (lead == 0 && size == Size::Three), "{size} {pair:?}: lead {lead}");
        assert!(games.len() > count, "{size} {pair:?}: {} different games", games.len());
    }
}

#[test]
fn very_hard_wins_when_it_starts_even_with_no_time() {
    let mut engine = Engine::new(2, Resources::default());
    for (size, level) in [Size::Three, Size::Four].into_iter().flat_map(|size| Level::ALL.map(|level| (size, level))) {
        for _ in 0..10 {
            let mut game = Game::new(size);
            while game.position().outcome().is_none() {
                let level = if game.position().side_to_move() == Side::First { Level::VeryHard } else { level };
                game.play(engine.search(game.position(), level, nodes(0), &Stop::default()).unwrap().cell).unwrap();
            }
            assert_eq!(game.position().outcome(), Some(Outcome::Win(Side::First)), "{}", game.notation());
        }
    }
}

/// Three corners of an otherwise empty layer win by force.
const THREE_CORNERS: &str = "Aa1 Bb1 Ad1 Ca2 Aa4";

#[test]
fn the_top_levels_find_forcing_wins_and_defend_against_them() {
    let mut engine = Engine::new(3, Resources::default());
    for level in [Level::Hard, Level::VeryHard] {
        let won = play_out(
            game(Size::Four, &format!("{THREE_CORNERS} Dc1")),
            PerSide::new(level, Level::VeryHard),
            &mut engine,
        );
        assert_eq!(won.position().outcome(), Some(Outcome::Win(Side::First)));

        let threatened = *game(Size::Four, THREE_CORNERS).position();
        let defence = engine.search(&threatened, level, nodes(300), &Stop::default()).unwrap().cell;
        let after = Board::of(&threatened.after(defence).unwrap());
        assert!(
            threat_search::ThreatSearch::new().find(&after, threat_search::ThreatLimits::within(5, u32::MAX)).is_none(),
            "{level:?}"
        );
    }
}

#[test]
fn a_won_game_is_finished_by_the_shortest_way() {
    let mut engine = Engine::new(4, Resources::default());
    // Ad1 makes two threats at once; there are longer wins too.
    let start = game(Size::Four, "Aa1 Bb3 Ab1 Ca2 Ad2 Dc1 Ad4 Da3");
    assert_eq!(play_out(start, PerSide::from_fn(|_| Level::VeryHard), &mut engine).moves().len(), 11);
}

#[test]
fn the_weak_levels_overlook_lines_that_cross_layers_most() {
    let mut engine = Engine::new(5, Resources::default());
    let mut blocks = |moves, block| {
        let (position, block) = (*game(Size::Four, moves).position(), Size::Four.parse_cell(block).unwrap());
        let answers = (0..200).map(|_| engine.search(&position, Level::VeryEasy, Limits::default(), &Stop::default()));
        answers.filter(|answer| answer.unwrap().cell == block).count()
    };
    let (in_a_layer, across) = (blocks("Ab1 Dd2 Ab2 Ca4 Ab3", "Ab4"), blocks("Aa2 Dd1 Bb2 Ca4 Cc2", "Dd2"));
    assert!(in_a_layer > 160 && across < 110, "{in_a_layer} {across}");
}

#[test]
fn a_seed_repeats_a_game_and_another_changes_it() {
    let levels = PerSide::new(Level::Hard, Level::VeryHard);
    let play = |seed| play_out(Game::new(Size::Four), levels, &mut Engine::new(seed, NO_BOOK));
    assert_eq!(play(6), play(6));
    assert_ne!(play(6), play(7));
}

#[test]
fn a_stopped_search_still_gives_a_legal_move() {
    let (mut engine, stop) = (Engine::new(8, NO_BOOK), Stop::default());
    stop.raise();
    let position = *game(Size::Five, "Cc3 Aa1").position();
    let answer = engine.search(&position, Level::VeryHard, Limits::default(), &stop).unwrap();
    assert_eq!((position.after(answer.cell).is_ok(), answer.nodes), (true, 0));
}
