//! Stepping back and forth through a game, and off it, without changing its record.

use ttt3d_core::rules::{Cell, Game, IllegalMove};

#[derive(Clone, Debug)]
pub struct Replay {
    record: Game,
    /// The start of the record, perhaps with other moves after it.
    shown: Game,
}

impl Replay {
    pub fn new(record: Game, moves_shown: usize) -> Replay {
        Replay { shown: record.up_to(moves_shown.min(record.moves().len())), record }
    }

    pub fn record(&self) -> &Game {
        &self.record
    }

    pub fn shown(&self) -> &Game {
        &self.shown
    }

    /// How many of the moves shown are the record's.
    pub fn on_record(&self) -> usize {
        self.shown.moves().iter().zip(self.record.moves()).take_while(|(shown, played)| shown == played).count()
    }

    pub fn is_off_record(&self) -> bool {
        self.on_record() < self.shown.moves().len()
    }

    /// The record's moves that follow those shown.
    pub fn future(&self) -> &[Cell] {
        if self.is_off_record() { &[] } else { &self.record.moves()[self.on_record()..] }
    }

    /// Shows the record as it stood after `length` moves.
    pub fn go_to(&mut self, length: usize) {
        self.shown = self.record.up_to(length.min(self.record.moves().len()));
    }

    /// Goes back along the moves shown, or on along the record. Off the record there is no way on.
    pub fn step_to(&mut self, length: usize) {
        if length < self.shown.moves().len() {
            self.shown.rewind_to(length);
        } else if !self.is_off_record() {
            self.go_to(length);
        }
    }

    pub fn play(&mut self, cell: Cell) -> Result<(), IllegalMove> {
        self.shown.play(cell)
    }
}
