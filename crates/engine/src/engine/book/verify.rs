//! Checks that a book wins against every defence.
//!
//! This is an independent check of the prover, so it is kept plain and uses nothing but the rules.

use std::collections::{HashMap, HashSet};

use ttt3d_core::rules::{Cell, CellSet, Size};

use super::Book;

/// Longer forcing sequences than any that a book may end in.
const MAX_THREATS: usize = 20;

#[derive(Debug, Default, PartialEq, Eq)]
pub struct VerifyStats {
    pub entries_used: usize,
    pub replies: usize,
}

/// The moves of a game in which the book does not show how to win.
#[derive(Debug, PartialEq, Eq)]
pub struct Counterexample(pub Vec<Cell>);

/// The first player's pieces, and the second's.
type Pieces = (CellSet, CellSet);

pub fn verify(book: &Book) -> Result<VerifyStats, Counterexample> {
    let mut verifier =
        Verifier { size: book.size, entries: HashMap::new(), won: HashSet::new(), stats: VerifyStats::default() };
    for (&(first, second), &cell) in &book.moves {
        for symmetry in book.size.symmetries() {
            let image = (symmetry.cells(first), symmetry.cells(second));
            verifier.entries.insert(image, (symmetry.cell(cell), (first, second)));
        }
    }
    verifier.first_player_wins(Pieces::default(), &mut Vec::new(), &mut Vec::new())?;
    Ok(verifier.stats)
}

struct Verifier {
    size: Size,
    /// Every image of every entry, with its move and the entry's own position.
    entries: HashMap<Pieces, (Cell, Pieces)>,
    /// The entries that have been checked.
    won: HashSet<Pieces>,
    stats: VerifyStats,
}

impl Verifier {
    /// The first player is to move after `game`. `killer_sequences` are sequences that won similar positions.
    fn first_player_wins(
        &mut self,
        pieces: Pieces,
        game: &mut Vec<Cell>,
        killer_sequences: &mut Vec<Vec<Cell>>,
    ) -> Result<(), Counterexample> {
        let (first, second) = pieces;
        if let Some(&(cell, entry)) = self.entries.get(&pieces) {
            if self.won.insert(entry) {
                self.stats.entries_used += 1;
                self.wins_against_every_reply(pieces, cell, game)?;
            }
            return Ok(());
        }
        if self.sequence_wins(pieces, &[]) || killer_sequences.iter().any(|threats| self.sequence_wins(pieces, threats))
        {
            return Ok(());
        }
        let block = self.winning_cell(second, first);
        // A block may be all that the book expects here, so there is no need to look far.
        let max_threats = if block.is_some() { 1 } else { MAX_THREATS };
        let found = (1..=max_threats).find_map(|threats| self.forcing_win(pieces, threats, &mut HashSet::new()));
        if let Some(threats) = found.filter(|threats| self.sequence_wins(pieces, threats)) {
            killer_sequences.push(threats);
            return Ok(());
        }
        match block {
            Some(block) => self.wins_against_every_reply(pieces, block, game),
            None => Err(Counterexample(game.clone())),
        }
    }

    fn wins_against_every_reply(
        &mut self,
        (first, second): Pieces,
        cell: Cell,
        game: &mut Vec<Cell>,
    ) -> Result<(), Counterexample> {
        let first = first.with(cell);
        if self.size.lines().iter().any(|line| first.has_all(line.cells)) {
            return Ok(());
        }
        game.push(cell);
        let replies = self.size.all_cells() - first - second;
        if replies.is_empty() || self.winning_cell(second, first).is_some() {
            return Err(Counterexample(game.clone()));
        }
        let mut killer_sequences = Vec::new();
        for reply in replies.iter() {
            self.stats.replies += 1;
            game.push(reply);
            self.first_player_wins((first, second.with(reply)), game, &mut killer_sequences)?;
            game.pop();
        }
        game.pop();
        Ok(())
    }

    /// The empty cells of each line on which `us` lacks so many pieces and `them` has none.
    fn open_lines(&self, us: CellSet, them: CellSet, missing: usize) -> impl Iterator<Item = CellSet> {
        let open = self.size.lines().iter().filter(move |line| (line.cells & them).is_empty());
        open.map(move |line| line.cells - us).filter(move |empty_cells| empty_cells.len() == missing)
    }

    /// A cell with which `us` would fill a line.
    fn winning_cell(&self, us: CellSet, them: CellSet) -> Option<Cell> {
        self.open_lines(us, them, 1).next()?.first()
    }

    /// Whether each move threatens and leaves the second player no win, until a line can be filled.
    /// Of two threats at once, the block leaves one open.
    fn sequence_wins(&self, (mut first, mut second): Pieces, threats: &[Cell]) -> bool {
        for &threat in threats {
            if (first | second).contains(threat) || self.winning_cell(second, first.with(threat)).is_some() {
                return false;
            }
            let Some(block) = self.winning_cell(first.with(threat), second) else { return false };
            (first, second) = (first.with(threat), second.with(block));
        }
        self.winning_cell(first, second).is_some()
    }

    /// Only proposes a sequence; `sequence_wins` checks it.
    fn forcing_win(
        &self,
        (first, second): Pieces,
        threats_left: usize,
        tried: &mut HashSet<Pieces>,
    ) -> Option<Vec<Cell>> {
        if !tried.insert((first, second)) {
            return None;
        }
        let cells_to_block: Vec<CellSet> = self.open_lines(second, first, 1).collect();
        let pairs: Vec<CellSet> = self.open_lines(first, second, 2).collect();
        let threats = pairs.iter().flat_map(|&pair| pair.iter().map(move |threat| (threat, pair - threat.into())));
        let mut threats = threats.filter(|&(threat, _)| cells_to_block.iter().all(|block| block.contains(threat)));
        let is_fork = |&(threat, _): &(Cell, CellSet)| pairs.iter().filter(|pair| pair.contains(threat)).count() > 1;
        match threats.clone().find(is_fork) {
            Some((fork, _)) => Some(vec![fork]),
            None if threats_left == 1 => None,
            None => threats.find_map(|(threat, block)| {
                let rest = self.forcing_win((first.with(threat), second | block), threats_left - 1, tried)?;
                Some([vec![threat], rest].concat())
            }),
        }
    }
}
