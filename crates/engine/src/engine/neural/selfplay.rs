//! Makes training examples from games that the neural net plays against itself and against each style of opponent.
//!
//! A move's target is what the neural net, helped by the tactics, says one move later. The moves
//! of a game are valued from the last to the first, so what its end shows reaches its start at once.

use rand::Rng;
use rand::seq::IndexedRandom;
use ttt3d_core::rules::{Cell, CellSet, Size};

use super::NeuralNet;
use super::conditions::GameConditions;
use super::estimate::{MAX_COST, ProofCost};
use super::target::{DISPROVED, PROVED, Target};
use crate::engine::board::Board;
use crate::engine::chances::{Best, Mean};
use crate::engine::draw_detection;
use crate::engine::goal::Goal;
use crate::engine::numeric::exp2;
use crate::engine::opponent::{self, BEST_PLAY, ByStyle, MoveProbabilities, Mover, Style};
use crate::engine::tactics::{self, TacticalResult};
use crate::engine::workspace::Workspace;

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

/// A position that the tactics leave open, with the view of its moves.
struct SampledPosition {
    board: Board,
    candidates: Vec<Candidate>,
    blunders: ByStyle<Mean>,
    /// By goal, where `draw_detection` settles it.
    settled: [Option<ProofCost>; 2],
}

enum Outlook {
    Settled(Target),
    Open(Box<SampledPosition>),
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
        let (mut path, mut next) = (Vec::new(), None);
        if let (Outlook::Open(start), _) =
            self.look(neural_net, Board::new(size, CellSet::default(), CellSet::default()))
        {
            next = Some(start);
        }
        while let Some(mut decision) = next.take().filter(|it| conditions.goes_on(&it.board, &it.target(), random)) {
            let (tried, contenders) = decision.moves_to_try(&conditions, random);
            let mut open = Vec::new();
            for (place, &index) in tried.iter().enumerate() {
                let candidate = &mut decision.candidates[index];
                let (outlook, forced_moves) = self.look(neural_net, decision.board.after(candidate.cell));
                candidate.target = earlier(outlook.target(), forced_moves + 1);
                match outlook {
                    Outlook::Open(following) if place < contenders || open.is_empty() => {
                        let appeal = conditions.appeal(&decision.board, &candidate.target);
                        open.push((appeal, following, (index, forced_moves + 1)));
                    }
                    Outlook::Settled(target) if forced_moves == 0 && target.cost(Goal::Win).proof == 0.0 => {
                        opponent::avoid_if_careful(&mut candidate.probabilities);
                    }
                    _ => {}
                }
            }
            let played;
            (next, played) = open.into_iter().max_by(|a, b| a.0.total_cmp(&b.0)).map(|it| (it.1, it.2)).unzip();
            path.push((decision, tried, played));
        }

        let mut following = None;
        let examples = path.into_iter().rev().map(|(mut decision, tried, played)| {
            if let Some(((index, moves), target)) = played.zip(following) {
                decision.candidates[index].target = earlier(target, moves);
            }
            following = Some(decision.target());
            let targets = tried.iter().map(|&index| &decision.candidates[index]).map(|it| (it.cell, it.target));
            let moves = decision.candidates.iter().map(|it| it.cell).collect();
            Example { board: decision.board, moves, targets: targets.collect() }
        });
        examples.collect()
    }

    /// The next real choice or the end, and how many forced moves lead to it.
    fn look(&mut self, neural_net: &NeuralNet, board: Board) -> (Outlook, usize) {
        let search = &mut self.workspace.blocking_search;
        let is_held = draw_detection::cannot_win(&board.after_null_move()) || search.find_block(&board).is_some();
        let cannot_win = [search.cannot_win(&board), is_held];
        if cannot_win == [true; 2] {
            return (Outlook::Settled(Target::DRAWN), 0);
        }
        let moves = match tactics::classify(&board, &mut self.workspace.threat_search) {
            TacticalResult::Won(_) => return (Outlook::Settled(Target::WON), 0),
            TacticalResult::Lost => return (Outlook::Settled(Target::LOST), 0),
            TacticalResult::Open(moves) => moves,
        };
        if let Some(only) = moves.first().filter(|_| moves.len() == 1) {
            let (outlook, forced_moves) = self.look(neural_net, board.after(only));
            return (outlook, forced_moves + 1);
        }
        let habits = MoveProbabilities::of(&board, moves, &mut self.workspace.threat_search);
        let estimates = neural_net.evaluate(&board, moves, &mut self.workspace.activations);
        let candidates =
            estimates.map(|(cell, it)| Candidate { cell, target: Target::of(it), probabilities: habits.of_move(cell) });
        let settled = [cannot_win[0].then_some(DISPROVED), cannot_win[1].then_some(PROVED)];
        let decision =
            SampledPosition { board, candidates: candidates.collect(), blunders: habits.blunders(), settled };
        (Outlook::Open(Box::new(decision)), 0)
    }
}

fn earlier(target: Target, moves: usize) -> Target {
    (0..moves).fold(target, |target, _| target.one_move_earlier())
}

impl Outlook {
    fn target(&self) -> Target {
        match self {
            Outlook::Settled(target) => *target,
            Outlook::Open(decision) => decision.target(),
        }
    }
}

impl SampledPosition {
    /// A proof needs one move, and a disproof needs them all.
    fn target(&self) -> Target {
        let costs = Goal::BOTH.map(|goal| {
            let costs = || self.candidates.iter().map(|it| it.target.cost(goal));
            self.settled[goal as usize].unwrap_or_else(|| ProofCost {
                proof: costs().map(|it| it.proof).fold(MAX_COST, f32::min),
                disproof: costs().map(|it| exp2(it.disproof)).sum::<f32>().log2().min(MAX_COST),
            })
        });
        let expected = |style: Style, mover| {
            let moves = self.candidates.iter();
            let moves = moves.map(|it| (it.probabilities[style as usize], it.target.chances(style, mover)));
            style.expected(mover, moves, self.blunders[style as usize])
        };
        Target { chances: Mover::BOTH.map(|mover| Style::ALL.map(|style| expected(style, mover))), costs }
    }

    /// The moves that decide [`DecisionPoint::target`], and one at random, by their places among the candidates.
    /// The first few contend to be played; the second value says how many.
    fn moves_to_try(&self, conditions: &GameConditions, random: &mut impl Rng) -> (Vec<usize>, usize) {
        let mover = conditions.mover(&self.board);
        let any_style = Style::ALL[random.random_range(0..Style::ALL.len())];
        let style = conditions.opponent.unwrap_or(any_style);
        let by_play = |style: Style, mover: Mover, inverse_temperature: f32, is_best: bool| {
            let best = Best::of(self.candidates.iter().map(|it| it.target.chances(style, mover)));
            move |it: &Candidate| match is_best {
                true => best.weight(it.target.chances(style, mover), inverse_temperature),
                false => style.habit_weight(it.probabilities[style as usize], it.target.chances(style, mover)),
            }
        };
        let [plays_best, also_best] = [(); 2].map(|()| random.random::<f32>() < style.best_share(mover));
        let other_mover = Mover::BOTH[random.random_range(0..2)];
        let other_plays_best = random.random::<f32>() < any_style.best_share(other_mover);
        let weights: [&dyn Fn(&Candidate) -> f32; 7] = [
            &|_| 1.0,
            &by_play(style, mover, BEST_PLAY, plays_best),
            &by_play(style, mover, BEST_PLAY, also_best),
            &by_play(style, mover, BEST_PLAY / 2.0, true),
            &by_play(any_style, other_mover, BEST_PLAY, other_plays_best),
            &|it| exp2(-3.0 * it.target.cost(Goal::Win).proof),
            &|it| exp2(it.target.cost(Goal::AtLeastDraw).disproof - it.target.cost(Goal::AtLeastDraw).proof),
        ];
        let indices: Vec<usize> = (0..self.candidates.len()).collect();
        let mut picks = weights.map(|weight| indices.choose_weighted(random, |&it| weight(&self.candidates[it])).ok());

        let contending = match mover {
            _ if conditions.is_loose(&self.board, random) => 0..1,
            _ if conditions.opponent.is_none() || random.random_bool(0.03) => {
                let any = random.random_range(0..picks.len());
                any..any + 1
            }
            Mover::Engine => 1..4,
            Mover::Opponent if conditions.is_lucky => 1..3,
            Mover::Opponent => 1..2,
        };
        picks.rotate_left(contending.start);

        let (mut distinct, mut contenders) = (Vec::new(), 0);
        for (place, &index) in picks.into_iter().flatten().enumerate() {
            if !distinct.contains(&index) {
                distinct.push(index);
                contenders += usize::from(place < contending.len());
            }
        }
        (distinct, contenders)
    }
}
