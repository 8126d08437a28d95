//! How well the strengths play. Seeds and node limits make every match repeat exactly.

use ttt3d_core::level::Level;

use super::*;

fn engine(points: usize) -> Contestant {
    Contestant::Engine(Strength::from_points(points).unwrap())
}

fn engine_at(level: Level) -> Contestant {
    Contestant::Engine(level.strength())
}

fn between(size: Size, contestants: [Contestant; 2], games: usize) -> Match {
    let limits = Limits { time: None, nodes: Some(300) };
    let entrants = contestants.map(|contestant| Entrant { contestant, limits, resources: Resources::default() });
    Match { size, entrants, side: None, opening: 0, warm_up: 0, games, seed: 1 }
}

fn score(size: Size, contestants: [Contestant; 2], games: usize) -> f64 {
    between(size, contestants, games).play(|| {}).score()
}

#[test]
fn ten_points_of_strength_are_a_step_and_no_cliff() {
    for points in (10..=100).step_by(10) {
        let games = if points == 100 { 60 } else { 200 };
        let score = score(Size::Four, [engine(points), engine(points - 10)], games);
        assert!((0.55..=0.9).contains(&score), "{points}: {score}");
    }
}

#[test]
fn each_level_beats_the_one_below_in_varied_games_on_every_size() {
    for size in Size::ALL {
        for (&lower, &higher) in Level::ALL.iter().zip(&Level::ALL[1..]) {
            let games = if higher == Level::VeryHard { 12 } else { 120 };
            let result = between(size, [engine_at(higher), engine_at(lower)], games).play(|| {});
            // Whoever starts on the smallest board wins, unless they are very weak.
            let is_ahead = result.wins > result.losses || (result.wins == result.losses && size == Size::Three);
            assert!(is_ahead, "{size} {higher:?}: {result:?}");
            assert!(2 * result.different_games > games, "{size} {higher:?}: {result:?}");
        }
    }
}

#[test]
fn very_easy_loses_to_whoever_never_misses_a_block_and_beats_random_moves() {
    let very_easy = engine_at(Level::VeryEasy);
    for (size, most) in [(Size::Three, 0.3), (Size::Four, 0.3), (Size::Five, 0.45)] {
        let score = score(size, [very_easy, Contestant::Partner(PartnerKind::Blocker)], 300);
        assert!(score <= most, "{size}: {score}");
    }
    assert!(score(Size::Four, [very_easy, Contestant::Partner(PartnerKind::Random)], 300) >= 0.8);
}

#[test]
fn very_hard_is_not_beaten_by_rote() {
    let contestants = [engine(100), Contestant::Partner(PartnerKind::Rote)];
    let games = Match { side: Some(Side::Second), ..between(Size::Four, contestants, 30) };
    let results = [1, 2, 3, 4].map(|seed| Match { seed, ..games }.play(|| {}));
    for result in &results {
        assert!(result.losses >= 3, "{results:?}");
        assert_eq!(result.different_games, 30, "{results:?}");
    }
    let mean_score = results.iter().map(MatchResult::score).sum::<f64>() / 4.0;
    assert!(mean_score >= 0.75, "{results:?}");
}

#[test]
fn the_matching_opponent_makes_the_games_even_after_ten() {
    for kind in [PartnerKind::Blocker, PartnerKind::Counter, PartnerKind::Forcer] {
        let games = between(Size::Four, [Contestant::Partner(kind), Contestant::Matching], 30);
        let scores = (0..8).map(|seed| Match { warm_up: 10, seed, ..games }.play(|| {}).score());
        let score = scores.sum::<f64>() / 8.0;
        assert!((0.4..=0.6).contains(&score), "{kind:?}: {score}");
    }
}
