//! What the board is drawn as: a skin or the cube.

use std::rc::Rc;

use crate::app::{self, BoardView};
use crate::paint::{Palette, Rgb, Tints};
use crate::rules::Side;
use crate::scene::cube::Arrangement;
use crate::series::table::Colour;
use crate::skin::{Role, Skin};
use crate::ui::widgets::picture_view::Thumbnail;

const CLASSIC_TINTS: Tints = Tints([Rgb(0xe0_3c31), Rgb(0x2f_7fe8)]);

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

#[derive(Clone)]
pub enum Look {
    Skin(Rc<Skin>),
    Cube(CubeLook),
}

#[derive(Clone, Copy, PartialEq)]
pub struct CubeLook {
    pub tints: Tints,
    pub palette: Palette,
    pub arrangement: Arrangement,
}

impl Look {
    pub fn of(board: &BoardView) -> Look {
        let picked = board.lineup.colours.map(|colours| Tints(Side::BOTH.map(|side| tint(colours[side]))));
        match &board.look {
            app::Look::Skin(skin) => Look::Skin(skin.clone()),
            app::Look::Cube(planes) => Look::Cube(CubeLook {
                tints: picked.unwrap_or(CLASSIC_TINTS),
                palette: if board.is_dark { Palette::DARK } else { Palette::LIGHT },
                arrangement: Arrangement::of(board.game.size(), *planes, board.is_spread),
            }),
        }
    }

    pub fn tints(&self) -> Tints {
        match self {
            Look::Skin(skin) => Tints::of_skin(skin),
            Look::Cube(cube) => cube.tints,
        }
    }

    pub fn piece(&self, role: Role) -> Thumbnail {
        match self {
            Look::Skin(skin) => {
                let first_cell = skin.description.nodes[0] + skin.description.center;
                let ground = skin.picture(Role::Grid).colour_at(first_cell);
                Thumbnail::Picture(skin.picture(role).clone(), ground.map(Rgb::from))
            }
            Look::Cube(cube) => Thumbnail::Sphere(cube.tints.sphere(role)),
        }
    }
}

impl PartialEq for Look {
    fn eq(&self, other: &Look) -> bool {
        match (self, other) {
            (Look::Skin(own), Look::Skin(others)) => Rc::ptr_eq(own, others),
            (Look::Cube(own), Look::Cube(others)) => own == others,
            _ => false,
        }
    }
}
