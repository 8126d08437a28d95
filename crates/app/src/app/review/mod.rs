//! A game replayed or reviewed. Nothing done here changes its record.

mod jobs;

use jobs::{Analyse, FindGoodMoves, Prove, ReviewGame, ReviewPart};
use ttt3d_core::level::Strength;
use ttt3d_core::rules::{Cell, Diagram, GoodMoves, Position, Side};
use ttt3d_core::series::SeriesState;
use ttt3d_engine::Value;
use ttt3d_engine::coach::playback::Playback;
use ttt3d_engine::coach::study::Study;

use super::action::Action;
use super::board::{BoardState, GameToReview};
use super::computer_move::FindMove;
use super::context::Context;
use super::dialog::ManualSection;
use super::mode::{Mode, ModeInput};
use super::scheduler::Jobs;

#[derive(Clone, Copy, Debug)]
pub enum ReviewInput {
    /// Goes to the record after so many moves, or its end.
    GoTo(usize),
    ReturnToRecord,
    SpeakTo(Side),
    GoodMoves(bool),
    PerfectPlay(bool),
    PlayOn(bool),
}

pub struct ReviewMode {
    game: GameToReview,
    study: Study,
    /// Whether a review was asked for. Otherwise this is a mere replay.
    is_asked: bool,
    /// Until the player goes somewhere, the board is taken to the key moment once that is known.
    has_moved: bool,
    /// The computer plays on at this strength, and players whose own is not known are taken to have it.
    strength: Strength,
    pub good_moves: Extra<Option<GoodMoves>>,
    /// The value is that for the side to move.
    pub perfect_play: Extra<Value>,
}

/// Something about the position on the board that is worked out only for those who ask.
pub struct Extra<T> {
    pub is_wanted: bool,
    known: Option<(Position, T)>,
}

impl<T: Copy> Extra<T> {
    const UNWANTED: Extra<T> = Extra { is_wanted: false, known: None };

    fn is_due(&self, study: &Study) -> bool {
        self.is_wanted && study.shows_review() && study.shown().position().outcome().is_none()
    }

    pub fn get(&self, study: &Study) -> Option<T> {
        let (position, known) = self.known?;
        (position == *study.shown().position() && self.is_due(study)).then_some(known)
    }
}

impl ReviewMode {
    /// Begins on the empty board, with nothing analysed.
    pub fn replay(game: GameToReview, cx: &Context) -> ReviewMode {
        ReviewMode {
            study: Study::new(game.series.game.clone(), game.first_player()),
            is_asked: false,
            has_moved: false,
            strength: game.series.record().difficulty().unwrap_or(cx.settings.options.difficulty()).strength(),
            good_moves: Extra::UNWANTED,
            perfect_play: Extra::UNWANTED,
            game,
        }
    }

    pub fn review(game: GameToReview, cx: &Context) -> ReviewMode {
        let mut mode = ReviewMode { is_asked: true, ..ReviewMode::replay(game, cx) };
        mode.study.go_to(usize::MAX);
        mode
    }

    pub fn study(&self) -> &Study {
        &self.study
    }

    pub fn is_asked(&self) -> bool {
        self.is_asked
    }

    /// Gives the sides that the coach may speak to.
    pub fn players(&self) -> &[Side] {
        self.game.players()
    }

    fn take_in(&mut self, part: ReviewPart) {
        match part {
            ReviewPart::Review(review) => {
                self.study.set_review(*review);
                if !self.has_moved {
                    self.study.go_to_main_turning_point();
                }
            }
            ReviewPart::Chance { length, chance } => self.study.set_chance(length, chance),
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
        self.study.shown().position().outcome().is_none() && !self.study.awaits_computer()
    }
}

impl ModeInput for ReviewInput {
    type Mode = ReviewMode;

    fn apply(self, review: &mut ReviewMode, _: &mut Context) {
        match self {
            ReviewInput::GoTo(length) => {
                review.has_moved = true;
                review.study.go_to(length);
            }
            ReviewInput::ReturnToRecord => review.study.go_to(review.study.replay().on_record()),
            ReviewInput::SpeakTo(side) if side != review.study.player() => review.study.set_player(side),
            ReviewInput::SpeakTo(_) => {}
            ReviewInput::GoodMoves(is_on) => review.good_moves.is_wanted = is_on,
            ReviewInput::PerfectPlay(is_on) => review.perfect_play.is_wanted = is_on,
            ReviewInput::PlayOn(is_on) => review.study.play_on(is_on),
        }
    }
}

impl Mode for ReviewMode {
    fn board(&self) -> BoardState {
        let study = &self.study;
        let attack = study.attack().filter(|attack| attack.moves().len() > 1);
        BoardState {
            accepts_move: self.accepts_move(),
            future: study.replay().future().to_vec(),
            diagram: Diagram { good_moves: self.good_moves.get(study).flatten(), ..study.diagram() },
            playback: attack.map(|attack| Playback::new(attack.clone(), study.player())),
            steps_itself: true,
            ..BoardState::new(study.shown().clone(), self.game.lineup.clone())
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
            Action::Hint => self.accepts_move() && !self.study.shows_review(),
            Action::Review => !self.is_asked,
            _ => false,
        }
    }

    fn activate(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Undo => self.step_to(self.length() - 1, cx),
            Action::Redo => self.step_to(self.length() + 1, cx),
            Action::Review => {
                self.is_asked = true;
                self.has_moved = false;
            }
            _ => {}
        }
    }

    fn step_to(&mut self, length: usize, cx: &mut Context) {
        self.change_game(|study| study.step_to(length), cx);
    }

    fn manual_section(&self) -> ManualSection {
        ManualSection::Review
    }

    fn poll_jobs(&mut self, jobs: &mut Jobs, cx: &mut Context) {
        if self.is_asked
            && let Some(part) = jobs.poll(ReviewGame { record: self.game.series.record(), strength: self.strength })
        {
            self.take_in(part);
        }

        let game = self.study.shown().clone();
        let position = *game.position();
        if self.study.shows_review()
            && self.study.replay().is_off_record()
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
        if self.study.awaits_computer()
            && let Some(cell) = jobs.poll(FindMove { game, strength: self.strength })
        {
            self.change_game(|study| study.play(cell), cx);
        }
    }

    fn series(&self) -> Option<SeriesState> {
        Some(self.game.series.clone())
    }
}
