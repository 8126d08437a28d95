//! Draws the cube with its spheres.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use cairo::{Context, ImageSurface};
use ttt3d_app::scene::cube::CubeLayout;
use ttt3d_app::scene::{PixelGrid, Point, Scene, Spot};
use ttt3d_skin::Role;

use super::{Palette, Result, Sphere, Tints, lattice, sprite};

/// An empty cell's sphere, as a share of a piece's radius: at the very back, and at the very front.
const EMPTY_RADIUS: [f64; 2] = [0.3, 0.4];
/// How much of the backdrop's colour the farthest piece takes, and the farthest empty sphere.
const HAZE: [f64; 2] = [0.15, 0.45];
/// Distance is rounded to so many steps, so that spheres share pictures.
const DISTANCES: f64 = 10.0;
const MAX_SPRITES: usize = 128;

/// Keeps the spheres as pictures: shading one takes far longer than copying it.
pub struct CubePainter {
    pub tints: Tints,
    pub palette: Palette,
    density: f64,
    /// By radius in half device pixels, and by distance.
    sprites: HashMap<(Sphere, u32, u32), ImageSurface>,
}

impl CubePainter {
    pub fn new(tints: Tints, palette: Palette) -> CubePainter {
        CubePainter { tints, palette, density: 1.0, sprites: HashMap::new() }
    }

    /// The lattice, and the spheres at rest.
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

    /// A cell's sphere, and where its upper left corner goes.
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
        let (sphere, distance) = (self.tints.sphere(role), (1.0 - layout.nearness(spot)) / 2.0);
        let (share, haze) = match sphere {
            Sphere::Empty => (EMPTY_RADIUS[1] + (EMPTY_RADIUS[0] - EMPTY_RADIUS[1]) * distance, HAZE[1]),
            _ => (1.0, HAZE[0]),
        };
        let (halves, step) =
            ((spot.radius * share * grid.density * 2.0).round().max(1.0), (distance * DISTANCES).round());
        let picture = match self.sprites.entry((sphere, halves as u32, step as u32)) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => new.insert(sphere.render(
                halves / 2.0,
                grid.density,
                (self.palette.backdrop, haze * step / DISTANCES),
            )?),
        };
        let half = f64::from(picture.width() / 2) / grid.density;
        Ok((picture.clone(), spot.centre - half))
    }
}
