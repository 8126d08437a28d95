//! Who had a game won after each of its moves, and the moves that changed that.

use ttt3d_core::rules::{Cell, CellSet, Game, Outcome, Position, Side};

use super::attack::Attack;
use super::tactics::{any_saves, danger_after, forced_win, is_solid, most_promising_first, threatened_attack};
use super::turning_point::{TurningKind, TurningPoint};
use crate::engine::{Analyst, Limits, Stop, Value};

/// The book knows the starter's win, so a proof of it needs hardly any search.
const PROOF_FROM_START: Limits = Limits { time: None, nodes: Some(300) };

/// Its lists have an entry for each number of moves made, from none to all.
#[derive(Clone, Debug, PartialEq)]
pub struct Course {
    game: Game,
    /// The winner may also have won by a forfeit.
    winner: Option<Side>,
    pub forced_wins: Vec<Option<Attack>>,
    /// The side that has a forced win, or whose opponent has no move that saves.
    sure_winners: Vec<Option<Side>>,
    /// Whether the starter won, and is proved to have had the win all along.
    pub is_won_from_start: bool,
}

impl Course {
    /// `outcome` may be that of a forfeit. A search that is stopped gives nothing.
    pub fn of(game: &Game, outcome: Option<Outcome>, stop: &Stop) -> Option<Course> {
        let analyst = &mut Analyst::default();
        let positions = game.moves().len() + 1;
        let mut course = Course {
            game: game.clone(),
            winner: outcome.and_then(winner_of),
            forced_wins: vec![None; positions],
            sure_winners: vec![None; positions],
            is_won_from_start: false,
        };
        // What is known of a position tells something of the one before, so the search goes backwards.
        for index in (0..positions).rev() {
            if stop.is_raised() {
                return None;
            }
            course.forced_wins[index] = forced_win(analyst, &game.up_to(index));
            course.sure_winners[index] = course.find_sure_winner(index, analyst);
        }
        course.is_won_from_start = course.has_starter_kept_win(analyst, stop);
        Some(course)
    }

    /// The side that wins from the position after so many moves, whatever the other does.
    pub fn sure_winner(&self, index: usize) -> Option<Side> {
        if self.is_won_from_start { Some(Side::First) } else { self.sure_winners[index] }
    }

    /// For the loser, this is the last chance. For the winner, it is the way in which the game was won.
    pub fn decisive_point(&self, player: Side) -> Option<TurningPoint> {
        if self.winner? == player {
            return self.finish(player);
        }
        // Whoever gives up a game that is not lost has made no move that lost it.
        if self.sure_winners.last() != Some(&self.winner) {
            return None;
        }
        let analyst = &mut Analyst::default();
        let last_chance = self.last_chance(player).and_then(|index| self.mistake(index, analyst));
        match last_chance {
            Some(point) if !self.is_won_from_start => Some(TurningPoint { has_lost_game: true, ..point }),
            Some(point) => Some(TurningPoint { kind: TurningKind::Beaten, ..point }),
            None => self.weakest_resistance(player, analyst),
        }
    }

    /// The player's moves that gave up a forced win or allowed one, while another move would have saved.
    pub fn mistakes(&self, player: Side) -> Vec<TurningPoint> {
        if self.is_won_from_start && player == Side::Second {
            return Vec::new();
        }
        let analyst = &mut Analyst::default();
        self.game.turns_of(player).filter_map(|index| self.mistake(index, analyst)).collect()
    }

    /// Needs the later positions' winners, and this position's forced win.
    fn find_sure_winner(&self, index: usize, analyst: &mut Analyst) -> Option<Side> {
        let position = self.position(index);
        let mover = position.side_to_move();
        if let Some(outcome) = position.outcome() {
            return winner_of(outcome);
        }
        if let Some(attack) = &self.forced_wins[index] {
            return Some(attack.attacker());
        }
        let next_winner = self.sure_winners.get(index + 1).copied().flatten();
        let has_chance = match next_winner {
            Some(winner) if winner == mover => return Some(mover),
            Some(_) => has_better_move(analyst, &position, self.game.moves()[index]),
            None => any_saves(analyst, &position, position.empty_cells()),
        };
        if has_chance { None } else { Some(mover.other()) }
    }

    /// The index of the loser's last move in a position that was not yet lost.
    fn last_chance(&self, loser: Side) -> Option<usize> {
        self.game.turns_of(loser).rev().find(|&index| self.sure_winners[index] != Some(loser.other()))
    }

    fn has_starter_kept_win(&self, analyst: &mut Analyst, stop: &Stop) -> bool {
        if self.winner != Some(Side::First) || self.sure_winners.last() != Some(&self.winner) {
            return false;
        }
        let mut open_turns = self.game.turns_of(Side::Second).filter(|&index| self.sure_winners[index] != self.winner);
        open_turns.all(|index| {
            let (value, _) = analyst.prove(&self.position(index), PROOF_FROM_START, stop);
            value == Value::Loss
        })
    }

    /// Says what was wrong with the move at `index`, if anything was.
    fn mistake(&self, index: usize, analyst: &mut Analyst) -> Option<TurningPoint> {
        let before = self.position(index);
        let player = before.side_to_move();
        let played = self.game.moves()[index];
        let sure_before = self.sure_winners[index];
        let sure_after = self.sure_winners[index + 1];
        if sure_before == Some(player.other()) || self.position(index + 1).outcome().is_some() {
            return None;
        }
        let blocks = before.threats(player.other());
        let has_missed_block = !blocks.is_empty() && !blocks.contains(played);
        let missed_win = self.win_for(player, index).filter(|win| {
            // A line that could be filled counts even if the game stays won, and a missed block is plainer than a long win.
            win.length() == 1 || (sure_after != Some(player) && !has_missed_block)
        });
        if let Some(win) = missed_win {
            return Some(TurningPoint::new(TurningKind::MissedWin, win.clone(), Some(played)));
        }
        if sure_after != Some(player.other()) {
            return None;
        }
        Some(TurningPoint::new(TurningKind::Allowed, self.attack_after(index, analyst)?, Some(played)))
    }

    /// The opponent's win after the move at `index`. It follows the game until a forcing sequence is on the board.
    fn attack_after(&self, index: usize, analyst: &mut Analyst) -> Option<Attack> {
        let attacker = Side::of_move(index).other();
        let later = index + 1..self.sure_winners.len();
        let lost: Vec<usize> = later.take_while(|&later| self.sure_winners[later] == Some(attacker)).collect();
        let attack = match lost.iter().find_map(|&later| self.win_for(attacker, later)) {
            Some(attack) => attack.clone(),
            None => threatened_attack(analyst, &self.game.up_to(*lost.last()?))?,
        };
        Some(attack.starting_after(index))
    }

    /// For a player who never had a chance, finds the last move that another would have outlasted, or else the first.
    fn weakest_resistance(&self, player: Side, analyst: &mut Analyst) -> Option<TurningPoint> {
        let could_last_longer = |&index: &usize| {
            let position = self.position(index);
            let lasted = danger_after(analyst, &position, self.game.moves()[index]);
            position.empty_cells().iter().any(|cell| danger_after(analyst, &position, cell) > lasted)
        };
        let index = self.game.turns_of(player).rev().find(could_last_longer).or(self.game.turns_of(player).next())?;
        Some(TurningPoint::new(TurningKind::Beaten, self.attack_after(index, analyst)?, Some(self.game.moves()[index])))
    }

    /// Shows how the game was won: by the threats that ended it, or by the attack that the loser faced on giving up.
    fn finish(&self, winner: Side) -> Option<TurningPoint> {
        let moves = self.game.moves();
        let is_forfeit = self.game.position().outcome().is_none();
        if is_forfeit {
            return Some(TurningPoint::new(TurningKind::Won, self.win_for(winner, moves.len())?.clone(), None));
        }
        let losers_last_turn = moves.len() - 2;
        let losers_turns = (1..=losers_last_turn).rev().step_by(2);
        let (kind, start) = match losers_turns.take_while(|&index| self.loser_had_no_choice(index)).last() {
            Some(first_forced_reply) => (TurningKind::Won, first_forced_reply - 1),
            None => (TurningKind::Unblocked, losers_last_turn),
        };
        let attack = Attack::new(self.game.up_to(start), moves[start..].to_vec());
        Some(TurningPoint::new(kind, attack, Some(moves[start])))
    }

    /// Whether the loser's move at `index` was the only block or, on their last turn, came up against a fork.
    fn loser_had_no_choice(&self, index: usize) -> bool {
        let position = self.position(index);
        let loser = position.side_to_move();
        if !position.threats(loser).is_empty() {
            return false;
        }
        let blocks = position.threats(loser.other());
        let is_last_turn = index + 2 == self.game.moves().len();
        if is_last_turn { blocks.len() > 1 } else { blocks == self.game.moves()[index].into() }
    }

    fn win_for(&self, side: Side, index: usize) -> Option<&Attack> {
        self.forced_wins[index].as_ref().filter(|attack| attack.attacker() == side)
    }

    fn position(&self, index: usize) -> Position {
        *self.game.up_to(index).position()
    }
}

fn winner_of(outcome: Outcome) -> Option<Side> {
    match outcome {
        Outcome::Win(winner) => Some(winner),
        Outcome::Draw => None,
    }
}

/// Says whether some move does better than one that is known to lose. If that one left no forced win and lost to a
/// quiet move, then a better one has to withstand the quiet moves too.
fn has_better_move(analyst: &mut Analyst, position: &Position, losing: Cell) -> bool {
    let others: CellSet = analyst.defences(position) - losing.into();
    if !any_saves(analyst, position, losing.into()) {
        return any_saves(analyst, position, others);
    }
    most_promising_first(analyst, position, others).into_iter().any(|cell| is_solid(analyst, position, cell))
}
