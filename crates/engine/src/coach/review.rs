//! A whole game looked through: its forced wins, its turning points, and the chances after each move.

use std::sync::mpsc;
use std::thread;

use ttt3d_core::level::Strength;
use ttt3d_core::rules::{Game, Outcome, PerSide, Position, Side};

use super::attack::Attack;
use super::tactics::forced_win;
use super::turning_point::{Course, TurningPoint};
use crate::engine::{Analyst, Limits, Playouts, Stop, Value, longest_win_in_sight};

const MOST_THREADS: usize = 4;
/// In nodes, so that every computer proves the same.
const PROOF: Limits = Limits { time: None, nodes: Some(20_000) };

/// How well a game's players play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strengths {
    /// The chances are those between two players of this strength.
    pub game: Strength,
    /// Decides what each is blamed for.
    pub players: PerSide<Strength>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// That the chances are worked out for.
    pub strength: Strength,
    /// The longest win that each player could have seen.
    pub sight: PerSide<usize>,
    /// By the number of moves made.
    pub forced_wins: Vec<Option<Attack>>,
    /// For each player, the one that mattered most first.
    pub turning_points: PerSide<Vec<TurningPoint>>,
    /// The first side's expected score, by the number of moves made, as far as it has been worked out.
    pub chances: Vec<Option<f32>>,
}

impl Review {
    /// All but the chances, which take longer. `outcome` may be that of a forfeit. Nothing if it is stopped.
    pub fn of(game: &Game, outcome: Option<Outcome>, strengths: Strengths, stop: &Stop) -> Option<Review> {
        let (mut analyst, count) = (Analyst::default(), game.moves().len() + 1);
        let forced_wins =
            (0..count).map(|index| (!stop.is_raised()).then(|| forced_win(&mut analyst, &game.up_to(index))));
        let forced_wins: Vec<_> = forced_wins.collect::<Option<_>>()?;
        let winner = Side::BOTH.into_iter().find(|&side| outcome == Some(Outcome::Win(side)));
        let (course, sight) =
            (Course { game, winner, forced_wins: &forced_wins }, strengths.players.map(|&it| longest_win_in_sight(it)));
        Some(Review {
            strength: Playouts::strength_for(strengths.game),
            turning_points: PerSide::from_fn(|side| course.turning_points(side, sight, &mut analyst)),
            sight,
            forced_wins,
            chances: vec![None; count],
        })
    }
}

/// Reports the first side's expected score after each number of moves. None of them knows how the game went on.
pub fn estimate_chances(game: &Game, strength: Strength, stop: &Stop, mut report: impl FnMut(usize, f32)) {
    let threads = thread::available_parallelism().map_or(1, usize::from).min(MOST_THREADS);
    let (sender, results) = mpsc::channel();
    thread::scope(|scope| {
        for (first, sender) in vec![sender; threads].into_iter().enumerate() {
            scope.spawn(move || {
                let mut playouts = Playouts::new(strength);
                let mut indices = (first..=game.moves().len()).step_by(threads).take_while(|_| !stop.is_raised());
                indices.try_for_each(|index| {
                    sender.send((index, playouts.expected_score(game.up_to(index).position(), stop)))
                })
            });
        }
        results.into_iter().for_each(|(index, score)| report(index, score));
    });
}

/// The value of an unfinished position for the side to move, as far as a short search proves it.
pub fn perfect_play(analyst: &mut Analyst, position: &Position, stop: &Stop) -> Value {
    analyst.prove(position, PROOF, stop).0
}

/// A score of the first side's, as `side` has it.
pub fn chance_for(side: Side, score: f32) -> f32 {
    if side == Side::First { score } else { 1.0 - score }
}
