//! Turns positions into one standard orientation, so that symmetric ones are searched once.

use std::sync::OnceLock;

use crate::rules::{Cell, CellSet, Size};

const SYMMETRIES: usize = 192;

/// One set of cells under every symmetry.
#[derive(Clone)]
#[repr(align(64))]
struct Images([u64; SYMMETRIES]);

/// Each cell's images.
pub struct Orientations(Vec<Images>);

impl Orientations {
    /// Only for the boards that fit in 64 bits. The largest is not searched deeply enough to gain.
    pub fn of(size: Size) -> Option<&'static Orientations> {
        static TABLES: [OnceLock<Orientations>; 2] = [const { OnceLock::new() }; 2];
        Some(TABLES.get(size.rank())?.get_or_init(|| {
            let all = size.symmetries();
            let images = |cell| Images(std::array::from_fn(|index| 1 << all[index % all.len()].cell(cell).index()));
            Orientations(size.cells().map(images).collect())
        }))
    }

    /// Gives `found` each move with the pieces after it, in standard orientation: those of the side
    /// that is then to move, and the others.
    pub fn after_each(
        &self,
        own: CellSet,
        foe: CellSet,
        moves: CellSet,
        found: &mut dyn FnMut(Cell, CellSet, CellSet),
    ) {
        least_images(&self.0, own, foe, moves, found);
    }
}

#[multiversion::multiversion(targets("x86_64+avx512f+avx2", "x86_64+avx2"))]
fn least_images(
    table: &[Images],
    own: CellSet,
    foe: CellSet,
    moves: CellSet,
    found: &mut dyn FnMut(Cell, CellSet, CellSet),
) {
    let (mut own_images, mut foe_images) = (Images([0; SYMMETRIES]), Images([0; SYMMETRIES]));
    for (images, cells) in [(&mut own_images, own), (&mut foe_images, foe)] {
        for cell in cells.iter() {
            for (image, bit) in images.0.iter_mut().zip(&table[cell.index()].0) {
                *image |= bit;
            }
        }
    }
    for cell in moves.iter() {
        let bits = &table[cell.index()].0;
        let (mut mover, mut other) = (u64::MAX, u64::MAX);
        for (own, bit) in own_images.0.iter().zip(bits) {
            mover = mover.min(own | bit);
        }
        for ((own, bit), &foe) in own_images.0.iter().zip(bits).zip(&foe_images.0) {
            other = other.min(if own | bit == mover { foe } else { u64::MAX });
        }
        found(cell, CellSet(other.into()), CellSet(mover.into()));
    }
}
