//! The players' colours.

use ttt3d_core::table::Colour;
use ttt3d_skin::{Picture, Role, Skin};

use super::{Rgb, Sphere};

pub fn tint(colour: Colour) -> Rgb {
    Rgb(match colour {
        Colour::Red => 0xdc_2f2f,
        Colour::Orange => 0xf8_8c1c,
        Colour::Yellow => 0xf6_d32d,
        Colour::Green => 0x1f_9a4b,
        Colour::Blue => 0x24_74e0,
        Colour::Violet => 0x94_45d0,
    })
}

/// Player 1's colour and player 2's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tints(pub [Rgb; 2]);

impl Tints {
    /// Takes the average colour of each player's piece.
    pub fn of_skin(skin: &Skin) -> Tints {
        Tints([Role::Player1, Role::Player2].map(|role| average_colour(skin.picture(role))))
    }

    pub fn of(self, role: Role) -> Rgb {
        let Tints([player1, player2]) = self;
        if role == Role::Player2 { player2 } else { player1 }
    }

    pub fn sphere(self, role: Role) -> Sphere {
        match role {
            Role::Player1 => Sphere::Crossed(self.of(role)),
            Role::Player2 => Sphere::Ringed(self.of(role)),
            Role::None | Role::Grid => Sphere::Empty,
        }
    }
}

fn average_colour(picture: &Picture) -> Rgb {
    const SAMPLES: usize = 2000;
    let pixels = picture.premultiplied_pixels();
    let odd_stride = (pixels.len() / SAMPLES) | 1;
    let sum = |channel: usize| pixels.iter().step_by(odd_stride).map(|pixel| u32::from(pixel[channel])).sum::<u32>();
    let total_alpha = sum(3).max(1);
    let [red, green, blue] = [0, 1, 2].map(|channel| sum(channel) * 255 / total_alpha);
    Rgb(red << 16 | green << 8 | blue)
}
