//! Loads the gallery's skins and draws them, off the main thread.

use gtk::gdk;
use image::RgbaImage;
use ttt3d_app::catch_panic;
use ttt3d_skin::{Fault, Pixel, Skin, Source};

use crate::ui::background::{Task, Worker};
use crate::ui::skins::sample;

/// A skin with a game in progress on it.
pub struct Drawn {
    /// A broken skin has no picture.
    pub picture: Option<gdk::MemoryTexture>,
    /// The faults of a skin that works are its warnings.
    pub faults: Vec<Fault>,
}

/// Calls `on_drawn` with each skin's index, in order. `extent` is in device pixels.
pub fn load(worker: &Worker, sources: Vec<Source>, extent: Pixel, on_drawn: impl Fn(usize, Drawn) + 'static) -> Task {
    worker.start(
        move |stop, report| {
            for (index, source) in sources.into_iter().enumerate() {
                if stop.is_raised() {
                    break;
                }
                // A skin that causes a panic counts as broken, and the others are still drawn.
                report((index, catch_panic(|| draw(source, extent)).unwrap_or_default()));
            }
        },
        move |drawn| {
            for (index, (picture, faults)) in drawn {
                on_drawn(index, Drawn { picture: picture.map(sample::texture), faults });
            }
        },
    )
}

fn draw(source: Source, extent: Pixel) -> (Option<RgbaImage>, Vec<Fault>) {
    let mut skin = match Skin::load(source) {
        Ok(skin) => skin,
        Err(error) => return (None, error.faults),
    };
    let warnings = std::mem::take(&mut skin.warnings);
    (sample::render(skin, extent), warnings)
}
