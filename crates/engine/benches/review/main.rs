//! Checks the review's advice on fresh losses between Easy, Medium and Hard.
//!
//! `cargo bench --bench review -- [EDGE [LOSSES [SEED…]]]`

mod plain;

use std::time::{Duration, Instant};

use plain::PlainSolver;
use ttt3d_core::level::Level;
use ttt3d_core::rules::{Game, Outcome, PerSide, Side, Size};
use ttt3d_engine::coach::review::Review;
use ttt3d_engine::{Engine, Limits, Request, Resources, Stop};

const LEVELS: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];

#[derive(Debug, Default)]
struct Findings {
    /// The losses in which the loser had a chance at some time.
    losses: usize,
    /// The losses whose review leads with the last chance, and gives only moves that save.
    well_reviewed: usize,
    mistakes: usize,
    mistakes_without_cure: usize,
    moves: usize,
    time: Duration,
    longest_time: Duration,
}

fn main() {
    let numbers: Vec<usize> = std::env::args().filter_map(|argument| argument.parse().ok()).collect();
    let size = numbers.first().map_or(Size::Four, |&edge| Size::from_edge(edge).expect("the edge is 3, 4 or 5"));
    let losses = numbers.get(1).copied().unwrap_or(90);
    let seeds = if numbers.len() > 2 { &numbers[2..] } else { &[1, 2, 3] };

    let mut findings = Findings::default();
    for &seed in seeds {
        let mut engine = Engine::new(seed as u64, Resources::default());
        let pairings = LEVELS.into_iter().flat_map(|first| LEVELS.map(|second| PerSide::new(first, second)));
        let wanted = findings.losses + losses;
        for levels in pairings.cycle() {
            if findings.losses == wanted {
                break;
            }
            findings.add(&play(&mut engine, size, levels), levels);
        }
    }
    findings.print(size);
}

fn play(engine: &mut Engine, size: Size, levels: PerSide<Level>) -> Game {
    let mut game = Game::new(size);
    loop {
        let strength = levels[game.position().side_to_move()].strength();
        let request = Request::for_move(&game, strength, Limits::default());
        let Some(answer) = engine.search(&request, &Stop::default()) else { return game };
        game.play(answer.cell).unwrap();
    }
}

impl Findings {
    fn add(&mut self, game: &Game, levels: PerSide<Level>) {
        let outcome = game.position().outcome();
        let Some(Outcome::Win(winner)) = outcome else { return };
        let loser = winner.other();
        let mut solver = PlainSolver::default();
        let Some(last_chance) = solver.last_chance(game, loser) else { return };

        let start = Instant::now();
        let review = Review::of(game, outcome, levels[winner].strength(), &Stop::default(), |_| {}).unwrap();
        self.time += start.elapsed();
        self.longest_time = self.longest_time.max(start.elapsed());
        self.moves += game.moves().len();
        self.losses += 1;

        for side in Side::BOTH {
            for (place, point) in review.turning_points[side].iter().enumerate() {
                let position = point.attack.start().position();
                let better = point.saving_moves();
                let has_cure = !better.is_empty() && better.iter().all(|&cell| solver.saves(position, cell));
                self.mistakes += usize::from(point.is_mistake());
                self.mistakes_without_cure += usize::from(point.is_mistake() && !has_cure);
                if side != loser || place > 0 {
                    continue;
                }
                if has_cure && point.index() == last_chance {
                    self.well_reviewed += 1;
                } else {
                    println!("move {} rather than {}: {}", point.number(), last_chance + 1, game.notation());
                }
            }
        }
    }

    fn print(&self, size: Size) {
        let share = 100.0 * self.well_reviewed as f64 / self.losses as f64;
        let for_40_moves = self.time.as_secs_f64() * 40.0 / self.moves as f64;
        println!("{size}, {} losses", self.losses);
        println!("Lead with the last chance, and give moves that save: {share:.1}%");
        println!("Mistakes without a cure: {} of {}", self.mistakes_without_cure, self.mistakes);
        println!("40 moves take {for_40_moves:.1} s, and the slowest review {:.1} s", self.longest_time.as_secs_f64());
    }
}
