//! The review of a game, which is also the board to explore on. Nothing done here changes the game's record.

mod explored;
mod input;
mod jobs;

pub use explored::Explored;
pub use input::ReviewInput;
pub use jobs::SolvedMoves;
use jobs::{Analyse, ReviewGame, SharedSolver, SolveMoves};
use ttt3d_core::level::Strength;
use ttt3d_core::rules::{Cell, Diagram, Game, MoveValue, Placement, Side};
use ttt3d_core::series::SeriesState;
use ttt3d_engine::coach::playback::Playback;
use ttt3d_engine::coach::review::Review;
use ttt3d_engine::coach::study::Study;

use super::action::Action;
use super::attempt::{play_reply, poll_reply};
use super::board::{BoardState, GameToReview};
use super::computer_move::FindMove;
use super::context::Context;
use super::dialog::ManualSection;
use super::mode::Mode;
use super::scheduler::Jobs;

pub struct ReviewMode {
    game: GameToReview,
    study: Study,
    /// Until the player goes somewhere, the board is taken to the key moment once that is known.
    has_moved: bool,
    /// The computer plays on at this strength, and players whose own is not known are taken to have it.
    strength: Strength,
    /// The pieces that are being set up.
    placement: Option<Placement>,
    wants_values: bool,
    solved: Option<SolvedMoves>,
    solver: SharedSolver,
}

impl ReviewMode {
    pub fn new(game: GameToReview, cx: &Context) -> ReviewMode {
        let record = &game.series.game;
        ReviewMode {
            study: Study::new(record.clone(), cx.explored.of(record), game.first_player()),
            has_moved: false,
            strength: game.series.record().difficulty().unwrap_or(cx.settings.options.difficulty()).strength(),
            placement: None,
            wants_values: false,
            solved: None,
            solver: SharedSolver::default(),
            game,
        }
    }

    pub fn placement(&self) -> Option<&Placement> {
        self.placement.as_ref()
    }

    pub fn wants_values(&self) -> bool {
        self.wants_values
    }

    /// Gives what each move on the board leads to, if that is to be shown.
    pub fn solved_moves(&self) -> Option<&SolvedMoves> {
        self.solved.as_ref().filter(|solved| self.shows_values() && solved.position == *self.study.shown().position())
    }

    /// Shows a position that was pasted or set up.
    pub(super) fn visit(&mut self, game: Game) {
        self.placement = None;
        self.has_moved = true;
        self.study.look(|replay| replay.visit(game));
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

    /// Says whether the values prove that the review's better move loses too. The review looks less deep than they do.
    pub fn refutes_better_move(&self) -> bool {
        let Some(solved) = self.solved_moves() else { return false };
        let better = self.study.turning_point().and_then(|point| point.saving_moves().first());
        better.is_some_and(|&cell| solved.values.contains(&(cell, MoveValue::Loss)))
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

    fn shows_values(&self) -> bool {
        let is_unfinished = self.study.shown().position().outcome().is_none();
        self.wants_values && is_unfinished && self.study.shows_review() && self.placement.is_none()
    }

    fn diagram(&self) -> Diagram {
        match self.solved_moves() {
            // An attack's lines and numbers would hide the values.
            Some(solved) => Diagram { values: solved.values.clone(), ..Diagram::of_threats(&solved.position) },
            None => self.study.diagram(),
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

impl Mode for ReviewMode {
    fn board(&self) -> BoardState {
        let study = &self.study;
        let plain = BoardState::new(study.shown().clone(), self.game.lineup.clone());
        if let Some(placement) = &self.placement {
            let game = placement.game().unwrap_or_else(|_| Game::new(plain.game.size()));
            return BoardState { game, placement: Some(placement.clone()), ..plain };
        }
        let board = BoardState {
            accepts_move: self.accepts_move(),
            diagram: self.diagram(),
            replay: Some(study.replay().clone()),
            has_room_for_moves: !study.replay().variations().is_empty(),
            ..plain
        };
        if let Some(attempt) = study.retry() {
            let BoardState { playback, solution, .. } = attempt.board();
            return BoardState { playback, solution, ..board };
        }
        let attack = study.attack().filter(|attack| attack.moves().len() > 1);
        let playback = attack.map(|attack| Playback::new(attack.clone(), study.player()));
        BoardState { playback, ..board }
    }

    fn play(&mut self, cell: Cell, cx: &mut Context) {
        if let Some(placement) = &mut self.placement {
            placement.cycle(cell);
        } else if self.shows_values() {
            // With the values in sight, a turning point is no task.
            self.change_game(|study| study.explore(cell), cx);
        } else if self.accepts_move() {
            self.change_game(|study| study.play(cell), cx);
        }
    }

    fn allows(&self, action: Action) -> bool {
        match action {
            _ if self.placement.is_some() => false,
            Action::Undo => self.length() > 0,
            Action::Redo => self.study.retry().is_none() && !self.study.replay().is_at_end_of_line(),
            Action::Hint => self.accepts_move() && !self.study.shows_review(),
            _ => false,
        }
    }

    fn activate(&mut self, action: Action, cx: &mut Context) {
        let length = self.length();
        match action {
            Action::Undo => self.change_game(|study| study.step_to(length - 1), cx),
            Action::Redo => self.change_game(|study| study.step_to(length + 1), cx),
            _ => {}
        }
    }

    fn go_to_row(&mut self, index: usize, cx: &mut Context) {
        self.change_game(|study| study.look(|replay| replay.go_to_row(index)), cx);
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
        if self.shows_values()
            && let Some(solved) = jobs.poll(SolveMoves { position, solver: self.solver.clone() })
        {
            self.solved = Some(solved);
        }
        if self.awaits_computer()
            && let Some(cell) = jobs.poll(FindMove { game, strength: self.strength })
        {
            self.change_game(|study| study.play(cell), cx);
        }
    }

    fn after_change(&mut self, cx: &mut Context) {
        let replay = self.study.replay();
        cx.explored.keep(replay.record(), replay.variations());
    }

    fn series(&self) -> Option<SeriesState> {
        Some(SeriesState { variations: self.study.replay().variations().clone(), ..self.game.series.clone() })
    }
}
