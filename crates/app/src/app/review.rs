//! A game replayed or reviewed. Nothing done here changes its record.

use ttt3d_core::level::Strength;
use ttt3d_core::rules::{Cell, Diagram, GoodMoves, Position, Side};
use ttt3d_core::series::SeriesState;
use ttt3d_engine::Value;
use ttt3d_engine::coach::playback::Playback;
use ttt3d_engine::coach::study::Study;

use super::action::Action;
use super::board::{BoardState, GameToReview};
use super::context::Context;
use super::input::ReviewInput;
use super::job::{Job, JobOutput};
use super::mode::Mode;

pub struct ReviewMode {
    game: GameToReview,
    study: Study,
    /// Otherwise it is a mere replay.
    is_asked: bool,
    /// Until the player goes somewhere, the board is taken to the key moment once that is known.
    has_moved: bool,
    /// For playing on against the computer, and for a game whose players' strength is not known.
    strength: Strength,
    pub good_moves: Extra<Option<GoodMoves>>,
    /// For the side to move.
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
        self.is_wanted && study.may_tell() && study.shown().position().outcome().is_none()
    }

    pub fn get(&self, study: &Study) -> Option<T> {
        self.known.filter(|(position, _)| position == study.shown().position() && self.is_due(study)).map(|(_, it)| it)
    }
}

impl ReviewMode {
    /// From the empty board, with nothing analysed.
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

    /// The sides that the coach may speak to.
    pub fn players(&self) -> &[Side] {
        self.game.players()
    }

    pub fn update(&mut self, input: ReviewInput) {
        match input {
            ReviewInput::GoTo(length) => {
                self.has_moved = true;
                self.study.go_to(length);
            }
            ReviewInput::ReturnToRecord => self.study.go_to(self.study.replay().on_record()),
            ReviewInput::SpeakTo(side) if side != self.study.player() => self.study.set_player(side),
            ReviewInput::SpeakTo(_) => {}
            ReviewInput::GoodMoves(is_on) => self.good_moves.is_wanted = is_on,
            ReviewInput::PerfectPlay(is_on) => self.perfect_play.is_wanted = is_on,
            ReviewInput::PlayOn(is_on) => self.study.play_on(is_on),
        }
    }

    pub fn step_to(&mut self, length: usize, cx: &mut Context) {
        self.change_game(|study| study.step_to(length), cx);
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

impl Mode for ReviewMode {
    fn board(&self) -> BoardState {
        let study = &self.study;
        let attack = study.attack().filter(|attack| attack.moves().len() > 1);
        BoardState {
            accepts_move: self.accepts_move(),
            future: study.replay().future().to_vec(),
            diagram: Diagram { good_moves: self.good_moves.get(study).flatten(), ..study.diagram() },
            playback: attack.map(|attack| Playback::new(attack.clone(), study.player())),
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
            Action::Hint => self.accepts_move() && !self.study.may_tell(),
            Action::Review => !self.is_asked,
            _ => false,
        }
    }

    fn activate(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Undo => self.step_to(self.length() - 1, cx),
            Action::Redo => self.step_to(self.length() + 1, cx),
            Action::Review => (self.is_asked, self.has_moved) = (true, false),
            _ => {}
        }
    }

    fn jobs(&self) -> Vec<Job> {
        let (study, shown) = (&self.study, || self.study.shown().clone());
        let is_off_record = study.may_tell() && study.replay().is_off_record();
        let jobs = [
            self.is_asked.then(|| Job::Review(self.game.series.record(), self.strength)),
            study.review().filter(|_| is_off_record).map(|review| Job::Analyse(shown(), review.strength)),
            self.good_moves.is_due(study).then(|| Job::FindGoodMoves(shown())),
            self.perfect_play.is_due(study).then(|| Job::Prove(*study.shown().position())),
            study.awaits_computer().then(|| Job::Move(shown(), self.strength)),
        ];
        jobs.into_iter().flatten().collect()
    }

    fn receive(&mut self, output: JobOutput, cx: &mut Context) {
        let position = *self.study.shown().position();
        match output {
            JobOutput::Review(review) => {
                self.study.set_review(*review);
                if !self.has_moved {
                    self.study.go_to_key_moment();
                }
            }
            JobOutput::Chance(index, chance) => self.study.set_chance(index, chance),
            JobOutput::Analysis(analysis) => self.study.set_analysis(*analysis),
            JobOutput::GoodMoves(moves) => self.good_moves.known = Some((position, moves)),
            JobOutput::Proof(value) => self.perfect_play.known = Some((position, value)),
            JobOutput::Move(cell) => self.change_game(|study| study.play(cell), cx),
            _ => {}
        }
    }

    fn series(&self) -> Option<SeriesState> {
        Some(self.game.series.clone())
    }
}
