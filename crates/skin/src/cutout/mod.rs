//! Removes a plain background in spite of noise, and leaves none of its colour in the edge.

mod background;
mod lighting;
mod raster;

pub use background::Background;
use background::colour;
use glam::{Vec3, vec2};
use image::{Rgba, RgbaImage};
use lighting::quantile;
use raster::Raster;

/// JPEG's ripples beside an edge stay below this distance between colours, and this share of the edge's contrast.
const RIPPLE: f32 = 90.0;
const RIPPLE_SHARE: f32 = 0.3;
/// In pixels: how far from an edge they appear.
const RIPPLE_REACH: usize = 7;
/// In pixels: how deep the background's colour may have run into the subject.
const EDGE_DEPTH: usize = 3;

/// A drawing or an object without what is around it.
pub fn subject(pixels: &RgbaImage) -> RgbaImage {
    let mut matte = Matte::new(pixels, Background::of(pixels).with_lighting(pixels));
    matte.drop_ruling();
    matte.drop_specks();
    matte.fill_small_holes();
    matte.cut()
}

/// A picture without one colour, wherever that is. `None` unless the colour is the picture's background.
pub fn without_colour(pixels: &RgbaImage, key: [u8; 3]) -> Option<RgbaImage> {
    let background = Background::of_colour(pixels, key);
    (background.border_share > 0.4).then(|| Matte::new(pixels, background).cut())
}

struct Matte<'a> {
    pixels: &'a RgbaImage,
    raster: Raster,
    background: Background,
    /// Each pixel's distance from the background's colour.
    contrast: Vec<f32>,
    is_subject: Vec<bool>,
}

impl<'a> Matte<'a> {
    fn new(pixels: &'a RgbaImage, background: Background) -> Matte<'a> {
        let raster = Raster { width: pixels.width() as usize, height: pixels.height() as usize };
        let contrast = |(x, y, pixel)| colour(pixel).distance(background.at(vec2(x as f32, y as f32)));
        let contrast: Vec<f32> = pixels.enumerate_pixels().map(contrast).collect();
        let is_subject = contrast.iter().map(|&contrast| contrast > background.tolerance).collect();
        let mut matte = Matte { pixels, raster, background, contrast, is_subject };
        matte.drop_ripples();
        matte
    }

    /// Only a few pixels deep, so that a pale part of the subject survives beside a strong one.
    fn drop_ripples(&mut self) {
        let mut outline = self.raster.outline(&self.is_subject);
        for _ in 0..4 {
            outline.retain(|&index| {
                let is_edge = |near: usize| self.contrast[near] * RIPPLE_SHARE > self.contrast[index];
                self.contrast[index] < RIPPLE && self.raster.around(index, RIPPLE_REACH).any(is_edge)
            });
            outline.iter().for_each(|&index| self.is_subject[index] = false);
            outline = self.subject_beside(&outline, &self.is_subject);
        }
    }

    /// The lines of ruled or squared paper are fainter than ink, and cross the border again and again.
    fn drop_ruling(&mut self) {
        const LEAST_CROSSINGS: usize = 8;
        let on_border = |(index, &is_subject): (usize, &bool)| is_subject && self.raster.is_on_border(index);
        let crossings = self.raster.regions(&Vec::from_iter(self.is_subject.iter().enumerate().map(on_border)), true);
        let ruling = 1.35 * quantile(crossings.iter().map(|crossing| self.peak(crossing)).collect(), 0.8);
        if crossings.len() >= LEAST_CROSSINGS && self.contrast.iter().any(|&contrast| contrast > 1.5 * ruling) {
            self.is_subject.iter_mut().zip(&self.contrast).for_each(|(it, &contrast)| *it &= contrast > ruling);
        }
    }

    fn peak(&self, part: &[usize]) -> f32 {
        part.iter().map(|&index| self.contrast[index]).fold(0.0, f32::max)
    }

    /// Dust, the paper's grain, and shadows that reach in from the border.
    fn drop_specks(&mut self) {
        let parts = self.raster.regions(&self.is_subject, true);
        let weight = |part: &[usize]| part.iter().map(|&index| self.contrast[index].powi(2)).sum::<f32>();
        let heaviest = parts.iter().map(|part| weight(part)).fold(0.0, f32::max);
        let strongest = parts.iter().map(|part| self.peak(part)).fold(0.0, f32::max);
        for part in parts {
            let is_faint = self.peak(&part) < 2.0 * self.background.tolerance
                || part.iter().any(|&index| self.raster.is_on_border(index));
            if weight(&part) < 0.002 * heaviest || (is_faint && self.peak(&part) < 0.4 * strongest) {
                part.into_iter().for_each(|index| self.is_subject[index] = false);
            }
        }
    }

    /// In a solid figure they are eyes, teeth and highlights. In a line drawing they are paper, as is a large hole.
    fn fill_small_holes(&mut self) {
        let mut holes = self.raster.regions(&self.is_subject, false);
        holes.retain(|hole| !hole.iter().any(|&index| self.raster.is_on_border(index)));
        let solid = self.is_subject.iter().filter(|&&is_subject| is_subject).count();
        let figure = solid + holes.iter().map(Vec::len).sum::<usize>();
        let is_line_drawing = solid * 5 < figure * 2;
        for hole in holes.into_iter().filter(|hole| !is_line_drawing && hole.len() * 12 < figure) {
            hole.into_iter().for_each(|index| self.is_subject[index] = true);
        }
    }

    /// A pixel at the edge is a mix of the background and of a purer colour further in.
    /// It gets that colour, and its share of the mix as alpha.
    fn cut(&self) -> RgbaImage {
        let mut result = self.pixels.clone();
        for (pixel, _) in result.pixels_mut().zip(&self.is_subject).filter(|(_, is_subject)| !**is_subject) {
            *pixel = Rgba([0; 4]);
        }
        // For each pixel, the one that has its pure colour.
        let mut pure: Vec<usize> = (0..self.contrast.len()).collect();
        let mut is_done = self.is_subject.clone();
        let rings = self.peel(&mut is_done);
        for ring in rings.iter().rev() {
            ring.iter().for_each(|&index| is_done[index] = true);
            let purest = |&index: &usize| {
                let further_in = self.raster.around(index, 1).filter(|&near| is_done[near]).map(|near| pure[near]);
                let mixes = further_in.filter_map(|source| Some((source, self.share_of(source, index)?)));
                mixes.min_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or((index, 1.0))
            };
            for (&index, (source, share)) in ring.iter().zip(ring.iter().map(purest).collect::<Vec<_>>()) {
                pure[index] = source;
                let [(x, y), (source_x, source_y)] = [index, source].map(|index| self.place(index));
                let [red, green, blue, _] = self.pixels.get_pixel(source_x, source_y).0;
                // Noise would otherwise make the whole edge a little transparent.
                let alpha = ((share - 0.15) / 0.65).clamp(0.0, 1.0);
                result.put_pixel(x, y, Rgba([red, green, blue, (alpha * 255.0).round() as u8]));
            }
        }
        result
    }

    /// Takes the edge off a mask, a ring of pixels at a time, from the outside.
    fn peel(&self, mask: &mut [bool]) -> Vec<Vec<usize>> {
        let mut ring = self.raster.outline(mask);
        let mut rings = Vec::new();
        // A large picture's edges are blurred over more pixels.
        for _ in 0..EDGE_DEPTH + self.raster.width.max(self.raster.height) / 400 {
            ring.iter().for_each(|&index| mask[index] = false);
            let next = self.subject_beside(&ring, mask);
            rings.push(std::mem::replace(&mut ring, next));
        }
        rings
    }

    fn subject_beside(&self, indices: &[usize], mask: &[bool]) -> Vec<usize> {
        let beside = indices.iter().flat_map(|&index| self.raster.beside(index));
        let mut found: Vec<usize> = beside.filter(|&index| mask[index]).collect();
        found.sort_unstable();
        found.dedup();
        found
    }

    /// How much of one pixel's colour there is in another, if the rest of that is background.
    fn share_of(&self, source: usize, index: usize) -> Option<f32> {
        let (pure, mixed) = (self.difference(source), self.difference(index));
        let share = mixed.dot(pure) / pure.length_squared().max(1.0);
        // JPEG keeps hue more coarsely than brightness, so a mix is never exact.
        (share > 0.0 && mixed.distance(pure * share) < 0.3 * pure.length()).then_some(share)
    }

    fn difference(&self, index: usize) -> Vec3 {
        let (x, y) = self.place(index);
        colour(self.pixels.get_pixel(x, y)) - self.background.at(vec2(x as f32, y as f32))
    }

    fn place(&self, index: usize) -> (u32, u32) {
        ((index % self.raster.width) as u32, (index / self.raster.width) as u32)
    }
}
