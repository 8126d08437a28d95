//! Writes a drawn skin: its four pictures and its `.skin` file.

use std::fmt::Write;
use std::path::Path;

use cairo::ImageSurface;

use crate::Result;
use crate::canvas::{self, Point};

pub struct SkinArt {
    pub name: &'static str,
    pub edge: usize,
    /// The grid, the two pieces and the empty cell. The last three have one size, with even sides.
    pub pictures: [ImageSurface; 4],
    /// The cells' middles, in cell order.
    pub centres: Vec<Point>,
    pub radius: f64,
}

/// Layer, row and column, in cell order.
pub fn cells(edge: usize) -> impl Iterator<Item = [usize; 3]> {
    (0..edge.pow(3)).map(move |index| [index / (edge * edge), index / edge % edge, index % edge])
}

impl SkinArt {
    pub fn write(&self, folder: &Path) -> Result {
        let SkinArt { name, edge, radius, .. } = self;
        let stem = format!("{edge}x{edge}_{}", name.to_lowercase().replace(' ', "_"));
        let mut files = String::new();
        for (key, picture) in ["grid", "player1", "player2", "none"].into_iter().zip(&self.pictures) {
            canvas::save(picture, &folder.join(format!("{stem}/{key}.png")))?;
            writeln!(files, "{key}={stem}/{key}.png")?;
        }

        let (across, down) = (f64::from(self.pictures[1].width() / 2), f64::from(self.pictures[1].height() / 2));
        let nodes: Vec<String> =
            self.centres.iter().map(|(x, y)| format!("{:.0},{:.0}", x - across, y - down)).collect();
        let nodes = nodes.chunks(*edge).map(|row| row.join(" ")).collect::<Vec<_>>().join("\n      ");
        let text = format!(
            "[skin]\nname={name}\nversion=1.0\nauthor=Tic Tac Toe 3D\n\n\
             [data]\ndimension={edge}\nradius={radius:.0}\ncenter={across},{down}\nnodes={nodes}\n\n\
             [files]\n{files}"
        );
        Ok(std::fs::write(folder.join(format!("{stem}.skin")), text)?)
    }
}
