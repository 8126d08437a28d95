//! Maps positions to a canonical orientation, so that symmetric ones are searched once.

use std::sync::OnceLock;

use ttt3d_core::rules::{Cell, CellSet, Size};

use crate::engine::board::BoardKey;

/// The 4×4×4 board has this many symmetries. 3×3×3 has fewer, which are repeated to fill the tables.
const SYMMETRIES: usize = 192;

/// One set of cells under every symmetry.
#[derive(Clone)]
#[repr(align(64))]
struct Images([u64; SYMMETRIES]);

/// Each cell's images.
pub struct Canonicalizer(Vec<Images>);

impl Canonicalizer {
    /// Returns `None` for the largest board, which does not fit in 64 bits and is not searched deeply enough to gain.
    pub fn of(size: Size) -> Option<&'static Canonicalizer> {
        static TABLES: [OnceLock<Canonicalizer>; 2] = [const { OnceLock::new() }; 2];
        let table = TABLES.get(size.rank())?;
        Some(table.get_or_init(|| Canonicalizer::new(size)))
    }

    fn new(size: Size) -> Canonicalizer {
        let symmetries = size.symmetries();
        let images_of = |cell| {
            Images(std::array::from_fn(|index| {
                let symmetry = &symmetries[index % symmetries.len()];
                1 << symmetry.cell(cell).index()
            }))
        };
        Canonicalizer(size.cells().map(images_of).collect())
    }

    /// Gives `visit` each move with the position after it, in canonical orientation.
    pub fn for_each_child(&self, parent: BoardKey, moves: CellSet, visit: &mut dyn FnMut(Cell, BoardKey)) {
        canonical_children(&self.0, parent, moves, visit);
    }
}

#[multiversion::multiversion(targets("x86_64+avx512f+avx2", "x86_64+avx2"))]
fn canonical_children(table: &[Images], parent: BoardKey, moves: CellSet, visit: &mut dyn FnMut(Cell, BoardKey)) {
    let mut our_images = Images([0; SYMMETRIES]);
    let mut their_images = Images([0; SYMMETRIES]);
    for (images, cells) in [(&mut our_images, parent.us), (&mut their_images, parent.them)] {
        for cell in cells.iter() {
            for (image, bit) in images.0.iter_mut().zip(&table[cell.index()].0) {
                *image |= bit;
            }
        }
    }
    for cell in moves.iter() {
        let bits = &table[cell.index()].0;
        // In the canonical image, the mover's bit set is the smallest number. The other side's breaks ties.
        let mut mover = u64::MAX;
        let mut other = u64::MAX;
        for (us, bit) in our_images.0.iter().zip(bits) {
            mover = mover.min(us | bit);
        }
        for ((us, bit), &them) in our_images.0.iter().zip(bits).zip(&their_images.0) {
            other = other.min(if us | bit == mover { them } else { u64::MAX });
        }
        visit(cell, BoardKey { us: CellSet(other.into()), them: CellSet(mover.into()) });
    }
}

#[test]
fn children_come_in_the_orientation_of_their_canonical_keys() {
    let game = ttt3d_core::rules::samples::game(Size::Four, "Aa1 Bb3 Dc2 Ca4 Ad2");
    let board = crate::engine::board::Board::of(game.position());
    let mut visited = 0;
    let mut check = |cell, child| {
        assert_eq!(child, board.after(cell).canonical_key());
        visited += 1;
    };
    Canonicalizer::of(Size::Four).unwrap().for_each_child(board.key(), board.empty_cells(), &mut check);
    assert_eq!(visited, 59);
}
