//! The review of a game. Nothing done here changes its record.

mod jobs;

use jobs::{Analyse, FindGoodMoves, Prove, ReviewGame};
use ttt3d_core::level::Strength;
use ttt3d_core::rules::{Cell, Position, Side};
use ttt3d_core::series::SeriesState;
use ttt3d_engine::Value;
use ttt3d_engine::coach::good_moves::GoodMoves;
use ttt3d_engine::coach::playback::Playback;
use ttt3d_engine::coach::review::Review;
use ttt3d_engine::coach::study::Study;

use super::action::Action;
use super::attempt::{play_reply, poll_reply};
use super::board::{BoardState, GameToReview};
use super::computer_move::FindMove;
use super::context::Context;
use super::dialog::ManualSection;
use super::effect::Effect;
use super::mode::{Mode, ModeInput};
use super::scheduler::Jobs;

#[derive(Clone, Copy, Debug)]
pub enum ReviewInput {
    /// Goes to the record after so many moves, or its end.
    GoTo(usize),
    ReturnToRecord,
    NextTurningPoint,
    TryAgain,
    SpeakTo(Side),
    GoodMoves(bool),
    PerfectPlay(bool),
    PlayOn,
}

pub struct ReviewMode {
    game: GameToReview,
    study: Study,
    /// Until the player goes somewhere, the board is taken to the key moment once that is known.
    has_moved: bool,
    /// The computer plays on at this strength, and players whose own is not known are taken to have it.
    strength: Strength,
    pub good_moves: Extra<GoodMoves>,
    /// The value is that for the side to move.
    pub perfect_play: Extra<Value>,
}

/// Something about the position on the board that is worked out only for those who ask.
pub struct Extra<T> {
    pub is_wanted: bool,
    known: Option<(Position, T)>,
}

impl<T> Extra<T> {
    const UNWANTED: Extra<T> = Extra { is_wanted: false, known: None };

    fn is_due(&self, study: &Study) -> bool {
        self.is_wanted && study.shows_review() && study.shown().position().outcome().is_none()
    }

    pub fn get(&self, study: &Study) -> Option<&T> {
        let (position, known) = self.known.as_ref()?;
        (position == study.shown().position() && self.is_due(study)).then_some(known)
    }
}

impl ReviewMode {
    pub fn new(game: GameToReview, cx: &Context) -> ReviewMode {
        let mut study = Study::new(game.series.game.clone(), game.first_player());
        study.go_to(usize::MAX);
        ReviewMode {
            study,
            has_moved: false,
            strength: game.series.record().difficulty().unwrap_or(cx.settings.options.difficulty()).strength(),
            good_moves: Extra::UNWANTED,
            perfect_play: Extra::UNWANTED,
            game,
        }
    }

    pub fn study(&self) -> &Study {
        &self.study
    }

    /// Gives the sides that the coach may speak to.
    pub fn players(&self) -> &[Side] {
        self.game.players()
    }

    /// The opponent plays on as before: a friend at this screen by hand, and anybody else as the computer.
    pub fn awaits_computer(&self) -> bool {
        let is_between_friends = self.game.own_sides.len() > 1;
        self.study.awaits_opponent() && !is_between_friends
    }

    fn take_in(&mut self, review: Review) {
        self.study.set_review(review);
        if !self.has_moved {
            self.study.go_to_main_turning_point();
        }
    }

    /// A change by one move forward is shown as a move.
    fn change_game(&mut self, change: impl FnOnce(&mut Study), cx: &mut Context) {
        let before = self.length();
        self.has_moved = true;
        change(&mut self.study);
        if self.length() == before + 1 {
            cx.moved(self.study.shown());
        }
    }

    fn length(&self) -> usize {
        self.study.shown().moves().len()
    }

    fn accepts_move(&self) -> bool {
        match self.study.retry() {
            Some(attempt) => attempt.accepts_move(),
            None => self.study.shown().position().outcome().is_none() && !self.awaits_computer(),
        }
    }
}

impl ModeInput for ReviewInput {
    type Mode = ReviewMode;

    fn apply(self, review: &mut ReviewMode, cx: &mut Context) {
        let study = &mut review.study;
        match self {
            ReviewInput::GoTo(length) => study.go_to(length),
            ReviewInput::ReturnToRecord => study.go_to(study.replay().on_record()),
            ReviewInput::NextTurningPoint => {
                if let Some(point) = study.next_turning_point() {
                    study.go_to(point.index());
                }
            }
            ReviewInput::TryAgain => {
                study.try_again();
                cx.emit(Effect::FocusBoard);
            }
            ReviewInput::SpeakTo(side) if side != study.player() => study.set_player(side),
            ReviewInput::SpeakTo(_) => {}
            ReviewInput::GoodMoves(is_on) => review.good_moves.is_wanted = is_on,
            ReviewInput::PerfectPlay(is_on) => review.perfect_play.is_wanted = is_on,
            ReviewInput::PlayOn => {
                review.change_game(Study::play_on, cx);
                cx.emit(Effect::FocusBoard);
            }
        }
        review.has_moved |=
            !matches!(self, ReviewInput::SpeakTo(_) | ReviewInput::GoodMoves(_) | ReviewInput::PerfectPlay(_));
    }
}

impl Mode for ReviewMode {
    fn board(&self) -> BoardState {
        let study = &self.study;
        let mut diagram = study.diagram();
        if let Some(moves) = self.good_moves.get(study) {
            diagram.good = moves.as_set();
        }
        let board = BoardState {
            accepts_move: self.accepts_move(),
            diagram,
            steps_itself: true,
            ..BoardState::new(study.shown().clone(), self.game.lineup.clone())
        };
        if let Some(attempt) = study.retry() {
            let BoardState { playback, solution, .. } = attempt.board();
            return BoardState { playback, solution, ..board };
        }
        let attack = study.attack().filter(|attack| attack.moves().len() > 1);
        let playback = attack.map(|attack| Playback::new(attack.clone(), study.player()));
        BoardState { playback, future: study.replay().future().to_vec(), ..board }
    }

    fn play(&mut self, cell: Cell, cx: &mut Context) {
        if self.accepts_move() {
            self.change_game(|study| study.play(cell), cx);
        }
    }

    fn allows(&self, action: Action) -> bool {
        match action {
            Action::Undo => self.length() > 0,
            Action::Redo => self.study.retry().is_none() && !self.study.replay().future().is_empty(),
            Action::Hint => self.accepts_move() && !self.study.shows_review(),
            _ => false,
        }
    }

    fn activate(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Undo => self.step_to(self.length() - 1, cx),
            Action::Redo => self.step_to(self.length() + 1, cx),
            _ => {}
        }
    }

    fn step_to(&mut self, length: usize, cx: &mut Context) {
        self.change_game(|study| study.step_to(length), cx);
    }

    fn show_answer(&mut self, _: &mut Context) {
        self.has_moved = true;
        self.study.try_again();
        if let Some(attempt) = self.study.retry_mut() {
            attempt.give_up();
        }
    }

    fn manual_section(&self) -> ManualSection {
        ManualSection::Review
    }

    fn poll_jobs(&mut self, jobs: &mut Jobs, cx: &mut Context) {
        if let Some(review) = jobs.poll(ReviewGame { record: self.game.series.record(), strength: self.strength }) {
            self.take_in(review);
        }
        if let Some(reply) = poll_reply(self.study.retry(), jobs)
            && let Some(attempt) = self.study.retry_mut()
        {
            play_reply(attempt, reply, cx);
        }

        let game = self.study.shown().clone();
        let position = *game.position();
        if self.study.shows_review()
            && self.study.replay().is_off_record()
            && position.outcome().is_none()
            && let Some(review) = self.study.review()
            && let Some(analysis) = jobs.poll(Analyse { game: game.clone(), strength: review.strength })
        {
            self.study.set_analysis(analysis);
        }
        if self.good_moves.is_due(&self.study)
            && let Some(moves) = jobs.poll(FindGoodMoves(game.clone()))
        {
            self.good_moves.known = Some((position, moves));
        }
        if self.perfect_play.is_due(&self.study)
            && let Some(value) = jobs.poll(Prove(position))
        {
            self.perfect_play.known = Some((position, value));
        }
        if self.awaits_computer()
            && let Some(cell) = jobs.poll(FindMove { game, strength: self.strength })
        {
            self.change_game(|study| study.play(cell), cx);
        }
    }

    fn series(&self) -> Option<SeriesState> {
        Some(self.game.series.clone())
    }
}
