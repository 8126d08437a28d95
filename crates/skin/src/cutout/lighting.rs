//! Follows a background from the border into the picture, for as long as its colour changes gently.

use std::collections::VecDeque;

use glam::{UVec2, Vec2, Vec3, uvec2};

use super::raster::Raster;

const BLOCKS_A_SIDE: u32 = 32;
/// The least side of a block, in pixels. A block must be wider than a pen's line.
const LEAST_BLOCK: u32 = 12;
/// A block's colour is judged by a square of samples with this many a side.
const SAMPLES_A_SIDE: u32 = 7;
/// The most that light and shade change a colour from block to block.
const GENTLE: f32 = 12.0;

/// What light and shade add to a background's colour, on a coarse grid.
pub struct Lighting {
    /// How many blocks there are across and down.
    blocks: UVec2,
    block_size: Vec2,
    offsets: Vec<Vec3>,
}

impl Lighting {
    /// `difference` gives a pixel's colour less the background's, as far as that is known without this.
    pub fn of(extent: UVec2, difference: impl Fn(UVec2) -> Vec3) -> Lighting {
        let blocks = (extent / LEAST_BLOCK).clamp(UVec2::ONE, UVec2::splat(BLOCKS_A_SIDE));
        let block_size = extent.as_vec2() / blocks.as_vec2();
        let mut offsets = Vec::new();
        for y in 0..blocks.y {
            for x in 0..blocks.x {
                let samples: Vec<Vec3> = sample_places(uvec2(x, y), block_size).map(&difference).collect();
                offsets.push(median(&samples));
            }
        }

        let raster = Raster { width: blocks.x as usize, height: blocks.y as usize };
        let is_background = background_blocks(raster, &offsets);
        let offsets = spread_behind_subject(raster, &offsets, &is_background);
        Lighting { blocks, block_size, offsets }
    }

    /// Interpolates between the four nearest blocks.
    pub fn at(&self, place: Vec2) -> Vec3 {
        let at = (place / self.block_size - 0.5).max(Vec2::ZERO);
        let offset = |right: u32, down: u32| {
            let block = (at.as_uvec2() + uvec2(right, down)).min(self.blocks - 1);
            self.offsets[(block.y * self.blocks.x + block.x) as usize]
        };
        let row = |down| offset(0, down).lerp(offset(1, down), at.x.fract());
        row(0).lerp(row(1), at.y.fract())
    }
}

/// Lists pixels that are spread evenly over a block.
fn sample_places(block: UVec2, block_size: Vec2) -> impl Iterator<Item = UVec2> {
    (0..SAMPLES_A_SIDE.pow(2)).map(move |index| {
        let sample = uvec2(index % SAMPLES_A_SIDE, index / SAMPLES_A_SIDE);
        let within_block = (sample.as_vec2() + 0.5) / SAMPLES_A_SIDE as f32;
        ((block.as_vec2() + within_block) * block_size).as_uvec2()
    })
}

/// Marks the blocks that gentle steps lead to from the background at the border.
fn background_blocks(raster: Raster, offsets: &[Vec3]) -> Vec<bool> {
    let mut is_background: Vec<bool> =
        (0..offsets.len()).map(|index| raster.is_on_border(index) && offsets[index].length() < GENTLE).collect();
    let mut queue = marked_indices(&is_background);
    while let Some(index) = queue.pop_front() {
        for next in raster.beside(index) {
            if !is_background[next] && offsets[next].distance(offsets[index]) < GENTLE {
                is_background[next] = true;
                queue.push_back(next);
            }
        }
    }
    is_background
}

/// Gives the blocks behind the subject the light of their surroundings. Without any background, all offsets are zero.
fn spread_behind_subject(raster: Raster, offsets: &[Vec3], is_background: &[bool]) -> Vec<Vec3> {
    let mut queue = marked_indices(is_background);
    let mut spread = vec![None; offsets.len()];
    for &index in &queue {
        spread[index] = Some(offsets[index]);
    }
    while let Some(index) = queue.pop_front() {
        for next in raster.beside(index) {
            if spread[next].is_none() {
                spread[next] = spread[index];
                queue.push_back(next);
            }
        }
    }
    spread.into_iter().map(|offset| offset.unwrap_or(Vec3::ZERO)).collect()
}

fn marked_indices(mask: &[bool]) -> VecDeque<usize> {
    (0..mask.len()).filter(|&index| mask[index]).collect()
}

/// Takes the median of each channel by itself.
pub fn median(colours: &[Vec3]) -> Vec3 {
    let channel_median = |channel: usize| quantile(colours.iter().map(|colour| colour[channel]).collect(), 0.5);
    Vec3::new(channel_median(0), channel_median(1), channel_median(2))
}

pub fn quantile(mut values: Vec<f32>, share: f32) -> f32 {
    values.sort_by(f32::total_cmp);
    let index = (values.len() as f32 * share) as usize;
    values.get(index).copied().unwrap_or_default()
}
