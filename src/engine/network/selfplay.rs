//! Makes training examples from games that the network plays against itself.
//!
//! A move's target is what the network, helped by the tactics, says one move later. Knowledge
//! thus flows back from the positions that the tactics settle.

use rand::Rng;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::estimate::{Cost, Estimate, HOPELESS, Mover};
use super::{Activations, Network};
use crate::engine::board::Board;
use crate::engine::forcing::Forcing;
use crate::engine::goal::Goal;
use crate::engine::instinct::Habits;
use crate::engine::numeric::exp2;
use crate::engine::tactics::{self, Finding};
use crate::engine::{blockade, instinct};
use crate::rules::{Cell, CellSet, Size};

const PROVED: Cost = Cost { to_prove: 0.0, to_refute: HOPELESS };
const REFUTED: Cost = Cost { to_prove: HOPELESS, to_refute: 0.0 };
const WON: Estimate = Estimate { scores: [1.0; 2], costs: [PROVED; 2] };
const DRAWN: Estimate = Estimate { scores: [0.5; 2], costs: [REFUTED, PROVED] };

pub struct Example {
    pub board: Board,
    pub moves: CellSet,
    pub targets: Vec<(Cell, Estimate)>,
}

/// A position that the tactics leave open, with the network's view of its moves.
struct Choice {
    board: Board,
    moves: CellSet,
    estimates: Vec<(Cell, Estimate)>,
    habits: Habits,
}

pub struct SelfPlay {
    forcing: Forcing,
    work: Activations,
}

impl SelfPlay {
    pub fn new() -> SelfPlay {
        SelfPlay { forcing: Forcing::new(), work: Activations::new() }
    }

    /// Plays on for as long as some move leaves the game open.
    pub fn game(&mut self, network: &Network, size: Size, random: &mut impl Rng) -> Vec<Example> {
        let mut examples = Vec::new();
        let mut next = self.look(network, Board::new(size, CellSet::default(), CellSet::default())).1;
        // Some games are matches, in which the engine takes one side. The others wander as a proof does.
        let is_match = random.random_bool(if size == Size::Five { 0.9 } else { 0.3 });
        let engine_side = random.random_range(0..2);
        // Most is decided early, so many games stop there.
        let early = size.cell_count() / if is_match { 2 } else { 4 };
        let length = if random.random_bool(0.6) { early } else { size.cell_count() };
        while let Some(choice) = next.take().filter(|choice| choice.board.piece_count() < length) {
            let mut targets = Vec::new();
            let mover = if choice.board.piece_count() % 2 == engine_side { Mover::Engine } else { Mover::Opponent };
            for cell in choice.moves_to_try(is_match.then_some(mover), random) {
                let (estimate, following) = self.look(network, choice.board.after(cell));
                targets.push((cell, estimate.one_move_earlier()));
                next = next.or(following);
            }
            examples.push(Example { board: choice.board, moves: choice.moves, targets });
        }
        examples
    }

    /// The estimate of a position, and the next real choice in it, past any forced moves.
    fn look(&mut self, network: &Network, board: Board) -> (Estimate, Option<Choice>) {
        let blocked = [board, board.passed()].map(|board| blockade::cannot_win(&board));
        if blocked == [true; 2] {
            return (DRAWN, None);
        }
        let moves = match tactics::examine(&board, &mut self.forcing) {
            Finding::Won(_) => return (WON, None),
            Finding::Lost => return (Estimate { scores: [0.0; 2], costs: [REFUTED; 2] }, None),
            Finding::Open(moves) => moves,
        };
        let (mut estimate, choice) = match moves.first() {
            Some(only) if moves.len() == 1 => {
                let (estimate, choice) = self.look(network, board.after(only));
                (estimate.one_move_earlier(), choice)
            }
            _ => {
                let estimates = network.assess(&board, moves, &mut self.work).collect();
                let choice = Choice { board, moves, estimates, habits: Habits::of(&board, moves) };
                (choice.estimate(), Some(choice))
            }
        };
        for (goal, is_settled, cost) in [(Goal::Win, blocked[0], REFUTED), (Goal::Hold, blocked[1], PROVED)] {
            if is_settled {
                estimate.costs[goal as usize] = cost;
            }
        }
        (estimate, choice)
    }
}

impl Choice {
    /// A proof needs one move, and a refutation needs them all.
    fn estimate(&self) -> Estimate {
        let estimates = || self.estimates.iter().map(|(_, estimate)| estimate);
        let costs = Goal::BOTH.map(|goal| Cost {
            to_prove: estimates().map(|it| it.cost(goal).to_prove).fold(HOPELESS, f32::min),
            to_refute: estimates().map(|it| exp2(it.cost(goal).to_refute)).sum::<f32>().log2().min(HOPELESS),
        });
        let best = estimates().map(|it| it.score(Mover::Engine)).fold(0.0, f32::max);
        let by_habit = self.habits.likelihoods.iter().copied().zip(estimates().map(|it| it.score(Mover::Opponent)));
        Estimate { scores: [best, instinct::expected_score(by_habit, self.habits.blunder)], costs }
    }

    /// The moves that decide [`Choice::estimate`], and some by chance. The game goes on with the first that it can.
    fn moves_to_try(&self, mover: Option<Mover>, random: &mut impl Rng) -> Vec<Cell> {
        let by_habit: Vec<_> = self.moves.iter().zip(&self.habits.likelihoods).collect();
        let habitual = by_habit.choose_weighted(random, |(_, likelihood)| **likelihood).ok().map(|(cell, _)| *cell);
        let [by_chance, by_chance_too] = [(); 2].map(|()| self.moves.iter().choose(random));
        let mut best_by = |noise: f32, merit: &dyn Fn(&Estimate) -> f32| {
            let noisy = self.estimates.iter().map(|(cell, it)| (*cell, merit(it) + noise * random.random::<f32>()));
            noisy.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(cell, _)| cell)
        };
        let mut cells = vec![
            best_by(0.005, &|it| it.score(Mover::Engine)),
            habitual,
            best_by(0.05, &|it| it.score(Mover::Engine)),
            best_by(0.01, &|it| it.score(Mover::Opponent)),
            best_by(0.7, &|it| -it.cost(Goal::Win).to_prove),
            best_by(2.0, &|it| it.cost(Goal::Hold).to_refute - it.cost(Goal::Hold).to_prove),
            by_chance,
        ];
        let played = match mover.filter(|_| random.random_bool(0.9)) {
            Some(Mover::Engine) => 0,
            Some(Mover::Opponent) => 1,
            None => random.random_range(0..cells.len()),
        };
        cells.swap(0, played);

        let mut distinct = Vec::new();
        for cell in cells.into_iter().chain([by_chance_too]).flatten() {
            if !distinct.contains(&cell) {
                distinct.push(cell);
            }
        }
        distinct
    }
}
