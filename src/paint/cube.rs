//! Draws the cube's planes and spheres.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use cairo::{Context, ImageSurface};
use glam::DVec2;

use super::{Result, Rgb, Sphere, text};
use crate::scene::cube::{CubeLayout, Plane};
use crate::scene::{Point, Scene, Spot};
use crate::skin::{Role, Skin};

const BACKGROUND: Rgb = Rgb(0x1b_2130);
const PLANE_COLOUR: Rgb = Rgb(0x8f_b4f0);
const MAX_SPRITES: usize = 96;

/// Player 1's colour and player 2's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tints(pub [Rgb; 2]);

impl Tints {
    /// The average colour of each piece.
    pub fn of_skin(skin: &Skin) -> Tints {
        const SAMPLES: usize = 2000;
        Tints([Role::Player1, Role::Player2].map(|role| {
            let pixels = skin.picture(role).premultiplied_pixels();
            let sampled = pixels.iter().step_by((pixels.len() / SAMPLES) | 1);
            let sum = |channel: usize| sampled.clone().map(|pixel| u32::from(pixel[channel])).sum::<u32>();
            Rgb((0..3).fold(0, |rgb, channel| rgb << 8 | (sum(channel) * 255 / sum(3).max(1))))
        }))
    }

    pub fn of(self, role: Role) -> Rgb {
        self.0[usize::from(role == Role::Player2)]
    }

    pub fn sphere(self, role: Role) -> Sphere {
        match role {
            Role::Player1 => Sphere::Crossed(self.0[0]),
            Role::Player2 => Sphere::Ringed(self.0[1]),
            Role::None | Role::Grid => Sphere::Empty,
        }
    }
}

/// Keeps the spheres as pictures: shading one takes far longer than copying it.
#[derive(Default)]
pub struct CubePainter {
    /// By radius in half device pixels, and by density.
    sprites: HashMap<(Sphere, u32, u32), ImageSurface>,
}

impl CubePainter {
    /// `density` is the number of device pixels to a unit of the layout.
    pub fn paint(&mut self, cr: &Context, layout: &CubeLayout, scene: &Scene, tints: Tints, density: f64) -> Result {
        if self.sprites.len() > MAX_SPRITES {
            self.sprites.clear();
        }
        BACKGROUND.set(cr, 1.0);
        cr.paint()?;
        for (index, spot) in layout.cells.spots.iter().enumerate() {
            for plane in layout.planes.iter().filter(|plane| plane.spots_behind == index) {
                paint_plane(cr, plane, layout.planes.len())?;
            }
            for (role, opacity) in scene.pictures_at(spot.cell) {
                self.stamp(cr, tints.sphere(role), spot, density)?;
                cr.paint_with_alpha(opacity)?;
            }
        }
        Ok(())
    }

    fn stamp(&mut self, cr: &Context, sphere: Sphere, spot: &Spot, density: f64) -> Result {
        let halves = (spot.radius * density * 2.0).round().max(1.0);
        let sprite = match self.sprites.entry((sphere, halves as u32, density as u32)) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => new.insert(sphere.render(halves / 2.0, density)?),
        };
        // Off the device's pixels, cairo would have to filter the picture.
        let corner = |middle: f64| ((middle * density).round() - f64::from(sprite.width() / 2)) / density;
        cr.set_source_surface(&*sprite, corner(spot.centre.x), corner(spot.centre.y))
    }
}

fn paint_plane(cr: &Context, plane: &Plane, edge: usize) -> Result {
    plane.corners.iter().for_each(|corner| cr.line_to(corner.x, corner.y));
    cr.close_path();
    PLANE_COLOUR.set(cr, 0.11);
    cr.fill_preserve()?;
    PLANE_COLOUR.set(cr, 0.55);
    cr.set_line_width(1.2);
    cr.stroke()?;

    let [a, b, c, d] = plane.corners.map(DVec2::from);
    for share in (1..edge).map(|step| step as f64 / edge as f64) {
        for ends in [[a.lerp(b, share), d.lerp(c, share)], [a.lerp(d, share), b.lerp(c, share)]] {
            let [from, to] = ends.map(Point::from);
            cr.move_to(from.x, from.y);
            cr.line_to(to.x, to.y);
        }
    }
    PLANE_COLOUR.set(cr, 0.18);
    cr.set_line_width(1.0);
    cr.stroke()?;

    let Some((name, place)) = plane.name else { return Ok(()) };
    PLANE_COLOUR.set(cr, 0.9);
    text::plain(cr, &name.to_string(), place, 15.0)
}
