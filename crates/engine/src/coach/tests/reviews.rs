use ttt3d_core::rules::samples::game;
use ttt3d_core::rules::{LineKind, Side};

use super::plain::PlainSolver;
use super::*;
use crate::coach::attack::{Attack, AttackStep};
use crate::coach::course::Course;
use crate::coach::good_moves::{GoodMoves, Merit};
use crate::coach::lesson::Topic;
use crate::coach::oversights::{OversightCount, Oversights};
use crate::coach::turning_point::{TurningKind, TurningPoint};
use crate::engine::{Engine, Limits, Request, Resources};

/// The numbers of the moves at a side's turning points.
fn turning_moves(game: &Game, side: Side, level: Level) -> Vec<usize> {
    review(game, level).turning_points[side].iter().map(TurningPoint::number).collect()
}

#[test]
fn the_moment_that_decided_the_game_comes_first() {
    let forked = format!("{FORK_AT_AA1} Aa1 Ad1 Aa4");
    for (moves, side, kind, number, length) in [
        ("Aa1 Ba1 Ab1 Bb1 Ac1 Bc1 Dd4 Bd1", Side::First, TurningKind::MissedWin, 7, 1),
        ("Ab1 Ba2 Bb1 Bb3 Cb1 Dd2 Db1", Side::Second, TurningKind::Allowed, 6, 1),
        ("Ab1 Ba2 Bb1 Bb3 Cb1 Dd2 Db1", Side::First, TurningKind::Unblocked, 6, 1),
        (&forked, Side::Second, TurningKind::Allowed, 8, 2),
        (&forked, Side::First, TurningKind::Won, 9, 2),
    ] {
        let point = &review(&game(Size::Four, moves), Level::Easy).turning_points[side][0];
        assert_eq!(point.kind, kind, "{moves}");
        assert_eq!(point.number(), number, "{moves}");
        assert_eq!(point.attack.length(), length, "{moves}");
        assert_eq!(point.has_lost_game, point.is_mistake(), "{moves}");
    }
}

#[test]
fn a_loss_has_the_lesson_on_its_plainest_cause() {
    let forked = format!("{FORK_AT_AA1} Aa1 Ad1 Aa4");
    for (moves, loser, lesson) in [
        ("Aa1 Ba1 Ab1 Bb1 Ac1 Bc1 Dd4 Bd1", Side::First, Topic::Line),
        ("Aa1 Ba2 Ba1 Bb3 Ca1 Dd2 Da1", Side::Second, Topic::Block),
        ("Aa1 Ba1 Ab1 Bb1 Ac1 Bc1 Ad1", Side::Second, Topic::TheirThreat),
        (&forked, Side::Second, Topic::StopFork),
        (SLIP_IN_A_LOST_GAME, Side::Second, Topic::Block),
    ] {
        let game = game(Size::Four, moves);
        let course = Course::of(&game, game.position().outcome(), &Stop::default()).unwrap();
        assert_eq!(Topic::for_loss(&course, loser), Some(lesson), "{moves}");
    }
}

/// The second side leaves a threat unblocked at move 12, but the block would have lost too.
const SLIP_IN_A_LOST_GAME: &str = "Bb1 Ad2 Bc1 Cb3 Ba3 Dc1 Bb4 Aa1 Bd4 Da2 Ba1 Cd4 Bd1";

#[test]
fn a_slip_in_a_lost_position_is_no_mistake_at_any_strength() {
    let lost = game(Size::Four, SLIP_IN_A_LOST_GAME);
    let last_chance = PlainSolver::default().last_chance(&lost, Side::Second).unwrap();
    for level in [Level::VeryEasy, Level::Hard] {
        let numbers = turning_moves(&lost, Side::Second, level);
        assert_eq!(numbers[0], last_chance + 1);
        assert!(!numbers.contains(&12), "{numbers:?}");
    }
}

#[test]
fn a_long_win_that_was_missed_is_shown_to_the_weakest_player_too() {
    let review = review(&game(Size::Four, "Aa1 Bb1 Ad1 Cd2 Aa4 Da3 Cb1"), Level::VeryEasy);
    let point = &review.turning_points[Side::First][0];
    assert_eq!(point.number(), 7);
    assert!(review.is_first_hard_point(point));
}

#[test]
fn whoever_resigns_a_game_that_is_not_lost_has_no_move_that_lost_it() {
    let resigned = game(Size::Four, "Ab1 Ba2 Bb1");
    let course = Course::of(&resigned, Some(Outcome::Win(Side::First)), &Stop::default()).unwrap();
    assert_eq!(course.decisive_point(Side::Second), None);
}

#[test]
fn a_game_that_very_hard_starts_is_lost_from_the_start_without_a_mistake() {
    let mut engine = Engine::new(3, Resources::default());
    for size in [Size::Three, Size::Four, Size::Four, Size::Four] {
        let mut game = Game::new(size);
        for level in [Level::VeryHard, Level::Medium].into_iter().cycle() {
            let request = Request::for_move(&game, level.strength(), Limits { time: None, nodes: Some(2_000) });
            let Some(answer) = engine.search(&request, &Stop::default()) else { break };
            game.play(answer.cell).unwrap();
        }
        let review = review(&game, Level::VeryHard);
        assert!(review.course.is_won_from_start, "{}", game.notation());
        let [point] = &review.turning_points[Side::Second][..] else { panic!("{}", game.notation()) };
        assert_eq!(point.kind, TurningKind::Beaten);
        assert!(size == Size::Three || point.better.is_some(), "{}", game.notation());
    }
}

#[test]
fn an_attack_names_its_steps_and_its_plane() {
    let attack = Topic::Chain.puzzle().unwrap().attack().unwrap();
    let steps: Vec<_> = (0..5).map(|index| attack.step(index)).collect();
    assert!(matches!(
        steps[..],
        [AttackStep::Threat(_), AttackStep::Block, AttackStep::Fork, AttackStep::HalfBlock, AttackStep::Finish]
    ));
    assert_eq!([1, 2, 3, 4].map(|count| attack.diagram(count).lines.len()), [1, 1, 2, 2]);
    assert!(attack.plane().unwrap().cells.is_superset(cells("Ba1 Bd4 Bd1")));
}

/// Checks by counting pieces that each line drawn is a threat, or was one until the last move blocked it.
fn assert_only_threats_are_drawn(attack: &Attack) {
    let edge = attack.start().size().edge();
    for count in 1..=attack.moves().len() {
        let position = *attack.game_after(count).position();
        let last_move = CellSet::from(attack.moves()[count - 1]);
        for (line, side) in attack.diagram(count).lines {
            let side = side.unwrap();
            let own_pieces = position.pieces(side) & line.cells;
            let other_pieces = position.pieces(side.other()) & line.cells;
            assert_eq!(own_pieces.len(), edge - 1, "{attack:?} {count}");
            assert!((other_pieces - last_move).is_empty(), "{attack:?} {count}");
        }
    }

    let later_threats: Vec<_> = (1..attack.moves().len()).flat_map(|count| attack.diagram(count).lines).collect();
    for (line, side) in attack.overview().lines {
        let is_on_board = attack.start().position().lines_lacking(side.unwrap(), 1).any(|threat| threat == line);
        assert!(is_on_board || later_threats.contains(&(line, side)), "{attack:?}");
    }
    if let Some(plane) = attack.plane() {
        assert!(attack.lines().iter().all(|line| plane.cells.is_superset(line.cells)));
    }
    let end = attack.game_after(attack.moves().len());
    assert_eq!(end.position().outcome(), Some(Outcome::Win(attack.attacker())));
}

fn assert_is_forced(attack: &Attack) {
    let begins_with_block = attack.moves().len().is_multiple_of(2);
    let first_threat = usize::from(begins_with_block);
    assert!(wins_by_force(*attack.game_after(first_threat).position(), &attack.moves()[first_threat..]));
}

fn assert_turning_points_are_fair(game: &Game, review: &Review, side: Side) {
    let mut solver = PlainSolver::default();
    let points = &review.turning_points[side];
    let is_drawn = game.position().outcome() == Some(Outcome::Draw);
    assert!(points.len() <= 3, "{}", game.notation());
    assert!(is_drawn || !points.is_empty(), "{}", game.notation());
    for point in points {
        let position = point.attack.start().position();
        assert!(!point.is_mistake() || !point.saving_moves().is_empty(), "{}", game.notation());
        assert!(point.saving_moves().iter().all(|&cell| solver.saves(position, cell)), "{}", game.notation());
        assert_only_threats_are_drawn(&point.attack);
        if let Some(puzzle) = point.puzzle() {
            assert!(!attempt(&puzzle, point.played).is_solved(), "{}", game.notation());
            for &cell in point.saving_moves() {
                assert!(!attempt(&puzzle, [cell]).needs_another_try(), "{}", game.notation());
            }
        }
    }
}

#[test]
fn in_played_games_every_line_drawn_is_a_threat_and_every_mistake_has_a_cure() {
    let mut engine = Engine::new(7, Resources::default());
    let mut attacks = 0;
    for (size, level) in [
        (Size::Three, Level::Easy),
        (Size::Four, Level::VeryEasy),
        (Size::Four, Level::Medium),
        (Size::Five, Level::VeryEasy),
    ] {
        for _ in 0..5 {
            let game = engine.self_play(size, level.strength());
            let review = review(&game, level);
            for attack in review.course.forced_wins.iter().flatten() {
                assert_is_forced(attack);
                assert_only_threats_are_drawn(attack);
                attacks += 1;
            }
            for side in Side::BOTH {
                assert_turning_points_are_fair(&game, &review, side);
            }
        }
    }
    assert!(attacks > 100, "{attacks}");
    for attack in Puzzle::bundled().iter().filter_map(Puzzle::attack) {
        assert_only_threats_are_drawn(&attack);
    }
}

#[test]
fn the_chances_move_where_the_game_was_lost_and_know_nothing_of_what_follows() {
    let chances =
        |moves| -> Vec<f32> { review(&game(Size::Four, moves), Level::Medium).chances.into_iter().flatten().collect() };
    let whole = chances("Aa1 Ba1 Ab1 Bb1 Ac1 Bc1 Dd4 Bd1");
    assert!((0.4..0.7).contains(&whole[0]), "{whole:?}");
    assert!(whole[6] > 0.9, "{whole:?}");
    assert!(whole[7] < 0.1, "{whole:?}");
    assert_eq!(whole[8], 0.0, "{whole:?}");
    assert_eq!(chances("Aa1 Ba1"), whole[..3]);
}

#[test]
fn after_the_last_chance_come_the_largest_swings() {
    // The first side passes over its row at move 7, and loses later.
    let game = game(Size::Four, "Aa1 Bb1 Ab1 Cd2 Ac1 Da3 Dd2 Ad1 Cb4 Bc1 Dc3 Ba1 Db1 Bd1");
    let review = review(&game, Level::Medium);
    let points = &review.turning_points[Side::First];
    assert_eq!(Some(points[0].index()), PlainSolver::default().last_chance(&game, Side::First));
    assert_eq!(points[1].number(), 7);
    assert_eq!(points[1].kind, TurningKind::MissedWin);
    assert_eq!(points[1].saving_moves(), [cell("Ad1")]);
}

#[test]
fn only_a_few_good_moves_are_shown() {
    let good = |moves| GoodMoves::find(&game(Size::Four, moves), &Stop::default());
    assert_eq!(good(FORK_AT_AA1), GoodMoves { merit: Merit::Wins, cells: vec![cell("Aa1")] });
    assert_eq!(good("Aa1 Ba1 Ab1 Bb3 Ac1"), GoodMoves { merit: Merit::Defends, cells: vec![cell("Ad1")] });
    let opening = good("Aa1");
    assert_eq!(opening.merit, Merit::Promising);
    assert_eq!(opening.cells.len(), 3);
}

#[test]
fn oversights_are_counted_by_the_kind_of_line() {
    let mut oversights = Oversights::default();
    for moves in ["Aa1 Ba2 Ba1 Bb3 Ca1 Dd2 Da1", "Aa1 Ba2 Ba1 Bb3 Ca1 Da1", "Aa1 Ba2 Ab1 Bb3 Ac1 Ad1"] {
        oversights.add(&game(Size::Four, moves), Side::Second);
    }
    assert_eq!(oversights.worst_first(), [(LineKind::Pillar, OversightCount { turns: 2, overlooked: 1 })]);
}
