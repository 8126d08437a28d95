//! A skin with a game in progress on it, for the gallery and the designer.

use std::rc::Rc;

use gtk::accessible::Property;
use gtk::gdk;
use gtk::prelude::*;
use image::{Rgba, RgbaImage, imageops};
use ttt3d_core::rules::{Game, Size};
use ttt3d_skin::{Pixel, Role, Skin};

use crate::i18n::tr;
use crate::paint;

/// Rendering is too slow for the main thread. `extent` is in device pixels.
pub fn render(skin: Skin, extent: Pixel) -> Option<RgbaImage> {
    // As in the window, the grid's background fills the space around it.
    let backdrop = match skin.picture(Role::Grid).corner_colour() {
        Some([red, green, blue]) => [red, green, blue, u8::MAX],
        None => [0; 4],
    };
    let game = game(skin.size());
    let margin = extent.x.min(extent.y) / 24;
    let inside = extent - 2 * margin;
    let board = paint::preview::render(Rc::new(skin), game.position(), inside).ok()?;
    let mut picture = RgbaImage::from_pixel(extent.x as u32, extent.y as u32, Rgba(backdrop));
    imageops::overlay(&mut picture, &board, margin.into(), margin.into());
    Some(picture)
}

/// Gives a game with a few pieces of each player, spread over the layers.
fn game(size: Size) -> Game {
    let moves = match size {
        Size::Three => "Bb2 Aa1 Ac3 Ca3 Cc1 Bc2",
        Size::Four => "Aa1 Ac3 Bb2 Bd3 Cc3 Ca2 Db4 Dd1 Bb3 Bc2",
        Size::Five => "Aa1 Ad4 Bb2 Be3 Cc3 Ca4 Dd4 Db1 Eb5 Ed2 Cc2 Cb3",
    };
    Game::from_notation(size, moves).expect("these games are legal")
}

pub fn texture(picture: RgbaImage) -> gdk::MemoryTexture {
    let (width, height) = picture.dimensions();
    let bytes = glib::Bytes::from_owned(picture.into_raw());
    gdk::MemoryTexture::new(width as i32, height as i32, gdk::MemoryFormat::R8g8b8a8, &bytes, 4 * width as usize)
}

/// A frame for a sample, which takes its size from the window and not from its picture.
pub struct SampleView {
    pub frame: gtk::Overlay,
    area: gtk::DrawingArea,
    picture: gtk::Picture,
}

impl SampleView {
    pub fn new() -> SampleView {
        let area = gtk::DrawingArea::builder().accessible_role(gtk::AccessibleRole::Presentation).build();
        let frame =
            gtk::Overlay::builder().child(&area).css_classes(["skin-picture"]).overflow(gtk::Overflow::Hidden).build();
        let picture = gtk::Picture::new();
        picture.update_property(&[Property::Label(&tr!("Skin preview"))]);
        frame.add_overlay(&picture);
        SampleView { frame, area, picture }
    }

    pub fn connect_resized(&self, resized: impl Fn() + 'static) {
        self.area.connect_resize(move |_, _, _| resized());
    }

    /// Gives the extent in device pixels, once the view has been laid out.
    pub fn extent(&self) -> Option<Pixel> {
        let extent = Pixel { x: self.area.width(), y: self.area.height() } * self.area.scale_factor();
        (extent.x > 0 && extent.y > 0).then_some(extent)
    }

    pub fn show(&self, picture: Option<&gdk::MemoryTexture>) {
        self.picture.set_paintable(picture);
    }
}
