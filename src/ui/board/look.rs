//! What the board is drawn as: a skin or the cube.

use std::cell::RefCell;
use std::rc::Rc;

use ttt3d_app::scene::cube::Arrangement;
use ttt3d_app::{BoardKind, BoardView};
use ttt3d_core::rules::Side;
use ttt3d_skin::{Role, Skin};

use crate::paint::{Palette, Rgb, Tints, tint};
use crate::ui::widgets::picture_view::Thumbnail;

const CLASSIC_TINTS: Tints = Tints([Rgb(0xe0_3c31), Rgb(0x2f_7fe8)]);

#[derive(Clone)]
pub enum BoardLook {
    Skin(Rc<Skin>),
    Cube(CubeLook),
}

#[derive(Clone, Copy, PartialEq)]
pub struct CubeLook {
    pub tints: Tints,
    pub palette: Palette,
    pub arrangement: Arrangement,
}

/// A skin whose pieces have the colours that were picked at a table. It is kept, since every drawing asks for it.
#[derive(Default)]
pub struct TintedSkin(RefCell<Option<Tinting>>);

struct Tinting {
    original: Rc<Skin>,
    tints: Tints,
    tinted: Rc<Skin>,
}

impl TintedSkin {
    fn of(&self, skin: &Rc<Skin>, tints: Tints) -> Rc<Skin> {
        let mut last = self.0.borrow_mut();
        last.take_if(|last| !Rc::ptr_eq(&last.original, skin) || last.tints != tints);
        let tint =
            || Tinting { original: skin.clone(), tints, tinted: Rc::new(skin.with_colours(tints.0.map(Rgb::bytes))) };
        last.get_or_insert_with(tint).tinted.clone()
    }
}

impl BoardLook {
    pub fn of(board: &BoardView, tinted: &TintedSkin) -> BoardLook {
        let tints = match board.lineup.colours {
            Some(colours) => Tints(Side::BOTH.map(|side| tint(colours[side]))),
            None => CLASSIC_TINTS,
        };
        match &board.kind {
            BoardKind::Skin(skin) if board.lineup.colours.is_some() => BoardLook::Skin(tinted.of(skin, tints)),
            BoardKind::Skin(skin) => BoardLook::Skin(skin.clone()),
            BoardKind::Cube(planes) => BoardLook::Cube(CubeLook {
                tints,
                palette: Palette::of(board.style),
                arrangement: Arrangement::of(board.game.size(), *planes, board.is_spread),
            }),
        }
    }

    pub fn tints(&self) -> Tints {
        match self {
            BoardLook::Skin(skin) => Tints::of_skin(skin),
            BoardLook::Cube(cube) => cube.tints,
        }
    }

    pub fn piece(&self, role: Role) -> Thumbnail {
        match self {
            BoardLook::Skin(skin) => {
                let first_cell = skin.description.nodes[0] + skin.description.center;
                let ground = skin.picture(Role::Grid).colour_at(first_cell);
                Thumbnail::Picture(skin.picture(role).clone(), ground.map(Rgb::from))
            }
            BoardLook::Cube(cube) => Thumbnail::Sphere(cube.tints.sphere(role)),
        }
    }
}

impl PartialEq for BoardLook {
    fn eq(&self, other: &BoardLook) -> bool {
        match (self, other) {
            (BoardLook::Skin(own), BoardLook::Skin(others)) => Rc::ptr_eq(own, others),
            (BoardLook::Cube(own), BoardLook::Cube(others)) => own == others,
            _ => false,
        }
    }
}
