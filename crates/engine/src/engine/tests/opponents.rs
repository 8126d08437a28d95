//! Very hard tells its opponents apart, and defends accordingly.

use std::collections::HashSet;

use ttt3d_core::rules::Cell;
use ttt3d_core::rules::samples::game;

use super::*;
use crate::engine::belief::Belief;
use crate::engine::goal::Goal;
use crate::engine::opponent::Style;
use crate::engine::proof::Prover;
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
fn the_hardest_defence_is_the_one_whose_refutation_takes_longest() {
    let board = Board::of(game(Size::Four, "Aa1 Ab1 Dd4 Ca2 Ad1").position());
    let work = |cell| {
        let budget = Budget::new(Limits::default(), &Stop::default());
        let status = Prover::new(1, 8).attempt(&board.after(cell), Goal::Win, &budget);
        assert_eq!(status.numbers.solved(), Some(true));
        budget.nodes()
    };
    let moves: Vec<Cell> = board.empty_cells().iter().collect();
    let hardest = resistance::hardest_to_prove(&board, &moves, &Budget::new(Limits::default(), &Stop::default()));
    let works: Vec<u64> = moves.into_iter().map(work).collect();
    assert_eq!(hardest.map(work), works.iter().max().copied());
    assert!(works.iter().max() > works.iter().min());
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
