//! Checks that a book wins against every defence.
//!
//! This is an independent check of the prover, so it is kept plain and uses nothing but the rules.

use std::collections::{HashMap, HashSet};

use ttt3d_core::rules::{Cell, CellSet, Size};

use super::Book;

/// This is longer than any forcing sequence that a book may end in.
const MAX_THREATS: usize = 20;

#[derive(Debug, Default, PartialEq, Eq)]
pub struct VerifyStats {
    pub entries_used: usize,
    pub replies: usize,
}

/// The moves of a game in which the book does not show how to win.
#[derive(Debug, PartialEq, Eq)]
pub struct Counterexample(pub Vec<Cell>);

/// The pieces of the first player and of the second.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Pieces {
    first: CellSet,
    second: CellSet,
}

/// A book's entry, turned by one symmetry.
#[derive(Clone, Copy)]
struct EntryImage {
    cell: Cell,
    /// The position as the book has it.
    original: Pieces,
}

pub fn verify(book: &Book) -> Result<VerifyStats, Counterexample> {
    let mut images = HashMap::new();
    for (key, &cell) in &book.moves {
        let original = Pieces { first: key.us, second: key.them };
        for symmetry in book.size.symmetries() {
            let image = Pieces { first: symmetry.cells(original.first), second: symmetry.cells(original.second) };
            images.insert(image, EntryImage { cell: symmetry.cell(cell), original });
        }
    }
    let mut verifier = Verifier { size: book.size, images, won: HashSet::new(), stats: VerifyStats::default() };
    verifier.first_player_wins(Pieces::default(), &mut Vec::new(), &mut Vec::new())?;
    Ok(verifier.stats)
}

struct Verifier {
    size: Size,
    /// Every image of every entry.
    images: HashMap<Pieces, EntryImage>,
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
        if let Some(&EntryImage { cell, original }) = self.images.get(&pieces) {
            if self.won.insert(original) {
                self.stats.entries_used += 1;
                self.wins_against_every_reply(pieces, cell, game)?;
            }
            return Ok(());
        }
        let wins_at_once = self.sequence_wins(pieces, &[]);
        if wins_at_once || killer_sequences.iter().any(|threats| self.sequence_wins(pieces, threats)) {
            return Ok(());
        }
        let block = self.winning_cell(pieces.second, pieces.first);
        // A block may be all that the book expects here, so there is no need to look far.
        let max_threats = if block.is_some() { 1 } else { MAX_THREATS };
        let found = (1..=max_threats).find_map(|threats| self.forcing_win(pieces, threats, &mut HashSet::new()));
        if let Some(threats) = found
            && self.sequence_wins(pieces, &threats)
        {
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
        pieces: Pieces,
        cell: Cell,
        game: &mut Vec<Cell>,
    ) -> Result<(), Counterexample> {
        let first = pieces.first.with(cell);
        let second = pieces.second;
        if self.size.lines().iter().any(|line| first.is_superset(line.cells)) {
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
            self.first_player_wins(Pieces { first, second: second.with(reply) }, game, &mut killer_sequences)?;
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

    /// Tells whether each move threatens and leaves the second player no win, until a line can be filled.
    /// After two threats at once, the block leaves one of them open.
    fn sequence_wins(&self, pieces: Pieces, threats: &[Cell]) -> bool {
        let Pieces { mut first, mut second } = pieces;
        for &threat in threats {
            if (first | second).contains(threat) {
                return false;
            }
            first = first.with(threat);
            if self.winning_cell(second, first).is_some() {
                return false;
            }
            let Some(block) = self.winning_cell(first, second) else { return false };
            second = second.with(block);
        }
        self.winning_cell(first, second).is_some()
    }

    /// Proposes a sequence of threats, which `sequence_wins` has yet to check.
    fn forcing_win(&self, pieces: Pieces, threats_left: usize, tried: &mut HashSet<Pieces>) -> Option<Vec<Cell>> {
        if !tried.insert(pieces) {
            return None;
        }
        let Pieces { first, second } = pieces;
        let cells_to_block: Vec<CellSet> = self.open_lines(second, first, 1).collect();
        let pairs: Vec<CellSet> = self.open_lines(first, second, 2).collect();
        let is_allowed = |&threat: &Cell| cells_to_block.iter().all(|block| block.contains(threat));
        let is_fork = |&threat: &Cell| pairs.iter().filter(|pair| pair.contains(threat)).count() > 1;
        if let Some(fork) = pairs.iter().flat_map(|pair| pair.iter()).filter(is_allowed).find(is_fork) {
            return Some(vec![fork]);
        }
        if threats_left == 1 {
            return None;
        }
        for &pair in &pairs {
            for threat in pair.iter().filter(is_allowed) {
                let block = pair - threat.into();
                let next = Pieces { first: first.with(threat), second: second | block };
                if let Some(mut threats) = self.forcing_win(next, threats_left - 1, tried) {
                    threats.insert(0, threat);
                    return Some(threats);
                }
            }
        }
        None
    }
}
