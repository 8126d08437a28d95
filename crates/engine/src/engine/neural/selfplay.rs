//! Makes training examples from games that the neural net plays against itself and against each style of opponent.
//!
//! A move's target is what the neural net, helped by the tactics, says one move later. The moves
//! of a game are valued from the last to the first, so what its end shows reaches its start at once.

use std::ops::Range;

use rand::Rng;
use rand::seq::IndexedRandom;
use ttt3d_core::rules::{Cell, CellSet, Size};

use super::NeuralNet;
use super::conditions::GameConditions;
use super::estimate::{MAX_COST, ProofCost};
use super::target::{DISPROVED, PROVED, Target};
use crate::engine::board::Board;
use crate::engine::chances::{Best, Chances, Mean};
use crate::engine::draw_detection;
use crate::engine::goal::{ByGoal, Goal};
use crate::engine::numeric::exp2;
use crate::engine::opponent::{self, BEST_PLAY, ByStyle, MoveProbabilities, Mover, Style};
use crate::engine::tactics::{self, TacticalResult};
use crate::engine::workspace::Workspace;

/// The number of ways in which a move is drawn for a closer look.
const PICKS: usize = 7;

pub struct Example {
    pub board: Board,
    pub moves: CellSet,
    pub targets: Vec<(Cell, Target)>,
}

struct Candidate {
    cell: Cell,
    target: Target,
    probabilities: ByStyle<f32>,
}

/// A position that the tactics leave open, with a target for each of its moves.
struct SampledPosition {
    board: Board,
    candidates: Vec<Candidate>,
    blunders: ByStyle<Mean>,
    /// The cost of each goal that `draw_detection` settles.
    settled: ByGoal<Option<ProofCost>>,
}

enum Outlook {
    Settled(Target),
    Open(Box<SampledPosition>),
}

/// The candidates of a position that get a closer look.
struct MovesToTry {
    /// Their indices among the candidates.
    indices: Vec<usize>,
    /// So many of the first are contenders: the game goes on with one of them.
    contenders: usize,
}

#[derive(Clone, Copy)]
struct PlayedCandidate {
    index: usize,
    /// The number of moves to the next real choice: this one, and the forced moves after it.
    moves: usize,
}

/// A move that leaves the game open, and the next real choice after it.
struct Continuation {
    played: PlayedCandidate,
    appeal: f32,
    position: Box<SampledPosition>,
}

/// What was done at one real choice of a game.
struct SampledTurn {
    position: Box<SampledPosition>,
    tried: MovesToTry,
    played: Option<PlayedCandidate>,
}

pub struct SelfPlay {
    workspace: Workspace,
}

impl SelfPlay {
    pub fn new() -> SelfPlay {
        SelfPlay { workspace: Workspace::new() }
    }

    /// Plays on for as long as some move leaves the game open.
    pub fn play_game(&mut self, neural_net: &NeuralNet, size: Size, random: &mut impl Rng) -> Vec<Example> {
        let conditions = GameConditions::draw(size, random);
        let (start, _) = self.look(neural_net, Board::empty(size));
        let mut next = match start {
            Outlook::Open(position) => Some(position),
            Outlook::Settled(_) => None,
        };
        let mut turns = Vec::new();
        while let Some(mut position) = next {
            if !conditions.goes_on(&position.board, &position.target(), random) {
                break;
            }
            let tried = position.moves_to_try(&conditions, random);
            let continuation = self.try_moves(neural_net, &mut position, &tried, &conditions);
            let played = continuation.as_ref().map(|continuation| continuation.played);
            turns.push(SampledTurn { position, tried, played });
            next = continuation.map(|continuation| continuation.position);
        }
        examples_from(turns)
    }

    /// Gives each tried move the target of the position after it, and returns the move to go on with.
    fn try_moves(
        &mut self,
        neural_net: &NeuralNet,
        position: &mut SampledPosition,
        tried: &MovesToTry,
        conditions: &GameConditions,
    ) -> Option<Continuation> {
        let mut continuations = Vec::new();
        for (place, &index) in tried.indices.iter().enumerate() {
            let candidate = &mut position.candidates[index];
            let (outlook, forced_moves) = self.look(neural_net, position.board.after(candidate.cell));
            let played = PlayedCandidate { index, moves: forced_moves + 1 };
            candidate.target = outlook.target().earlier(played.moves);
            match outlook {
                Outlook::Open(following) => {
                    // If no contender leaves the game open, the first other move that does is played.
                    if place < tried.contenders || continuations.is_empty() {
                        let appeal = conditions.appeal(&position.board, &candidate.target);
                        continuations.push(Continuation { played, appeal, position: following });
                    }
                }
                Outlook::Settled(target) => {
                    let loses_by_force = forced_moves == 0 && target.cost(Goal::Win).proof == 0.0;
                    if loses_by_force {
                        opponent::avoid_if_careful(&mut candidate.probabilities);
                    }
                }
            }
        }
        continuations.into_iter().max_by(|a, b| a.appeal.total_cmp(&b.appeal))
    }

    /// Returns the next real choice or the game's end, and the number of forced moves that lead to it.
    fn look(&mut self, neural_net: &NeuralNet, board: Board) -> (Outlook, usize) {
        let search = &mut self.workspace.blocking_search;
        let cannot_lose = draw_detection::cannot_win(&board.after_null_move()) || search.find_block(&board).is_some();
        let cannot_win = search.cannot_win(&board);
        if cannot_win && cannot_lose {
            return (Outlook::Settled(Target::DRAWN), 0);
        }
        let moves = match tactics::classify(&board, &mut self.workspace.threat_search) {
            TacticalResult::Won(_) => return (Outlook::Settled(Target::WON), 0),
            TacticalResult::Lost => return (Outlook::Settled(Target::LOST), 0),
            TacticalResult::Open(moves) => moves,
        };
        if moves.len() == 1
            && let Some(only) = moves.first()
        {
            let (outlook, forced_moves) = self.look(neural_net, board.after(only));
            return (outlook, forced_moves + 1);
        }
        let probabilities = MoveProbabilities::of(&board, moves, &mut self.workspace.threat_search);
        let estimates = neural_net.evaluate(&board, moves, &mut self.workspace.activations);
        let candidates = estimates.map(|(cell, estimate)| Candidate {
            cell,
            target: Target::of(estimate),
            probabilities: probabilities.of_move(cell),
        });
        let settled = Goal::ALL.map(|goal| match goal {
            Goal::Win => cannot_win.then_some(DISPROVED),
            Goal::AtLeastDraw => cannot_lose.then_some(PROVED),
        });
        let position =
            SampledPosition { board, candidates: candidates.collect(), blunders: probabilities.blunders(), settled };
        (Outlook::Open(Box::new(position)), 0)
    }
}

/// Goes back through a game, and gives each move that was played the target of the position that it led to.
fn examples_from(turns: Vec<SampledTurn>) -> Vec<Example> {
    let mut examples = Vec::new();
    let mut following: Option<Target> = None;
    for SampledTurn { mut position, tried, played } in turns.into_iter().rev() {
        if let Some(played) = played
            && let Some(target) = following
        {
            position.candidates[played.index].target = target.earlier(played.moves);
        }
        following = Some(position.target());
        let tried = tried.indices.iter().map(|&index| &position.candidates[index]);
        examples.push(Example {
            board: position.board,
            moves: position.candidates.iter().map(|candidate| candidate.cell).collect(),
            targets: tried.map(|candidate| (candidate.cell, candidate.target)).collect(),
        });
    }
    examples
}

impl Outlook {
    fn target(&self) -> Target {
        match self {
            Outlook::Settled(target) => *target,
            Outlook::Open(position) => position.target(),
        }
    }
}

impl SampledPosition {
    fn target(&self) -> Target {
        Target {
            chances: Mover::ALL.map(|mover| Style::ALL.map(|style| self.chances(style, mover))),
            costs: Goal::ALL.map(|goal| self.cost(goal)),
        }
    }

    fn chances(&self, style: Style, mover: Mover) -> Chances {
        let index = style as usize;
        let candidates = self.candidates.iter();
        let moves =
            candidates.map(|candidate| (candidate.probabilities[index], candidate.target.chances(style, mover)));
        style.expected(mover, moves, self.blunders[index])
    }

    fn cost(&self, goal: Goal) -> ProofCost {
        if let Some(cost) = self.settled[goal as usize] {
            return cost;
        }
        // A proof needs one move, and a disproof needs them all.
        let costs = || self.candidates.iter().map(|candidate| candidate.target.cost(goal));
        let proof = costs().map(|cost| cost.proof).fold(MAX_COST, f32::min);
        let disproof_nodes: f32 = costs().map(|cost| exp2(cost.disproof)).sum();
        ProofCost { proof, disproof: disproof_nodes.log2().min(MAX_COST) }
    }

    /// Draws the moves that decide [`SampledPosition::target`], and one at random.
    fn moves_to_try(&self, conditions: &GameConditions, random: &mut impl Rng) -> MovesToTry {
        let mut picks = self.draw_picks(conditions, random);
        let contending = contending_picks(&self.board, conditions, random);
        picks.rotate_left(contending.start);

        let mut tried = MovesToTry { indices: Vec::new(), contenders: 0 };
        for (place, index) in picks.into_iter().flatten().enumerate() {
            if tried.indices.contains(&index) {
                continue;
            }
            tried.indices.push(index);
            if place < contending.len() {
                tried.contenders += 1;
            }
        }
        tried
    }

    /// Draws a candidate's index in each of several ways. [`contending_picks`] relies on their order.
    fn draw_picks(&self, conditions: &GameConditions, random: &mut impl Rng) -> [Option<usize>; PICKS] {
        let mover = conditions.mover(&self.board);
        let any_style = Style::ALL[random.random_range(0..Style::ALL.len())];
        let style = conditions.opponent.unwrap_or(any_style);
        let first_plays_best = random.random::<f32>() < style.best_share(mover);
        let second_plays_best = random.random::<f32>() < style.best_share(mover);
        let any_mover = Mover::ALL[random.random_range(0..Mover::ALL.len())];
        let any_plays_best = random.random::<f32>() < any_style.best_share(any_mover);

        let uniformly = |_: &Candidate| 1.0;
        let by_cheap_win = |candidate: &Candidate| exp2(-3.0 * candidate.target.cost(Goal::Win).proof);
        let by_likely_draw = |candidate: &Candidate| {
            let cost = candidate.target.cost(Goal::AtLeastDraw);
            exp2(cost.disproof - cost.proof)
        };
        let weights: [&dyn Fn(&Candidate) -> f32; PICKS] = [
            &uniformly,
            &self.by_play(style, mover, BEST_PLAY, first_plays_best),
            &self.by_play(style, mover, BEST_PLAY, second_plays_best),
            &self.by_play(style, mover, BEST_PLAY / 2.0, true),
            &self.by_play(any_style, any_mover, BEST_PLAY, any_plays_best),
            &by_cheap_win,
            &by_likely_draw,
        ];
        let indices: Vec<usize> = (0..self.candidates.len()).collect();
        weights.map(|weight| indices.choose_weighted(random, |&index| weight(&self.candidates[index])).ok().copied())
    }

    /// Returns a function that weighs a candidate by best play, or else by the style's move weights.
    fn by_play(
        &self,
        style: Style,
        mover: Mover,
        inverse_temperature: f32,
        plays_best: bool,
    ) -> impl Fn(&Candidate) -> f32 {
        let best = Best::of(self.candidates.iter().map(|candidate| candidate.target.chances(style, mover)));
        move |candidate| {
            let chances = candidate.target.chances(style, mover);
            if plays_best {
                best.weight(chances, inverse_temperature)
            } else {
                style.move_weight(candidate.probabilities[style as usize], chances)
            }
        }
    }
}

/// Tells which of the picks of [`SampledPosition::draw_picks`] contend to be played. The first pick is a uniform one,
/// and the next three are moves that the mover might play.
fn contending_picks(board: &Board, conditions: &GameConditions, random: &mut impl Rng) -> Range<usize> {
    if conditions.is_loose(board, random) {
        return 0..1;
    }
    if conditions.opponent.is_none() || random.random_bool(0.03) {
        let any = random.random_range(0..PICKS);
        return any..any + 1;
    }
    match conditions.mover(board) {
        Mover::Engine => 1..4,
        Mover::Opponent if conditions.is_lucky => 1..3,
        Mover::Opponent => 1..2,
    }
}
