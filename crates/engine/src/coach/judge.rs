//! Judges a move in a puzzle, and finds the opponent's reply.

use ttt3d_core::rules::{Cell, Game, Position};

use super::attack::Attack;
use super::puzzle::{Need, PuzzleGoal};
use super::review::perfect_play;
use super::tactics::{Consequence, any_saves, consequence, is_lost, quiet_refutation, threatened_attack};
use crate::engine::{Analyst, Stop, Value};

/// A search of so many nodes takes about a tenth of a second.
const NODES: u64 = 2_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The win is proved to be still there.
    Right,
    /// The move is neither proved nor refuted, so the player goes on. No winning move is ever turned down.
    Open,
    /// A defender's threat has been blocked, and the danger is still there.
    Postponed,
    /// The move stops the win that the task named, and leaves this longer one. It costs the player nothing.
    Partial(Attack),
    /// The win is gone, or comes too late.
    Missed,
    /// The opponent wins, beginning with the reply.
    Refuted(Attack),
}

/// A player's move that is to be answered. It is the last move of the game, and has not ended it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PendingMove {
    pub(super) game: Game,
    pub(super) goal: PuzzleGoal,
    /// The moves that are left in a puzzle to win. Otherwise it is the length of the win that the task is about.
    pub(super) length: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    Move(Cell, Verdict),
    /// The move solves the puzzle. A defence comes with the attack that it has stopped.
    Solved(Option<Attack>),
}

impl PendingMove {
    pub fn reply(&self, stop: &Stop) -> Reply {
        let analyst = &mut Analyst::default();
        match self.goal {
            PuzzleGoal::Win => self.reply_to_attack(analyst, stop),
            PuzzleGoal::Improve { need: Need::Win, .. } => self.reply_to_first_move_of_win(analyst),
            PuzzleGoal::Defend | PuzzleGoal::Improve { .. } => self.reply_to_defence(analyst),
        }
    }

    fn reply_to_attack(&self, analyst: &mut Analyst, stop: &Stop) -> Reply {
        if let Some(attack) = self.opponents_win(analyst) {
            return Reply::Move(attack.first_move(), Verdict::Refuted(attack));
        }
        let reply = self.resistance(analyst);
        let after_reply = self.game.position().after(reply).expect("the defence is a legal move");
        Reply::Move(reply, self.judge_win(analyst, &after_reply, stop))
    }

    /// Any move that keeps the game won is right, unless a line could have been filled.
    fn reply_to_first_move_of_win(&self, analyst: &mut Analyst) -> Reply {
        if let Some(attack) = self.opponents_win(analyst) {
            return Reply::Move(attack.first_move(), Verdict::Refuted(attack));
        }
        if self.length > 1 && is_lost(analyst, self.game.position()) {
            return Reply::Solved(None);
        }
        Reply::Move(self.resistance(analyst), Verdict::Missed)
    }

    fn reply_to_defence(&self, analyst: &mut Analyst) -> Reply {
        let (before, played) = self.game.split_last().expect("the player has moved");
        let needs_solid_move = matches!(self.goal, PuzzleGoal::Improve { need: Need::SolidMove, .. });
        if let Some(attack) = self.opponents_win(analyst) {
            let reply = attack.first_move();
            let has_stopped_named_win = attack.length() > self.length && !needs_solid_move;
            let verdict = if has_stopped_named_win { Verdict::Partial(attack) } else { Verdict::Refuted(attack) };
            return Reply::Move(reply, verdict);
        }
        if let Consequence::Postpones(_) = consequence(analyst, before.position(), played) {
            // The review names such a threat among its better moves, so it must be the answer to the review's task.
            if self.goal != PuzzleGoal::Defend && any_saves(analyst, before.position(), played.into()) {
                return Reply::Solved(None);
            }
            return Reply::Move(self.resistance(analyst), Verdict::Postponed);
        }
        if needs_solid_move && let Some(attack) = quiet_attack(analyst, &before, played) {
            return Reply::Move(attack.first_move(), Verdict::Refuted(attack));
        }
        Reply::Solved(threatened_attack(analyst, &before))
    }

    fn opponents_win(&self, analyst: &mut Analyst) -> Option<Attack> {
        let position = self.game.position();
        let moves = analyst.forced_win(position, position.side_to_move())?;
        Some(Attack::new(self.game.clone(), moves))
    }

    /// The reply resists a win in 2 at least, so it spoils a fork even if that would now come too late.
    fn resistance(&self, analyst: &mut Analyst) -> Cell {
        analyst.resistance(self.game.position(), self.length.max(2), NODES)
    }

    /// Says whether the player, who is to move, can still win in time.
    fn judge_win(&self, analyst: &mut Analyst, position: &Position, stop: &Stop) -> Verdict {
        if position.outcome().is_some() {
            return Verdict::Missed;
        }
        match analyst.win_within(position, self.length, NODES) {
            Ok(Some(_)) => Verdict::Right,
            Ok(None) => Verdict::Missed,
            Err(_out_of_nodes) => match perfect_play(analyst, position, stop) {
                Value::Draw | Value::Loss => Verdict::Missed,
                Value::Win | Value::Unknown => Verdict::Open,
            },
        }
    }
}

/// Finds the opponent's win that begins with a quiet reply to `played`.
fn quiet_attack(analyst: &mut Analyst, before: &Game, played: Cell) -> Option<Attack> {
    let reply = quiet_refutation(analyst, before.position(), played)?;
    let after_reply = before.after(played).ok()?.after(reply).ok()?;
    Some(threatened_attack(analyst, &after_reply)?.with_previous_move())
}
