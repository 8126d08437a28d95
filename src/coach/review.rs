//! A whole game looked through: who stood better when, and where that changed.

use super::finding::{Finding, Standing};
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
    pub fn judge(self, after: &Finding) -> Try {
        let is_better = match self.mistake {
            Mistake::MissedWin(_) | Mistake::Lost if !after.standing.is_proved() => return Try::Unclear,
            Mistake::MissedWin(_) => after.standing == Standing::Lost,
            Mistake::Lost => after.standing != Standing::Won,
            Mistake::Allowed(_) => after.forced_win().is_none_or(|(winner, _)| winner == self.side()),
        };
        if is_better { Try::Better } else { Try::NoBetter }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Try {
    Better,
    NoBetter,
    /// It would take a proof to say, and none was found.
    Unclear,
}

/// One step of the work.
pub struct Report {
    pub index: usize,
    pub finding: Finding,
    /// The share of the work that is done.
    pub progress: f64,
}

/// First every position's forced wins, then the proofs. Both go backwards, since what is proved of
/// a later position helps with an earlier one.
pub fn examine(game: &Game, limits: Limits, stop: &Stop, mut report: impl FnMut(Report)) {
    const QUICK_SHARE: f64 = 0.1;
    let (mut analyst, count) = (Analyst::default(), game.moves().len() + 1);
    let share = |index: usize| (count - index) as f64 / count as f64;
    let mut findings = Vec::new();
    for index in (0..count).rev().take_while(|_| !stop.is_raised()) {
        let finding = Finding::quick(&mut analyst, game.up_to(index).position());
        report(Report { index, finding: finding.clone(), progress: QUICK_SHARE * share(index) });
        findings.push((index, finding));
    }
    let mut next = None;
    for (index, mut finding) in findings.into_iter().take_while(|_| !stop.is_raised()) {
        if next == Some(Standing::Lost) && finding.standing != Standing::Won {
            (finding.standing, finding.best) = (Standing::Won, game.moves().get(index).copied());
        }
        let finding = finding.proved(&mut analyst, game.up_to(index).position(), limits, stop);
        next = Some(finding.standing);
        report(Report { index, finding, progress: 1.0 - (1.0 - QUICK_SHARE) * (1.0 - share(index)) });
    }
}

#[derive(Clone, Debug)]
pub struct Review {
    pub game: Game,
    /// By the number of moves made.
    findings: Vec<Option<Finding>>,
}

impl Review {
    pub fn new(game: Game) -> Review {
        Review { findings: vec![None; game.moves().len() + 1], game }
    }

    /// A second run's first look does not undo the first run's proofs.
    pub fn take_in(&mut self, report: Report) {
        let known = &mut self.findings[report.index];
        if known.as_ref().is_none_or(|known| !known.standing.is_proved()) {
            *known = Some(report.finding);
        }
    }

    pub fn finding(&self, index: usize) -> Option<&Finding> {
        self.findings.get(index)?.as_ref()
    }

    /// For the side that moved first, after each number of moves.
    pub fn standings(&self) -> Vec<Option<Standing>> {
        self.findings.iter().map(|finding| Some(finding.as_ref()?.standing_of(Side::First))).collect()
    }

    pub fn turning_points(&self) -> Vec<TurningPoint> {
        (0..self.game.moves().len())
            .filter_map(|index| Some(TurningPoint { index, mistake: self.mistake(index)? }))
            .collect()
    }

    /// Whether the move that was played at a turning point lets the other side force a win.
    pub fn is_refuted(&self, point: TurningPoint) -> bool {
        self.finding(point.index + 1).and_then(Finding::forced_win).is_some_and(|(winner, _)| winner != point.side())
    }

    fn mistake(&self, index: usize) -> Option<Mistake> {
        /// So short a win is worth a word even if the game stays won.
        const PLAIN_TO_SEE: usize = 2;
        let (before, after, played) = (self.finding(index)?, self.finding(index + 1)?, self.game.moves()[index]);
        let length_for = |finding: &Finding, side| finding.forced_win().filter(|win| win.0 == side).map(|win| win.1);
        let (had, allowed) = (length_for(before, before.mover), length_for(after, after.mover));
        let goes_on = self.game.moves().len() == index + 1 && self.game.position().outcome().is_some()
            || had != Some(1) && length_for(after, before.mover).is_some();
        match (before.standing, after.standing, had) {
            (_, Standing::Lost, Some(length)) if length <= PLAIN_TO_SEE && !goes_on => Some(Mistake::MissedWin(had)),
            (_, Standing::Lost, _) => None,
            (_, _, Some(_)) => Some(Mistake::MissedWin(had)),
            (Standing::Won | Standing::Drawn, Standing::Won, _) => Some(Mistake::Lost),
            (Standing::Won, Standing::Drawn, _) => Some(Mistake::MissedWin(None)),
            _ => allowed.filter(|_| !before.defences.is_empty() && !before.defences.has(played)).map(Mistake::Allowed),
        }
    }
}
