use strum::IntoEnumIterator;
use ttt3d_core::rules::{PlaneKind, Side};

use super::*;
use crate::coach::lesson::{CellChoice, Topic};
use crate::coach::puzzle::PuzzleGoal;

fn lessons() -> impl Iterator<Item = (Topic, Puzzle)> {
    Topic::iter().filter_map(|topic| Some((topic, topic.puzzle()?)))
}

#[test]
fn every_lesson_can_be_done_and_none_repeats_a_puzzle() {
    let bundled: Vec<_> = Puzzle::bundled().iter().map(Puzzle::key).collect();
    for (topic, puzzle) in lessons() {
        assert_eq!(puzzle.side(), Side::First, "{topic:?}");
        assert!(!bundled.contains(&puzzle.key()), "{topic:?}");
        if puzzle.goal == PuzzleGoal::Defend {
            assert!(puzzle.solution.iter().all(|&cell| attempt(&puzzle, [cell]).is_solved()), "{topic:?}");
        } else {
            assert!(wins_by_force(*puzzle.game.position(), &puzzle.solution), "{topic:?}");
            // The last move depends on which threat of the fork is blocked.
            let own_moves = puzzle.solution.iter().copied().step_by(2);
            let mut attempt = attempt(&puzzle, own_moves.take(puzzle.length - 1));
            let last_move = attempt.game.position().threats(Side::First).first().unwrap();
            attempt.play(last_move);
            assert!(attempt.is_solved(), "{topic:?}");
        }
    }
    assert!(Topic::iter().enumerate().all(|(index, topic)| topic.index() == index));
}

#[test]
fn a_wrong_move_is_answered_on_the_board() {
    for (topic, puzzle) in lessons() {
        let attempt = attempt(&puzzle, [cell("Cb1")]);
        assert_eq!(attempt.game.moves().len(), puzzle.game.moves().len() + 2, "{topic:?}");
        assert!(!attempt.is_solved(), "{topic:?}");
        let is_shown = !attempt.diagram().lines.is_empty() || attempt.game.position().outcome().is_some();
        assert!(is_shown, "{topic:?} {attempt:?}");
    }
    let weak = CellChoice { chosen: Some(cell("Ab1")) };
    assert!(!weak.is_right());
    assert_eq!(weak.diagram().lines.len(), 4);
    assert!(weak.game().moves().is_empty());
}

#[test]
fn the_lessons_show_what_they_say() {
    let strong = CellChoice { chosen: Some(cell("Bb2")) }.diagram();
    assert_eq!(strong.lines.len(), 7);
    assert_eq!(strong.good.len(), 16);
    assert_eq!(Topic::AcrossLayers.illustration().lines.len(), 2);
    assert!(matches!(Topic::SlantedPlane.illustration().plane.unwrap().kind, PlaneKind::Slanted(_)));
    assert!(Topic::ThreeCorners.illustration().plane.unwrap().cells.is_superset(cells("Aa1 Ad1 Aa4")));
}
