//! A puzzle being solved on the board, for the puzzles, the lessons and a review's second try alike.

use std::time::Duration;

use ttt3d_core::rules::Cell;
use ttt3d_engine::Stop;
use ttt3d_engine::coach::attempt::{Attempt, AttemptState};
use ttt3d_engine::coach::judge::{PendingMove, Reply};
use ttt3d_engine::coach::playback::Playback;

use super::action::Action;
use super::board::{BoardState, Lineup};
use super::computer_move::SHORTEST_REPLY_TIME;
use super::context::Context;
use super::job::Job;
use super::job_context::JobContext;
use super::mode::Mode;
use super::scheduler::Jobs;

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
        if action == Action::Hint {
            self.has_had_hint = true;
        } else {
            self.restart();
        }
    }

    fn show_answer(&mut self, _: &mut Context) {
        self.give_up();
    }
}

/// Polls the reply to the move that the player has tried, if one awaits it.
pub fn poll_reply(attempt: Option<&Attempt>, jobs: &mut Jobs) -> Option<Reply> {
    jobs.poll(FindReply(attempt?.pending()?))
}

pub fn play_reply(attempt: &mut Attempt, reply: Reply, cx: &mut Context) {
    let length_before = attempt.game.moves().len();
    attempt.add_reply(reply);
    if attempt.game.moves().len() > length_before {
        cx.moved(&attempt.game);
    }
}

#[derive(Debug, PartialEq)]
struct FindReply(PendingMove);

impl Job for FindReply {
    type Output = Reply;

    const SHORTEST_TIME: Duration = SHORTEST_REPLY_TIME;

    fn run(&self, _: &JobContext, stop: &Stop, report: &dyn Fn(Reply)) {
        report(self.0.reply(stop));
    }
}
