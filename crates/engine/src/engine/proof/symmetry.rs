//! Maps positions to a canonical orientation, so that symmetric ones are searched once.

use std::sync::OnceLock;

use ttt3d_core::rules::{Cell, CellSet, Size};

const SYMMETRIES: usize = 192;

/// One set of cells under every symmetry.
#[derive(Clone)]
#[repr(align(64))]
struct Images([u64; SYMMETRIES]);

/// Each cell's images.
pub struct Canonicalizer(Vec<Images>);

impl Canonicalizer {
    /// Only for the boards that fit in 64 bits. The largest is not searched deeply enough to gain.
    pub fn of(size: Size) -> Option<&'static Canonicalizer> {
        static TABLES: [OnceLock<Canonicalizer>; 2] = [const { OnceLock::new() }; 2];
        Some(TABLES.get(size.rank())?.get_or_init(|| {
            let all = size.symmetries();
            let images = |cell| Images(std::array::from_fn(|index| 1 << all[index % all.len()].cell(cell).index()));
            Canonicalizer(size.cells().map(images).collect())
        }))
    }

    /// Gives `visit` each move with the pieces after it, in canonical orientation: those of the side
    /// that is then to move, and the others.
    pub fn for_each_child(
        &self,
        us: CellSet,
        them: CellSet,
        moves: CellSet,
        visit: &mut dyn FnMut(Cell, CellSet, CellSet),
    ) {
        canonical_children(&self.0, us, them, moves, visit);
    }
}

#[multiversion::multiversion(targets("x86_64+avx512f+avx2", "x86_64+avx2"))]
fn canonical_children(
    table: &[Images],
    us: CellSet,
    them: CellSet,
    moves: CellSet,
    visit: &mut dyn FnMut(Cell, CellSet, CellSet),
) {
    let (mut our_images, mut their_images) = (Images([0; SYMMETRIES]), Images([0; SYMMETRIES]));
    for (images, cells) in [(&mut our_images, us), (&mut their_images, them)] {
        for cell in cells.iter() {
            for (image, bit) in images.0.iter_mut().zip(&table[cell.index()].0) {
                *image |= bit;
            }
        }
    }
    for cell in moves.iter() {
        let bits = &table[cell.index()].0;
        let (mut mover, mut other) = (u64::MAX, u64::MAX);
        for (us, bit) in our_images.0.iter().zip(bits) {
            mover = mover.min(us | bit);
        }
        for ((us, bit), &them) in our_images.0.iter().zip(bits).zip(&their_images.0) {
            other = other.min(if us | bit == mover { them } else { u64::MAX });
        }
        visit(cell, CellSet(other.into()), CellSet(mover.into()));
    }
}

#[test]
fn children_come_in_the_orientation_of_their_canonical_keys() {
    let game = ttt3d_core::rules::samples::game(Size::Four, "Aa1 Bb3 Dc2 Ca4 Ad2");
    let (board, mut visited) = (crate::engine::board::Board::of(game.position()), 0);
    let mut check = |cell, us, them| {
        assert_eq!((us, them), board.after(cell).canonical_key());
        visited += 1;
    };
    Canonicalizer::of(Size::Four).unwrap().for_each_child(
        board.us.cells,
        board.them.cells,
        board.empty_cells(),
        &mut check,
    );
    assert_eq!(visited, 59);
}
