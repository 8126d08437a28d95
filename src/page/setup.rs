//! What the page loads once, before it connects: its own texts, and the cells and lines of each size.

use serde::Serialize;
use strum::VariantArray;
use ttt3d_core::rules::{Cell, Size, Slicing};
use ttt3d_core::series::MAX_NAME_LENGTH;
use ttt3d_core::table::message::{REVISION, VERSION};

use crate::i18n::Language;
use crate::wording::page::{PageTexts, texts};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct PageSetup {
    language: &'static str,
    version: u64,
    revision: u64,
    max_name_length: usize,
    texts: PageTexts,
    /// For each axis that the planes may lie across, the one that they turn to.
    next_axes: [usize; 3],
    cubes: [CubeGeometry; Size::ALL.len()],
}

impl PageSetup {
    pub fn new(language: Language) -> PageSetup {
        let mut next_axes = [0; 3];
        for slicing in Slicing::VARIANTS {
            next_axes[slicing.axis()] = slicing.next().axis();
        }
        PageSetup {
            language: language.code(),
            version: VERSION,
            revision: REVISION,
            max_name_length: MAX_NAME_LENGTH,
            texts: texts(),
            next_axes,
            cubes: Size::ALL.map(CubeGeometry::of),
        }
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct CubeGeometry {
    edge: usize,
    /// A cell's place in this list is its number.
    cells: Vec<NamedCell>,
    lines: Vec<Vec<Cell>>,
    /// For each axis, the letters or digits of its slices.
    slice_names: [String; 3],
}

#[derive(Serialize)]
struct NamedCell {
    name: String,
    /// The axes are layers, rows and columns.
    at: [usize; 3],
}

impl CubeGeometry {
    fn of(size: Size) -> CubeGeometry {
        let mut slice_names: [String; 3] = Default::default();
        for slicing in Slicing::VARIANTS {
            slice_names[slicing.axis()] = (0..size.edge()).map(|slice| slicing.slice_name(slice)).collect();
        }
        CubeGeometry {
            edge: size.edge(),
            cells: size
                .cells()
                .map(|cell| NamedCell { name: size.cell_name(cell), at: size.coordinates(cell) })
                .collect(),
            lines: size.lines().iter().map(|line| line.cells.iter().collect()).collect(),
            slice_names,
        }
    }
}
