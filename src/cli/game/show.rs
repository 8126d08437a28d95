//! `ttt3d game show`: a saved game as text.

use ttt3d_core::rules::Slicing;
use ttt3d_core::series::{PerPlayer, Player, Seat, SeriesState};

use crate::i18n::{tr, trn};
use crate::wording::game as words;

const MARKS: PerPlayer<char> = PerPlayer { player1: 'X', player2: 'O' };

pub fn describe(series: &SeriesState) -> String {
    let next_starter = words::name(&series.options, series.next_starter);
    let mut lines = vec![series.size().to_string()];
    lines.extend(Player::BOTH.map(|player| player_line(series, player)));
    lines.extend([
        words::draws(series.score().draws),
        String::new(),
        status(series),
        tr!("{name} starts the next game", name = next_starter),
        trn!("{n} move: {moves}", "{n} moves: {moves}", series.game.moves().len(), moves = series.game.notation()),
        String::new(),
    ]);
    lines.extend(diagram(series));
    lines.iter().map(|line| line.trim_end().to_owned() + "\n").collect()
}

fn player_line(series: &SeriesState, player: Player) -> String {
    let name = words::name(&series.options, player);
    let level = match series.options.seat(player) {
        Seat::Computer(_) => format!(" ({})", words::difficulty(series.options.difficulty())),
        Seat::Person => String::new(),
    };
    let points = words::points(series.score().wins[player]);
    format!("{}  {name}{level}: {points}", MARKS[player])
}

fn status(series: &SeriesState) -> String {
    match series.player_to_move() {
        Some(player) => tr!("{name} to move", name = words::name(&series.options, player)),
        None if series.forfeit.is_some() => [words::game_details(series, None), words::status(series)].join(" "),
        None => words::status(series),
    }
}

/// Draws the layers side by side, the top one first.
fn diagram(series: &SeriesState) -> Vec<String> {
    const LAYER_GAP: &str = "    ";
    let indices = 0..series.size().edge();
    let headings: Vec<String> = indices.clone().map(|layer| layer_heading(series, layer)).collect();
    let mut lines = vec![headings.join(LAYER_GAP)];
    for row in indices.clone() {
        let parts: Vec<String> = indices.clone().map(|layer| layer_row(series, layer, row)).collect();
        lines.push(parts.join(LAYER_GAP));
    }
    lines
}

fn layer_heading(series: &SeriesState, layer: usize) -> String {
    let mut text = Slicing::Layers.slice_name(layer).to_string();
    for column in 0..series.size().edge() {
        text.push(' ');
        text.push(Slicing::Columns.slice_name(column));
    }
    text
}

fn layer_row(series: &SeriesState, layer: usize, row: usize) -> String {
    let mut text = Slicing::Rows.slice_name(row).to_string();
    for column in 0..series.size().edge() {
        let owner = series.size().cell_at([layer, row, column]).and_then(|cell| series.owner(cell));
        text.push(' ');
        text.push(owner.map_or('.', |player| MARKS[player]));
    }
    text
}
