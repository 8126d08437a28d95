//! The players' colours.

use ttt3d_skin::{Role, Skin};

use super::{Rgb, Sphere};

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
