//! The few moments of a game that a player can learn from.

use std::cmp::Reverse;

use ttt3d_core::rules::{Cell, Diagram, Game, PerSide, Side};

use super::attack::Attack;
use super::tactics::danger_after;
use crate::engine::Analyst;

pub const MOST_TURNING_POINTS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TurningKind {
    /// The player had the attack, and let it go.
    MissedWin,
    /// The player's move let the attack happen, and another would not have.
    Allowed,
    /// The attack won the game, and the player is not to blame.
    Beaten,
    /// The player won the game with the attack.
    Won,
    /// The opponent did not block the player's last threat.
    Unblocked,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TurningPoint {
    pub kind: TurningKind,
    /// The attack starts from the position in which the game turned.
    pub attack: Attack,
    /// The move that was played in that position, unless the game ended there.
    pub played: Option<Cell>,
}

impl TurningPoint {
    /// The number of moves that came before the turning point.
    pub fn index(&self) -> usize {
        self.attack.start().moves().len()
    }

    /// The number of the move that was played at the turning point, counted from 1.
    pub fn number(&self) -> usize {
        self.index() + 1
    }

    pub fn is_mistake(&self) -> bool {
        matches!(self.kind, TurningKind::MissedWin | TurningKind::Allowed)
    }

    pub fn diagram(&self) -> Diagram {
        let mistake = match self.kind {
            TurningKind::MissedWin | TurningKind::Allowed | TurningKind::Unblocked => self.played,
            TurningKind::Beaten | TurningKind::Won => None,
        };
        Diagram { mistake, ..self.attack.overview() }
    }

    /// Whether both are at one move, or are about the same lines. A line may be overlooked for many turns.
    fn repeats(&self, other: &TurningPoint) -> bool {
        if self.index() == other.index() {
            return true;
        }
        self.kind == other.kind
            && self.attack.length() == other.attack.length()
            && self.attack.first_lines() == other.attack.first_lines()
    }
}

/// A game with the forced win of each of its positions.
pub(super) struct AnalysedGame<'a> {
    pub game: &'a Game,
    /// The winner may also have won by a forfeit.
    pub winner: Option<Side>,
    pub forced_wins: &'a [Option<Attack>],
}

impl AnalysedGame<'_> {
    /// Lists a player's turning points, beginning with the one that mattered most.
    pub fn turning_points(&self, player: Side, sight: PerSide<usize>, analyst: &mut Analyst) -> Vec<TurningPoint> {
        let turns = self.game.turns_of(player);
        let mut mistakes: Vec<_> = turns.filter_map(|index| self.mistake(index, sight[player], analyst)).collect();
        let decisive = self.where_lost(player, &mistakes, sight[player.other()]).or_else(|| self.finish(player));
        let mut points: Vec<_> = decisive.into_iter().collect();

        // Shorter attacks are plainer to see. Of equally long ones, missed wins come first, and then the latest.
        mistakes.sort_by_key(|mistake| {
            (mistake.attack.length(), mistake.kind != TurningKind::MissedWin, Reverse(mistake.index()))
        });
        for mistake in mistakes {
            if points.len() < MOST_TURNING_POINTS && !points.iter().any(|point| point.repeats(&mistake)) {
                points.push(mistake);
            }
        }
        points
    }

    /// Finds where the player lost the game, if it stayed lost after the last of their `mistakes`.
    fn where_lost(&self, player: Side, mistakes: &[TurningPoint], winners_sight: usize) -> Option<TurningPoint> {
        let last = mistakes.last()?;
        let winner = player.other();
        if self.winner != Some(winner) || !self.keeps_win_after(winner, last.index()) {
            return None;
        }
        // A slip in the middle of a winning attack has not lost the game.
        let Some(attack_start) = self.attack_under_way(last.index(), winners_sight) else {
            return Some(last.clone());
        };
        let mistake_before_attack = mistakes.iter().find(|mistake| mistake.index() + 1 == attack_start.index());
        Some(mistake_before_attack.cloned().unwrap_or(attack_start))
    }

    /// Says what was wrong with the move at `index`, as far as a player with this sight could have seen it.
    fn mistake(&self, index: usize, sight: usize, analyst: &mut Analyst) -> Option<TurningPoint> {
        let before = *self.game.up_to(index).position();
        let player = Side::of_move(index);
        let played = self.game.moves()[index];
        if before.after(played).ok()?.outcome().is_some() {
            return None;
        }
        let is_in_sight = |attack: &&Attack| attack.length() <= sight;
        let own_win = self.win_for(player, index).filter(is_in_sight);
        let opponents_win = self.win_for(player.other(), index + 1).filter(is_in_sight);
        let blocks = before.threats(player.other());

        let missed_a_block = blocks.len() == 1 && !blocks.contains(played);
        let is_still_won = self.win_for(player, index + 1).is_some();
        let is_safe = |cell| danger_after(analyst, &before, cell).is_none_or(|danger| danger > sight);
        let (kind, attack) = match (own_win, opponents_win) {
            (Some(win), _) if win.length() == 1 => (TurningKind::MissedWin, win.clone()),
            (_, Some(win)) if missed_a_block => (TurningKind::Allowed, win.with_previous_move()),
            (Some(win), _) if !is_still_won => (TurningKind::MissedWin, win.clone()),
            (_, Some(win)) if blocks.is_empty() => {
                let had_a_safe_move = before.empty_cells().iter().any(is_safe);
                if !had_a_safe_move {
                    return None;
                }
                (TurningKind::Allowed, win.with_previous_move())
            }
            _ => return None,
        };
        Some(TurningPoint { kind, attack, played: Some(played) })
    }

    /// Finds the start of the opponent's winning threats that led up to the move at `index`.
    fn attack_under_way(&self, index: usize, attackers_sight: usize) -> Option<TurningPoint> {
        let attackers_turns = (0..index).rev().step_by(2);
        attackers_turns.map_while(|turn| self.winning_threat(turn, attackers_sight)).last()
    }

    /// Gives the defender's turning point if the move at `index` was a threat made with a forced win in sight.
    fn winning_threat(&self, index: usize, attackers_sight: usize) -> Option<TurningPoint> {
        let attacker = Side::of_move(index);
        let attack = self.win_for(attacker, index)?;
        let is_threat = !self.game.up_to(index + 1).position().threats(attacker).is_empty();
        if !is_threat || !(2..=attackers_sight).contains(&attack.length()) {
            return None;
        }
        Some(TurningPoint { kind: TurningKind::Beaten, attack: attack.clone(), played: Some(self.game.moves()[index]) })
    }

    /// Whether a side had a forced win from after the move at `index` to the end.
    fn keeps_win_after(&self, side: Side, index: usize) -> bool {
        (index + 1..self.game.moves().len()).all(|later| self.win_for(side, later).is_some())
    }

    /// Shows how the game was won: by the threats that ended it, or by the attack that the loser faced on giving up.
    fn finish(&self, player: Side) -> Option<TurningPoint> {
        let winner = self.winner?;
        let moves = self.game.moves();
        let kind = if winner == player { TurningKind::Won } else { TurningKind::Beaten };
        let is_forfeit = self.game.position().outcome().is_none();
        if is_forfeit {
            let attack = self.win_for(winner, moves.len())?.clone();
            return Some(TurningPoint { kind, attack, played: None });
        }

        let ending_from = |start: usize, kind| {
            let attack = Attack::new(self.game.up_to(start), moves[start..].to_vec());
            TurningPoint { kind, attack, played: Some(moves[start]) }
        };
        let losers_last_turn = moves.len() - 2;
        let losers_turns = (1..=losers_last_turn).rev().step_by(2);
        match losers_turns.take_while(|&index| self.loser_had_no_choice(index)).last() {
            Some(first_forced_reply) => Some(ending_from(first_forced_reply - 1, kind)),
            None if winner == player => Some(ending_from(losers_last_turn, TurningKind::Unblocked)),
            None => None,
        }
    }

    /// Whether the loser's move at `index` was the only block or, on their last turn, came up against a fork.
    fn loser_had_no_choice(&self, index: usize) -> bool {
        let position = *self.game.up_to(index).position();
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
}
