//! Which pixels of a picture are next to each other. A pixel is known by its index.

#[derive(Clone, Copy)]
pub struct Raster {
    pub width: usize,
    pub height: usize,
}

impl Raster {
    pub fn is_on_border(self, index: usize) -> bool {
        let (x, y) = (index % self.width, index / self.width);
        x == 0 || y == 0 || x + 1 == self.width || y + 1 == self.height
    }

    /// The pixels of a square around this one, which is among them.
    pub fn around(self, index: usize, reach: usize) -> impl Iterator<Item = usize> {
        let span = |at: usize, length: usize| at.saturating_sub(reach)..(at + reach + 1).min(length);
        let (columns, rows) = (span(index % self.width, self.width), span(index / self.width, self.height));
        rows.flat_map(move |y| y * self.width + columns.start..y * self.width + columns.end)
    }

    /// The four that share a side with it. At the border, it stands in for the missing ones itself.
    pub fn beside(self, index: usize) -> [usize; 4] {
        let (x, y) = (index % self.width, index / self.width);
        [
            if x > 0 { index - 1 } else { index },
            if x + 1 < self.width { index + 1 } else { index },
            if y > 0 { index - self.width } else { index },
            if y + 1 < self.height { index + self.width } else { index },
        ]
    }

    /// The connected areas of a mask that have this value.
    pub fn regions(self, mask: &[bool], value: bool) -> Vec<Vec<usize>> {
        let mut left = mask.to_vec();
        let mut regions = Vec::new();
        for start in 0..left.len() {
            if left[start] != value {
                continue;
            }
            left[start] = !value;
            let (mut region, mut done) = (vec![start], 0);
            while let Some(&index) = region.get(done) {
                done += 1;
                for next in self.beside(index) {
                    if left[next] == value {
                        left[next] = !value;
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
        (0..mask.len()).filter(|&index| mask[index] && self.beside(index).iter().any(|&next| !mask[next])).collect()
    }
}
