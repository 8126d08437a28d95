//! A game replayed or reviewed. Nothing done here changes its record.

use std::collections::BTreeMap;

use super::action::Action;
use super::board::{BoardState, Lineup};
use super::context::Context;
use super::input::ReviewInput;
use super::job::{Job, JobOutput};
use super::mode::Mode;
use crate::coach::analysis::Evaluation;
use crate::coach::review::RetryOutcome;
use crate::coach::study::{Quiz, Study};
use crate::level::Strength;
use crate::rules::{Cell, CellSet, Position};
use crate::scene::{Aids, Shade};
use crate::series::SeriesState;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ReviewStatus {
    /// A mere replay.
    Unasked,
    /// With the share that is done.
    Running(f64),
    Cancelled,
    Done,
}

pub struct ReviewMode {
    series: SeriesState,
    lineup: Lineup,
    study: Study,
    status: ReviewStatus,
    /// For playing on against the computer.
    strength: Strength,
    is_shading: bool,
    shades: (Position, BTreeMap<Cell, Shade>),
}

impl ReviewMode {
    /// From the empty board, with nothing analysed.
    pub fn replay(series: SeriesState, lineup: Lineup, cx: &Context) -> ReviewMode {
        ReviewMode {
            study: Study::new(series.game.clone(), 0),
            status: ReviewStatus::Unasked,
            strength: series.record().difficulty().unwrap_or(cx.settings.options.difficulty()).strength(),
            is_shading: false,
            shades: (*series.game.position(), BTreeMap::new()),
            series,
            lineup,
        }
    }

    pub fn review(series: SeriesState, lineup: Lineup, cx: &Context) -> ReviewMode {
        let mut mode = ReviewMode { status: ReviewStatus::Running(0.0), ..ReviewMode::replay(series, lineup, cx) };
        mode.study.go_to(usize::MAX);
        mode
    }

    pub fn study(&self) -> &Study {
        &self.study
    }

    pub fn status(&self) -> ReviewStatus {
        self.status
    }

    pub fn is_shading(&self) -> bool {
        self.is_shading
    }

    /// Whether what the engine has found may be given away.
    pub fn may_tell(&self) -> bool {
        self.status != ReviewStatus::Unasked && !self.study.is_secret()
    }

    pub fn update(&mut self, input: ReviewInput) {
        match input {
            ReviewInput::GoTo(length) => self.study.go_to(length),
            ReviewInput::ReturnToRecord => self.study.go_to(self.study.replay().on_record()),
            ReviewInput::StartOrCancel => {
                self.status = match self.status {
                    ReviewStatus::Running(_) => ReviewStatus::Cancelled,
                    ReviewStatus::Unasked | ReviewStatus::Cancelled => ReviewStatus::Running(0.0),
                    ReviewStatus::Done => ReviewStatus::Done,
                };
            }
            ReviewInput::Retry(point) => self.study.set_quiz(point, Quiz::Asked),
            ReviewInput::Quiz(quiz) => {
                if let Some((point, _)) = self.study.quiz() {
                    self.study.set_quiz(point, quiz);
                }
            }
            ReviewInput::Shade(is_on) => self.is_shading = is_on,
            ReviewInput::PlayOn(is_on) => self.study.play_on(is_on),
        }
    }

    pub fn step_to(&mut self, length: usize, cx: &mut Context) {
        self.change_game(|study| study.step_to(length), cx);
    }

    /// A change by one move forward is shown as a move.
    fn change_game(&mut self, change: impl FnOnce(&mut Study), cx: &mut Context) {
        let before = self.length();
        change(&mut self.study);
        if self.length() == before + 1 {
            cx.moved(self.study.shown());
        }
    }

    fn length(&self) -> usize {
        self.study.shown().moves().len()
    }

    fn position(&self) -> Position {
        *self.study.shown().position()
    }

    fn accepts_move(&self) -> bool {
        self.position().outcome().is_none() && !self.study.awaits_computer()
    }

    fn aids(&self) -> Aids {
        let analysis = self.study.analysis().filter(|_| self.may_tell());
        let quiz = self.study.quiz().map(|(_, quiz)| quiz);
        let is_explaining = quiz.is_some() && self.study.verdict() != Some(RetryOutcome::Better) && !self.is_shading;
        let answer = analysis.and_then(|analysis| analysis.best).filter(|_| quiz == Some(Quiz::Answered));
        let has_shades = self.is_shading && self.may_tell() && self.shades.0 == self.position();
        Aids {
            marked: answer.map(CellSet::from).unwrap_or_default(),
            ghosts: analysis.filter(|_| is_explaining).map(|analysis| analysis.sequence.clone()).unwrap_or_default(),
            shades: self.shades.1.iter().filter(|_| has_shades).map(|(&cell, &shade)| (cell, shade)).collect(),
            ..Aids::default()
        }
    }
}

impl Mode for ReviewMode {
    fn board(&self) -> BoardState {
        BoardState {
            accepts_move: self.accepts_move(),
            future: self.study.replay().future().to_vec(),
            aids: self.aids(),
            ..BoardState::new(self.study.shown().clone(), self.lineup.clone())
        }
    }

    fn play(&mut self, cell: Cell, cx: &mut Context) {
        if self.accepts_move() {
            self.change_game(|study| study.play(cell), cx);
        }
    }

    fn allows(&self, action: Action) -> bool {
        match action {
            Action::Undo => self.length() > 0,
            Action::Redo => !self.study.replay().future().is_empty(),
            Action::Hint => self.accepts_move(),
            Action::Review => matches!(self.status, ReviewStatus::Unasked | ReviewStatus::Cancelled),
            _ => false,
        }
    }

    fn activate(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Undo => self.step_to(self.length() - 1, cx),
            Action::Redo => self.step_to(self.length() + 1, cx),
            Action::Review => self.update(ReviewInput::StartOrCancel),
            _ => {}
        }
    }

    fn jobs(&self) -> Vec<Job> {
        let (position, may_tell) = (self.position(), self.may_tell());
        let jobs = [
            matches!(self.status, ReviewStatus::Running(_)).then(|| Job::Review(self.series.game.clone())),
            (may_tell && self.study.replay().is_off_record()).then_some(Job::Analyse(position)),
            (may_tell && self.is_shading).then_some(Job::EvaluateMoves(position)),
            self.study.awaits_computer().then(|| Job::Move(self.study.shown().clone(), self.strength)),
        ];
        jobs.into_iter().flatten().collect()
    }

    fn receive(&mut self, output: JobOutput, cx: &mut Context) {
        match output {
            JobOutput::Review(report) => {
                self.status =
                    if report.progress < 1.0 { ReviewStatus::Running(report.progress) } else { ReviewStatus::Done };
                self.study.review.add_report(report);
            }
            JobOutput::Analysis(position, analysis) => self.study.learn(position, analysis),
            JobOutput::Evaluation(position, cell, evaluation) => {
                if self.shades.0 != position {
                    self.shades = (position, BTreeMap::new());
                }
                self.shades.1.insert(cell, shade_of(evaluation));
            }
            JobOutput::Move(cell) => self.change_game(|study| study.play(cell), cx),
            _ => {}
        }
    }

    fn series(&self) -> Option<SeriesState> {
        Some(self.series.clone())
    }
}

fn shade_of(evaluation: Evaluation) -> Shade {
    match evaluation {
        Evaluation::Won => Shade::Wins,
        Evaluation::Drawn => Shade::Draws,
        Evaluation::Lost => Shade::Loses,
        Evaluation::Estimated(score) => Shade::Guess(score),
    }
}
