//! What each move of a position leads to.

use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;
use ttt3d_core::rules::samples::game;
use ttt3d_core::rules::{MoveValue, Outcome};

use super::*;

fn solve(game: &Game, limits: Limits) -> MoveValues {
    MoveSolver::new(Resources::default()).solve(game.position(), limits, &Stop::default(), |_| {})
}

/// Plays every game to its end, with no help from the engine.
fn by_exhaustion(after_move: &Position) -> MoveValue {
    match after_move.outcome() {
        Some(Outcome::Win(_)) => return MoveValue::Win,
        Some(Outcome::Draw) => return MoveValue::Draw,
        None => {}
    }
    let mut value = MoveValue::Win;
    for reply in after_move.empty_cells().iter() {
        match by_exhaustion(&after_move.after(reply).unwrap()) {
            MoveValue::Win => return MoveValue::Loss,
            MoveValue::Draw => value = MoveValue::Draw,
            _ => {}
        }
    }
    value
}

/// Makes random moves that fill no line, until seven cells are left.
fn late_game(random: &mut impl Rng) -> Game {
    let mut game = Game::new(Size::Four);
    while game.position().empty_cells().len() > 7 {
        let position = game.position();
        let harmless = position.empty_cells() - position.threats(position.side_to_move());
        let block = (harmless & position.threats(position.side_to_move().other())).first();
        match block.or(harmless.iter().choose(random)) {
            Some(cell) => game.play(cell).unwrap(),
            None => game = Game::new(Size::Four),
        }
    }
    game
}

#[test]
fn the_values_agree_with_an_exhaustive_search() {
    let random = &mut Pcg64Mcg::seed_from_u64(1);
    let mut seen = Vec::new();
    for _ in 0..30 {
        let game = late_game(random);
        for (cell, value) in solve(&game, Limits::default()) {
            assert_eq!(value, by_exhaustion(&game.position().after(cell).unwrap()), "{} {cell:?}", game.notation());
            seen.push(value);
        }
    }
    assert!([MoveValue::Win, MoveValue::Draw, MoveValue::Loss].iter().all(|value| seen.contains(value)));
}

#[test]
fn symmetric_cells_get_the_same_estimate() {
    let values = solve(&Game::new(Size::Five), nodes(0));
    assert_eq!(values.len(), 125);
    for symmetry in Size::Five.symmetries() {
        for &(cell, value) in &values {
            assert!(matches!(value, MoveValue::Estimate(_)));
            assert!(values.contains(&(symmetry.cell(cell), value)));
        }
    }
}

#[test]
fn the_first_moves_need_no_search() {
    let all_are = |moves, wanted| solve(&game(Size::Four, moves), nodes(0)).iter().all(|&(_, value)| value == wanted);
    assert!(all_are("", MoveValue::Win));
    assert!(all_are("Ab1", MoveValue::Loss));
}
