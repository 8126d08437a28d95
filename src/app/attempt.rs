//! A puzzle being solved on the board, for the puzzles and the lessons alike.

use super::board::{BoardState, Lineup};
use super::context::Context;
use super::input::AttemptInput;
use super::job::{Job, JobOutput};
use super::mode::Mode;
use crate::coach::attempt::{Attempt, AttemptState};
use crate::rules::Cell;
use crate::scene::Aids;

pub fn update(attempt: &mut Attempt, input: AttemptInput) {
    match input {
        AttemptInput::Restart => attempt.restart(),
        AttemptInput::ShowAnswer => attempt.give_up(),
    }
}

impl Mode for Attempt {
    fn board(&self) -> BoardState {
        BoardState {
            accepts_move: self.accepts_move(),
            aids: Aids { ghosts: self.sequence().to_vec(), ..Aids::default() },
            ..BoardState::new(self.game.clone(), Lineup::of_exercise(self.side()))
        }
    }

    fn play(&mut self, cell: Cell, cx: &mut Context) {
        if self.accepts_move() && self.game.position().empty_cells().has(cell) {
            Attempt::play(self, cell);
            cx.moved(&self.game);
        }
    }

    fn jobs(&self) -> Vec<Job> {
        let reply = || Job::PuzzleReply { position: *self.game.position(), moves_left: self.moves_left() };
        Vec::from_iter((self.state == AttemptState::Waiting).then(reply))
    }

    fn receive(&mut self, output: JobOutput, cx: &mut Context) {
        if let JobOutput::PuzzleReply(reply) = output {
            self.add_reply(reply);
            cx.moved(&self.game);
        }
    }
}
