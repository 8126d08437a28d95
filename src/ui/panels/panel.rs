//! What a mode's panel has to do.

use ttt3d_app::{App, BoardView, Mode};

use crate::ui::board::BoardLook;
use crate::ui::sender::Sender;

/// What a panel may need besides its mode.
#[derive(Clone, Copy)]
pub struct PanelContext<'a> {
    pub app: &'a App,
    pub board: &'a BoardView,
    pub look: &'a BoardLook,
    pub is_narrow: bool,
}

pub trait Panel: 'static {
    type Mode: Mode;

    /// A panel with clocks stays in sight during a playback, and has the hint above it.
    const HAS_CLOCKS: bool = false;
    /// Whether the board's corner offers the other sizes.
    const OFFERS_SIZES: bool = false;

    fn new(sender: &Sender) -> Self;

    /// Brings the panel up to date, in the current language, and gives its widget.
    fn draw(&self, mode: &Self::Mode, cx: PanelContext) -> &gtk::Widget;

    /// Words how things stand, for a screen reader.
    fn news(mode: &Self::Mode, board: &BoardView) -> String;
}
