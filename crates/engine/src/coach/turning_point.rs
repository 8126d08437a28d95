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
    Won,
    /// The opponent did not block the player's last threat.
    Unblocked,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TurningPoint {
    pub kind: TurningKind,
    /// From the position in which the game turned.
    pub attack: Attack,
    /// The game's next move.
    pub played: Option<Cell>,
}

impl TurningPoint {
    /// So many moves came before it.
    pub fn index(&self) -> usize {
        self.attack.start().moves().len()
    }

    /// Of the move that was played there.
    pub fn number(&self) -> usize {
        self.index() + 1
    }

    pub fn is_mistake(&self) -> bool {
        matches!(self.kind, TurningKind::MissedWin | TurningKind::Allowed)
    }

    pub fn diagram(&self) -> Diagram {
        let mistake = self.played.filter(|_| !matches!(self.kind, TurningKind::Beaten | TurningKind::Won));
        Diagram { mistake, ..self.attack.overview() }
    }
}

/// A game with the forced win of each of its positions.
pub struct Course<'a> {
    pub game: &'a Game,
    /// Also by a forfeit.
    pub winner: Option<Side>,
    pub forced_wins: &'a [Option<Attack>],
}

impl Course<'_> {
    /// The one that mattered most comes first. `sight` is the longest win that each player could have seen.
    pub fn turning_points(&self, player: Side, sight: PerSide<usize>, analyst: &mut Analyst) -> Vec<TurningPoint> {
        let turns = self.game.turns_of(player);
        let mut mistakes: Vec<_> = turns.filter_map(|index| self.mistake(index, sight[player], analyst)).collect();
        let is_final = |point: &&TurningPoint| self.winner == Some(player.other()) && self.is_lost_after(point.index());
        let decisive = mistakes.last().filter(is_final).map(|last| {
            let Some(attack) = self.attack_under_way(last.index(), sight[player.other()]) else { return last.clone() };
            mistakes.iter().find(|mistake| mistake.index() + 1 == attack.index()).cloned().unwrap_or(attack)
        });
        let mut points = Vec::from_iter(decisive.or_else(|| self.finish(player)));

        mistakes
            .sort_by_key(|point| (point.attack.length(), point.kind != TurningKind::MissedWin, Reverse(point.index())));
        for mistake in mistakes {
            // The same line may be overlooked for many turns.
            let repeats = |known: &TurningPoint| {
                known.index() == mistake.index()
                    || (known.kind, known.attack.length()) == (mistake.kind, mistake.attack.length())
                        && known.attack.first_lines() == mistake.attack.first_lines()
            };
            if points.len() < MOST_TURNING_POINTS && !points.iter().any(repeats) {
                points.push(mistake);
            }
        }
        points
    }

    fn mistake(&self, index: usize, sight: usize, analyst: &mut Analyst) -> Option<TurningPoint> {
        let (before, player, played) = (self.game.up_to(index), Side::of_move(index), self.game.moves()[index]);
        let point = |kind, attack| Some(TurningPoint { kind, attack, played: Some(played) });
        if before.position().after(played).ok()?.outcome().is_some() {
            return None;
        }
        let had = self.win_for(player, index).filter(|attack| attack.length() <= sight);
        let allowed = self.win_for(player.other(), index + 1).filter(|attack| attack.length() <= sight);
        let blocks = before.position().threats(player.other());
        match (had, allowed) {
            (Some(had), _) if had.length() == 1 => point(TurningKind::MissedWin, had.clone()),
            (_, Some(allowed)) if blocks.len() == 1 && !blocks.contains(played) => {
                point(TurningKind::Allowed, allowed.with_previous_move())
            }
            (Some(had), _) if self.win_for(player, index + 1).is_none() => point(TurningKind::MissedWin, had.clone()),
            (_, Some(allowed)) if blocks.is_empty() => {
                let is_better = |cell| danger_after(analyst, before.position(), cell).is_none_or(|it| it > sight);
                before.position().empty_cells().iter().any(is_better).then_some(())?;
                point(TurningKind::Allowed, allowed.with_previous_move())
            }
            _ => None,
        }
    }

    /// The start of the winning threats that led up to this move. A slip in the middle of them has not lost the game.
    fn attack_under_way(&self, index: usize, sight: usize) -> Option<TurningPoint> {
        let attacker = Side::of_move(index).other();
        let pursued = |index: usize| {
            let attack = self.win_for(attacker, index).filter(|attack| (2..=sight).contains(&attack.length()))?;
            let threatens = !self.game.up_to(index + 1).position().threats(attacker).is_empty();
            let played = Some(self.game.moves()[index]);
            threatens.then(|| TurningPoint { kind: TurningKind::Beaten, attack: attack.clone(), played })
        };
        (0..index).rev().step_by(2).map_while(pursued).last()
    }

    /// Whether the winner had a forced win from after this move to the end.
    fn is_lost_after(&self, index: usize) -> bool {
        let is_kept = |winner| (index + 1..self.game.moves().len()).all(|it| self.win_for(winner, it).is_some());
        self.winner.is_some_and(is_kept)
    }

    /// How the winner got there: the threats that ended the game, or the attack that the loser gave up in front of.
    fn finish(&self, player: Side) -> Option<TurningPoint> {
        let (winner, moves) = (self.winner?, self.game.moves());
        let kind = if winner == player { TurningKind::Won } else { TurningKind::Beaten };
        if self.game.position().outcome().is_none() {
            return Some(TurningPoint { kind, attack: self.win_for(winner, moves.len())?.clone(), played: None });
        }
        let had_no_choice = |index: usize| {
            let position = *self.game.up_to(index).position();
            let (blocks, is_last) = (position.threats(winner), index + 2 == moves.len());
            position.threats(winner.other()).is_empty()
                && if is_last { blocks.len() > 1 } else { blocks == moves[index].into() }
        };
        let replies = (1..moves.len() - 1).rev().step_by(2);
        let (kind, start) = match replies.take_while(|&index| had_no_choice(index)).last() {
            Some(first_reply) => (kind, first_reply - 1),
            None => (Some(TurningKind::Unblocked).filter(|_| winner == player)?, moves.len() - 2),
        };
        let attack = Attack::new(self.game.up_to(start), moves[start..].to_vec());
        Some(TurningPoint { kind, attack, played: Some(moves[start]) })
    }

    fn win_for(&self, side: Side, index: usize) -> Option<&Attack> {
        self.forced_wins[index].as_ref().filter(|attack| attack.attacker() == side)
    }
}
