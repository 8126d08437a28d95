//! Makes training examples from games that the neural net plays against itself.
//!
//! A move's target is what the neural net, helped by the tactics, says one move later. Knowledge
//! thus flows back from the positions that the tactics settle.

use rand::Rng;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::estimate::{Estimate, MAX_COST, Mover, ProofCost};
use super::{Activations, NeuralNet};
use crate::engine::board::Board;
use crate::engine::goal::Goal;
use crate::engine::heuristic::OpponentModel;
use crate::engine::numeric::exp2;
use crate::engine::tactics::{self, TacticalResult};
use crate::engine::threat_search::ThreatSearch;
use crate::engine::{draw_detection, heuristic};
use crate::rules::{Cell, CellSet, Size};

const PROVED: ProofCost = ProofCost { proof: 0.0, disproof: MAX_COST };
const DISPROVED: ProofCost = ProofCost { proof: MAX_COST, disproof: 0.0 };
const WON: Estimate = Estimate { scores: [1.0; 2], costs: [PROVED; 2] };
const DRAWN: Estimate = Estimate { scores: [0.5; 2], costs: [DISPROVED, PROVED] };

pub struct Example {
    pub board: Board,
    pub moves: CellSet,
    pub targets: Vec<(Cell, Estimate)>,
}

/// A position that the tactics leave open, with the neural net's view of its moves.
struct DecisionPoint {
    board: Board,
    moves: CellSet,
    estimates: Vec<(Cell, Estimate)>,
    opponent_model: OpponentModel,
}

pub struct SelfPlay {
    threat_search: ThreatSearch,
    activations: Activations,
}

impl SelfPlay {
    pub fn new() -> SelfPlay {
        SelfPlay { threat_search: ThreatSearch::new(), activations: Activations::new() }
    }

    /// Plays on for as long as some move leaves the game open.
    pub fn play_game(&mut self, neural_net: &NeuralNet, size: Size, random: &mut impl Rng) -> Vec<Example> {
        let mut examples = Vec::new();
        let mut next = self.evaluate(neural_net, Board::new(size, CellSet::default(), CellSet::default())).1;
        // Some games are matches, in which the engine takes one side. The others vary as a proof search does.
        let is_match = random.random_bool(if size == Size::Five { 0.9 } else { 0.3 });
        let engine_side = random.random_range(0..2);
        // Most is decided early, so many games stop there.
        let early = size.cell_count() / if is_match { 2 } else { 4 };
        let length = if random.random_bool(0.6) { early } else { size.cell_count() };
        while let Some(decision) = next.take().filter(|decision| decision.board.piece_count() < length) {
            let mut targets = Vec::new();
            let mover = if decision.board.piece_count() % 2 == engine_side { Mover::Engine } else { Mover::Opponent };
            for cell in decision.moves_to_try(is_match.then_some(mover), random) {
                let (estimate, following) = self.evaluate(neural_net, decision.board.after(cell));
                targets.push((cell, estimate.one_move_earlier()));
                next = next.or(following);
            }
            examples.push(Example { board: decision.board, moves: decision.moves, targets });
        }
        examples
    }

    /// The estimate of a position, and the next real choice in it, past any forced moves.
    fn evaluate(&mut self, neural_net: &NeuralNet, board: Board) -> (Estimate, Option<DecisionPoint>) {
        let cannot_win = [board, board.after_null_move()].map(|board| draw_detection::cannot_win(&board));
        if cannot_win == [true; 2] {
            return (DRAWN, None);
        }
        let moves = match tactics::classify(&board, &mut self.threat_search) {
            TacticalResult::Won(_) => return (WON, None),
            TacticalResult::Lost => return (Estimate { scores: [0.0; 2], costs: [DISPROVED; 2] }, None),
            TacticalResult::Open(moves) => moves,
        };
        let (mut estimate, decision) = match moves.first() {
            Some(only) if moves.len() == 1 => {
                let (estimate, decision) = self.evaluate(neural_net, board.after(only));
                (estimate.one_move_earlier(), decision)
            }
            _ => {
                let estimates = neural_net.evaluate(&board, moves, &mut self.activations).collect();
                let decision =
                    DecisionPoint { board, moves, estimates, opponent_model: OpponentModel::of(&board, moves) };
                (decision.estimate(), Some(decision))
            }
        };
        for (goal, is_settled, cost) in
            [(Goal::Win, cannot_win[0], DISPROVED), (Goal::AtLeastDraw, cannot_win[1], PROVED)]
        {
            if is_settled {
                estimate.costs[goal as usize] = cost;
            }
        }
        (estimate, decision)
    }
}

impl DecisionPoint {
    /// A proof needs one move, and a disproof needs them all.
    fn estimate(&self) -> Estimate {
        let estimates = || self.estimates.iter().map(|(_, estimate)| estimate);
        let costs = Goal::BOTH.map(|goal| ProofCost {
            proof: estimates().map(|it| it.cost(goal).proof).fold(MAX_COST, f32::min),
            disproof: estimates().map(|it| exp2(it.cost(goal).disproof)).sum::<f32>().log2().min(MAX_COST),
        });
        let best = estimates().map(|it| it.score(Mover::Engine)).fold(0.0, f32::max);
        let weighted =
            self.opponent_model.probabilities.iter().copied().zip(estimates().map(|it| it.score(Mover::Opponent)));
        Estimate { scores: [best, heuristic::expected_score(weighted, self.opponent_model.blunder_probability)], costs }
    }

    /// The moves that decide [`DecisionPoint::estimate`], and some at random.
    /// The game goes on with the first that leaves it open.
    fn moves_to_try(&self, mover: Option<Mover>, random: &mut impl Rng) -> Vec<Cell> {
        let weighted: Vec<_> = self.moves.iter().zip(&self.opponent_model.probabilities).collect();
        let by_model = weighted.choose_weighted(random, |(_, probability)| **probability).ok().map(|(cell, _)| *cell);
        let [random_move, second_random_move] = [(); 2].map(|()| self.moves.iter().choose(random));
        let mut best_by = |noise: f32, key: &dyn Fn(&Estimate) -> f32| {
            let noisy = self.estimates.iter().map(|(cell, it)| (*cell, key(it) + noise * random.random::<f32>()));
            noisy.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(cell, _)| cell)
        };
        let mut cells = vec![
            best_by(0.005, &|it| it.score(Mover::Engine)),
            by_model,
            best_by(0.05, &|it| it.score(Mover::Engine)),
            best_by(0.01, &|it| it.score(Mover::Opponent)),
            best_by(0.7, &|it| -it.cost(Goal::Win).proof),
            best_by(2.0, &|it| it.cost(Goal::AtLeastDraw).disproof - it.cost(Goal::AtLeastDraw).proof),
            random_move,
        ];
        let played = match mover.filter(|_| random.random_bool(0.9)) {
            Some(Mover::Engine) => 0,
            Some(Mover::Opponent) => 1,
            None => random.random_range(0..cells.len()),
        };
        cells.swap(0, played);

        let mut distinct = Vec::new();
        for cell in cells.into_iter().chain([second_random_move]).flatten() {
            if !distinct.contains(&cell) {
                distinct.push(cell);
            }
        }
        distinct
    }
}
