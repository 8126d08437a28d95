//! Stepping back and forth through a game and its variations, without changing its record.

use ttt3d_core::rules::{Cell, Game, IllegalMove, Variations};

#[derive(Clone, Debug)]
pub struct Replay {
    record: Game,
    variations: Variations,
    /// The record or the variation that steps lead along.
    line: Game,
    /// The start of that line.
    shown: Game,
}

/// A row of the move list. The first stands for the empty board, and each other for the last of its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveRow<'a> {
    line: &'a Game,
    pub length: usize,
    /// How many times the way to this move branches off.
    pub depth: usize,
}

impl<'a> MoveRow<'a> {
    pub fn moves(&self) -> &'a [Cell] {
        &self.line.moves()[..self.length]
    }
}

impl Replay {
    pub fn new(record: Game, variations: Variations) -> Replay {
        Replay { line: record.clone(), shown: record.clone(), record, variations }
    }

    pub fn record(&self) -> &Game {
        &self.record
    }

    pub fn variations(&self) -> &Variations {
        &self.variations
    }

    pub fn line(&self) -> &Game {
        &self.line
    }

    pub fn shown(&self) -> &Game {
        &self.shown
    }

    /// How many of the moves shown are the record's.
    pub fn on_record(&self) -> usize {
        self.shown.moves().iter().zip(self.record.moves()).take_while(|(shown, played)| shown == played).count()
    }

    pub fn is_off_record(&self) -> bool {
        !self.record.begins_with(&self.shown)
    }

    /// Says whether neither the record nor any other line has a move.
    pub fn is_empty(&self) -> bool {
        self.record.moves().is_empty() && self.variations.is_empty()
    }

    pub fn is_at_end_of_line(&self) -> bool {
        self.shown == self.line
    }

    /// Shows the record as it stood after `length` moves.
    pub fn go_to(&mut self, length: usize) {
        self.line = self.record.clone();
        self.step_to(length);
    }

    /// Goes back or on along the line.
    pub fn step_to(&mut self, length: usize) {
        self.shown = self.line.up_to(length.min(self.line.moves().len()));
    }

    pub fn go_to_row(&mut self, index: usize) {
        if let Some(&MoveRow { line, length, .. }) = self.rows().get(index) {
            self.line = line.clone();
            self.step_to(length);
        }
    }

    pub fn play(&mut self, cell: Cell) -> Result<(), IllegalMove> {
        self.visit(self.shown.after(cell)?);
        Ok(())
    }

    /// Shows any moves of this size. They become a variation, unless a line has them already.
    pub fn visit(&mut self, game: Game) {
        if self.record.begins_with(&game) {
            self.line = self.record.clone();
        } else {
            self.variations.add(game.clone());
            self.line = self.variations.through(&game).unwrap_or(&game).clone();
        }
        self.shown = game;
    }

    /// Deletes the variation that is followed, and goes back to the last move that another line has too.
    pub fn delete_variation(&mut self) {
        self.variations.remove(&self.line);
        let mut game = self.shown.clone();
        while !self.record.begins_with(&game) && self.variations.through(&game).is_none() {
            game.rewind_to(game.moves().len() - 1);
        }
        self.visit(game);
    }

    /// Lists the moves of the record. Each is followed by the variations that were tried in its place.
    pub fn rows(&self) -> Vec<MoveRow<'_>> {
        let mut lines: Vec<&Game> = [&self.record].into_iter().chain(self.variations.all()).collect();
        // A line that found no room among the variations is listed for as long as it is followed.
        lines.push(&self.line);
        lines.retain(|line| !line.moves().is_empty());
        let mut rows = vec![MoveRow { line: lines.first().unwrap_or(&&self.record), length: 0, depth: 0 }];
        list_from(0, &lines, 0, &mut rows);
        rows
    }
}

/// Adds the rows of lines that have their first `start` moves in common. The first line is the main one.
fn list_from<'a>(start: usize, lines: &[&'a Game], depth: usize, rows: &mut Vec<MoveRow<'a>>) {
    let Some((&main, others)) = lines.split_first() else { return };
    let mut others = others.to_vec();
    for index in start..=main.moves().len() {
        let main_move = main.moves().get(index);
        if main_move.is_some() {
            rows.push(MoveRow { line: main, length: index + 1, depth });
        }
        others.retain(|line| index < line.moves().len());
        while let Some(&other_move) =
            others.iter().map(|line| &line.moves()[index]).find(|&cell| Some(cell) != main_move)
        {
            let branch: Vec<&Game> = others.extract_if(.., |line| line.moves()[index] == other_move).collect();
            list_from(index, &branch, depth + 1, rows);
        }
    }
}

#[cfg(test)]
mod tests {
    use ttt3d_core::rules::Size;
    use ttt3d_core::rules::samples::game;

    use super::*;

    fn replay(record: &str, variations: &[&str]) -> Replay {
        Replay::new(game(Size::Four, record), variations.iter().map(|moves| game(Size::Four, moves)).collect())
    }

    /// Writes each move after a dot for each level of its depth.
    fn listed(replay: &Replay) -> String {
        let row = |row: &MoveRow| ".".repeat(row.depth) + &Size::Four.cell_name(row.moves()[row.length - 1]);
        replay.rows()[1..].iter().map(row).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn a_variation_is_listed_below_the_move_that_it_replaces() {
        let replay = replay("Aa1 Bb2 Cc3", &["Aa1 Ab1 Ac1", "Aa1 Bb2 Cc3 Dd4", "Aa1 Ab1 Ad1 Da1", "Aa1 Dd1"]);
        assert_eq!(listed(&replay), "Aa1 Bb2 .Ab1 .Ac1 ..Ad1 ..Da1 .Dd1 Cc3 .Dd4");
    }

    #[test]
    fn without_a_record_the_first_variation_is_the_main_line() {
        assert_eq!(listed(&replay("", &["Aa1 Bb2", "Aa1 Cc3"])), "Aa1 Bb2 .Cc3");
    }

    #[test]
    fn moves_stay_as_a_variation_that_can_be_returned_to_and_deleted() {
        let mut replay = replay("Aa1 Bb2 Cc3", &[]);
        replay.go_to(1);
        for name in ["Ab1", "Ac1"] {
            replay.play(Size::Four.parse_cell(name).unwrap()).unwrap();
        }
        replay.go_to(3);
        replay.go_to_row(3);
        assert_eq!(replay.shown().notation(), "Aa1 Ab1");
        replay.step_to(usize::MAX);
        assert_eq!(replay.shown().notation(), "Aa1 Ab1 Ac1");
        replay.delete_variation();
        assert_eq!(replay.shown().notation(), "Aa1");
        assert_eq!(listed(&replay), "Aa1 Bb2 Cc3");
    }
}
