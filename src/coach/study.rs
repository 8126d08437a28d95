//! A replay with its review: turning points to try again, and playing on against the computer.

use super::analysis::Analysis;
use super::replay::Replay;
use super::review::{RetryOutcome, Review, TurningPoint};
use crate::rules::{Cell, Game, Position, Side};

/// How far the player has got with a turning point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quiz {
    Asked,
    Tried,
    Answered,
    Refuted,
}

pub struct Study {
    pub review: Review,
    replay: Replay,
    quiz: Option<(TurningPoint, Quiz)>,
    /// The side that the computer plays on with.
    computer: Option<Side>,
    /// Of a position that is off the record, or that the review has not reached.
    side_analysis: Option<(Position, Analysis)>,
}

impl Study {
    pub fn new(game: Game, moves_shown: usize) -> Study {
        Study {
            replay: Replay::new(game.clone(), moves_shown),
            review: Review::new(game),
            quiz: None,
            computer: None,
            side_analysis: None,
        }
    }

    pub fn shown(&self) -> &Game {
        self.replay.shown()
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    pub fn quiz(&self) -> Option<(TurningPoint, Quiz)> {
        self.quiz
    }

    pub fn computer(&self) -> Option<Side> {
        self.computer
    }

    pub fn analysis(&self) -> Option<&Analysis> {
        let side_analysis = self.side_analysis.as_ref().filter(|(position, _)| position == self.shown().position());
        self.review
            .analysis(self.replay.on_record())
            .filter(|_| !self.replay.is_off_record())
            .or(side_analysis.map(|(_, analysis)| analysis))
    }

    pub fn learn(&mut self, position: Position, analysis: Analysis) {
        self.side_analysis = Some((position, analysis));
    }

    pub fn awaits_computer(&self) -> bool {
        let position = self.shown().position();
        position.outcome().is_none() && self.computer == Some(position.side_to_move())
    }

    pub fn go_to(&mut self, length: usize) {
        self.replay.go_to(length);
        (self.quiz, self.computer) = (None, None);
    }

    pub fn step_to(&mut self, length: usize) {
        self.replay.step_to(length);
        (self.quiz, self.computer) = (None, None);
    }

    pub fn play(&mut self, cell: Cell) {
        if self.replay.play(cell).is_ok() {
            self.quiz = self.quiz.filter(|&(_, quiz)| quiz == Quiz::Asked).map(|(point, _)| (point, Quiz::Tried));
        }
    }

    pub fn set_quiz(&mut self, point: TurningPoint, quiz: Quiz) {
        self.go_to(point.index + usize::from(quiz == Quiz::Refuted));
        self.quiz = Some((point, quiz));
    }

    /// The player keeps the side that is to move.
    pub fn play_on(&mut self, against_computer: bool) {
        self.computer = against_computer.then(|| self.shown().position().side_to_move().other());
        self.quiz = None;
    }

    /// Whether the player is to find a move unaided.
    pub fn is_secret(&self) -> bool {
        self.computer.is_some() || self.quiz.is_some_and(|(_, quiz)| quiz == Quiz::Asked)
    }

    /// Of the move that was tried at a turning point, once it has been looked at.
    pub fn verdict(&self) -> Option<RetryOutcome> {
        let (point, _) = self.quiz.filter(|&(_, quiz)| quiz == Quiz::Tried)?;
        Some(if self.replay.is_off_record() { point.judge(self.analysis()?) } else { RetryOutcome::NoBetter })
    }
}
