//! `ttt3d game show`: a saved game as text.

use ttt3d_core::rules::Slicing;
use ttt3d_core::series::{PerPlayer, Player, Seat, SeriesState};

use crate::i18n::{tr, trn};
use crate::wording::game as words;

const MARKS: PerPlayer<char> = PerPlayer { player1: 'X', player2: 'O' };

pub fn describe(series: &SeriesState) -> String {
    let (score, name) = (series.score(), |player| words::name(&series.options, player));
    let mut lines = vec![series.size().to_string()];
    for player in Player::BOTH {
        let level = match series.options.seat(player) {
            Seat::Computer(_) => format!(" ({})", words::difficulty(series.options.difficulty())),
            Seat::Person => String::new(),
        };
        lines.push(format!("{}  {}{level}: {}", MARKS[player], name(player), words::points(score.wins[player])));
    }
    lines.extend([
        words::draws(score.draws),
        String::new(),
        match series.player_to_move() {
            Some(player) => tr!("{name} to move", name = name(player)),
            None if series.forfeit.is_some() => [words::details(series, None), words::status(series)].join(" "),
            None => words::status(series),
        },
        tr!("{name} starts the next game", name = name(series.next_starter)),
        trn!("{n} move: {moves}", "{n} moves: {moves}", series.game.moves().len(), moves = series.game.notation()),
        String::new(),
    ]);
    lines.extend(diagram(series));
    lines.iter().map(|line| line.trim_end().to_owned() + "\n").collect()
}

/// The layers side by side, top one first.
fn diagram(series: &SeriesState) -> Vec<String> {
    let size = series.size();
    let n = size.edge();
    let line = |label: &dyn Fn(usize) -> char, entry: &dyn Fn(usize, usize) -> char| -> String {
        let layer =
            |layer| (0..n).fold(label(layer).to_string(), |text, column| format!("{text} {}", entry(layer, column)));
        (0..n).map(layer).collect::<Vec<_>>().join("    ")
    };
    let mark = |at| size.cell_at(at).and_then(|cell| series.owner(cell)).map_or('.', |player| MARKS[player]);
    let heading = line(&|layer| Slicing::Layers.slice_name(layer), &|_, column| Slicing::Columns.slice_name(column));
    let rows = (0..n).map(|row| line(&|_| Slicing::Rows.slice_name(row), &|layer, column| mark([layer, row, column])));
    std::iter::once(heading).chain(rows).collect()
}
