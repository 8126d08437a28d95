//! Stepping through a game and trying other moves, without changing its record.

use super::analysis::Analysis;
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
    /// On the board: the start of the record, perhaps with other moves after it.
    shown: Game,
    quiz: Option<(TurningPoint, Quiz)>,
    /// The side that the computer plays on with.
    computer: Option<Side>,
    /// Of a position that is off the record, or that the review has not reached.
    aside: Option<(Position, Analysis)>,
}

impl Study {
    pub fn new(game: Game, moves_shown: usize) -> Study {
        Study { shown: game.up_to(moves_shown), review: Review::new(game), quiz: None, computer: None, aside: None }
    }

    pub fn shown(&self) -> &Game {
        &self.shown
    }

    pub fn quiz(&self) -> Option<(TurningPoint, Quiz)> {
        self.quiz
    }

    pub fn computer(&self) -> Option<Side> {
        self.computer
    }

    /// How many of the moves on the board are the record's.
    pub fn on_record(&self) -> usize {
        self.shown.moves().iter().zip(self.review.game.moves()).take_while(|(shown, played)| shown == played).count()
    }

    pub fn is_off_record(&self) -> bool {
        self.on_record() < self.shown.moves().len()
    }

    /// The record's moves that follow the board's.
    pub fn future(&self) -> &[Cell] {
        if self.is_off_record() { &[] } else { &self.review.game.moves()[self.on_record()..] }
    }

    pub fn analysis(&self) -> Option<&Analysis> {
        let aside = self.aside.as_ref().filter(|(position, _)| position == self.shown.position());
        self.review.analysis(self.on_record()).filter(|_| !self.is_off_record()).or(aside.map(|(_, analysis)| analysis))
    }

    pub fn learn(&mut self, position: Position, analysis: Analysis) {
        self.aside = Some((position, analysis));
    }

    pub fn awaits_computer(&self) -> bool {
        let position = self.shown.position();
        position.outcome().is_none() && self.computer == Some(position.side_to_move())
    }

    /// To the record after so many moves.
    pub fn go_to(&mut self, length: usize) {
        self.shown = self.review.game.up_to(length.min(self.review.game.moves().len()));
        (self.quiz, self.computer) = (None, None);
    }

    /// Back along the moves on the board, or on along the record.
    pub fn step_to(&mut self, length: usize) {
        if length < self.shown.moves().len() {
            self.shown.rewind_to(length);
            (self.quiz, self.computer) = (None, None);
        } else if !self.is_off_record() {
            self.go_to(length);
        }
    }

    pub fn play(&mut self, cell: Cell) {
        if self.shown.play(cell).is_ok() {
            self.quiz = self.quiz.filter(|&(_, quiz)| quiz == Quiz::Asked).map(|(point, _)| (point, Quiz::Tried));
        }
    }

    pub fn set_quiz(&mut self, point: TurningPoint, quiz: Quiz) {
        self.go_to(point.index + usize::from(quiz == Quiz::Refuted));
        self.quiz = Some((point, quiz));
    }

    /// The player keeps the side that is to move.
    pub fn play_on(&mut self, against_computer: bool) {
        self.computer = against_computer.then(|| self.shown.position().side_to_move().other());
        self.quiz = None;
    }

    /// Whether the player is to find a move unaided.
    pub fn is_secret(&self) -> bool {
        self.computer.is_some() || self.quiz.is_some_and(|(_, quiz)| quiz == Quiz::Asked)
    }

    /// Of the move that was tried at a turning point, once it has been looked at.
    pub fn verdict(&self) -> Option<RetryOutcome> {
        let (point, _) = self.quiz.filter(|&(_, quiz)| quiz == Quiz::Tried)?;
        Some(if self.is_off_record() { point.judge(self.analysis()?) } else { RetryOutcome::NoBetter })
    }
}
