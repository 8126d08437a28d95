//! Loads the gallery's skins and draws them, off the main thread.

use std::rc::Rc;

use gtk::gdk;
use image::{Rgba, RgbaImage, imageops};

use crate::paint;
use crate::rules::{Game, Size};
use crate::skin::{Fault, Pixel, Role, Skin, Source};
use crate::ui::background::{Task, Worker};

/// A skin with a game in progress on it.
pub struct Drawn {
    /// `None` if the skin is broken.
    pub picture: Option<gdk::MemoryTexture>,
    /// Or its warnings, if it works.
    pub faults: Vec<Fault>,
}

/// Calls `on_drawn` with each skin's index, in order. `extent` is in device pixels.
pub fn load(worker: &Worker, sources: Vec<Source>, extent: Pixel, on_drawn: impl Fn(usize, Drawn) + 'static) -> Task {
    worker.start(
        move |stop, report| {
            let wanted = sources.into_iter().enumerate().take_while(|_| !stop.is_raised());
            wanted.for_each(|(index, source)| report((index, draw(source, extent))));
        },
        move |drawn| {
            for (index, (picture, faults)) in drawn {
                on_drawn(index, Drawn { picture: picture.map(texture), faults });
            }
        },
    )
}

fn draw(source: Source, extent: Pixel) -> (Option<RgbaImage>, Vec<Fault>) {
    let mut skin = match Skin::load(source) {
        Ok(skin) => skin,
        Err(error) => return (None, error.faults),
    };
    let (warnings, game) = (std::mem::take(&mut skin.warnings), sample_game(skin.size()));
    // As in the window, the grid's background fills the space around it.
    let backdrop =
        skin.picture(Role::Grid).corner_colour().map_or([0; 4], |[red, green, blue]| [red, green, blue, 255]);
    let margin = extent.x.min(extent.y) / 24;
    let inside = Pixel { x: extent.x - 2 * margin, y: extent.y - 2 * margin };
    let picture = paint::preview::render(Rc::new(skin), game.position(), inside).ok().map(|board| {
        let mut picture = RgbaImage::from_pixel(extent.x as u32, extent.y as u32, Rgba(backdrop));
        imageops::overlay(&mut picture, &board, margin.into(), margin.into());
        picture
    });
    (picture, warnings)
}

/// A few pieces of each player, spread over the layers.
fn sample_game(size: Size) -> Game {
    let moves = match size {
        Size::Three => "Bb2 Aa1 Ac3 Ca3 Cc1 Bc2",
        Size::Four => "Aa1 Ac3 Bb2 Bd3 Cc3 Ca2 Db4 Dd1",
        Size::Five => "Aa1 Ad4 Bb2 Be3 Cc3 Ca4 Dd4 Db1 Eb5 Ed2",
    };
    Game::from_notation(size, moves).expect("these games are legal")
}

fn texture(picture: RgbaImage) -> gdk::MemoryTexture {
    let (width, height) = picture.dimensions();
    let bytes = glib::Bytes::from_owned(picture.into_raw());
    gdk::MemoryTexture::new(width as i32, height as i32, gdk::MemoryFormat::R8g8b8a8, &bytes, 4 * width as usize)
}
