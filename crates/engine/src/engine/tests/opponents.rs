//! Very hard tells its opponents apart, and defends accordingly.

use std::collections::HashSet;

use ttt3d_core::rules::Cell;
use ttt3d_core::rules::samples::game;

use super::*;
use crate::engine::belief::Belief;
use crate::engine::opponent::Style;
use crate::engine::sparring::{Partner, PartnerKind};
use crate::engine::workspace::Workspace;

/// The mean belief in an expert, after the first moves of games that `opponent` starts.
fn belief_in_expert(mut opponent: impl FnMut(&Game) -> Cell) -> f32 {
    let mut engine = Engine::new(1, Resources::default());
    let mut workspace = Workspace::new();
    let beliefs = (0..20).map(|_| {
        let mut game = Game::new(Size::Four);
        for turn in 0..9 {
            let cell = if turn % 2 == 0 {
                opponent(&game)
            } else {
                search(&mut engine, &game, Level::VeryHard, nodes(200)).unwrap().cell
            };
            game.play(cell).unwrap();
        }
        Belief::after(&Board::of(game.position()), game.moves(), &mut workspace).in_style(Style::Expert)
    });
    beliefs.sum::<f32>() / 20.0
}

#[test]
fn an_opponent_who_keeps_finding_the_best_moves_is_taken_for_an_expert() {
    let mut expert = Engine::new(2, Resources::default());
    let mut counter = Partner::new(PartnerKind::Counter, 2);
    let of_expert = belief_in_expert(|game| search(&mut expert, game, Level::VeryHard, nodes(200)).unwrap().cell);
    let of_counter = belief_in_expert(|game| counter.choose(game));
    assert!(of_expert > 0.5, "{of_expert}");
    assert!(of_counter < 0.2, "{of_counter}");
}

#[test]
fn the_defence_varies_in_more_than_symmetry() {
    let mut engine = Engine::new(3, Resources::default());
    let defences = (0..20).map(|_| {
        let mut game = Game::new(Size::Four);
        let mut attacker = Partner::new(PartnerKind::Counter, 0);
        for _ in 0..3 {
            game.play(attacker.choose(&game)).unwrap();
            game.play(search(&mut engine, &game, Level::VeryHard, nodes(500)).unwrap().cell).unwrap();
        }
        Board::of(game.position()).canonical_key()
    });
    let distinct = defences.collect::<HashSet<_>>().len();
    assert!(distinct >= 5, "{distinct}");
}

#[test]
fn with_no_past_games_the_first_defence_varies_in_more_than_symmetry() {
    let opened = game(Size::Four, "Bb2");
    let first_defence = |seed| {
        let answer =
            search(&mut Engine::new(seed, Resources::default()), &opened, Level::VeryHard, nodes(1_000)).unwrap();
        Board::of(opened.position()).after(answer.cell).canonical_key()
    };
    let defences: Vec<_> = (0..20).map(first_defence).collect();
    let commonest = defences.iter().map(|one| defences.iter().filter(|&other| other == one).count()).max().unwrap();
    assert!(commonest <= 15, "{commonest}");
}
