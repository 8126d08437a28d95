//! Follows a background from the border into the picture, for as long as its colour changes gently.

use glam::{UVec2, Vec2, Vec3, uvec2};

use super::raster::Raster;

const BLOCKS_A_SIDE: u32 = 32;
/// In pixels. A block must be wider than a pen's line.
const LEAST_BLOCK: u32 = 12;
/// The most that light and shade change a colour from block to block.
const GENTLE: f32 = 12.0;

/// What light and shade add to a background's colour, on a coarse grid.
pub struct Lighting {
    blocks: UVec2,
    block: Vec2,
    offsets: Vec<Vec3>,
}

impl Lighting {
    /// `difference` gives a pixel's colour less the background's, as far as that is known without this.
    pub fn of(extent: UVec2, difference: impl Fn(UVec2) -> Vec3) -> Lighting {
        let blocks = (extent / LEAST_BLOCK).clamp(UVec2::ONE, UVec2::splat(BLOCKS_A_SIDE));
        let (block, raster) =
            (extent.as_vec2() / blocks.as_vec2(), Raster { width: blocks.x as usize, height: blocks.y as usize });
        let usual = |index: u32| {
            let corner = uvec2(index % blocks.x, index / blocks.x).as_vec2();
            let place = |sample: u32| (corner + (uvec2(sample % 7, sample / 7).as_vec2() + 0.5) / 7.0) * block;
            median(&Vec::from_iter((0..49).map(|sample| difference(place(sample).as_uvec2()))))
        };
        let mut offsets: Vec<Vec3> = (0..blocks.element_product()).map(usual).collect();
        let mut is_known: Vec<bool> =
            (0..offsets.len()).map(|index| raster.is_on_border(index) && offsets[index].length() < GENTLE).collect();
        // First over the background itself; then behind the subject, which gets the light of its surroundings.
        for is_behind in [false, true] {
            let mut queue: Vec<usize> = (0..offsets.len()).filter(|&index| is_known[index]).collect();
            let mut done = 0;
            while let Some(&index) = queue.get(done) {
                done += 1;
                for next in raster.beside(index) {
                    if !is_known[next] && (is_behind || offsets[next].distance(offsets[index]) < GENTLE) {
                        if is_behind {
                            offsets[next] = offsets[index];
                        }
                        is_known[next] = true;
                        queue.push(next);
                    }
                }
            }
        }
        offsets.iter_mut().zip(is_known).filter(|(_, is_known)| !is_known).for_each(|(it, _)| *it = Vec3::ZERO);
        Lighting { blocks, block, offsets }
    }

    pub fn at(&self, place: Vec2) -> Vec3 {
        let at = (place / self.block - 0.5).max(Vec2::ZERO);
        let offset = |right: u32, down: u32| {
            let block = (at.as_uvec2() + uvec2(right, down)).min(self.blocks - 1);
            self.offsets[(block.y * self.blocks.x + block.x) as usize]
        };
        let row = |down| offset(0, down).lerp(offset(1, down), at.x.fract());
        row(0).lerp(row(1), at.y.fract())
    }
}

/// Of each channel by itself.
pub fn median(colours: &[Vec3]) -> Vec3 {
    Vec3::from([0, 1, 2].map(|channel| quantile(colours.iter().map(|colour| colour[channel]).collect(), 0.5)))
}

pub fn quantile(mut values: Vec<f32>, share: f32) -> f32 {
    values.sort_by(f32::total_cmp);
    values.get((values.len() as f32 * share) as usize).copied().unwrap_or_default()
}
