use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64Mcg;

use super::*;
use crate::engine::book::Book;
use crate::engine::budget::Budget;
use crate::engine::proof::Prover;
use crate::engine::solver::Solver;
use crate::engine::{Limits, Stop};

fn value_after(game: &Game, cell: Cell) -> Value {
    Openings::embedded().value(game.after(cell).unwrap().position()).for_opponent()
}

#[test]
fn the_table_has_every_position() {
    let all = positions(MAX_PIECES);
    let count = |pieces| all.iter().filter(|game| game.moves().len() == pieces).count();
    assert_eq!([0, 1, 2, 3].map(count), [1, 2, 35, 757]);
    assert_eq!(Openings::embedded().0.len(), all.len());
    assert!(all.iter().all(|game| Openings::embedded().value(game.position()) != Value::Unknown));
}

#[test]
fn each_value_is_the_best_of_its_moves_and_is_kept_by_the_move_that_is_given() {
    for game in positions(MAX_PIECES - 1) {
        let (value, keeping_moves) = Openings::embedded().look_up(&Board::of(game.position()));
        let after: Vec<Value> = game.position().empty_cells().iter().map(|cell| value_after(&game, cell)).collect();
        let best = [Value::Win, Value::Draw, Value::Loss].into_iter().find(|best| after.contains(best));
        assert_eq!(Some(value), best, "{}", game.notation());
        assert_eq!(keeping_moves.is_empty(), value == Value::Loss);
        assert!(keeping_moves.iter().all(|cell| value_after(&game, cell) == value), "{}", game.notation());
    }
}

#[test]
fn the_moves_of_the_verified_book_win_in_the_table_too() {
    let mut checked = 0;
    for game in positions(MAX_PIECES - 1) {
        for cell in Book::embedded(SIZE).moves(&Board::of(game.position())) {
            assert_eq!(value_after(&game, cell), Value::Win, "{}", game.notation());
            checked += 1;
        }
    }
    assert!(checked > 12);
}

#[test]
fn a_sample_is_proved_alike_in_another_orientation() {
    let random = &mut Pcg64Mcg::seed_from_u64(1);
    let all = positions(MAX_PIECES);
    let mut proved = 0;
    for game in all.choose_multiple(random, 20) {
        let symmetry = SIZE.symmetries().choose(random).unwrap();
        let board = Board::from_key(SIZE, Board::of(game.position()).key().map(|cells| symmetry.cells(cells)));
        let mut solver = Solver::new(&board);
        solver.run(&mut Prover::new(1, 16), &Budget::new(Limits { time: None, nodes: Some(8_000) }, &Stop::default()));
        if solver.value() != Value::Unknown {
            assert_eq!(Openings::embedded().look_up(&board).0, solver.value(), "{}", game.notation());
            proved += 1;
        }
    }
    assert!(proved >= 5, "{proved}");
}

#[test]
fn a_bad_line_is_named() {
    for line in ["Aa1\tmaybe", "Aa1 Aa1\twin", "Aa1\twin\tAa1", "Aa1 Ab1 Ac1 Ad1\twin", "Aa1"] {
        assert_eq!(Openings::parse(&format!("\twin\tAa1\n{line}\n")).err(), Some(ParseError(2)), "{line}");
    }
}
