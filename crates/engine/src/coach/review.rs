//! A whole game looked through: its forced wins, its turning points, and the chances after each move.

use std::sync::mpsc;
use std::thread;

use ttt3d_core::level::Strength;
use ttt3d_core::rules::{Game, Outcome, PerSide, Position, Side};

use super::course::Course;
use super::turning_point::TurningPoint;
use crate::engine::{Analyst, Limits, Playouts, Stop, Value};

const MOST_TURNING_POINTS: usize = 3;
const MOST_THREADS: usize = 4;
/// The limit is in nodes, so that every computer proves the same.
const PROOF: Limits = Limits { time: None, nodes: Some(20_000) };

/// How things stand for a player. What is certain is told instead of an estimate, never beside one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Prospect {
    Won,
    Lost,
    /// The expected score, from 0 to 1.
    Chance(f32),
}

impl Prospect {
    /// `score` is the first side's expected score.
    pub(super) fn of(player: Side, sure_winner: Option<Side>, score: Option<f32>) -> Option<Prospect> {
        Some(match sure_winner {
            Some(winner) if winner == player => Prospect::Won,
            Some(_) => Prospect::Lost,
            None => Prospect::Chance(chance_for(player, score?)),
        })
    }

    /// The height on a graph, from 0 to 1.
    pub fn height(self) -> f32 {
        match self {
            Prospect::Won => 1.0,
            Prospect::Lost => 0.0,
            Prospect::Chance(chance) => chance,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// The chances are those between two players of this strength.
    pub strength: Strength,
    pub course: Course,
    /// Each player's turning points: the one that decided the game, and then the mistakes that cost the most.
    pub turning_points: PerSide<Vec<TurningPoint>>,
    /// The first side's expected score, by the number of moves made, as far as it has been worked out.
    pub chances: Vec<Option<f32>>,
    pub is_complete: bool,
}

impl Review {
    /// `outcome` may be that of a forfeit. The chances take longest, so the review is reported as it grows, beginning
    /// with the moments that decided the game. A review that is stopped gives nothing.
    pub fn of(
        game: &Game,
        outcome: Option<Outcome>,
        strength: Strength,
        stop: &Stop,
        mut report: impl FnMut(&Review),
    ) -> Option<Review> {
        let course = Course::of(game, outcome, stop)?;
        let decisive = |side| course.decisive_point(side).map(|point| point.with_better_moves(stop));
        let mut review = Review {
            strength: Playouts::strength_for(strength),
            turning_points: PerSide::from_fn(|side| decisive(side).into_iter().collect()),
            course,
            chances: vec![None; game.moves().len() + 1],
            is_complete: false,
        };
        report(&review);
        estimate_chances(game, strength, stop, |index, chance| {
            review.chances[index] = Some(chance);
            report(&review);
        });
        for side in Side::BOTH {
            review.add_largest_swings(side, stop);
        }
        review.is_complete = true;
        (!stop.is_raised()).then_some(review)
    }

    /// How things stand for a player after so many moves, once that is known.
    pub fn prospect(&self, player: Side, index: usize) -> Option<Prospect> {
        Prospect::of(player, self.course.sure_winner(index), self.chances[index])
    }

    /// Whether this is the first of its player's points that was hard to see. The coach says so only once.
    pub fn is_first_hard_point(&self, point: &TurningPoint) -> bool {
        let points = &self.turning_points[Side::of_move(point.index())];
        points.iter().find(|other| other.is_hard_to_see()) == Some(point)
    }

    fn add_largest_swings(&mut self, player: Side, stop: &Stop) {
        let chance = |index: usize| chance_for(player, self.chances[index].unwrap_or_default());
        let swing = |point: &TurningPoint| chance(point.index()) - chance(point.index() + 1);
        let mut mistakes = self.course.mistakes(player);
        mistakes.sort_by(|a, b| swing(b).total_cmp(&swing(a)));

        let points = &mut self.turning_points[player];
        for mistake in mistakes {
            if points.len() < MOST_TURNING_POINTS && !points.iter().any(|point| point.repeats(&mistake)) {
                points.push(mistake.with_better_moves(stop));
            }
        }
    }
}

/// Reports the first side's expected score after each number of moves. No estimate knows how the game went on.
fn estimate_chances(game: &Game, strength: Strength, stop: &Stop, mut report: impl FnMut(usize, f32)) {
    let threads = thread::available_parallelism().map_or(1, usize::from).min(MOST_THREADS);
    let (sender, results) = mpsc::channel();
    thread::scope(|scope| {
        for first_index in 0..threads {
            let sender = sender.clone();
            scope.spawn(move || {
                let mut playouts = Playouts::new(strength);
                for index in (first_index..=game.moves().len()).step_by(threads) {
                    if stop.is_raised() {
                        return;
                    }
                    let score = playouts.expected_score(&game.up_to(index), stop);
                    if sender.send((index, score)).is_err() {
                        return;
                    }
                }
            });
        }
        // The results end when the last sender is gone.
        drop(sender);
        for (index, score) in results {
            report(index, score);
        }
    });
}

/// The value of an unfinished position for the side to move, as far as a short search proves it.
pub fn perfect_play(analyst: &mut Analyst, position: &Position, stop: &Stop) -> Value {
    let (value, _) = analyst.prove(position, PROOF, stop);
    value
}

/// Turns the first side's score into the score of `side`.
fn chance_for(side: Side, score: f32) -> f32 {
    if side == Side::First { score } else { 1.0 - score }
}
