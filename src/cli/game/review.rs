//! `ttt3d game review`: what the window's review shows, as text or JSON.

use serde_json::json;
use ttt3d_app::store::history::HistoryEntry;
use ttt3d_app::{GameToReview, strengths};
use ttt3d_core::rules::{Cell, Game, Side};
use ttt3d_core::series::SeriesState;
use ttt3d_engine::coach::review::{Review, chance_for, estimate_chances, perfect_play};
use ttt3d_engine::coach::turning_point::{TurningKind, TurningPoint};
use ttt3d_engine::{Analyst, Stop, Value};

use crate::i18n::{tr, trn};
use crate::wording::coach::review as words;
use crate::wording::game;

pub struct ReviewReport {
    game: GameToReview,
    review: Review,
    /// The first side's, by the number of moves made.
    chances: Vec<f32>,
    /// For the side to move, in each unfinished position. Only if they are asked for.
    values: Option<Vec<Value>>,
}

impl ReviewReport {
    pub fn of(series: &SeriesState, history: &[HistoryEntry], with_values: bool) -> ReviewReport {
        let (game, stop) = (&series.game, Stop::default());
        let strengths = strengths(&series.record(), history, series.options.difficulty().strength());
        let review = Review::of(game, series.outcome(), strengths, &stop).expect("it is not stopped");
        let (mut chances, mut analyst) = (vec![0.0; review.chances.len()], Analyst::default());
        estimate_chances(game, strengths.game, &stop, |index, chance| chances[index] = chance);
        let positions =
            (0..chances.len()).map(|index| *game.up_to(index).position()).filter(|it| it.outcome().is_none());
        let values = with_values.then(|| positions.map(|it| perfect_play(&mut analyst, &it, &stop)).collect());
        ReviewReport { game: GameToReview::of_series(series), review, chances, values }
    }

    pub fn to_text(&self) -> String {
        let (game, names) = (&self.game.series.game, game::names(&self.game.lineup));
        let mut lines = Vec::new();
        for &side in self.game.players() {
            lines.push(tr!("Through the eyes of {name}", name = names[side]));
            for point in &self.review.turning_points[side] {
                lines.extend([format!("  {}", words::headline(point)), format!("    {}", words::turning_point(point))]);
            }
            lines.extend(self.review.turning_points[side].is_empty().then(|| format!("  {}", words::no_mistake())));
            lines.push(String::new());
        }
        let viewer = self.game.players()[0];
        lines.extend([
            tr!("The chances of {name} after each move", name = names[viewer]),
            words::estimated_for(self.review.strength),
        ]);
        for (index, chance) in self.chances.iter().map(|&it| chance_for(viewer, it)).enumerate() {
            let cell = index.checked_sub(1).map(|last| game.size().cell_name(game.moves()[last])).unwrap_or_default();
            let win = self.review.forced_wins[index].as_ref().map(|attack| {
                let name = &names[attack.attacker()];
                trn!(
                    "{name}: a forced win in {n} move.",
                    "{name}: a forced win in {n} moves.",
                    attack.length(),
                    name = name
                )
            });
            let value = self.values.as_ref().and_then(|values| values.get(index));
            let value = value.map(|&value| words::perfect_play(value, Side::of_move(index), &names));
            let (bar, notes) =
                ("█".repeat((20.0 * chance).round() as usize), Vec::from_iter(win.into_iter().chain(value)));
            lines.push(format!("{index:>3} {cell:<3} {:>3.0}% {bar:·<20} {}", 100.0 * chance, notes.join(" ")));
        }
        lines.iter().map(|line| line.trim_end().replace('\u{2060}', "") + "\n").collect()
    }

    pub fn to_json(&self) -> String {
        let game = &self.game.series.game;
        let wins = self.review.forced_wins.iter().map(|win| {
            win.as_ref()
                .map(|it| json!({ "side": it.attacker(), "length": it.length(), "moves": names(game, it.moves()) }))
        });
        let points = Side::BOTH
            .into_iter()
            .flat_map(|side| self.review.turning_points[side].iter().map(move |point| turning_point(point, side)));
        let mut report = json!({
            "strength": self.review.strength,
            "moves": names(game, game.moves()),
            "chances": Vec::from_iter(self.chances.iter().map(|&it| (1000.0 * f64::from(it)).round() / 1000.0)),
            "forced_wins": Vec::from_iter(wins),
            "turning_points": Vec::from_iter(points),
        });
        if let Some(values) = &self.values {
            report["values"] = values.iter().map(|value| value.keyword()).collect();
        }
        format!("{report:#}\n")
    }
}

fn turning_point(point: &TurningPoint, side: Side) -> serde_json::Value {
    let kind = match point.kind {
        TurningKind::MissedWin => "missed_win",
        TurningKind::Allowed => "allowed",
        TurningKind::Beaten => "beaten",
        TurningKind::Won => "won",
        TurningKind::Unblocked => "unblocked",
    };
    let (length, moves) = (point.attack.length(), names(point.attack.start(), point.attack.moves()));
    json!({ "side": side, "move": point.number(), "kind": kind, "length": length, "moves": moves })
}

fn names(game: &Game, moves: &[Cell]) -> Vec<String> {
    moves.iter().map(|&cell| game.size().cell_name(cell)).collect()
}
