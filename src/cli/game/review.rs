//! `ttt3d game review`: what the window's review shows, as text or JSON.

use serde_json::json;
use ttt3d_app::store::history::HistoryEntry;
use ttt3d_app::{GameToReview, game_strength};
use ttt3d_core::rules::{Cell, Game, PerSide, Side};
use ttt3d_core::series::SeriesState;
use ttt3d_engine::coach::attack::Attack;
use ttt3d_engine::coach::review::{Prospect, Review, perfect_play};
use ttt3d_engine::coach::turning_point::{TurningKind, TurningPoint};
use ttt3d_engine::{Analyst, Stop, Value};

use crate::i18n::{tr, trc, trn};
use crate::wording::coach::{review as words, turning_point};
use crate::wording::game;

/// The length, in characters, of the bar for a certain win.
const BAR_LENGTH: usize = 20;
const WORD_JOINER: char = '\u{2060}';

pub struct ReviewReport {
    game: GameToReview,
    review: Review,
    /// The value of each unfinished position for its side to move, if the values were asked for.
    values: Option<Vec<Value>>,
}

impl ReviewReport {
    pub fn of(series: &SeriesState, history: &[HistoryEntry], with_values: bool) -> ReviewReport {
        let game = &series.game;
        let strength = game_strength(&series.record(), history, series.options.difficulty().strength());
        let review = Review::of(game, series.outcome(), strength, &Stop::default(), |_| {}).expect("it is not stopped");
        let values = with_values.then(|| proved_values(game));
        ReviewReport { game: GameToReview::of_series(series), review, values }
    }

    pub fn to_text(&self) -> String {
        let names = game::names(&self.game.lineup);
        let mut lines = Vec::new();
        for &side in self.game.players() {
            lines.push(tr!("Through the eyes of {name}", name = names[side]));
            let points = &self.review.turning_points[side];
            for point in points {
                lines.push(format!("  {}", turning_point::headline(point)));
                lines.push(format!("    {}", turning_point::explanation(point, &self.review)));
                lines.extend(turning_point::better_moves(point).map(|better| format!("    {better}")));
                if point.attack.length() > 2 {
                    lines.push(format!("    {}", numbered_moves(&point.attack)));
                }
            }
            if points.is_empty() {
                lines.push(format!("  {}", words::no_mistake()));
            }
            lines.push(String::new());
        }
        let viewer = self.game.players()[0];
        lines.push(tr!("The chances of {name} after each move", name = names[viewer]));
        lines.push(words::estimated_for(self.review.strength));
        for moves_made in 0..self.review.chances.len() {
            lines.push(self.chart_row(moves_made, viewer, &names));
        }
        lines.iter().map(|line| line.trim_end().replace(WORD_JOINER, "") + "\n").collect()
    }

    /// Shows a move, the viewer's chance after it, and what is certain of that position.
    fn chart_row(&self, moves_made: usize, viewer: Side, names: &PerSide<String>) -> String {
        let game = &self.game.series.game;
        let last_move = game.moves()[..moves_made].last();
        let cell = last_move.map(|&cell| game.size().cell_name(cell)).unwrap_or_default();
        let mut notes = Vec::new();
        if let Some(attack) = &self.review.course.forced_wins[moves_made] {
            notes.push(trn!(
                "{name}: a forced win in {n} move.",
                "{name}: a forced win in {n} moves.",
                attack.length(),
                name = names[attack.attacker()]
            ));
        }
        if let Some(values) = &self.values
            && let Some(&value) = values.get(moves_made)
        {
            notes.push(words::perfect_play(value, Side::of_move(moves_made), names));
        }
        format!("{moves_made:>3} {cell:<3} {} {}", self.gauge(moves_made, viewer), notes.join(" "))
    }

    /// Shows the viewer's chance as a number and a bar. A win that is certain takes the place of the number.
    fn gauge(&self, moves_made: usize, viewer: Side) -> String {
        let prospect = self.review.prospect(viewer, moves_made).expect("the review is complete");
        let bar = "█".repeat((BAR_LENGTH as f32 * prospect.height()).round() as usize);
        let figure = match prospect {
            Prospect::Won => trc!("a position", "won"),
            Prospect::Lost => trc!("a position", "lost"),
            Prospect::Chance(chance) => format!("{:.0}%", 100.0 * chance),
        };
        format!("{figure:>6} {bar:·<BAR_LENGTH$}")
    }

    pub fn to_json(&self) -> String {
        let game = &self.game.series.game;
        let chances: Vec<_> = self.review.chances.iter().flatten().map(|&chance| to_three_decimals(chance)).collect();
        let wins: Vec<_> = self.review.course.forced_wins.iter().map(|win| win.as_ref().map(forced_win_json)).collect();
        let mut points = Vec::new();
        for side in Side::BOTH {
            for point in &self.review.turning_points[side] {
                points.push(turning_point_json(point, side));
            }
        }
        let mut report = json!({
            "strength": self.review.strength,
            "moves": cell_names(game, game.moves()),
            "chances": chances,
            "forced_wins": wins,
            "turning_points": points,
            "won_from_start": self.review.course.is_won_from_start,
        });
        if let Some(values) = &self.values {
            report["values"] = values.iter().map(|value| value.keyword()).collect();
        }
        format!("{report:#}\n")
    }
}

/// Lists the moves that the window numbers on the board.
fn numbered_moves(attack: &Attack) -> String {
    let size = attack.start().size();
    let steps = attack.in_full().steps.into_iter().zip(1..);
    let steps: Vec<_> = steps.map(|((cell, _), number)| format!("{number}. {}", size.cell_name(cell))).collect();
    tr!("The attack: {moves}", moves = steps.join(" "))
}

fn proved_values(game: &Game) -> Vec<Value> {
    let mut analyst = Analyst::default();
    let positions = (0..=game.moves().len()).map(|moves_made| *game.up_to(moves_made).position());
    let unfinished = positions.filter(|position| position.outcome().is_none());
    unfinished.map(|position| perfect_play(&mut analyst, &position, &Stop::default())).collect()
}

fn to_three_decimals(chance: f32) -> f64 {
    (1000.0 * f64::from(chance)).round() / 1000.0
}

fn forced_win_json(attack: &Attack) -> serde_json::Value {
    let moves = cell_names(attack.start(), attack.moves());
    json!({ "side": attack.attacker(), "length": attack.length(), "moves": moves })
}

fn turning_point_json(point: &TurningPoint, side: Side) -> serde_json::Value {
    let kind = match point.kind {
        TurningKind::MissedWin => "missed_win",
        TurningKind::Allowed => "allowed",
        TurningKind::Beaten => "beaten",
        TurningKind::Won => "won",
        TurningKind::Unblocked => "unblocked",
    };
    let length = point.attack.length();
    let moves = cell_names(point.attack.start(), point.attack.moves());
    let better = cell_names(point.attack.start(), point.saving_moves());
    json!({ "side": side, "move": point.number(), "kind": kind, "length": length, "moves": moves, "better": better })
}

fn cell_names(game: &Game, moves: &[Cell]) -> Vec<String> {
    moves.iter().map(|&cell| game.size().cell_name(cell)).collect()
}
