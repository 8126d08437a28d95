use ttt3d_core::rules::samples::game;
use ttt3d_core::rules::{Game, Side};

use super::*;
use crate::coach::good_moves::GoodMoves;
use crate::coach::hint::{Hint, HintReason, Stage};
use crate::engine::{Analyst, Engine, Resources};

fn hint(game: &Game) -> Hint {
    Hint::find(game, &[], &Stop::default()).unwrap()
}

/// Checks that the hint names one of the `answers`, and draws these lines as the first side's.
fn assert_shows(hint: &Hint, answers: &str, lines: &[CellSet]) {
    assert!(cells(answers).contains(hint.cell), "{hint:?}");
    let drawn: Vec<_> = hint.lines().into_iter().map(|(line, side)| (line.cells, side)).collect();
    let expected: Vec<_> = lines.iter().map(|&line| (line, Some(Side::First))).collect();
    assert_eq!(drawn, expected);
}

#[test]
fn a_hint_gives_the_plainest_reason_and_draws_it() {
    let row = cells("Aa1 Ab1 Ac1 Ad1");
    let column = cells("Aa1 Aa2 Aa3 Aa4");

    let fill = hint(&game(Size::Four, "Aa1 Ba1 Ab1 Bb1 Ac1 Bc1"));
    assert!(matches!(&fill.reason, HintReason::Wins(attack) if attack.length() == 1), "{fill:?}");
    assert_shows(&fill, "Ad1", &[row]);

    let block = hint(&game(Size::Four, "Aa1 Ba1 Ab1 Bb3 Ac1"));
    assert!(matches!(&block.reason, HintReason::Stops(attack) if attack.length() == 1), "{block:?}");
    assert_shows(&block, "Ad1", &[row]);

    let fork = hint(&game(Size::Four, FORK_AT_AA1));
    assert!(matches!(&fork.reason, HintReason::Wins(attack) if attack.length() == 2), "{fork:?}");
    assert_shows(&fork, "Aa1", &[row, column]);

    let stop_fork = hint(&game(Size::Four, BEFORE_FORK_AT_AA1));
    assert!(matches!(&stop_fork.reason, HintReason::Stops(attack) if attack.length() == 2), "{stop_fork:?}");
    assert_shows(&stop_fork, "Aa1 Ad1 Aa4", &[row, column]);

    assert_eq!(hint(&game(Size::Four, &format!("{FORK_AT_AA1} Aa1"))).reason, HintReason::TooLate);
    assert_eq!(hint(&game(Size::Three, "")).reason, HintReason::Builds { is_proved: true });
    assert_eq!(hint(&game(Size::Five, "")).reason, HintReason::Builds { is_proved: false });
}

#[test]
fn each_stage_narrows_the_search_and_only_the_last_marks_the_cell() {
    for puzzle in Puzzle::bundled().iter().step_by(9) {
        let known = Attempt::new(puzzle.clone()).known_moves().to_vec();
        let hint = Hint::find(&puzzle.game, &known, &Stop::default()).unwrap();
        assert_eq!(hint.cell, puzzle.solution[0], "{}", puzzle.to_line());

        let first = hint.diagram(Stage::Plane);
        assert!(first.plane.unwrap().cells.contains(hint.cell));
        assert!(first.lines.is_empty());
        assert!(first.good.is_empty());

        let second = hint.diagram(Stage::Lines);
        assert!(!second.lines.is_empty(), "{}", puzzle.to_line());
        assert!(second.good.is_empty(), "{}", puzzle.to_line());

        let last = hint.diagram(Stage::Cell);
        assert_eq!(last.good, hint.cell.into());
        assert_eq!(last.lines, second.lines);
    }
}

#[test]
fn a_hint_names_the_danger_even_where_nothing_stops_it() {
    let two_forks = game(Size::Four, "Ab1 Bb1 Ac1 Cd2 Aa2 Bc4 Aa3 Ca3 Db4 Bd2 Dc4 Cb1 Dd2 Ba3 Dd3");
    let hint = hint(&two_forks);
    assert!(matches!(&hint.reason, HintReason::Delays(attack) if attack.length() == 2), "{hint:?}");
}

#[test]
fn in_played_games_a_hint_is_a_good_move_and_builds_only_out_of_danger() {
    let mut engine = Engine::new(11, Resources::default());
    let mut dangers = 0;
    for size in [Size::Three, Size::Four, Size::Four] {
        let played = engine.self_play(size, Level::Easy.strength());
        for game in (0..played.moves().len()).map(|length| played.up_to(length)) {
            let position = game.position();
            let hint = hint(&game);
            let is_in_danger = Analyst::default().has_forced_win(position, position.side_to_move().other());
            assert!(!is_in_danger || !matches!(hint.reason, HintReason::Builds { .. }), "{}", game.notation());
            assert!(GoodMoves::find(&game, &Stop::default()).cells.contains(&hint.cell), "{}", game.notation());
            dangers += usize::from(is_in_danger);
        }
    }
    assert!(dangers > 10, "{dangers}");
}
