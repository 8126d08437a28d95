//! A puzzle being solved on the board, for the puzzles and the lessons alike.

use ttt3d_core::rules::Cell;
use ttt3d_engine::coach::attempt::{Attempt, AttemptState};
use ttt3d_engine::coach::playback::Playback;

use super::action::Action;
use super::board::{BoardState, Lineup};
use super::context::Context;
use super::job::{Job, JobOutput};
use super::mode::Mode;

impl Mode for Attempt {
    fn board(&self) -> BoardState {
        BoardState {
            accepts_move: self.accepts_move(),
            diagram: self.diagram(),
            playback: self.attack().map(|attack| Playback::new(attack, self.side())),
            solution: self.known_moves().to_vec(),
            ..BoardState::new(self.game.clone(), Lineup::of_exercise(self.side()))
        }
    }

    fn play(&mut self, cell: Cell, cx: &mut Context) {
        if self.accepts_move() && self.game.position().empty_cells().contains(cell) {
            Attempt::play(self, cell);
            cx.moved(&self.game);
        }
    }

    fn allows(&self, action: Action) -> bool {
        match action {
            Action::Undo => self.state != AttemptState::Fresh,
            Action::Hint => self.accepts_move(),
            _ => false,
        }
    }

    fn activate(&mut self, action: Action, _: &mut Context) {
        if action == Action::Hint { self.has_had_hint = true } else { self.restart() }
    }

    fn show_answer(&mut self, _: &mut Context) {
        self.give_up();
    }

    fn jobs(&self) -> Vec<Job> {
        Vec::from_iter(self.pending().map(Job::PuzzleReply))
    }

    fn receive(&mut self, output: JobOutput, cx: &mut Context) {
        if let JobOutput::PuzzleReply(reply) = output {
            let before = self.game.moves().len();
            self.add_reply(reply);
            if self.game.moves().len() > before {
                cx.moved(&self.game);
            }
        }
    }
}
