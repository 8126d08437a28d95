//! Loads the gallery's skins and draws their thumbnails, off the main thread.

use std::rc::Rc;

use gtk::gdk;
use image::RgbaImage;

use super::tile::{THUMBNAIL_SIDE, Tile};
use crate::paint;
use crate::rules::{Game, Size};
use crate::skin::{Fault, Pixel, Skin, Source};
use crate::ui::background::{Task, Worker};

/// Calls `on_loaded` with each tile as it is filled in.
pub fn load(worker: &Worker, tiles: Vec<Rc<Tile>>, scale: i32, on_loaded: impl Fn(Rc<Tile>) + 'static) -> Task {
    let sources: Vec<Source> = tiles.iter().map(|tile| tile.source.clone()).collect();
    worker.start(
        move |stop, report| {
            let wanted = sources.into_iter().enumerate().take_while(|_| !stop.is_raised());
            wanted.for_each(|(index, source)| report((index, draw(source, scale))));
        },
        move |loaded| {
            for (index, (thumbnail, faults)) in loaded {
                tiles[index].show_loaded(thumbnail.map(texture), &faults);
                on_loaded(tiles[index].clone());
            }
        },
    )
}

fn draw(source: Source, scale: i32) -> (Option<RgbaImage>, Vec<Fault>) {
    match Skin::load(source) {
        Ok(mut skin) => {
            let (warnings, game) = (std::mem::take(&mut skin.warnings), sample_game(skin.size()));
            let side = THUMBNAIL_SIDE * scale;
            (paint::preview::render(Rc::new(skin), game.position(), Pixel { x: side, y: side }).ok(), warnings)
        }
        Err(error) => (None, error.faults),
    }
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
