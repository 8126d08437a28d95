//! Which pixels of a picture are next to each other. A pixel is known by its index.

#[derive(Clone, Copy)]
pub struct Raster {
    pub width: usize,
    pub height: usize,
}

impl Raster {
    /// A pixel's column and row.
    pub fn place(self, index: usize) -> (usize, usize) {
        (index % self.width, index / self.width)
    }

    pub fn is_on_border(self, index: usize) -> bool {
        let (x, y) = self.place(index);
        x == 0 || y == 0 || x + 1 == self.width || y + 1 == self.height
    }

    /// The pixels of a square around this one, which is among them.
    pub fn around(self, index: usize, reach: usize) -> impl Iterator<Item = usize> {
        let span = |at: usize, length: usize| at.saturating_sub(reach)..(at + reach + 1).min(length);
        let (x, y) = self.place(index);
        let columns = span(x, self.width);
        let rows = span(y, self.height);
        rows.flat_map(move |row| {
            let row_start = row * self.width;
            row_start + columns.start..row_start + columns.end
        })
    }

    /// The four pixels that share a side with this one. At the border, it stands in for the missing ones itself.
    pub fn beside(self, index: usize) -> [usize; 4] {
        let (x, y) = self.place(index);
        [
            if x > 0 { index - 1 } else { index },
            if x + 1 < self.width { index + 1 } else { index },
            if y > 0 { index - self.width } else { index },
            if y + 1 < self.height { index + self.width } else { index },
        ]
    }

    /// The connected areas of a mask that have this value.
    pub fn regions(self, mask: &[bool], value: bool) -> Vec<Vec<usize>> {
        let mut is_unvisited: Vec<bool> = mask.iter().map(|&pixel| pixel == value).collect();
        let mut regions = Vec::new();
        for start in 0..mask.len() {
            if !is_unvisited[start] {
                continue;
            }
            is_unvisited[start] = false;
            let mut region = vec![start];
            let mut done = 0;
            while let Some(&index) = region.get(done) {
                done += 1;
                for next in self.beside(index) {
                    if is_unvisited[next] {
                        is_unvisited[next] = false;
                        region.push(next);
                    }
                }
            }
            regions.push(region);
        }
        regions
    }

    /// The pixels of a mask that touch its outside.
    pub fn outline(self, mask: &[bool]) -> Vec<usize> {
        let touches_outside = |index| self.beside(index).iter().any(|&next| !mask[next]);
        (0..mask.len()).filter(|&index| mask[index] && touches_outside(index)).collect()
    }
}
