use ttt3d_core::level::Level;
use ttt3d_core::rules::samples::game;
use ttt3d_core::rules::{Game, GoodMoves, LineKind, Merit, PerSide, Side};

use super::*;
use crate::coach::attack::{Attack, AttackStep};
use crate::coach::lesson::Topic;
use crate::coach::oversights::{OversightCount, Oversights};
use crate::coach::review::{Review, Strengths, estimate_chances};
use crate::coach::study::{Analysis, Retry, Study};
use crate::coach::tactics::good_moves;
use crate::coach::turning_point::{TurningKind, TurningPoint};
use crate::engine::{Analyst, Engine, Resources};

fn review(game: &Game, level: Level) -> Review {
    let strengths = Strengths { game: level.strength(), players: PerSide::from_fn(|_| level.strength()) };
    Review::of(game, game.position().outcome(), strengths, &Stop::default()).unwrap()
}

/// The numbers of the moves at a side's turning points.
fn turning_moves(game: &Game, side: Side, level: Level) -> Vec<usize> {
    review(game, level).turning_points[side].iter().map(TurningPoint::number).collect()
}

#[test]
fn the_moment_that_mattered_most_comes_first_and_has_its_lesson() {
    let forked = format!("{FORK_AT_AA1} Aa1 Ad1 Aa4");
    for (moves, side, kind, number, length, lesson) in [
        ("Aa1 Ba1 Ab1 Bb1 Ac1 Bc1 Dd4 Bd1", Side::First, TurningKind::MissedWin, 7, 1, Some(Topic::Line)),
        ("Aa1 Ba2 Ba1 Bb3 Ca1 Dd2 Da1", Side::Second, TurningKind::Allowed, 6, 1, Some(Topic::Block)),
        ("Aa1 Ba1 Ab1 Bb1 Ac1 Bc1 Ad1", Side::Second, TurningKind::Allowed, 6, 1, Some(Topic::TheirThreat)),
        ("Aa1 Ba2 Ba1 Bb3 Ca1 Dd2 Da1", Side::First, TurningKind::Unblocked, 6, 1, None),
        (&forked, Side::Second, TurningKind::Allowed, 8, 2, Some(Topic::StopFork)),
        (&forked, Side::First, TurningKind::Won, 9, 2, None),
    ] {
        let point = &review(&game(Size::Four, moves), Level::Easy).turning_points[side][0];
        assert_eq!(point.kind, kind, "{moves}");
        assert_eq!(point.number(), number, "{moves}");
        assert_eq!(point.attack.length(), length, "{moves}");
        assert_eq!(Topic::for_turning_point(point), lesson, "{moves}");
    }
}

#[test]
fn a_slip_in_the_middle_of_a_winning_attack_is_not_where_the_game_turned() {
    let lost = game(Size::Four, "Bb1 Ad2 Bc1 Cb3 Ba3 Dc1 Bb4 Aa1 Bd4 Da2 Ba1 Cd4 Bd1");
    let numbers = |level| turning_moves(&lost, Side::Second, level);
    assert_eq!(numbers(Level::Medium)[..2], [10, 12]);
    assert_eq!(numbers(Level::Hard)[..2], [11, 12]);
    // Such an attacker has not seen the win, and might have let it go.
    assert_eq!(numbers(Level::VeryEasy)[0], 12);
}

#[test]
fn a_long_win_is_held_only_against_a_player_who_could_have_seen_it() {
    let missed = game(Size::Four, "Aa1 Bb1 Ad1 Cd2 Aa4 Da3 Cb1");
    let is_blamed = |level| turning_moves(&missed, Side::First, level).contains(&7);
    assert!(!is_blamed(Level::VeryEasy));
    assert!(!is_blamed(Level::Easy));
    assert!(is_blamed(Level::VeryHard));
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
    let points = &review.turning_points[side];
    let is_drawn = game.position().outcome() == Some(Outcome::Draw);
    assert!(points.len() <= 3, "{}", game.notation());
    assert!(is_drawn || !points.is_empty(), "{}", game.notation());
    for point in points {
        if point.is_mistake() {
            assert!(point.attack.length() <= review.sight[side]);
        }
        assert_only_threats_are_drawn(&point.attack);
    }
}

#[test]
fn in_played_games_every_line_drawn_is_a_threat_and_every_blame_is_fair() {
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
            for attack in review.forced_wins.iter().flatten() {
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
    let chances = |moves: &str| {
        let game = game(Size::Four, moves);
        let mut chances = vec![f32::NAN; game.moves().len() + 1];
        estimate_chances(&game, Level::Medium.strength(), &Stop::default(), |index, chance| chances[index] = chance);
        chances
    };
    let whole = chances("Aa1 Ba1 Ab1 Bb1 Ac1 Bc1 Dd4 Bd1");
    assert!((0.4..0.7).contains(&whole[0]), "{whole:?}");
    assert!(whole[6] > 0.9, "{whole:?}");
    assert!(whole[7] < 0.1, "{whole:?}");
    assert_eq!(whole[8], 0.0, "{whole:?}");
    assert_eq!(chances("Aa1 Ba1"), whole[..3]);
}

#[test]
fn a_retry_is_judged_and_the_record_stays() {
    let record = game(Size::Four, &format!("{FORK_AT_AA1} Aa1 Ad1 Aa4"));
    let mut study = Study::new(record.clone(), Side::Second);
    study.set_review(review(&record, Level::Easy));
    for (name, verdict) in [("Dd1", Retry::NoBetter), ("Aa1", Retry::Better)] {
        study.go_to_main_turning_point();
        study.play(cell(name));
        study.set_analysis(Analysis::of(study.shown().clone(), Level::VeryEasy.strength(), &Stop::default()));
        assert_eq!(study.retry(), Some(verdict), "{name}");
    }
    assert_eq!(*study.replay().record(), record);
}

#[test]
fn only_a_few_good_moves_are_shown() {
    let good = |moves| good_moves(&mut Analyst::default(), &game(Size::Four, moves)).unwrap();
    assert_eq!(good(FORK_AT_AA1), GoodMoves { merit: Merit::Wins, cells: cells("Aa1") });
    assert_eq!(good("Aa1 Ba1 Ab1 Bb3 Ac1"), GoodMoves { merit: Merit::Defends, cells: cells("Ad1") });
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
