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
/// How far from an edge ripples appear, in pixels.
const RIPPLE_REACH: usize = 7;
/// How deep ripples are taken off the subject, in pixels.
const RIPPLE_DEPTH: usize = 4;
/// How deep the background's colour may have run into the subject, in pixels.
const EDGE_DEPTH: usize = 3;
/// A key colour is a picture's background if it covers more than this share of the border.
const KEY_BORDER_SHARE: f32 = 0.4;

/// A drawing or an object without what is around it.
pub fn subject(pixels: &RgbaImage) -> RgbaImage {
    let mut matte = Matte::new(pixels, Background::of(pixels).with_lighting(pixels));
    matte.drop_ruling();
    matte.drop_specks();
    matte.fill_small_holes();
    matte.cut()
}

/// Removes one colour, wherever it is. The result is `None` unless the colour is the picture's background.
pub fn without_colour(pixels: &RgbaImage, key: [u8; 3]) -> Option<RgbaImage> {
    let background = Background::of_colour(pixels, key);
    (background.border_share > KEY_BORDER_SHARE).then(|| Matte::new(pixels, background).cut())
}

/// A pixel's colour as a share of a purer pixel's colour. The rest of it is background.
struct Blend {
    source: usize,
    share: f32,
}

/// A picture whose pixels are sorted into subject and background.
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
        let contrast_of = |(x, y, pixel)| colour(pixel).distance(background.at(vec2(x as f32, y as f32)));
        let contrast: Vec<f32> = pixels.enumerate_pixels().map(contrast_of).collect();
        let is_subject = contrast.iter().map(|&contrast| contrast > background.tolerance).collect();
        let mut matte = Matte { pixels, raster, background, contrast, is_subject };
        matte.drop_ripples();
        matte
    }

    /// Goes only a few pixels deep, so that a pale part of the subject survives beside a strong one.
    fn drop_ripples(&mut self) {
        let mut outline = self.raster.outline(&self.is_subject);
        for _ in 0..RIPPLE_DEPTH {
            outline.retain(|&index| {
                let is_edge = |near: usize| self.contrast[near] * RIPPLE_SHARE > self.contrast[index];
                self.contrast[index] < RIPPLE && self.raster.around(index, RIPPLE_REACH).any(is_edge)
            });
            set_all(&mut self.is_subject, &outline, false);
            outline = self.subject_beside(&outline, &self.is_subject);
        }
    }

    /// The lines of ruled or squared paper are fainter than ink, and cross the border again and again.
    fn drop_ruling(&mut self) {
        const LEAST_CROSSINGS: usize = 8;
        let is_subject_on_border: Vec<bool> =
            (0..self.is_subject.len()).map(|index| self.is_subject[index] && self.raster.is_on_border(index)).collect();
        let crossings = self.raster.regions(&is_subject_on_border, true);
        if crossings.len() < LEAST_CROSSINGS {
            return;
        }
        let peaks = crossings.iter().map(|crossing| self.peak(crossing)).collect();
        let ruling_contrast = 1.35 * quantile(peaks, 0.8);
        let has_ink = self.contrast.iter().any(|&contrast| contrast > 1.5 * ruling_contrast);
        if has_ink {
            for (is_subject, &contrast) in self.is_subject.iter_mut().zip(&self.contrast) {
                *is_subject &= contrast > ruling_contrast;
            }
        }
    }

    /// The highest contrast in a part of the picture.
    fn peak(&self, part: &[usize]) -> f32 {
        part.iter().map(|&index| self.contrast[index]).fold(0.0, f32::max)
    }

    fn weight(&self, part: &[usize]) -> f32 {
        part.iter().map(|&index| self.contrast[index].powi(2)).sum()
    }

    fn touches_border(&self, part: &[usize]) -> bool {
        part.iter().any(|&index| self.raster.is_on_border(index))
    }

    /// Drops dust, the paper's grain, and shadows that reach in from the border.
    fn drop_specks(&mut self) {
        let parts = self.raster.regions(&self.is_subject, true);
        let heaviest = parts.iter().map(|part| self.weight(part)).fold(0.0, f32::max);
        let strongest = parts.iter().map(|part| self.peak(part)).fold(0.0, f32::max);
        for part in parts {
            let peak = self.peak(&part);
            let is_dust = self.weight(&part) < 0.002 * heaviest;
            let may_be_grain_or_shadow = peak < 2.0 * self.background.tolerance || self.touches_border(&part);
            let is_weak = peak < 0.4 * strongest;
            if is_dust || (may_be_grain_or_shadow && is_weak) {
                set_all(&mut self.is_subject, &part, false);
            }
        }
    }

    /// Small holes in a solid figure are eyes, teeth and highlights. In a line drawing they are paper,
    /// as is a large hole.
    fn fill_small_holes(&mut self) {
        let mut holes = self.raster.regions(&self.is_subject, false);
        holes.retain(|hole| !self.touches_border(hole));
        let solid_area = self.is_subject.iter().filter(|&&is_subject| is_subject).count();
        let figure_area = solid_area + holes.iter().map(Vec::len).sum::<usize>();
        let is_line_drawing = solid_area * 5 < figure_area * 2;
        if is_line_drawing {
            return;
        }
        for hole in holes {
            let is_small = hole.len() * 12 < figure_area;
            if is_small {
                set_all(&mut self.is_subject, &hole, true);
            }
        }
    }

    /// A pixel at the edge is a blend of the background and of a purer colour further in.
    /// It gets that colour, and its share of the blend as alpha.
    fn cut(&self) -> RgbaImage {
        let mut result = self.pixels.clone();
        for (pixel, &is_subject) in result.pixels_mut().zip(&self.is_subject) {
            if !is_subject {
                *pixel = Rgba([0; 4]);
            }
        }
        // Each pixel has its pure colour from the pixel that is noted here.
        let mut sources: Vec<usize> = (0..self.contrast.len()).collect();
        let mut is_done = self.is_subject.clone();
        let rings = self.peel(&mut is_done);
        for ring in rings.iter().rev() {
            set_all(&mut is_done, ring, true);
            // The whole ring is judged before any of its sources changes.
            let blends: Vec<Blend> = ring.iter().map(|&index| self.purest_blend(index, &is_done, &sources)).collect();
            for (&index, blend) in ring.iter().zip(blends) {
                sources[index] = blend.source;
                result[self.place(index)] = self.edge_pixel(blend);
            }
        }
        result
    }

    /// Explains a pixel by the purest of its finished neighbours' sources, or else by itself.
    fn purest_blend(&self, index: usize, is_done: &[bool], sources: &[usize]) -> Blend {
        let further_in = self.raster.around(index, 1).filter(|&near| is_done[near]);
        let blends = further_in.filter_map(|near| self.blend(sources[near], index));
        blends.min_by(|a, b| a.share.total_cmp(&b.share)).unwrap_or(Blend { source: index, share: 1.0 })
    }

    fn edge_pixel(&self, blend: Blend) -> Rgba<u8> {
        let Rgba([red, green, blue, _]) = self.pixels[self.place(blend.source)];
        // The share is stretched, since noise would otherwise make the whole edge a little transparent.
        let alpha = ((blend.share - 0.15) / 0.65).clamp(0.0, 1.0);
        Rgba([red, green, blue, (alpha * 255.0).round() as u8])
    }

    /// Takes the edge off a mask, a ring of pixels at a time, from the outside.
    fn peel(&self, mask: &mut [bool]) -> Vec<Vec<usize>> {
        let mut ring = self.raster.outline(mask);
        let mut rings = Vec::new();
        // A large picture's edges are blurred over more pixels.
        let depth = EDGE_DEPTH + self.raster.width.max(self.raster.height) / 400;
        for _ in 0..depth {
            set_all(mask, &ring, false);
            let next = self.subject_beside(&ring, mask);
            rings.push(ring);
            ring = next;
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

    /// Finds how much of one pixel's colour there is in another, if the rest of that is background.
    fn blend(&self, source: usize, index: usize) -> Option<Blend> {
        let pure = self.difference(source);
        let blended = self.difference(index);
        let share = blended.dot(pure) / pure.length_squared().max(1.0);
        // JPEG keeps hue more coarsely than brightness, so a blend is never exact.
        let is_near_enough = blended.distance(pure * share) < 0.3 * pure.length();
        (share > 0.0 && is_near_enough).then_some(Blend { source, share })
    }

    /// A pixel's colour less the background's.
    fn difference(&self, index: usize) -> Vec3 {
        let (x, y) = self.place(index);
        colour(self.pixels.get_pixel(x, y)) - self.background.at(vec2(x as f32, y as f32))
    }

    fn place(&self, index: usize) -> (u32, u32) {
        let (x, y) = self.raster.place(index);
        (x as u32, y as u32)
    }
}

fn set_all(mask: &mut [bool], indices: &[usize], value: bool) {
    for &index in indices {
        mask[index] = value;
    }
}
