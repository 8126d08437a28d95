//! A whole game looked through: its forced wins, its turning points, and the chances after each move.

use std::sync::mpsc;
use std::thread;

use ttt3d_core::level::Strength;
use ttt3d_core::rules::{Game, Outcome, PerSide, Position, Side};

use super::attack::Attack;
use super::tactics::forced_win;
use super::turning_point::{AnalysedGame, TurningPoint};
use crate::engine::{Analyst, Limits, Playouts, Stop, Value, longest_win_in_sight};

const MOST_THREADS: usize = 4;
/// The limit is in nodes, so that every computer proves the same.
const PROOF: Limits = Limits { time: None, nodes: Some(20_000) };

/// How well a game's players play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strengths {
    /// The chances are those between two players of this strength.
    pub game: Strength,
    /// A player's own strength decides what they are blamed for.
    pub players: PerSide<Strength>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// The strength that the chances are worked out for.
    pub strength: Strength,
    /// The longest win that each player could have seen.
    pub sight: PerSide<usize>,
    /// The forced win in each position, by the number of moves made.
    pub forced_wins: Vec<Option<Attack>>,
    /// Each player's turning points, beginning with the one that mattered most.
    pub turning_points: PerSide<Vec<TurningPoint>>,
    /// The first side's expected score, by the number of moves made, as far as it has been worked out.
    pub chances: Vec<Option<f32>>,
}

impl Review {
    /// Works out all but the chances, which take longer. `outcome` may be that of a forfeit.
    /// A review that is stopped gives nothing.
    pub fn of(game: &Game, outcome: Option<Outcome>, strengths: Strengths, stop: &Stop) -> Option<Review> {
        let mut analyst = Analyst::default();
        let positions = game.moves().len() + 1;
        let mut forced_wins = Vec::new();
        for index in 0..positions {
            if stop.is_raised() {
                return None;
            }
            forced_wins.push(forced_win(&mut analyst, &game.up_to(index)));
        }
        let winner = match outcome {
            Some(Outcome::Win(winner)) => Some(winner),
            Some(Outcome::Draw) | None => None,
        };
        let analysed = AnalysedGame { game, winner, forced_wins: &forced_wins };
        let sight = strengths.players.map(|&strength| longest_win_in_sight(strength));
        Some(Review {
            strength: Playouts::strength_for(strengths.game),
            turning_points: PerSide::from_fn(|side| analysed.turning_points(side, sight, &mut analyst)),
            sight,
            forced_wins,
            chances: vec![None; positions],
        })
    }
}

/// Reports the first side's expected score after each number of moves. No estimate knows how the game went on.
pub fn estimate_chances(game: &Game, strength: Strength, stop: &Stop, mut report: impl FnMut(usize, f32)) {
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
                    let score = playouts.expected_score(game.up_to(index).position(), stop);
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
pub fn chance_for(side: Side, score: f32) -> f32 {
    if side == Side::First { score } else { 1.0 - score }
}
