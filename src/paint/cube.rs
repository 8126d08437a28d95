//! Draws the cube with its spheres.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use cairo::{Context, ImageSurface};
use ttt3d_app::scene::cube::CubeLayout;
use ttt3d_app::scene::{PixelGrid, Point, Scene, Spot};
use ttt3d_skin::Role;

use super::{Palette, Result, Sphere, Tints, lattice, sprite};

/// The radius of an empty cell's sphere at the very front, as a share of a piece's.
const EMPTY_RADIUS_AT_FRONT: f64 = 0.4;
const EMPTY_RADIUS_AT_BACK: f64 = 0.3;
/// The farthest piece takes this much of the backdrop's colour.
const PIECE_HAZE: f64 = 0.15;
/// The farthest empty sphere takes this much of the backdrop's colour.
const EMPTY_HAZE: f64 = 0.45;
/// Distance is rounded to so many steps, so that spheres share pictures.
const DISTANCE_STEPS: f64 = 10.0;
const MAX_SPRITES: usize = 128;

/// Keeps the spheres as pictures: shading one takes far longer than copying it.
pub struct CubePainter {
    pub tints: Tints,
    pub palette: Palette,
    density: f64,
    sprites: HashMap<SpriteKey, ImageSurface>,
}

#[derive(PartialEq, Eq, Hash)]
struct SpriteKey {
    sphere: Sphere,
    /// The diameter is in device pixels.
    diameter: u32,
    distance_step: u32,
}

impl CubePainter {
    pub fn new(tints: Tints, palette: Palette) -> CubePainter {
        CubePainter { tints, palette, density: 1.0, sprites: HashMap::new() }
    }

    /// Paints the lattice, and the spheres at rest.
    pub fn paint(&mut self, cr: &Context, layout: &CubeLayout, scene: &Scene, grid: PixelGrid) -> Result {
        lattice::paint(cr, layout, self.palette)?;
        for spot in &layout.cells.spots {
            for (role, opacity) in scene.pictures_at(spot.cell) {
                let (picture, corner) = self.sprite(role, spot, layout, grid)?;
                sprite::stamp(cr, &picture, corner, grid, opacity)?;
            }
        }
        Ok(())
    }

    /// Returns a cell's sphere, and where its upper left corner goes.
    pub fn sprite(
        &mut self,
        role: Role,
        spot: &Spot,
        layout: &CubeLayout,
        grid: PixelGrid,
    ) -> Result<(ImageSurface, Point)> {
        if self.sprites.len() > MAX_SPRITES || self.density != grid.density {
            self.sprites.clear();
            self.density = grid.density;
        }
        let sphere = self.tints.sphere(role);
        let distance = (1.0 - layout.nearness(spot)) / 2.0;
        let diameter = (spot.radius * radius_share(sphere, distance) * grid.density * 2.0).round().max(1.0);
        let distance_step = (distance * DISTANCE_STEPS).round();
        let key = SpriteKey { sphere, diameter: diameter as u32, distance_step: distance_step as u32 };
        let picture = match self.sprites.entry(key) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => {
                let farthest_haze = if sphere == Sphere::Empty { EMPTY_HAZE } else { PIECE_HAZE };
                let haze = farthest_haze * distance_step / DISTANCE_STEPS;
                new.insert(sphere.render(diameter / 2.0, grid.density, self.palette.backdrop, haze)?)
            }
        };
        let half = f64::from(picture.width() / 2) / grid.density;
        Ok((picture.clone(), spot.centre - half))
    }
}

/// Returns a sphere's radius as a share of its cell's. `distance` runs from 0 at the front to 1 at the back.
fn radius_share(sphere: Sphere, distance: f64) -> f64 {
    match sphere {
        Sphere::Empty => EMPTY_RADIUS_AT_FRONT + (EMPTY_RADIUS_AT_BACK - EMPTY_RADIUS_AT_FRONT) * distance,
        Sphere::Crossed(_) | Sphere::Ringed(_) => 1.0,
    }
}
