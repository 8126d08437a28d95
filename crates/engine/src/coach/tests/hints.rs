use ttt3d_core::rules::samples::game;
use ttt3d_core::rules::{Game, Side};

use super::*;
use crate::coach::hint::{Hint, HintReason, Stage};
use crate::engine::{Limits, Value};

fn hint(game: &Game) -> Hint {
    Hint::find(game, &[], Limits { time: None, nodes: Some(3_000) }, &Stop::default()).unwrap()
}

#[test]
fn a_hint_gives_the_plainest_reason_and_draws_it() {
    let (row, column) = (cells("Aa1 Ab1 Ac1 Ad1"), cells("Aa1 Aa2 Aa3 Aa4"));
    for (moves, answers, wins, length, lines) in [
        ("Aa1 Ba1 Ab1 Bb1 Ac1 Bc1", "Ad1", true, 1, vec![row]),
        ("Aa1 Ba1 Ab1 Bb3 Ac1", "Ad1", false, 1, vec![row]),
        (FORK_AT_AA1, "Aa1", true, 2, vec![row, column]),
        (&FORK_AT_AA1[..27], "Aa1 Ad1 Aa4", false, 2, vec![row, column]),
    ] {
        let hint = hint(&game(Size::Four, moves));
        let (HintReason::Wins(attack) | HintReason::Stops(attack)) = &hint.reason else { panic!("{hint:?}") };
        assert!(cells(answers).contains(hint.cell), "{hint:?}");
        assert_eq!((matches!(hint.reason, HintReason::Wins(_)), attack.length()), (wins, length));
        assert_eq!(
            hint.lines().into_iter().map(|(line, side)| (line.cells, side)).collect::<Vec<_>>(),
            Vec::from_iter(lines.into_iter().map(|it| (it, Some(Side::First))))
        );
    }
    assert_eq!(hint(&game(Size::Four, &format!("{FORK_AT_AA1} Aa1"))).reason, HintReason::TooLate);
    assert_eq!(hint(&game(Size::Three, "")).reason, HintReason::Builds(Value::Win));
    assert_eq!(hint(&game(Size::Five, "")).reason, HintReason::Builds(Value::Unknown));
}

#[test]
fn each_stage_narrows_the_search_and_only_the_last_marks_the_cell() {
    for puzzle in Puzzle::bundled().iter().step_by(9) {
        let known = Attempt::new(puzzle.clone()).known_moves().to_vec();
        let hint = Hint::find(&puzzle.game, &known, Limits { time: None, nodes: Some(100) }, &Stop::default()).unwrap();
        let [plane, lines, last] = [Stage::Plane, Stage::Lines, Stage::Cell].map(|stage| hint.diagram(stage));
        assert_eq!(hint.cell, puzzle.solution[0], "{}", puzzle.to_line());
        assert!(plane.plane.unwrap().cells.contains(hint.cell) && plane.lines.is_empty() && plane.marked.is_empty());
        assert!(!lines.lines.is_empty() && lines.marked.is_empty(), "{}", puzzle.to_line());
        assert_eq!((last.marked, last.lines), (hint.cell.into(), lines.lines));
    }
}
