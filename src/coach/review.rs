//! A whole game looked through: who stood better when, and where that changed.

use super::analysis::{Analysis, Evaluation};
use crate::engine::{Analyst, Limits, Stop};
use crate::rules::{Game, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// The mover had a win: a forced one of this length, or one that is proved otherwise.
    MissedWin(Option<usize>),
    /// The game is proved lost after the move, and proved not lost before it.
    Lost,
    /// The move let a forced win of this length begin, and another would not have.
    Allowed(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TurningPoint {
    /// So many moves came before it.
    pub index: usize,
    pub mistake: Mistake,
}

impl TurningPoint {
    pub fn side(self) -> Side {
        Side::of_move(self.index)
    }

    /// Judges another move, which leads to `after`.
    pub fn judge(self, after: &Analysis) -> RetryOutcome {
        let is_better = match self.mistake {
            Mistake::MissedWin(_) | Mistake::Lost if !after.evaluation.is_proved() => return RetryOutcome::Unclear,
            Mistake::MissedWin(_) => after.evaluation == Evaluation::Lost,
            Mistake::Lost => after.evaluation != Evaluation::Won,
            Mistake::Allowed(_) => after.forced_win().is_none_or(|(winner, _)| winner == self.side()),
        };
        if is_better { RetryOutcome::Better } else { RetryOutcome::NoBetter }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RetryOutcome {
    Better,
    NoBetter,
    /// It would take a proof to say, and none was found.
    Unclear,
}

/// One step of the work.
#[derive(Debug)]
pub struct Report {
    pub index: usize,
    pub analysis: Analysis,
    /// The share of the work that is done.
    pub progress: f64,
}

/// First every position's forced wins, then the proofs. Both go backwards, since what is proved of
/// a later position helps with an earlier one.
pub fn analyse_game(game: &Game, limits: Limits, stop: &Stop, mut report: impl FnMut(Report)) {
    const QUICK_SHARE: f64 = 0.1;
    let (mut analyst, count) = (Analyst::default(), game.moves().len() + 1);
    let share = |index: usize| (count - index) as f64 / count as f64;
    let mut analyses = Vec::new();
    for index in (0..count).rev().take_while(|_| !stop.is_raised()) {
        let analysis = Analysis::quick(&mut analyst, game.up_to(index).position());
        report(Report { index, analysis: analysis.clone(), progress: QUICK_SHARE * share(index) });
        analyses.push((index, analysis));
    }
    let mut next = None;
    for (index, mut analysis) in analyses.into_iter().take_while(|_| !stop.is_raised()) {
        if next == Some(Evaluation::Lost) && analysis.evaluation != Evaluation::Won {
            (analysis.evaluation, analysis.best) = (Evaluation::Won, game.moves().get(index).copied());
        }
        let analysis = analysis.proved(&mut analyst, game.up_to(index).position(), limits, stop);
        next = Some(analysis.evaluation);
        report(Report { index, analysis, progress: 1.0 - (1.0 - QUICK_SHARE) * (1.0 - share(index)) });
    }
}

#[derive(Clone, Debug)]
pub struct Review {
    pub game: Game,
    /// By the number of moves made.
    analyses: Vec<Option<Analysis>>,
}

impl Review {
    pub fn new(game: Game) -> Review {
        Review { analyses: vec![None; game.moves().len() + 1], game }
    }

    /// A second run's first look does not undo the first run's proofs.
    pub fn add_report(&mut self, report: Report) {
        let known = &mut self.analyses[report.index];
        if known.as_ref().is_none_or(|known| !known.evaluation.is_proved()) {
            *known = Some(report.analysis);
        }
    }

    pub fn analysis(&self, index: usize) -> Option<&Analysis> {
        self.analyses.get(index)?.as_ref()
    }

    /// For the side that moved first, after each number of moves.
    pub fn evaluations(&self) -> Vec<Option<Evaluation>> {
        self.analyses.iter().map(|analysis| Some(analysis.as_ref()?.evaluation_for(Side::First))).collect()
    }

    pub fn turning_points(&self) -> Vec<TurningPoint> {
        (0..self.game.moves().len())
            .filter_map(|index| Some(TurningPoint { index, mistake: self.mistake(index)? }))
            .collect()
    }

    /// Whether the move that was played at a turning point lets the other side force a win.
    pub fn is_refuted(&self, point: TurningPoint) -> bool {
        self.analysis(point.index + 1).and_then(Analysis::forced_win).is_some_and(|(winner, _)| winner != point.side())
    }

    fn mistake(&self, index: usize) -> Option<Mistake> {
        /// So short a win is worth a word even if the game stays won.
        const PLAIN_TO_SEE: usize = 2;
        let (before, after, played) = (self.analysis(index)?, self.analysis(index + 1)?, self.game.moves()[index]);
        let length_for = |analysis: &Analysis, side| analysis.forced_win().filter(|win| win.0 == side).map(|win| win.1);
        let (had, allowed) = (length_for(before, before.mover), length_for(after, after.mover));
        let goes_on = self.game.moves().len() == index + 1 && self.game.position().outcome().is_some()
            || had != Some(1) && length_for(after, before.mover).is_some();
        match (before.evaluation, after.evaluation, had) {
            (_, Evaluation::Lost, Some(length)) if length <= PLAIN_TO_SEE && !goes_on => Some(Mistake::MissedWin(had)),
            (_, Evaluation::Lost, _) => None,
            (_, _, Some(_)) => Some(Mistake::MissedWin(had)),
            (Evaluation::Won | Evaluation::Drawn, Evaluation::Won, _) => Some(Mistake::Lost),
            (Evaluation::Won, Evaluation::Drawn, _) => Some(Mistake::MissedWin(None)),
            _ => allowed.filter(|_| !before.defences.is_empty() && !before.defences.has(played)).map(Mistake::Allowed),
        }
    }
}
