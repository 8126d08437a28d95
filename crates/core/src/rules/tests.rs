use std::collections::HashSet;

use proptest::prelude::*;
use strum::IntoEnumIterator;

use super::samples::*;
use super::*;

/// Finds the lines by another definition: each coordinate is constant, rising or falling.
fn lines_by_coordinates(size: Size) -> HashSet<CellSet> {
    let n = size.edge();
    let mut runs: Vec<Vec<usize>> = (0..n).map(|constant| vec![constant; n]).collect();
    runs.push((0..n).collect());
    runs.push((0..n).rev().collect());
    let mut lines = HashSet::new();
    for layers in &runs {
        for rows in &runs {
            for columns in &runs {
                let cells = (0..n).map(|i| size.cell_at([layers[i], rows[i], columns[i]]).unwrap());
                lines.insert(cells.collect::<CellSet>());
            }
        }
    }
    lines.retain(|line| line.len() == n);
    lines
}

#[test]
fn boards_have_49_76_and_109_lines() {
    for (size, count) in Size::ALL.into_iter().zip([49, 76, 109]) {
        assert_eq!(size.lines().len(), count);
        let lines: HashSet<_> = size.lines().iter().map(|line| line.cells).collect();
        assert_eq!(lines, lines_by_coordinates(size));
    }
}

#[test]
fn lines_know_their_kind() {
    let count = |kind| Size::Four.lines().iter().filter(|line| line.kind() == kind).count();
    let counts: Vec<_> = LineKind::iter().map(count).collect();
    assert_eq!(counts, [32, 8, 16, 16, 4]);
}

#[test]
fn every_line_wins_for_either_side_and_only_when_full() {
    for size in Size::ALL {
        for line in lines_by_coordinates(size) {
            for winner in Side::BOTH {
                let mut position = Position::empty(size);
                let mut rest = line.iter();
                while position.outcome().is_none() {
                    position = if position.side_to_move() == winner {
                        position.after(rest.next().unwrap()).unwrap()
                    } else {
                        let elsewhere = (position.empty_cells() - line).iter();
                        let mut replies = elsewhere.map(|cell| position.after(cell).unwrap());
                        replies.find(|reply| reply.outcome().is_none()).unwrap()
                    };
                }
                assert_eq!(rest.next(), None);
                assert_eq!(position.outcome(), Some(Outcome::Win(winner)));
                assert_eq!(position.winning_lines().map(|line| line.cells).collect::<Vec<_>>(), [line]);
            }
        }
    }
}

#[test]
fn symmetries_keep_lines_as_lines() {
    for (size, count) in Size::ALL.into_iter().zip([48, 192, 192]) {
        let lines = lines_by_coordinates(size);
        assert_eq!(size.symmetries().len(), count);
        assert!(size.cells().all(|cell| size.symmetries()[0].cell(cell) == cell));
        for symmetry in size.symmetries() {
            assert_eq!(lines.iter().map(|&line| symmetry.cells(line)).collect::<HashSet<_>>(), lines);
        }
    }
}

#[test]
fn one_move_can_complete_two_lines() {
    let game = game(Size::Three, "Ab1 Cb1 Ac1 Cc2 Aa2 Bb3 Aa3 Bc1 Aa1");
    assert_eq!(game.position().winning_lines().count(), 2);
}

#[test]
fn a_full_board_without_a_line_is_a_draw() {
    for (size, moves) in [(Size::Four, DRAW_ON_FOUR), (Size::Five, DRAW_ON_FIVE)] {
        assert_eq!(game(size, moves).position().outcome(), Some(Outcome::Draw));
    }
}

#[test]
fn cells_are_named_by_layer_column_and_row() {
    for (name, index) in [("Aa1", 0), ("Ab1", 1), ("Aa2", 4), ("Ba1", 16), ("Bc2", 22), ("Dd4", 63)] {
        assert_eq!(Size::Four.cell_name(Cell::from_index(index)), name);
        assert_eq!(Size::Four.parse_cell(&name.to_uppercase()), Ok(Cell::from_index(index)));
    }
    for name in ["", "Aa", "Aa0", "Aa5", "Ea1", "Ae1", "Aa11", "1aA", "č1"] {
        assert_eq!(Size::Four.parse_cell(name), Err(BadCellName), "{name}");
    }
}

#[test]
fn a_bad_move_is_reported_with_its_number() {
    let fault = |notation| {
        let bad = Game::from_notation(Size::Three, notation).unwrap_err();
        (bad.number, bad.fault)
    };
    assert_eq!(fault("Aa1 Dd4"), (2, BadCellName.into()));
    assert_eq!(fault("Aa1 Ab1 aa1"), (3, IllegalMove::Taken.into()));
    assert_eq!(fault("Aa1 Ba1 Ab1 Bb1 Ac1 Bc1"), (6, IllegalMove::GameOver.into()));
    assert_eq!(Position::empty(Size::Three).after(Cell::from_index(27)), Err(IllegalMove::OffBoard));
}

proptest! {
    #[test]
    fn the_outcome_follows_from_the_pieces(game in any_game()) {
        let position = game.position();
        let lines = lines_by_coordinates(game.size());
        let has_a_line = |&side: &Side| lines.iter().any(|&line| position.pieces(side).is_superset(line));
        let is_full = game.moves().len() == game.size().cell_count();
        let expected = match Side::BOTH.into_iter().find(has_a_line) {
            Some(winner) => Some(Outcome::Win(winner)),
            None if is_full => Some(Outcome::Draw),
            None => None,
        };
        prop_assert_eq!(position.outcome(), expected);
    }

    #[test]
    fn sides_take_turns(game in any_game()) {
        for (index, &cell) in game.moves().iter().enumerate() {
            prop_assert_eq!(game.position().owner(cell), Some([Side::First, Side::Second][index % 2]));
        }
    }

    #[test]
    fn notation_reads_back(game in any_game()) {
        prop_assert_eq!(Game::from_notation(game.size(), &game.notation()), Ok(game));
    }

    #[test]
    fn rewinding_and_replaying_changes_nothing(game in any_game(), length in 0..126usize) {
        let mut replayed = game.clone();
        for cell in replayed.rewind_to(length.min(game.moves().len())) {
            replayed.play(cell).unwrap();
        }
        prop_assert_eq!(replayed, game);
    }

    #[test]
    fn the_smallest_board_has_no_draw(order in any_order(Size::Three)) {
        let mut game = Game::new(Size::Three);
        for cell in order {
            if game.play(cell).is_err() {
                break;
            }
        }
        prop_assert!(matches!(game.position().outcome(), Some(Outcome::Win(_))));
    }
}
